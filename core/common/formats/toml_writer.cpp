// toml++ would sort the keys, and their order is the order of types, sides and variants.
#include <algorithm>

#include "core/common/formats/node.h"

namespace estafette {
namespace {

/// A JSON string is also a TOML one, but for the one control character that JSON leaves bare.
std::string tomlString(const std::string& text) {
    std::string quoted;
    for (const char letter : jsonText(text)) quoted += letter == '\x7f' ? "\\u007f" : std::string(1, letter);
    return quoted;
}

std::string tomlKey(const std::string& key) {
    const auto isBare = [](unsigned char letter) {
        return letter < 128 && (std::isalnum(letter) || letter == '_' || letter == '-');
    };
    return !key.empty() && std::ranges::all_of(key, isBare) ? key : tomlString(key);
}

std::string tomlValue(const Node& node) {
    if (node.kind == Node::Kind::text) return tomlString(node.text);
    if (node.kind != Node::Kind::list && node.kind != Node::Kind::table) return jsonText(node);
    std::string inside;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (node.items[i].kind == Node::Kind::nothing) continue;
        inside += (inside.empty() ? "" : ", ") + (node.kind == Node::Kind::table ? tomlKey(node.keys[i]) + " = " : "") +
                  tomlValue(node.items[i]);
    }
    return node.kind == Node::Kind::list ? '[' + inside + ']' : "{ " + inside + " }";
}

std::string tomlLine(const Node& table, std::size_t member) {
    const Node& value = table.items[member];
    return value.kind == Node::Kind::nothing ? "" : tomlKey(table.keys[member]) + " = " + tomlValue(value) + '\n';
}

std::string tomlSection(const std::string& heading, const Node& table) {
    std::string text = '\n' + heading + '\n';
    for (std::size_t i = 0; i < table.items.size(); ++i) text += tomlLine(table, i);
    return text;
}

}  // namespace

std::string tomlText(const Node& table) {
    const auto isTable = [](const Node& node) { return node.kind == Node::Kind::table; };
    std::string head;
    std::string sections;
    for (std::size_t i = 0; i < table.items.size(); ++i) {
        const Node& value = table.items[i];
        if (isTable(value)) {
            sections += tomlSection('[' + tomlKey(table.keys[i]) + ']', value);
        } else if (!value.items.empty() && std::ranges::all_of(value.items, isTable)) {
            for (const Node& row : value.items) sections += tomlSection("[[" + tomlKey(table.keys[i]) + "]]", row);
        } else {
            head += tomlLine(table, i);
        }
    }
    return head + sections;
}

}  // namespace estafette
