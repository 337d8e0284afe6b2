#pragma once

#include "core/common/formats/node.h"
#include "core/seat/knowledge/commands.h"

/// Commands as the JSON that commands.h reads, without `as` and `id`.
namespace estafette {

[[nodiscard]] Node toNode(const Target& target);
[[nodiscard]] Node toNode(const GiveOrder& order);
[[nodiscard]] Node toNode(const TakeStance& command);
[[nodiscard]] Node toNode(const SendLetter& dispatch);

}  // namespace estafette
