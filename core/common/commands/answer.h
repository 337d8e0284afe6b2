#pragma once

#include "core/common/formats/node.h"
#include "core/common/text/message.h"

namespace estafette {

/// `{"ok":false,"error":...,"key":...}`. The error is English; a reader of another language has `text` as well.
[[nodiscard]] Node refusalAnswer(const Message& reason);
/// Why the command was refused, in its giver's language. Nothing if it was not.
[[nodiscard]] std::string refusalIn(const Node& answer);

}  // namespace estafette
