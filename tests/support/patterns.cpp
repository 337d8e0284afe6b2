#include "tests/support/patterns.h"

#include <regex>

namespace estafette::test {

bool holdsPattern(const std::string& text, const std::string& pattern) {
    return std::regex_search(text, std::regex(pattern, std::regex::extended));
}

}  // namespace estafette::test
