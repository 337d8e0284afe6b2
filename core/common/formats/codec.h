#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include <algorithm>
#include "core/common/base/geometry.h"
#include "core/common/base/ids.h"
#include "core/common/base/time.h"
#include "core/common/formats/field.h"
#include "core/common/formats/writers.h"

/// Turns the program's own records (see ESTAFETTE_FIELDS) into JSON or Nodes, and back. An empty optional is left out,
/// a missing key keeps its default, and an unknown key is passed over, so records may gain members from one version to
/// the next, but a default must never change. Files that users write are read through Field instead. Include this from
/// source files only.
namespace estafette::codec {

template <class T>
concept Record = requires { T::fieldNames; };
template <class T>
concept Identifier = requires(T id) { []<class Tag>(Id<Tag>) {}(id); };
template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Shared = requires(T list) { list.isCopyOf(list); };
template <class T>
concept Dictionary = requires { typename T::mapped_type; };

template <class T>
concept List = requires(T list) { list.begin(); } && !Dictionary<T> && !std::is_same_v<T, std::string>;

template <class Key>
const std::string& keyText(const Key& key) {
    if constexpr (Identifier<Key>) {
        return key.text;
    } else {
        return key;
    }
}

template <Record T>
const std::vector<std::string>& keysOf() {
    static const auto keys = [] {
        auto names = splitIdentifiers(T::fieldNames, '_');
        if constexpr (requires { T::storedAs; })
            std::ranges::replace(names, splitIdentifiers(T::storedAs.first, '_').front(), T::storedAs.second);
        return names;
    }();
    return keys;
}

template <class T>
[[nodiscard]] bool isLeftOut(const T& member) {
    if constexpr (Identifier<T> || Optional<T>) return !member;
    if constexpr (std::is_same_v<T, Node>) return member.kind == Node::Kind::nothing;
    return false;
}

template <class T>
[[nodiscard]] bool isBlank(const T& member) {
    if constexpr (requires { member.empty(); }) return member.empty();
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, int>) return !member;
    if constexpr (std::is_same_v<T, Message>) return member.key.empty() && member.text.empty();
    return false;
}

/// `out` is one of writers.h.
template <class Out, class T>
void put(Out& out, const T& value);

template <class Out, class T>
void putMember(Out& out, std::string_view key, const T& value) {
    if (isLeftOut(value)) return;
    out.plainKey(key);
    put(out, value);
}

template <class Out, Record T>
void putMembers(Out& out, const T& record) {
    auto key = keysOf<T>().begin();
    if constexpr (requires { Out::terse; }) {
        static const T blank{};
        blank.visitFields([&](const auto&... usual) {
            record.visitFields([&](const auto&... members) {
                ((isBlank(members) && isBlank(usual) ? void() : putMember(out, *key, members), ++key), ...);
            });
        });
    } else {
        record.visitFields([&](const auto&... members) { (putMember(out, *key++, members), ...); });
    }
}

/// Plain text as itself, and any other as a list of its key and its arguments. Messages are most of a campaign file.
template <class Out>
void putMessage(Out& out, const Message& message) {
    if (message.key.empty()) return out.text(message.text);
    out.open(Node::Kind::list);
    out.text(message.key);
    for (const Message& part : message.arguments) putMessage(out, part);
    out.close(Node::Kind::list);
}

template <class Out, class T>
void put(Out& out, const T& value) {
    using Kind = Node::Kind;
    if constexpr (std::is_enum_v<T>) {
        out.text(nameOf(value));
    } else if constexpr (std::is_same_v<T, bool>) {
        out.flag(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        out.number(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out.text(value);
    } else if constexpr (std::is_same_v<T, Time>) {
        const IsoLetters letters = isoLetters(value);
        out.text({letters.data(), letters.size()});
    } else if constexpr (std::is_same_v<T, Point>) {
        put(out, std::array{value.x, value.y});
    } else if constexpr (std::is_same_v<T, Message>) {
        putMessage(out, value);
    } else if constexpr (std::is_same_v<T, Node>) {
        out.add(value);
    } else if constexpr (Identifier<T>) {
        value ? out.text(value.text) : out.null();
    } else if constexpr (Optional<T>) {
        value ? put(out, *value) : out.null();
    } else if constexpr (Record<T>) {
        out.open(Kind::table);
        putMembers(out, value);
        out.close(Kind::table);
    } else if constexpr (Dictionary<T>) {
        out.open(Kind::table);
        for (const auto& [key, item] : value) {
            if (isLeftOut(item)) continue;
            out.key(keyText(key));
            put(out, item);
        }
        out.close(Kind::table);
    } else {
        out.open(Kind::list);
        for (const auto& item : value) put(out, item);
        out.close(Kind::list);
    }
}

template <class T>
[[nodiscard]] Node encode(const T& value) {
    NodeWriter out;
    put(out, value);
    return std::move(out).finish();
}

/// As JSON.
template <class T>
[[nodiscard]] std::string text(const T& value) {
    JsonWriter out;
    put(out, value);
    return std::move(out).finish();
}

inline const Node& ofKind(const Node& node, Node::Kind kind) {
    if (node.kind != kind) refuse("input.malformed");
    return node;
}

inline Message messageFrom(const Node& node) {
    if (node.kind == Node::Kind::text) return argument(node.text);
    if (node.kind != Node::Kind::list || node.items.empty()) refuse("input.malformed");
    std::vector<Message> arguments;
    for (std::size_t i = 1; i < node.items.size(); ++i) arguments.push_back(messageFrom(node.items[i]));
    return {ofKind(node.items.front(), Node::Kind::text).text, std::move(arguments)};
}

template <class T>
void decodeInto(const Node& node, T& value);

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
    } else if constexpr (std::is_same_v<T, Message>) {
        value = messageFrom(node);
    } else if constexpr (std::is_same_v<T, Node>) {
        value = node;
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
    } else if constexpr (Shared<T>) {
        value = decode<std::vector<typename T::value_type>>(node);
    } else {
        value.clear();
        for (const Node& item : ofKind(node, Kind::list).items) {
            if constexpr (requires { value.push_back({}); }) {
                value.push_back(decode<typename T::value_type>(item));
            } else {
                value.insert(decode<typename T::value_type>(item));
            }
        }
    }
}

}  // namespace estafette::codec
