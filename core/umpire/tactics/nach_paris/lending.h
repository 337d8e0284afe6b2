#pragma once

#include <limits>
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/tactics/nach_paris/game.h"

namespace estafette {

class Regiments;

/// Nach Paris never sees the world. A battle lends its troops to a Game, and takes them back.

[[nodiscard]] nach_paris::Conditions conditionsOf(const World& world, const Rules& rules, const Battle& battle,
                                                  const Sector& sector);
/// Where a table's dice come from.
struct DiceBox {
    std::string_view seed;
    RealDice real;
    const KeptDice* kept = nullptr;
};
/// The campaign's, with these real ones first.
[[nodiscard]] inline DiceBox diceOf(const Play& play, RealDice real = {}) {
    return {play.world().seed, std::move(real), play.keptDice};
}
constexpr Time always{std::numeric_limits<int>::max()};
/// The units of those sectors that have come by then or are in a melee.
[[nodiscard]] std::vector<Troop> troopsOf(const Battle& battle, const SectorNumbers& sectors, Time come);
/// The game at that sector's table, with those units.
[[nodiscard]] nach_paris::Game gameOf(const World& world, const Rules& rules, const Battle& battle,
                                      const Sector& sector, const SectorNumbers& sectors, Time come, DiceBox dice = {});
/// The same, with these troops.
[[nodiscard]] nach_paris::Game gameWith(const World& world, const Rules& rules, const Battle& battle,
                                        const Sector& sector, std::vector<Troop> troops, DiceBox dice);
/// The game of one table in earnest, with the units of those sectors. It speaks to the players too, and asks for its
/// dice, if the table is such. `draft` must outlast it.
[[nodiscard]] nach_paris::Game liveGame(const Play& play, const Battle& draft, const Sector& sector,
                                        const SectorNumbers& sectors);
/// Books a live game's troops, sequence, story and dice. `what` names the dice in the report.
void bookGame(Play& play, Battle& draft, Sector& sector, const nach_paris::Game& game, const Message& what);
void putBack(Battle& draft, const nach_paris::Game& game);
/// Adds a note to the draft for each pawn that the game has tales of. If its units are `regiments`, they are told of by
/// their rows, and without the small change of a turn.
void noteTales(const World& world, Battle& draft, const nach_paris::Game& game, const Sector& sector,
               const Regiments* regiments = nullptr);
/// For the report's list of rolls.
void noteDice(Play& play, Time time, Message what, const nach_paris::Dice& dice);

}  // namespace estafette
