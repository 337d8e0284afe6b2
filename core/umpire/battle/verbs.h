#pragma once

#include <map>
#include <string>

#include "core/common/formats/field.h"
#include "core/umpire/world/play.h"

namespace estafette {

using Command = void (*)(Play&, const Field&);
using Question = Node (*)(const World&, const Map&, const Rules&, const Field&);

/// The umpire's commands in the tactical room, by verb.
[[nodiscard]] const std::map<std::string, Command>& tacticalCommands();
/// Those that change nothing. Each gives the members of its answer.
[[nodiscard]] const std::map<std::string, Question>& tacticalQuestions();

}  // namespace estafette
