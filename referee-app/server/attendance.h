#pragma once

#include <chrono>

#include "referee-app/server/campaign.h"

namespace estafette {

/// When each seat last had something to do.
class Attendance : public QObject {
public:
    using Moment = std::chrono::steady_clock::time_point;

    explicit Attendance(Campaign& campaign);

    /// He has given a command.
    void stir(const GeneralId& seat) { busy_[seat] = std::chrono::steady_clock::now(); }
    /// He plays a pawn in a battle that has a table's turn to fight.
    [[nodiscard]] bool hasTable(const GeneralId& seat) const { return atTables_.contains(seat); }
    [[nodiscard]] std::chrono::minutes quietFor(const GeneralId& seat, Moment now) const;

private:
    void follow();

    Campaign& campaign_;
    Time time_;
    std::set<GeneralId> atTables_;
    std::map<GeneralId, Moment> busy_;
};

/// The sectors that have a turn to fight, whether or not they are laid out.
[[nodiscard]] std::vector<std::pair<const Battle*, const Sector*>> sectorsToFight(const Standing& host);

}  // namespace estafette
