#pragma once

#include <tl/expected.hpp>

#include "core/common/text/message.h"

namespace estafette {

/// For a failure that is part of the game, such as there being no road. Bad input throws a Refusal instead.
template <class T>
using Result = tl::expected<T, Message>;

template <class... Arguments>
[[nodiscard]] tl::unexpected<Message> failure(std::string key, const Arguments&... arguments) {
    return tl::unexpected<Message>(msg(std::move(key), arguments...));
}

}  // namespace estafette
