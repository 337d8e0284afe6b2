#include "referee-app/post/ledger.h"

#include "core/common/formats/codec.h"

namespace estafette::post {
namespace {

template <class Record>
std::optional<Record> recordIn(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(codec::decode<Record>(parseJson(text)));
}

template <class Record>
std::vector<Record> recordsUnder(const Store& store, const std::string& prefix) {
    std::vector<Record> all;
    for (const auto& [key, text] : store.settingsUnder("post/" + prefix)) {
        if (auto one = recordIn<Record>(text)) all.push_back(*std::move(one));
    }
    return all;
}

}  // namespace

std::optional<Correspondent> Ledger::correspondent(const GeneralId& seat) const {
    return recordIn<Correspondent>(value("seat/" + seat.text));
}

std::optional<Outgoing> Ledger::outgoing(const std::string& id) const {
    if (!value("gone/" + id).empty()) return Outgoing{.id = id, .state = Posting::gone};
    return recordIn<Outgoing>(value("out/" + id));
}

std::vector<Outgoing> Ledger::unsent() const {
    return recordsUnder<Outgoing>(store_, "out/");
}

std::vector<Matter> Ledger::matters() const {
    return recordsUnder<Matter>(store_, "matter/");
}

std::map<std::string, GeneralId> Ledger::secrets() const {
    std::map<std::string, GeneralId> all;
    for (const auto& [secret, seat] : store_.settingsUnder("post/secret/")) {
        if (!seat.empty()) all[secret] = {seat};
    }
    return all;
}

Ledger& Ledger::put(const Correspondent& one) {
    return put("seat/" + one.seat.text, codec::text(one));
}

Ledger& Ledger::put(const Outgoing& one) {
    const bool gone = one.state == Posting::gone;
    return put("out/" + one.id, gone ? "" : codec::text(one)).put("gone/" + one.id, gone ? "yes" : "");
}

Ledger& Ledger::put(const Matter& one) {
    return put("matter/" + one.id, codec::text(one));
}

Ledger& Ledger::put(const std::string& key, const std::string& value) {
    changes_.emplace_back("post/" + key, value);
    return *this;
}

}  // namespace estafette::post
