#pragma once

#include "core/umpire/debrief/chronicle.h"

/// Small turns of speech that the chapters share.
namespace estafette::debrief {

/// "A, B and C". If any has a comma or an "and" of its own, semicolons part them.
[[nodiscard]] Message allOf(std::vector<Message> items);
[[nodiscard]] Message allOf(const std::vector<std::string>& names);
/// In words, up to twelve.
[[nodiscard]] Message spelt(std::size_t number);
/// The catalogue's `key` for several, and `key-one` for one.
template <class... Arguments>
[[nodiscard]] Message counted(const std::string& key, std::integral auto count, const Arguments&... arguments) {
    return msg("debrief." + key + (count == 1 ? "-one" : ""), spelt(static_cast<std::size_t>(count)), arguments...);
}
/// "an hour and a half"
[[nodiscard]] Message spanOf(int minutes);
/// "Frossard's II Corps"
[[nodiscard]] Message commandOf(const Commander& commander, int moment);
/// "Frossard, II Corps"
[[nodiscard]] std::string titleOf(const Commander& commander);
/// "07:30 on 16 August"
[[nodiscard]] Message hourAndDay(Time time);
/// A dispatch's words on one line, cut short if they are long.
[[nodiscard]] std::string gistOf(const Dispatch& dispatch);
/// As one paragraph, each with a capital.
[[nodiscard]] std::string sentences(std::vector<Message> parts);

}  // namespace estafette::debrief
