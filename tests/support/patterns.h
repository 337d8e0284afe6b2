#pragma once

#include <gmock/gmock.h>

namespace estafette::test {

[[nodiscard]] bool holdsPattern(const std::string& text, const std::string& pattern);

/// A POSIX extended regular expression, which GoogleTest's own matchers lack on Windows.
MATCHER_P(HasPattern, pattern, "") {
    return holdsPattern(arg, pattern);
}

}  // namespace estafette::test
