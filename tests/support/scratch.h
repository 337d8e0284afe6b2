#pragma once

#include <string>
#include <string_view>

#include "core/umpire/scenario/library.h"

namespace estafette::test {

/// A folder that lasts as long as this does.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] Path operator/(const std::string& name) const { return path_ / pathFrom(name); }
    Path write(const std::string& name, std::string_view bytes) const;

private:
    Path path_;
};

[[nodiscard]] Path checkout();
[[nodiscard]] Library bundled();
[[nodiscard]] std::string bytesOf(const Path& file);

/// Lets a test write JSON and TOML with 'single quotes'.
[[nodiscard]] std::string doubleQuoted(std::string text);

}  // namespace estafette::test
