#pragma once

#include "core/common/formats/node.h"
#include "core/common/text/message.h"

namespace estafette {

/// `{"ok":false,"error":...,"key":...}`. The error is English, and names fields by their keys. If the reader needs
/// other words, they are in `text`: in his language, and with the labels of the first of these forms that has the
/// field.
[[nodiscard]] Node refusalAnswer(const Message& reason, const std::vector<std::string>& forms = {});
/// Why the command was refused, in its giver's language. Nothing if it was not.
[[nodiscard]] std::string refusalIn(const Node& answer);

}  // namespace estafette
