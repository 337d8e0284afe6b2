#pragma once

#include <string_view>
#include <vector>

/// What the build writes into the programs.
namespace estafette::built_in {

[[nodiscard]] std::vector<std::string_view> englishCatalogue();
[[nodiscard]] std::vector<std::string_view> frenchCatalogue();
[[nodiscard]] std::string_view frenchLiaisons();
[[nodiscard]] std::string_view checkWords();
[[nodiscard]] std::string_view version();
[[nodiscard]] std::string_view sourceFolder();

}  // namespace estafette::built_in
