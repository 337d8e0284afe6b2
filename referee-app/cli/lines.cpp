#include <iostream>

#include "core/common/base/limits.h"
#include "referee-app/cli/subcommands.h"

namespace estafette::cli {
namespace {

/// Keeps only enough of an endless line for it to be refused.
bool readLine(std::streambuf& input, std::string& line) {
    line.clear();
    for (int next = input.sbumpc(); next != std::streambuf::traits_type::eof(); next = input.sbumpc()) {
        if (next == '\n') return true;
        if (line.size() <= limits::commandBytes) line.push_back(static_cast<char>(next));
    }
    return !line.empty();
}

}  // namespace

int answerLines(const std::function<Node(std::string_view)>& answer) {
    int status = 0;
    for (std::string line; readLine(*std::cin.rdbuf(), line);) {
        if (line.size() <= limits::commandBytes && line.find_first_not_of(" \t\r") == std::string::npos) continue;
        const Node reply = answer(line);
        if (!reply["ok"].isTrue()) status = 1;
        // With nobody to hear of them, no more commands are taken.
        if (!(std::cout << jsonText(reply) << '\n' << std::flush)) return 1;
    }
    return status;
}

}  // namespace estafette::cli
