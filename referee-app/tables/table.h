#pragma once

#include "player-app/kit/map/scene.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "referee-app/umpire/umpire.h"

namespace estafette {

/// One sector of an open battle, as the umpire's panels know it.
struct Table {
    Umpire& umpire;
    std::shared_ptr<const Ground> ground;
    BattleId battleId;
    int number = 0;  ///< 0 for the whole battle.

    /// Both are null once it is over, and good only until the next command.
    [[nodiscard]] const BattleView* battle() const;
    [[nodiscard]] const SectorView* sector() const;
    /// With `battle`.
    [[nodiscard]] Node command(const char* verb) const;
    /// With `sector` too, unless it is the whole battle.
    [[nodiscard]] Node sectorCommand(const char* verb) const;
    /// Those that have troops there, in the scenario's order.
    [[nodiscard]] std::vector<Side> sides() const;
    [[nodiscard]] std::vector<ContingentView> contingents() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] std::vector<Photograph> photographs() const;
    /// By the host's stopwatches.
    [[nodiscard]] Stopwatches::Reading spent() const;
};

}  // namespace estafette
