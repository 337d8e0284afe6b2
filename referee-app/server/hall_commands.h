#pragma once

#include "core/common/formats/node.h"

namespace estafette {

class Server;

/// Answers any command of the umpire's. Those about seats, the deadline and backups are no part of the campaign's
/// history, and are dealt with here; the rest go on to the campaign. Never throws.
[[nodiscard]] Node executeInHall(Server& server, const Node& command);

}  // namespace estafette
