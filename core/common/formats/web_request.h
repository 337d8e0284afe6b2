#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace estafette {

/// The head of an HTTP request, as far as the server heeds it.
struct WebRequest {
    static constexpr std::size_t mostBytes = 8192;

    bool get = false;
    std::string path;   ///< Without its query, and not decoded.
    std::string query;  ///< From its question mark.
    std::string host;
    std::optional<std::string> origin;
    bool wantsWebSocket = false;
};

/// Nothing if more bytes are needed. Refuses what is not HTTP, or is too long.
[[nodiscard]] std::optional<WebRequest> readWebRequest(std::string_view bytes);

}  // namespace estafette
