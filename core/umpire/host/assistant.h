#pragma once

#include <string>

#include "core/common/formats/field.h"
#include "core/seat/knowledge/view.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/world.h"

/// What an assistant umpire and the public display may see and do.
namespace estafette {

/// The clock and the weather.
[[nodiscard]] View displayView(const World& world, const Rules& rules);

/// The same, with the whole of one battle's tables or, once it is over, its outcome. Nothing of the map.
[[nodiscard]] View assistantView(const World& world, const Map& map, const Rules& rules, const BattleId& table);

/// Refuses a command that is not one for running that battle.
void requireOwnTable(const CommandSpec& spec, const Field& command, const BattleId& table);

}  // namespace estafette
