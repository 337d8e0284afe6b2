#include "referee-app/cli/terminal.h"

#include <csignal>

namespace estafette::cli {

std::vector<std::string> takeTerminal(int count, char** words) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // A write past a limit on files then fails, and is reported.
    return {words + 1, words + count};
}

}  // namespace estafette::cli
