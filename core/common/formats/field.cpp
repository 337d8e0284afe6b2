#include "core/common/formats/field.h"

#include <algorithm>
#include <cmath>

#include "core/common/base/limits.h"
#include "core/common/text/text.h"
#include "core/common/text/typed.h"

namespace estafette {

void Field::require(Node::Kind kind, const char* otherwise) const {
    if (!is(kind)) fail(name_.empty() ? "input.wants-object" : otherwise, name_);
}

std::optional<Field> Field::find(std::string_view key) const {
    require(Node::Kind::table, "input.wants-table");
    const Node& member = (*node_)[key];
    if (member.kind == Node::Kind::nothing) return std::nullopt;
    return Field(member, std::string(key));
}

Field Field::operator[](std::string_view key) const {
    auto member = find(key);
    if (!member) fail(name_.empty() ? "input.missing" : "input.missing-in", key, name_);
    return *std::move(member);
}

void Field::allowOnly(const std::vector<std::string>& keys) const {
    for (const Field& member : members()) {
        if (std::ranges::find(keys, member.name()) != keys.end()) continue;
        const Message hint = suggestion(member.name(), keys);
        member.fail("input.unknown-key", excerpt(member.name()),
                    hint.key.empty() ? msg("input.keys-are", listOf(keys)) : hint);
    }
}

std::vector<Field> Field::members() const {
    require(Node::Kind::table, "input.wants-table");
    std::vector<Field> all;
    all.reserve(node_->items.size());
    for (std::size_t i = 0; i < node_->items.size(); ++i) all.emplace_back(node_->items[i], node_->keys[i]);
    return all;
}

std::vector<Field> Field::items() const {
    require(Node::Kind::list, "input.wants-list");
    std::vector<Field> all;
    all.reserve(node_->items.size());
    for (const Node& item : node_->items) all.emplace_back(item, name_);
    return all;
}

std::vector<Field> Field::itemsOf(std::string_view key) const {
    const auto list = find(key);
    return list ? list->items() : std::vector<Field>{};
}

const std::string& Field::text() const {
    require(Node::Kind::text, "input.wants-text");
    return node_->text;
}

std::string Field::word() const {
    std::string value = trimmed(text());
    if (value.empty()) fail("input.blank", name_);
    if (hasControlCharacter(value)) fail("input.control-character", name_);
    if (characterCount(value) > limits::nameCharacters) fail("limit.characters", name_, limits::nameCharacters);
    return value;
}

bool Field::flag() const {
    require(Node::Kind::flag, "input.wants-flag");
    return node_->isTrue();
}

double Field::number(double least, double most) const {
    const double value = node_->number;
    if (!is(Node::Kind::number) || std::isnan(value) || value < least || value > most) {
        fail("input.wants-number", name_, least, most);
    }
    return value;
}

int Field::whole(int least, int most) const {
    const double value = node_->number;
    if (!is(Node::Kind::number) || value != std::floor(value) || value < least || value > most) {
        fail("input.wants-whole", name_, least, most);
    }
    return static_cast<int>(value);
}

Time Field::time() const {
    auto value = parseTime(node_->text);
    try {
        if (!value) value = readTypedTime(node_->text).withHour();
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.reason(), node_->line);
    }
    if (!value && is(Node::Kind::text)) fail("input.not-a-time", name_, excerpt(node_->text));
    if (!value) fail("input.wants-time", name_);
    return *value;
}

std::size_t Field::oneOf(const std::vector<std::string>& choices) const {
    auto found = std::ranges::find(choices, text());
    if (found == choices.end()) found = std::ranges::find(choices, folded(excerpt(text())), folded);
    if (found == choices.end()) fail("input.wants-choice", name_, excerpt(text()), listOf(choices));
    return static_cast<std::size_t>(found - choices.begin());
}

std::string Field::textOr(std::string_view key, const std::string& otherwise) const {
    const auto member = find(key);
    return member ? member->text() : otherwise;
}

std::string Field::wordOr(std::string_view key, const std::string& otherwise) const {
    const auto member = find(key);
    return member ? member->word() : otherwise;
}

bool Field::flagOr(std::string_view key, bool otherwise) const {
    const auto member = find(key);
    return member ? member->flag() : otherwise;
}

std::vector<std::string> Field::wordsOf(std::string_view key) const {
    std::vector<std::string> words;
    for (const Field& item : itemsOf(key)) words.push_back(item.word());
    return words;
}

void Field::requireFormat(int newest) const {
    const Field format = (*this)["format"];
    if (format.node().number > newest) format.fail("input.newer-format", format.node().number, newest);
    static_cast<void>(format.whole(1, newest));
}

}  // namespace estafette
