#pragma once
#include "core/common/formats/field.h"
#include "core/umpire/host/standing.h"

/// Looking along a campaign's history, backward or a turn ahead.
namespace estafette {

/// The commands that are in force, the earliest first.
[[nodiscard]] Node historyOf(const Standing& host);

/// The step that an `undo` or `branch` command means to stand at.
[[nodiscard]] std::int64_t stepMeant(const Standing& host, const Field& command);

/// For each seat whose view differs: what it has been told, and has written, in going from one world to the other.
[[nodiscard]] Node newsBetween(const Standing& host, const World& earlier, const World& later);

[[nodiscard]] Node logLines(const std::vector<Entry>& log);

}  // namespace estafette
