#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/umpire/world/world.h"

/// Worlds, events and log lines as the JSON that a campaign file holds.
namespace estafette {

struct Event;

[[nodiscard]] std::string worldText(const World& world);
[[nodiscard]] World worldFrom(std::string_view text);

[[nodiscard]] std::string eventsText(const std::vector<Event>& events);
/// Refuses an event that this version does not know.
[[nodiscard]] std::vector<Event> eventsFrom(std::string_view text);

[[nodiscard]] std::string logText(const std::vector<Entry>& log);
[[nodiscard]] std::vector<Entry> logFrom(std::string_view text);

}  // namespace estafette
