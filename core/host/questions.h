#pragma once

#include <map>
#include <string>

#include "core/host/host.h"

/// Commands that leave the campaign as it is. Each gives the members of its answer.
namespace estafette {

using HostQuestion = Node (*)(const Host& host, const GeneralId& seat, const Field& command);

/// `view` may also be asked with no seat.
[[nodiscard]] const std::map<std::string, HostQuestion>& seatQuestions();
[[nodiscard]] const std::map<std::string, HostQuestion>& umpireQuestions();

}  // namespace estafette
