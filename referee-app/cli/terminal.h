#pragma once

#include <string>
#include <vector>

namespace estafette::cli {

/// Makes the standard streams carry UTF-8 as it is, and gives the arguments in it, without the program's name.
[[nodiscard]] std::vector<std::string> takeTerminal(int count, char** words);

}  // namespace estafette::cli
