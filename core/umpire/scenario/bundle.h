#pragma once

#include "core/umpire/world/sources.h"

/// A scenario with its order of battle, map and rules, in one file. It names no other.
namespace estafette {

constexpr const char* bundleExtension = ".estafette";

[[nodiscard]] bool isBundle(const Path& file);
[[nodiscard]] std::string bundleText(const Sources& sources);
[[nodiscard]] Sources readBundle(const Path& file);

}  // namespace estafette
