#include "core/common/formats/jpeg.h"

namespace estafette {

bool isCutShortJpeg(std::string_view bytes) {
    constexpr unsigned char marker = 0xFF;
    constexpr unsigned char startOfScan = 0xDA;
    if (!bytes.starts_with("\xFF\xD8")) return false;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    // The segments before the picture are stepped over, since a thumbnail in one has an end of its own.
    for (std::size_t at = 2; at + 4 <= bytes.size();) {
        if (byte(at) != marker || byte(at + 1) == marker) {
            ++at;
        } else if (byte(at + 1) == startOfScan) {
            return bytes.find("\xFF\xD9", at) == std::string_view::npos;
        } else {
            at += 2 + std::size_t{byte(at + 2)} * 256 + byte(at + 3);
        }
    }
    return true;
}

}  // namespace estafette
