#pragma once

#include <string>
#include <string_view>

#include "core/common/text/language.h"

/// Translations of the English that is data and not message: the names, summaries and briefings of bundled rulesets.
/// A campaign stores the English, so that each device can read it in its own language.
namespace estafette::phrasebook {

/// From a file of `[[phrase]]` tables, such as rulesets/rog70/fr/names.toml. Any thread may be reading meanwhile.
void learn(Language language, std::string_view toml);

/// A whole text that has been learnt, or a name that the rules coined from one, in that language. Paragraphs are
/// looked up one by one. Any other text is left as it is.
[[nodiscard]] std::string translated(const std::string& text, Language language = readersLanguage());

/// Goes up whenever phrases are learned.
[[nodiscard]] int edition();

}  // namespace estafette::phrasebook
