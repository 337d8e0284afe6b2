#pragma once

#include <string>

#include "core/common/base/ids.h"

/// Besides the generals' seats, a device may hold an assistant umpire's post or show the public display. Their ids
/// start with a sign that no general's can have.
namespace estafette {

inline constexpr std::string_view assistantPrefix = "@assistant-";

[[nodiscard]] inline GeneralId assistantPost(int number) {
    return {std::string(assistantPrefix) + std::to_string(number)};
}
/// It answers the umpire's list, and is an assistant at whichever table he takes it to.
[[nodiscard]] inline GeneralId umpiresPhone() {
    return {"@umpire"};
}
[[nodiscard]] inline bool isAssistant(const GeneralId& post) {
    return post.text.starts_with(assistantPrefix) || post == umpiresPhone();
}
[[nodiscard]] inline GeneralId displayPost() {
    return {"@display"};
}

}  // namespace estafette
