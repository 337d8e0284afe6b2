#pragma once

#include <string>

/// The long records of a campaign file are packed with Zstandard, to about a tenth. The file is copied after every
/// turn.
namespace estafette {

[[nodiscard]] std::string packed(const std::string& text);
/// Refuses what is damaged.
[[nodiscard]] std::string unpacked(const std::string& bytes);

}  // namespace estafette
