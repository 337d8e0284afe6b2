#include "referee-app/server/spares.h"

#include <QPointer>

#include "core/common/base/digest.h"
#include "core/common/base/limits.h"
#include "core/common/commands/protocol.h"
#include "core/umpire/host/seating.h"
#include "player-app/connection/greeting.h"

namespace estafette {
namespace {

constexpr const char* spareToken = "spare/token";
constexpr std::size_t recentKept = 16 * limits::megabyte;
constexpr int silenceMs = 6000;

}  // namespace

Spares::Spares(Store& store) : store_(store), run_(randomSecret()) {
    connect(&beat_, &QTimer::timeout, this, &Spares::beat);
    beat_.start(std::chrono::seconds(1));
}

Spares::~Spares() {
    store_.watch({});
}

const std::string& Spares::code() {
    if (code_.empty()) code_ = newCode();
    return code_;
}

bool Spares::isCode(const std::string& secret) const {
    return !code_.empty() && isSameCode(secret, code_);
}

bool Spares::isToken(const std::string& secret) const {
    const std::string token = store_.setting(spareToken);
    return !token.empty() && sha256(secret) == sha256(token);
}

void Spares::serve(MessageLine* line, const QString& address, const std::string& secret) {
    line->setParent(this);
    spares_[line] = {address, isCode(secret)};
    spares_[line].heard.start();
    connect(line, &MessageLine::closed, this, [this, line] { drop(line); });
    connect(line, &MessageLine::received, this, [this, line](const std::string& text) {
        try {
            hear(line, parseJson(text));
        } catch (const std::exception&) {
            drop(line);
        }
    });
    store_.watch([this](Store::Change change) { keep(std::move(change)); });
    if (store_.setting(spareToken).empty()) store_.setSettings({{spareToken, randomSecret()}});
    line->send(jsonText(Node::table({{"ok", true}, {"run", run_}})));
}

void Spares::forget() {
    while (!spares_.empty()) drop(spares_.begin()->first);
    code_.clear();
    store_.setSettings({{spareToken, ""}});
}

QStringList Spares::inTouch() const {
    QStringList addresses;
    for (const auto& [line, spare] : spares_) {
        if (spare.whole) addresses.append(spare.address);
    }
    addresses.removeDuplicates();
    return addresses;
}

void Spares::hear(MessageLine* line, const Node& message) {
    Spare& spare = spares_.at(line);
    spare.heard.start();
    const Field asked(message);
    if (const auto part = asked.find("copy")) return sendPart(line, part->whole(0, std::numeric_limits<int>::max()));
    spare.image.reset();
    if (std::exchange(spare.invited, false)) code_.clear();
    spare.waitingAfter = static_cast<std::int64_t>(asked["since"].number(0, 1e15));
    if (!spare.whole || spare.waitingAfter != store_.serial()) sendChanges(line);
    if (!std::exchange(spare.whole, true)) emit changed();
}

void Spares::sendPart(MessageLine* line, std::size_t part) {
    Spare& spare = spares_.at(line);
    if (!spare.image) {
        const auto image = std::make_shared<std::string>();
        const auto copy = [image, reader = store_.reader()] {
            try {
                *image = reader->image();
            } catch (const std::exception&) {
                image->clear();
            }
        };
        return errands_.run(copy, [this, image, part, asker = QPointer(line)] {
            if (!spares_.contains(asker)) return;
            spares_.at(asker).image = image;
            sendPart(asker, part);
        });
    }
    const std::size_t parts = (spare.image->size() + protocol::mapPartBytes - 1) / protocol::mapPartBytes;
    if (part >= parts) return drop(line);
    line->send(jsonText(
        Node::table({{"part", static_cast<double>(part)},
                     {"parts", static_cast<double>(parts)},
                     {"data", wireText(spare.image->substr(part * protocol::mapPartBytes, protocol::mapPartBytes))}})));
}

void Spares::sendChanges(MessageLine* line) {
    const auto after = std::exchange(spares_.at(line).waitingAfter, {});
    if (!after) return;
    if (*after > store_.serial() || store_.serial() - *after > std::ssize(recent_))
        return line->send(R"({"again":true})");
    Node changes = Node::list();
    for (auto change = recent_.end() - (store_.serial() - *after); change != recent_.end(); ++change) {
        changes.items.push_back(Node::table({{"serial", static_cast<double>(change->serial)},
                                             {"head", static_cast<double>(change->head)},
                                             {"rows", wireText(change->rows)}}));
    }
    line->send(jsonText(Node::table({{"changes", std::move(changes)}})));
}

void Spares::keep(Store::Change change) {
    recentBytes_ += recent_.emplace_back(std::move(change)).rows.size();
    for (; recentBytes_ > recentKept && recent_.size() > 1; recent_.pop_front())
        recentBytes_ -= recent_.front().rows.size();
    for (const auto& entry : spares_) sendChanges(entry.first);
}

void Spares::beat() {
    for (auto next = spares_.begin(); next != spares_.end();) {
        const auto& [line, spare] = *next++;
        // One that is taking a whole copy must also check it and write it down.
        spare.heard.hasExpired(spare.whole && !spare.image ? silenceMs : 10 * silenceMs) ? drop(line)
                                                                                         : sendChanges(line);
    }
}

void Spares::drop(MessageLine* line) {
    line->disconnect(this);
    line->deleteLater();
    spares_.erase(line);
    emit changed();
}

}  // namespace estafette
