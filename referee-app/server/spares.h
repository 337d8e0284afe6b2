#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <deque>
#include <map>

#include "core/common/formats/node.h"
#include "core/umpire/store/store.h"
#include "player-app/connection/message_line.h"
#include "referee-app/server/errands.h"

namespace estafette {

/// Keeps spare machines' copies of the campaign up to date. docs/protocol.md gives the messages.
class Spares : public QObject {
    Q_OBJECT

public:
    explicit Spares(Store& store);
    ~Spares() override;

    /// It gives away the whole campaign, so it is kept in no file, and dies once a spare has a copy.
    [[nodiscard]] const std::string& code();
    [[nodiscard]] bool isCode(const std::string& secret) const;
    /// The token is in the copy.
    [[nodiscard]] bool isToken(const std::string& secret) const;
    /// Takes the line of one that has been admitted.
    void serve(MessageLine* line, const QString& address, const std::string& secret);
    /// Hangs up on them all, and kills their token.
    void forget();

    /// The addresses of those that have a whole copy, and have just been heard from.
    [[nodiscard]] QStringList inTouch() const;

signals:
    void changed();

private:
    struct Spare {
        QString address;
        bool invited = false;  ///< It came with the code.
        bool whole = false;
        std::shared_ptr<std::string> image;
        std::optional<std::int64_t> waitingAfter;
        QElapsedTimer heard;
    };

    void hear(MessageLine* line, const Node& message);
    void sendPart(MessageLine* line, std::size_t part);
    void sendChanges(MessageLine* line);
    void keep(Store::Change change);
    void beat();
    void drop(MessageLine* line);

    Store& store_;
    std::string run_;
    std::string code_;
    std::map<MessageLine*, Spare> spares_;
    std::deque<Store::Change> recent_;  ///< So that a short break needs no new copy.
    std::size_t recentBytes_ = 0;
    QTimer beat_;
    Errands errands_;
};

}  // namespace estafette
