#pragma once

#include <functional>

#include "core/umpire/host/host.h"

/// One whole campaign, played by the program.
namespace estafette {

/// Who plays a side. The last two are yardsticks for the first.
ESTAFETTE_ENUM(Player, staff, still, random)

struct FoughtBattle {
    std::string place;  ///< The nearest.
    Point at;
    Time began;
    int men = 0;  ///< Lost by all sides.
};

struct RunOutcome {
    SideId winner;
    std::map<SideId, double> points;
    std::map<SideId, int> menLost;
    std::vector<FoughtBattle> battles;
    int dispatches = 0;
    int captured = 0;
    int destroyed = 0;
    Time ended;
};

/// Plays to the end, or until `goOn` says no. Sides that are not named have the staff.
[[nodiscard]] RunOutcome playOut(Host& host, const std::map<SideId, Player>& players,
                                 const std::function<bool()>& goOn);

}  // namespace estafette
