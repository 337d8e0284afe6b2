#pragma once

#include <QTimer>
#include <optional>

#include "core/common/formats/node.h"
#include "core/umpire/store/store.h"
#include "player-app/connection/sealed_line.h"
#include "referee-app/server/wakefulness.h"

namespace estafette {

/// A spare machine's end: keeps a file as a live copy of the campaign at a link. Once it has got through, it calls
/// again after any break.
class Follower : public QObject {
    Q_OBJECT

public:
    /// Refuses a file that is there and is not a campaign, or is in use.
    Follower(Ticket ticket, Path file);

    /// The check words that were shown are the umpire's.
    void trust();
    /// None until there is a whole copy.
    [[nodiscard]] const Store* copy() const { return copy_ && !copy_->mirrored().empty() ? &*copy_ : nullptr; }
    [[nodiscard]] const Path& file() const { return file_; }

signals:
    /// The link had no key.
    void checkWords(const QString& words);
    void copying(int percent);
    /// It has every change that the host has told it of. Emitted about once a second.
    void caughtUp();
    void interrupted(const QString& why);
    /// The file held a game that the host has not, which is now under that name.
    void setAside(const QString& path);
    void failed(const QString& why);

private:
    void call();
    void hangUp();
    void lost(const QString& why);
    void giveUp(const QString& why);
    void ask(const char* key, std::int64_t value);
    void receive(const Node& message);
    void takePart(const Node& message);
    void replaceCopy();
    [[nodiscard]] bool holdsTheCampaign() const;

    Ticket ticket_;
    Path file_;
    std::optional<Store> copy_;
    QByteArray offered_;
    SealedLine* line_ = nullptr;
    bool reached_ = false;
    bool tokenRefused_ = false;
    std::string run_;
    std::string image_;
    QTimer retry_;
    QTimer silence_;
    Wakefulness awake_;
};

}  // namespace estafette
