#pragma once

#include "core/common/formats/node.h"
#include "core/umpire/commands/command_spec.h"

namespace estafette {

class Server;

/// One that is no part of the campaign, and so is not the host's to carry out.
struct HallCommand {
    CommandSpec spec;
    Node (*run)(Server&, const Field&);
};
[[nodiscard]] const std::vector<HallCommand>& hallCommands();

/// Answers any command of the umpire's. Those about seats, the deadline and backups are no part of the campaign's
/// history, and are dealt with here; the rest go on to the campaign. Never throws.
[[nodiscard]] Node executeInHall(Server& server, const Node& command);

}  // namespace estafette
