#include "referee-app/server/succession.h"

#include <QDateTime>

#include "core/common/base/digest.h"
#include "core/common/commands/protocol.h"
#include "player-app/connection/sealed_line.h"

namespace estafette {
namespace {

constexpr int reignDigits = 12;

std::string asSetting(QStringList addresses) {
    addresses.removeDuplicates();
    return addresses.join(' ').toStdString();
}

QStringList addressesOf(const Node& reign) {
    QStringList addresses;
    for (const Node& address : reign["addresses"].items) addresses.append(QString::fromStdString(address.text));
    return addresses;
}

}  // namespace

Succession::Succession(Store& store, const Identity& identity) : store_(store), identity_(identity) {
    // A backup made by release 0.1.0 has no other mark.
    if (store.isBackup()) store.setSettings({{Store::heir, "backup"}});
    connect(&round_, &QTimer::timeout, this, &Succession::callRound);
}

QStringList Succession::listed(const char* setting) const {
    return QString::fromStdString(store_.setting(setting)).split(' ', Qt::SkipEmptyParts);
}

void Succession::begin(const QStringList& addresses) {
    addresses_ = addresses;
    const std::string heir = store_.setting(Store::heir);
    if (!heir.empty())
        store_.setSettings({{"rivals", asSetting(listed("rivals") + listed("addresses"))}, {Store::supersededBy, ""}});
    if (listed("addresses") != addresses) store_.setSettings({{"addresses", asSetting(addresses)}});
    // A backup may have been opened only to be looked at, so it first gives the game in play time to answer.
    if (heir == "spare") takeOver();
    QTimer::singleShot(std::chrono::seconds(2), this, [this] {
        if (!store_.setting(Store::heir).empty()) takeOver();
    });
    round_.start(std::chrono::seconds(3));
    callRound();
}

void Succession::takeOver() {
    // By the clock too, so that an old backup which is put in play now comes after every earlier takeover.
    const Node last = reign();
    const qint64 number = std::max(QDateTime::currentSecsSinceEpoch(),
                                   QString::fromStdString(last["id"].text).left(reignDigits).toLongLong() + 1);
    const std::string id =
        QString::number(number).rightJustified(reignDigits, '0').toStdString() + '-' + randomSecret();
    std::error_code ignored;
    const std::string second = store_.setting("backup-folder");
    store_.setSettings({{"reign", id},
                        {"rivals", asSetting(listed("rivals") + spares() + addressesOf(last))},
                        {"spares", ""},
                        {"later-reign", ""},
                        {Store::supersededBy, ""},
                        {Store::heir, ""},
                        {"backup-folder", std::filesystem::is_directory(pathFrom(second), ignored) ? second : ""}});
    emit changed();
    callRound();
}

std::string Succession::proofOf(const Node& reign) const {
    return hexText(hmacSha256(identity_.secretKey,
                              "reign " + jsonText(Node::list({reign["id"].text, asSetting(addressesOf(reign))}))));
}

Node Succession::reign() const {
    if (!successor().empty()) return parseJson(store_.setting("later-reign"));
    Node addresses = Node::list();
    for (const QString& address : addresses_) addresses.items.emplace_back(address.toStdString());
    Node own = Node::table({{"id", store_.setting("reign")}, {"addresses", addresses}});
    return own.set("proof", proofOf(own));
}

void Succession::heed(const Node& reign) {
    if (reign["id"].text <= this->reign()["id"].text || sha256(reign["proof"].text) != sha256(proofOf(reign))) return;
    giveWayTo(reign);
}

void Succession::giveWayTo(const Node& reign) {
    store_.setSettings(
        {{"later-reign", jsonText(reign)}, {Store::supersededBy, addressesOf(reign).value(0, "?").toStdString()}});
    emit changed();
}

void Succession::addSpare(const QString& address) {
    if (spares().contains(address)) return;
    store_.setSettings({{"spares", asSetting(spares() << address)}});
    emit changed();
}

void Succession::forgetSpares() {
    store_.setSettings({{"spares", ""}});
    emit changed();
}

void Succession::callRound() {
    if (!successor().empty()) return;
    for (const QString& address : listed("rivals") + spares()) {
        if (!calls_[address] && !addresses_.contains(address)) call(address);
    }
}

void Succession::call(const QString& address) {
    auto* line =
        new SealedLine({.address = address, .certificate = QByteArray::fromStdString(identity_.greeting.certificate)});
    line->setParent(this);
    calls_[address] = line;
    QTimer::singleShot(std::chrono::seconds(5), line, &QObject::deleteLater);
    connect(line, &MessageLine::closed, line, &QObject::deleteLater);
    connect(line, &MessageLine::opened, this, [this, line] {
        line->send(jsonText(Node::table({{"hello", protocol::version}, {"peer", true}, {"reign", reign()}})));
    });
    connect(line, &MessageLine::received, this, [this, line, address](const std::string& answer) {
        line->deleteLater();
        try {
            const Node said = parseJson(answer);
            const Node& theirs = said["reign"];
            if (said["ok"].isTrue() && !store_.setting(Store::heir).empty()) {
                store_.setSettings({{Store::heir, ""}});
                giveWayTo(theirs);
            }
            heed(theirs);
            if (!store_.setting(Store::heir).empty()) return;
            // Both now know the same reign, and will not forget it.
            if (QStringList rivals = listed("rivals");
                theirs["id"].text == reign()["id"].text && rivals.removeAll(address) > 0)
                store_.setSettings({{"rivals", asSetting(rivals)}});
        } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): it is called again in the next round.
        }
    });
}

}  // namespace estafette
