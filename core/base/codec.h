#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "core/base/field.h"
#include "core/base/geometry.h"
#include "core/base/ids.h"
#include "core/base/node.h"
#include "core/base/time.h"

/// Turns the program's own records (see ESTAFETTE_FIELDS) into Nodes and back. An empty optional is left out, a
/// missing key keeps its default, and an unknown key is passed over, so records may gain members from one version to
/// the next. Files that users write are read through Field instead. Include this from source files only.
namespace estafette::codec {

template <class T>
concept Record = requires { T::fieldNames; };
template <class T>
concept Identifier = requires(T id) { []<class Tag>(Id<Tag>) {}(id); };
template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Dictionary = requires { typename T::mapped_type; };

template <Record T>
const std::vector<std::string>& keysOf() {
    static const auto keys = splitIdentifiers(T::fieldNames, '_');
    return keys;
}

template <class T>
[[nodiscard]] Node encode(const T& value);
template <class T>
void decodeInto(const Node& node, T& value);

inline void addMember(Node& table, const std::string& key, Node&& value) {
    if (value.kind == Node::Kind::nothing) return;
    table.keys.push_back(key);
    table.items.push_back(std::move(value));
}

inline const Node& ofKind(const Node& node, Node::Kind kind) {
    if (node.kind != kind) refuse("input.malformed");
    return node;
}

template <class T>
Node encode(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::is_constructible_v<Node, T> && !Identifier<T> && !Optional<T>) {
        return value;
    } else if constexpr (std::is_same_v<T, Time>) {
        return isoText(value);
    } else if constexpr (std::is_same_v<T, Point>) {
        return Node::list({value.x, value.y});
    } else if constexpr (Identifier<T>) {
        return value ? Node(value.text) : Node();
    } else if constexpr (Optional<T>) {
        return value ? encode(*value) : Node();
    } else if constexpr (Record<T>) {
        Node table = Node::table();
        table.keys.reserve(keysOf<T>().size());
        table.items.reserve(keysOf<T>().size());
        auto key = keysOf<T>().begin();
        value.visitFields([&](const auto&... members) { (addMember(table, *key++, encode(members)), ...); });
        return table;
    } else if constexpr (Dictionary<T>) {
        Node table = Node::table();
        for (const auto& [key, item] : value) addMember(table, encode(key).text, encode(item));
        return table;
    } else {
        Node list = Node::list();
        list.items.reserve(value.size());
        for (const auto& item : value) list.items.push_back(encode(item));
        return list;
    }
}

template <class T>
[[nodiscard]] T decode(const Node& node) {
    T value{};
    decodeInto(node, value);
    return value;
}

template <class T>
void decodeInto(const Node& node, T& value) {
    using Kind = Node::Kind;
    if (node.kind == Kind::nothing) return;
    if constexpr (std::is_enum_v<T>) {
        value = Field(node, "kind").choice<T>();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = ofKind(node, Kind::flag).isTrue();
    } else if constexpr (std::is_same_v<T, int>) {
        value = Field(node, "number").whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    } else if constexpr (std::is_same_v<T, double>) {
        value = ofKind(node, Kind::number).number;
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = ofKind(node, Kind::text).text;
    } else if constexpr (std::is_same_v<T, Time>) {
        value = Field(node, "time").time();
    } else if constexpr (std::is_same_v<T, Point>) {
        if (node.items.size() != 2) refuse("input.malformed");
        value = {node.items[0].number, node.items[1].number};
    } else if constexpr (Identifier<T>) {
        value.text = ofKind(node, Kind::text).text;
    } else if constexpr (Optional<T>) {
        value = decode<typename T::value_type>(node);
    } else if constexpr (Record<T>) {
        const Node& table = ofKind(node, Kind::table);
        auto key = keysOf<T>().begin();
        value.visitFields([&](auto&... members) { (decodeInto(table[*key++], members), ...); });
    } else if constexpr (Dictionary<T>) {
        for (std::size_t i = 0; i < ofKind(node, Kind::table).keys.size(); ++i) {
            decodeInto(node.items[i], value[typename T::key_type{node.keys[i]}]);
        }
    } else {
        value.clear();
        for (const Node& item : ofKind(node, Kind::list).items) {
            value.insert(value.end(), decode<typename T::value_type>(item));
        }
    }
}

}  // namespace estafette::codec
