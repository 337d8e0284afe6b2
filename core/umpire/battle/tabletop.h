#pragma once

#include <set>

#include "core/common/commands/field_spec.h"
#include "core/common/formats/field.h"
#include "core/umpire/battle/table_facts.h"
#include "core/umpire/world/play.h"

/// The way in and out of a battle's tables. A rule copies the Battle, changes that draft, and records the difference.
namespace estafette {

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

struct Recording {
    Message cause;
    int takeBackIn = 0;    ///< The sector in which it may be taken back.
    bool follows = false;  ///< It is taken back together with what came before it.
    GeneralId by;          ///< A seat that may take it back himself.
    std::vector<Call> calls;
};

/// Emits whatever differs between the draft and the battle as it stands, and books BP and ammunition to the pawns.
void record(Play& play, const Battle& draft, const Recording& how = {});
/// Gives the pawns' units the BP and ammunition that the battle says they have.
void bookToPawns(Play& play, const BattleId& battle);

/// Of each side that has a pawn in the battle. Each real table of a battle that was cut has its own.
[[nodiscard]] std::map<SideId, const General*> chiefsOf(const World& world, const Rules& rules, const Battle& battle,
                                                        const Sector* table = nullptr);

/// The command's `battle`, an optional `sector`, and these.
[[nodiscard]] FieldSpecs sectorFields(FieldSpecs more = {});

}  // namespace estafette
