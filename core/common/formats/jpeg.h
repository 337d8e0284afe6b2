#pragma once

#include <string_view>

namespace estafette {

/// It starts as a JPEG, and stops before its picture does. Qt reads such a file without complaint, as partly grey.
[[nodiscard]] bool isCutShortJpeg(std::string_view bytes);

}  // namespace estafette
