#include "core/umpire/debrief/phrases.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/umpire/battle/account.h"

namespace estafette::debrief {

Message allOf(std::vector<Message> items) {
    if (items.size() < 2) return items.empty() ? Message{} : items.front();
    const std::string conjunction = worded(msg("debrief.and", "", ""));
    const bool intricate = std::ranges::any_of(items, [&](const Message& item) {
        const std::string words = worded(item);
        return words.find(", ") != std::string::npos || words.find(conjunction) != std::string::npos;
    });
    const Message last = std::move(items.back());
    items.pop_back();
    return msg(intricate ? "debrief.and-intricate" : "debrief.and",
               joined(intricate ? "semicolon" : "comma", std::move(items)), last);
}

Message allOf(const std::vector<std::string>& names) {
    return allOf(listOf(names).arguments.copy());
}

Message spelt(std::size_t number) {
    const std::string key = "number." + std::to_string(number);
    return inCatalogue(key) ? msg(key) : inThousands(static_cast<int>(number));
}

Message spanOf(int minutes) {
    const int halves = (minutes + minutesPerHour / 4) / (minutesPerHour / 2);
    if (halves <= 3) return msg("debrief.half-hours-" + std::to_string(std::max(1, halves)));
    return msg(halves % 2 == 0 ? "debrief.hours" : "debrief.hours-and-a-half", spelt(halves / 2));
}

Message commandOf(const Commander& commander, int moment) {
    const std::string& name = commander.nameAt(moment);
    return msg(commander.command.empty() ? "debrief.his-command" : "debrief.command", name, commander.command);
}

std::string titleOf(const Commander& commander) {
    return worded(joined("comma", {argument(commander.name), argument(commander.command)}));
}

Message hourAndDay(Time time) {
    const Message date = dateOf(time);
    return msg("debrief.hour-and-day", clockText(time), date.arguments.at(0), date.arguments.at(1));
}

std::string gistOf(const Dispatch& dispatch) {
    constexpr std::size_t longest = 260;
    const bool order = dispatch.lines.size() == 1 && dispatch.lines.front().key == "order.paper";
    std::string text =
        order ? sentences({msg("debrief.sentence", dispatch.lines.front().arguments.at(1))}) : textOf(dispatch);
    std::ranges::replace(text, '\n', ' ');
    if (text.size() <= longest) return text;
    std::size_t end = text.rfind(' ', longest);
    if (end == std::string::npos) end = longest;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;  // Within a UTF-8 character.
    return text.substr(0, end) + "…";
}

std::string sentences(std::vector<Message> parts) {
    for (Message& part : parts) {
        if (part.key.empty() || isVerbatim(part)) continue;
        part = verbatim(withCapital(worded(part)));
    }
    return worded(joined("space", std::move(parts)));
}

}  // namespace estafette::debrief
