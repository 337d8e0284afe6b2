#include "core/umpire/host/seating.h"

#include <algorithm>

#include "core/common/base/digest.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"

namespace estafette {
namespace {

std::string keyOf(const char* kind, const GeneralId& seat) {
    return kind + ('/' + seat.text);
}

/// Secrets are compared by their hashes, so the time taken says nothing of how near a guess was.
std::string hashOf(const std::string& secret) {
    return hexText(sha256(secret));
}

}  // namespace

std::string newCode() {
    constexpr std::string_view unmistakable = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    return randomText(unmistakable, 4) + '-' + randomText(unmistakable, 4);
}

bool isSameCode(const std::string& typed, const std::string& code) {
    return hashOf(folded(typed)) == hashOf(folded(code));
}

Seating::Seating(Store& store, const World& world) : store_(store) {
    Store::Settings cards;
    for (const GeneralId& seat : world.commanders) {
        if (!world.generals.at(seat).seat) continue;
        seats_.push_back(seat);
        if (card(seat).empty()) cards.emplace_back(keyOf("card", seat), newCode());
    }
    for (int number = 1; !card(assistantPost(number)).empty(); ++number) seats_.push_back(assistantPost(number));
    if (!cards.empty()) store.setSettings(cards);
}

std::string Seating::card(const GeneralId& seat) const {
    return store_.setting(keyOf("card", seat));
}

std::string Seating::code(const GeneralId& seat) const {
    return isTaken(seat) ? std::string() : card(seat);
}

bool Seating::isTaken(const GeneralId& seat) const {
    return !store_.setting(keyOf("token", seat)).empty();
}

std::vector<GeneralId> Seating::posts() const {
    std::vector<GeneralId> all = seats_;
    if (!card(umpiresPhone()).empty()) all.push_back(umpiresPhone());
    return all;
}

GeneralId Seating::find(const std::string& code) const {
    const auto all = posts();
    const auto found = std::ranges::find_if(all, [&](const GeneralId& seat) { return isSameCode(code, card(seat)); });
    return found == all.end() ? GeneralId{} : *found;
}

bool Seating::isOpenTo(const GeneralId& seat, const std::string& claim) const {
    return !isTaken(seat) || store_.setting(keyOf("claim", seat)) == hashOf(claim);
}

Seating::Admission Seating::admit(const GeneralId& seat, const std::string& claim) {
    const std::string token = randomSecret();
    store_.setSettings({{keyOf("claim", seat), hashOf(claim.empty() ? randomSecret() : claim)},
                        {keyOf("token", seat), hashOf(token)},
                        {keyOf("paper", seat), ""}});
    return {seat, token};
}

std::optional<Seating::Admission> Seating::recognise(const std::string& token) const {
    for (const GeneralId& seat : posts()) {
        if (store_.setting(keyOf("token", seat)) == hashOf(token)) return Admission{seat, token};
    }
    return std::nullopt;
}

void Seating::free(const GeneralId& seat) {
    store_.setSettings({{keyOf("card", seat), newCode()}, {keyOf("claim", seat), ""}, {keyOf("token", seat), ""}});
}

void Seating::reopen(const GeneralId& seat) {
    store_.setSettings({{keyOf("claim", seat), ""}, {keyOf("token", seat), ""}});
}

void Seating::withdraw(const GeneralId& post) {
    store_.setSettings({{keyOf("card", post), ""}, {keyOf("claim", post), ""}, {keyOf("token", post), ""}});
}

bool Seating::isOnPaper(const GeneralId& seat) const {
    return !store_.setting(keyOf("paper", seat)).empty();
}

void Seating::putOnPaper(const GeneralId& seat, bool onPaper) {
    store_.setSettings({{keyOf("paper", seat), onPaper ? "yes" : ""}});
}

GeneralId Seating::addAssistant() {
    const GeneralId post = assistantPost(static_cast<int>(std::ranges::count_if(seats_, isAssistant)) + 1);
    free(post);
    return seats_.emplace_back(post);
}

BattleId Seating::tableOf(const GeneralId& assistant) const {
    return {isAssistant(assistant) ? store_.setting(keyOf("table", assistant)) : std::string()};
}

void Seating::assign(const GeneralId& assistant, const BattleId& table) {
    store_.setSettings({{keyOf("table", assistant), table.text}});
}

}  // namespace estafette
