#include "referee-app/server/follower.h"

#include "core/common/base/disk.h"
#include "core/common/base/noise.h"
#include "core/common/commands/answer.h"
#include "core/common/commands/protocol.h"
#include "player-app/connection/greeting.h"

namespace estafette {
namespace {

namespace fs = std::filesystem;

Path nameBeside(const Path& file, const std::string& mark) {
    for (int copy = 1;; ++copy) {
        const std::string number = copy == 1 ? "" : ' ' + std::to_string(copy);
        Path name = file.parent_path() /
                    pathFrom(pathText(file.stem()) + " (" + mark + number + ')' + pathText(file.extension()));
        if (!fs::exists(name)) return name;
    }
}

QString said(const Message& message) {
    return QString::fromStdString(worded(message));
}

}  // namespace

Follower::Follower(Ticket ticket, Path file) : ticket_(std::move(ticket)), file_(std::move(file)) {
    if (!ticket_.url().isValid()) refuse("spare.bad-link");
    if (fs::exists(file_)) copy_.emplace(file_, Store::Access::write);
    // A copy that is there already says which campaign is meant, and holds the token.
    if (copy_ && ticket_.key.isEmpty() && !copy_->setting("noise/key").empty())
        ticket_.key = QString::fromStdString(wireText(noise::publicKeyOf(wireBytes(copy_->setting("noise/key")))));
    if (copy_ && !holdsTheCampaign()) refuse("spare.other-campaign", pathText(file_));
    if (!copy_ && ticket_.code.isEmpty()) refuse("spare.bad-link");
    reached_ = copy() != nullptr;
    retry_.setSingleShot(true);
    silence_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Follower::call);
    connect(&silence_, &QTimer::timeout, this, [this] { lost(said(msg("spare.silent"))); });
    retry_.start(0);
}

bool Follower::holdsTheCampaign() const {
    const std::string secret = copy_ ? wireBytes(copy_->setting("noise/key")) : "";
    return !secret.empty() && wireText(noise::publicKeyOf(secret)) == ticket_.key.toStdString();
}

void Follower::trust() {
    ticket_.certificate = offered_;
    call();
}

void Follower::call() {
    hangUp();
    line_ = new SealedLine(ticket_);
    line_->setParent(this);
    silence_.start(std::chrono::seconds(6));
    connect(line_, &MessageLine::closed, this, &Follower::lost);
    connect(line_, &SealedLine::metStranger, this, [this] {
        if (!ticket_.key.isEmpty() || !ticket_.certificate.isEmpty()) return lost(said(msg("spare.stranger")));
        offered_ = line_->certificate();
        hangUp();
        emit checkWords(QString::fromStdString(protocol::checkWords(offered_.toStdString())));
    });
    connect(line_, &MessageLine::opened, this, [this] {
        const std::string token = copy_ && !tokenRefused_ ? copy_->setting("spare/token") : "";
        tokenRefused_ = token.empty();
        line_->send(jsonText(Node::table({{"hello", protocol::version},
                                          {"language", nameOf(deviceLanguage())},
                                          {"spare", token.empty() ? ticket_.code.toStdString() : token}})));
    });
    connect(line_, &MessageLine::received, this, [this](const std::string& text) {
        try {
            receive(parseJson(text));
        } catch (const std::exception& fault) {
            giveUp(fault.what());
        }
    });
}

void Follower::hangUp() {
    retry_.stop();
    silence_.stop();
    image_.clear();
    if (!line_) return;
    line_->disconnect(this);
    std::exchange(line_, nullptr)->deleteLater();
}

void Follower::lost(const QString& why) {
    if (!reached_) return giveUp(said(msg("spare.unreachable", ticket_.address.toStdString(), why.toStdString())));
    hangUp();
    retry_.start(500);
    emit interrupted(why);
}

void Follower::giveUp(const QString& why) {
    hangUp();
    emit failed(why);
}

void Follower::ask(const char* key, std::int64_t value) {
    silence_.start();
    line_->send(jsonText(Node::table({{key, static_cast<double>(value)}})));
}

void Follower::receive(const Node& message) {
    if (message.find("goodbye")) {
        if (message["key"].text == "spare.wrong-code" && !std::exchange(tokenRefused_, true) && !ticket_.code.isEmpty())
            return call();
        return giveUp(QString::fromStdString(refusalIn(message)));
    }
    if (message.find("run")) {
        reached_ = true;
        tokenRefused_ = false;
        run_ = message["run"].text;
        return copy_ && copy_->mirrored() == run_ ? ask("since", copy_->serial()) : ask("copy", 0);
    }
    if (message.find("part")) return takePart(message);
    if (message.find("again") || !copy_) return ask("copy", 0);
    for (const Node& change : message["changes"].items)
        copy_->mirror({static_cast<std::int64_t>(change["serial"].number),
                       static_cast<std::int64_t>(change["head"].number), wireBytes(change["rows"].text)});
    ask("since", copy_->serial());
    emit caughtUp();
}

void Follower::takePart(const Node& message) {
    image_ += wireBytes(message["data"].text);
    const double next = message["part"].number + 1;
    emit copying(qRound(100 * next / message["parts"].number));
    if (next < message["parts"].number) return ask("copy", static_cast<std::int64_t>(next));
    replaceCopy();
}

/// The old one stays until the new one is whole and on the disk, and for good if it holds anything more.
void Follower::replaceCopy() {
    const Path fresh = copy_ ? nameBeside(file_, "arriving") : file_;
    Store::createMirror(fresh, std::exchange(image_, {}), run_);
    if (copy_) {
        const bool contained = [&] {
            const Store theirs(fresh, Store::Access::read);
            return !copy_->mirrored().empty() && copy_->serial() <= theirs.serial() &&
                   copy_->setting("reign") == theirs.setting("reign");
        }();
        copy_.reset();
        if (!contained) {
            const Path aside = nameBeside(file_, worded(msg("spare.set-aside-mark")));
            disk::renameOver(file_, aside);
            emit setAside(QString::fromStdString(pathText(aside)));
        }
        disk::renameOver(fresh, file_);
    }
    ask("since", copy_.emplace(file_, Store::Access::write).serial());
}

}  // namespace estafette
