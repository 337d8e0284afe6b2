#pragma once

#include "core/common/formats/node.h"
#include "core/seat/knowledge/cup_view.h"
#include "core/seat/reading/words.h"

/// What a scenario's own rules ask of a general, as "Today's goal: north".
namespace estafette::reading {

/// Its title, or its id, and a colon.
[[nodiscard]] const PromptView* takePrompt(Words& words, std::span<const PromptView> prompts);
/// The command that the rest of the words make. A prompt may be there once for each language.
[[nodiscard]] Node takeChoice(Words& words, const std::string& id, std::span<const PromptView> prompts);

}  // namespace estafette::reading
