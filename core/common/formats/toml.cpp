// toml++ asserts things that a malformed file makes false, and with NDEBUG has Clang assume them. Left to go on, it
// reports the file's error.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(expression) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <algorithm>
#include <sstream>

#include "core/common/base/limits.h"
#include "core/common/formats/node.h"
#include "core/common/text/message.h"

namespace estafette {
namespace {

/// toml++ recurses once for each part of a dotted key, and overflows the stack on thousands. A key cannot span lines,
/// so the dots outside strings are counted between one separator and the next.
void refuseDeepKeys(std::string_view text) {
    int line = 1;
    std::size_t dots = 0;
    std::string_view closer;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\n') ++line;
        if (!closer.empty()) {
            if (letter == '\\' && closer[0] == '"' && !text.substr(at + 1).starts_with('\n')) {
                ++at;
            } else if (text.substr(at).starts_with(closer) || (letter == '\n' && closer.size() == 1)) {
                at += closer.size() - 1;
                while (closer.size() == 3 && text.substr(at + 1).starts_with(letter)) ++at;
                closer = {};
            }
        } else if (letter == '"' || letter == '\'') {
            closer = text.substr(at, text.substr(at).starts_with(std::string(3, letter)) ? 3 : 1);
            at += closer.size() - 1;
        } else if (letter == '#') {
            closer = "\n";
            dots = 0;
        } else if (letter == '\n' || letter == ',' || letter == '=') {
            dots = 0;
        } else if (letter == '.' && ++dots >= limits::nesting) {
            throw Refusal(msg("limit.nesting", limits::nesting), line);
        }
    }
}

template <class Value>
std::string printed(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

Node toNode(const toml::node& from, std::size_t depth) {
    const auto line = static_cast<int>(from.source().begin.line);
    if (depth > limits::nesting) throw Refusal(msg("limit.nesting", limits::nesting), line);
    Node node;
    if (const auto* table = from.as_table()) {
        // toml++ sorts keys; the file's own order is put back.
        std::vector<std::pair<std::string_view, const toml::node*>> members;
        for (const auto& [key, value] : *table) members.emplace_back(key.str(), &value);
        std::ranges::stable_sort(
            members, [](const auto& a, const auto& b) { return a.second->source().begin < b.second->source().begin; });
        node = Node::table();
        for (const auto& [key, value] : members) {
            node.keys.emplace_back(key);
            node.items.push_back(toNode(*value, depth + 1));
        }
    } else if (const auto* list = from.as_array()) {
        node = Node::list();
        for (const auto& item : *list) node.items.push_back(toNode(item, depth + 1));
    } else if (const auto* flag = from.as_boolean()) {
        node = flag->get();
    } else if (const auto* whole = from.as_integer()) {
        node = static_cast<double>(whole->get());
    } else if (const auto* number = from.as_floating_point()) {
        node = number->get();
    } else if (const auto* text = from.as_string()) {
        node = text->get();
    } else if (const auto* moment = from.as_date_time()) {
        node = printed(moment->get());
    } else if (const auto* date = from.as_date()) {
        node = printed(date->get());
    } else if (const auto* time = from.as_time()) {
        node = printed(time->get());
    }
    node.line = line;
    return node;
}

}  // namespace

Node parseToml(std::string_view text) {
    if (text.size() > limits::tomlBytes) refuse("limit.file", limits::tomlBytes / limits::megabyte);
    refuseDeepKeys(text);
    try {
        return toNode(toml::parse(text), 0);
    } catch (const toml::parse_error& error) {
        throw Refusal(msg("input.not-toml", error.description()), static_cast<int>(error.source().begin.line));
    }
}

}  // namespace estafette
