#pragma once

#include <set>

#include "core/common/formats/field.h"
#include "core/umpire/tactics/nach_paris/game.h"
#include "core/umpire/world/play.h"

/// The way in and out of a battle's tables. A rule copies the Battle, changes that draft, and records the difference.
namespace estafette {

using SectorNumbers = std::set<int>;

/// The open battle that the command's `battle` names.
[[nodiscard]] const Battle& battleIn(const World& world, const Field& command, const char* key = "battle");
[[nodiscard]] const Sector& sectorNamed(const Battle& battle, const Field& number);
/// The one that `sector` names, which may be left out if there is only one.
[[nodiscard]] const Sector& sectorIn(const Battle& battle, const Field& command);
/// The one that `sector` names, or else all.
[[nodiscard]] SectorNumbers sectorsIn(const Battle& battle, const Field& command);
[[nodiscard]] SectorNumbers allSectors(const Battle& battle);
/// Refuses a name that is not of a unit in those sectors.
[[nodiscard]] const Combatant& combatantNamed(const Battle& battle, const SectorNumbers& sectors,
                                              const std::string& name);
/// Refuses a side that has no unit in the battle.
[[nodiscard]] SideId sideIn(const Battle& battle, const Field& name);

/// Side by side, and f9 before f10.
[[nodiscard]] std::vector<PawnId> inRosterOrder(const World& world, const std::set<PawnId>& pawns);

/// How far the tables may play: to the map's clock or, in a one-off battle, to its end.
[[nodiscard]] Time tableLimit(const World& world);
/// "Battle of Gorze" or, if it has several sectors, "Battle of Gorze (at Vionville)".
[[nodiscard]] Message sectorName(const Map& map, const Battle& battle, const Sector& sector);

[[nodiscard]] Inches sightOf(const Charts& charts, const Weather& weather);
[[nodiscard]] nach_paris::Conditions conditionsOf(const World& world, const Rules& rules, const Battle& battle);
/// Where a table's dice come from.
struct DiceBox {
    std::string_view seed;
    RealDice real;
    const nach_paris::KeptDice* kept = nullptr;
};

/// The campaign's, with these real ones first.
[[nodiscard]] inline DiceBox diceOf(const Play& play, RealDice real = {}) {
    return {play.world().seed, std::move(real), play.keptDice};
}

/// The game at that sector's table, with the units of those sectors that have come by then or are in a melee.
[[nodiscard]] nach_paris::Game gameOf(const World& world, const Rules& rules, const Battle& battle,
                                      const Sector& sector, const SectorNumbers& sectors, Time come, DiceBox dice = {});

void putBack(Battle& draft, const nach_paris::Game& game);

struct Recording {
    Message cause;
    int takeBackIn = 0;  ///< The sector in which it may be taken back.
};

/// Emits whatever differs between the draft and the battle as it stands, and books BP and ammunition to the pawns.
void record(Play& play, const Battle& draft, const Recording& how = {});
/// Gives the pawns' units the BP and ammunition that the battle says they have.
void bookToPawns(Play& play, const BattleId& battle);

}  // namespace estafette
