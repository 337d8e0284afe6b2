#pragma once

#include <QWidget>

#include "player-app/kit/map/scene.h"
#include "referee-app/server/server.h"

namespace estafette {

/// What every panel of the umpire's window works from: the campaign, its server, and the view of it as it stands.
class Umpire : public QObject {
    Q_OBJECT

public:
    /// Refuses a file that cannot be opened. If players cannot be let in the campaign still opens, and says why.
    Umpire(const Path& file, const Door& door);

    [[nodiscard]] Campaign& campaign() { return campaign_; }
    [[nodiscard]] Server& server() { return server_; }
    [[nodiscard]] const View& view() const { return view_; }
    /// The host's, when that view was made. It may have gone on since.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] const QString& doorTrouble() const { return doorTrouble_; }
    [[nodiscard]] const std::shared_ptr<const Ground>& ground() const { return ground_; }
    [[nodiscard]] bool isReady(const GeneralId& seat) const;
    [[nodiscard]] bool isAutomated(const GeneralId& seat) const {
        return campaign_.host().world().knowledge.at(seat).automated;
    }
    /// A player has it, on a device, on paper or by post, whether or not he is connected just now.
    [[nodiscard]] bool isPlayed(const GeneralId& seat) const;
    /// It is to be settled quickly, or else has no table yet and no general but the staff's.
    [[nodiscard]] bool isForSettling(const SectorView& sector) const;

    /// Gives the umpire's command or question, and leaves the answer to the caller.
    [[nodiscard]] Node ask(const Node& command);
    /// Gives the umpire's command. A refusal is shown over `asker`.
    bool give(const Node& command, QWidget* asker);
    /// The same, under a busy cursor.
    void playTurn(const Node& command, QWidget* asker);

signals:
    /// The view, or who is connected.
    void changed();

private:
    void refresh();
    bool heed(const Node& answer, QWidget* asker);

    Campaign campaign_;
    Server server_;
    std::shared_ptr<const Ground> ground_;
    View view_;
    int revision_ = 0;
    QString doorTrouble_;
    QTimer stale_;  ///< A burst of players' commands redraws the window once.
};

}  // namespace estafette
