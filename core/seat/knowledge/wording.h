#pragma once

#include <string>

#include "core/common/map/map.h"
#include "core/common/rules/rules.h"
#include "core/seat/knowledge/knowledge.h"
#include "core/seat/knowledge/terms.h"

/// Orders and papers in words.
namespace estafette {

[[nodiscard]] Message describe(const Map& map, const Target& target);
/// In the rules' notation: "TO2 TT3 Mo Gorze via Ars".
[[nodiscard]] Message notation(const Map& map, const Clock& clock, const Step& step);
/// "March to Gorze by Ars; then rest 3 h", from the given step on.
[[nodiscard]] Message describe(const Map& map, const Clock& clock, const Order& order, int fromStep = 0);
/// "on hearing guns, march to the guns"
[[nodiscard]] Message describe(const Map& map, const Clock& clock, const Contingency& condition);
[[nodiscard]] Message describe(const Map& map, const Directive& directive);
/// "heavy rain (visibility 50%, road pace 75%)"
[[nodiscard]] Message describe(const Weather& weather);
/// "3 h 30"
[[nodiscard]] Message duration(const Clock& clock, Ticks ticks);
/// The staff's lines and then the player's words.
[[nodiscard]] std::string textOf(const Dispatch& dispatch);
[[nodiscard]] Message contentOf(const Dispatch& dispatch);

/// A text that was typed over a draft in that language. Each line that was left alone is still the draft's, and so is
/// read in its reader's language.
[[nodiscard]] std::vector<Message> amended(const std::vector<Message>& draft, const std::string& text,
                                           Language language);

/// Each variant that is in force, with what it does.
[[nodiscard]] Message variantsOf(const Rules& rules);

/// How points are scored.
[[nodiscard]] Message describe(const VictoryTerms& terms);

}  // namespace estafette
