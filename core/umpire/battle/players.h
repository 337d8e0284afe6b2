#pragma once

#include "core/umpire/battle/table_facts.h"

/// Who may do what at a table.
namespace estafette {

/// The seat that it is lent to, or else its commander's. None if that is the staff's or the umpire's.
[[nodiscard]] GeneralId playerOf(const World& world, const Battle& battle, const PawnId& pawn);
/// Its commander still may when it is lent.
[[nodiscard]] bool mayPlay(const World& world, const Battle& battle, const PawnId& pawn, const GeneralId& seat);
/// Those that have a unit in that sector.
[[nodiscard]] std::set<PawnId> pawnsAt(const Battle& battle, const Sector& sector);
/// Of those, the ones with a unit that has come on to its table.
[[nodiscard]] std::set<PawnId> pawnsOnTable(const Battle& battle, const Sector& sector);
/// Those whose players the phase in hand still waits for. A pawn that nobody plays is waited for only if its whole side
/// is unplayed.
[[nodiscard]] std::set<PawnId> pawnsAwaited(const Surroundings& around, const Battle& battle, const Sector& sector);
/// Changes with each phase, and each chit.
[[nodiscard]] std::string stepOf(const Sector& sector);
/// What an objection is to, from the first of it: the last deed, with any that since then have only said "done".
[[nodiscard]] std::vector<const TakeBack*> deedInDispute(const Battle& battle, int sector);
/// Real dice have been typed for something that is not finished. They are the first thing to be taken back.
[[nodiscard]] bool hasDiceLying(const Battle& battle, int sector);
/// Whether this seat may take back the table's last deed: his own if it threw no die and showed him no enemy, or any
/// that the other side has objected to.
[[nodiscard]] bool mayTakeBack(const World& world, const Battle& battle, const Sector& sector, const GeneralId& seat);

/// With the objector's name, or with only his side's.
[[nodiscard]] Message describe(const World& world, const Objection& objection, bool named);

/// Since when a table that has been handed out has only followed the map's clock. It is told from what has been, and
/// not from the stances, which the enemy may only just have chosen.
[[nodiscard]] std::optional<Time> quietSince(const World& world, const Rules& rules, const Battle& battle,
                                             const Sector& sector);

}  // namespace estafette
