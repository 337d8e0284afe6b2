#pragma once

#include <map>
#include <string>

#include "core/umpire/host/host.h"

/// Commands that leave the campaign as it is. Each gives the members of its answer.
namespace estafette {

struct Asker {
    const Host& host;
    const World& world;     ///< As he is shown it.
    const GeneralId& seat;  ///< None for the umpire.
};

using HostQuestion = Node (*)(const Asker& asker, const Field& command);

/// `view` may also be asked with no seat.
[[nodiscard]] const std::map<std::string, HostQuestion>& seatQuestions();
[[nodiscard]] const std::map<std::string, HostQuestion>& umpireQuestions();

}  // namespace estafette
