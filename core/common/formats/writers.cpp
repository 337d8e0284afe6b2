#include "core/common/formats/writers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <unicode/utf8.h>
#include "core/common/formats/json_text.h"

namespace estafette {
namespace {

template <class Number>
std::string_view digitsOf(Number value, std::array<char, 32>& room) {
    return {room.data(), std::to_chars(room.data(), room.data() + room.size(), value).ptr};
}

}  // namespace

void JsonWriter::add(const Node& node) {
    if (node.kind == Node::Kind::nothing) return null();
    if (node.kind == Node::Kind::flag) return flag(node.isTrue());
    if (node.kind == Node::Kind::number) return node.text.empty() ? number(node.number) : digits(node.text);
    if (node.kind == Node::Kind::text) return text(node.text);
    open(node.kind);
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (node.kind == Node::Kind::table) key(node.keys[i]);
        add(node.items[i]);
    }
    close(node.kind);
}

void JsonWriter::number(int value) {
    std::array<char, 32> room{};
    word(digitsOf(value, room));
}

void JsonWriter::number(double value) {
    if (!std::isfinite(value)) return null();
    std::array<char, 32> room{};
    word(isWhole(value) ? digitsOf(static_cast<std::int64_t>(value), room) : digitsOf(value, room));
}

void JsonWriter::text(std::string_view value) {
    const auto isPlain = [](char letter) { return letter > '"' ? letter != '\\' && letter <= '~' : letter == ' '; };
    const auto size = static_cast<std::int32_t>(std::ranges::all_of(value, isPlain) ? 0 : value.size());
    for (std::int32_t at = 0; at < size;) {
        UChar32 letter = 0;
        U8_NEXT(value, at, size, letter);
        if (letter < ' ' || letter == '"' || letter == '\\') return word(escapedJson(value));
    }
    quote(value, ',');
}

void NodeWriter::key(std::string_view name) {
    open_.back().keys.emplace_back(name);
}

void NodeWriter::open(Node::Kind kind) {
    open_.emplace_back().kind = kind;
}

void NodeWriter::close(Node::Kind /*kind*/) {
    Node done = std::move(open_.back());
    open_.pop_back();
    add(std::move(done));
}

void NodeWriter::add(Node node) {
    open_.back().items.push_back(std::move(node));
}

std::string jsonText(const Node& node) {
    JsonWriter out;
    out.add(node);
    return std::move(out).finish();
}

}  // namespace estafette
