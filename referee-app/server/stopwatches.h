#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "referee-app/server/campaign.h"

namespace estafette {

/// The real time that each table has spent on its phase and on its TO. The host keeps it, so every screen shows the
/// same, and it stands still while the campaign is closed.
class Stopwatches : public QObject {
    Q_OBJECT

public:
    struct Reading {
        int phase = 0;  ///< In seconds.
        int turn = 0;
    };

    explicit Stopwatches(Campaign& campaign);
    ~Stopwatches() override;

    /// None for a table that is not in play.
    [[nodiscard]] std::optional<Reading> read(const BattleId& battle, int sector) const;

private:
    struct Watch {
        std::string step;
        std::string turnEnds;
        qint64 stepBegan = 0;  ///< In milliseconds of `running_`.
        qint64 turnBegan = 0;
        std::optional<qint64> stoppedAt;  ///< While an objection stands.
    };

    void follow();
    void save() const;

    Campaign& campaign_;
    QElapsedTimer running_;
    QTimer saving_;
    std::map<std::pair<BattleId, int>, Watch> watches_;
};

/// Every table that has been handed out and has a turn to play.
[[nodiscard]] std::vector<std::pair<const Battle*, const Sector*>> tablesInPlay(const Standing& host);

}  // namespace estafette
