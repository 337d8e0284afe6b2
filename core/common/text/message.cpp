#include "core/common/text/message.h"

#include <fmt/format.h>

#include <cmath>

namespace estafette {
namespace {

constexpr std::string_view verbatimKey = "text.verbatim";

}  // namespace

Message argument(std::string_view text) {
    return {{}, {}, std::string(text)};
}

Message argument(double number) {
    return argument(fmt::format("{}", std::round(number * 100) / 100 + 0.0));
}

Message verbatim(std::string_view text) {
    return msg(std::string(verbatimKey), text);
}

bool isVerbatim(const Message& message) {
    return message.key == verbatimKey && message.arguments.size() == 1;
}

Message joined(const std::string& joiner, std::vector<Message> items) {
    return {"join." + joiner, std::move(items), {}};
}

Message listOf(const std::vector<std::string>& names) {
    std::vector<Message> items;
    items.reserve(names.size());
    for (const auto& name : names) items.push_back(argument(name));
    return joined("comma", std::move(items));
}

std::string english(const Message& message) {
    return worded(message, Language::en);
}

Refusal::Refusal(Message reason, int line) : reason_(std::move(reason)), line_(line), words_(worded(reason_)) {}

}  // namespace estafette
