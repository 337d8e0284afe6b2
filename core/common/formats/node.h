#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace estafette {

/// A JSON or TOML value that remembers its line. It keeps both parsers out of every other header.
struct Node {
    enum class Kind : std::uint8_t { nothing, flag, number, text, list, table };

    Kind kind = Kind::nothing;
    int line = 0;
    double number = 0;  ///< Also a flag, as 0 or 1.
    std::string text;   ///< Also the digits of a command's `id`, where they are too many for `number`.
    std::vector<Node> items;
    std::vector<std::string> keys;  ///< In a table, one for each item.

    Node() = default;
    Node(bool value) : kind(Kind::flag), number(value ? 1 : 0) {}
    Node(int value) : kind(Kind::number), number(value) {}
    Node(double value) : kind(Kind::number), number(value) {}
    Node(std::string value) : kind(Kind::text), text(std::move(value)) {}
    Node(const char* value) : Node(std::string(value)) {}

    [[nodiscard]] static Node list(std::vector<Node> values = {});
    [[nodiscard]] static Node table(std::initializer_list<std::pair<std::string, Node>> members = {});

    [[nodiscard]] const Node* find(std::string_view key) const;
    /// The member, or a Node of kind `nothing`.
    [[nodiscard]] const Node& operator[](std::string_view key) const;
    /// Adds or replaces a member.
    Node& set(std::string_view key, Node value);
    void erase(std::string_view key);
    /// The member, to be changed. It is made, as nothing, if it is not there.
    [[nodiscard]] Node& at(std::string_view key);
    bool operator==(const Node&) const = default;
    [[nodiscard]] bool isTrue() const { return kind == Kind::flag && number != 0; }
};

/// Both throw a Refusal that carries the line. TOML dates and times become ISO text.
[[nodiscard]] Node parseJson(std::string_view text);
[[nodiscard]] Node parseToml(std::string_view text);
/// Is offered each finished list that is within another, and says whether it has taken it out of the document.
using ListTaker = std::function<bool(Node& outer, const Node& list)>;
[[nodiscard]] Node parseJson(std::string_view text, const ListTaker& taker);

/// Of a table. Dates and times are written as text.
[[nodiscard]] std::string tomlText(const Node& table);

/// On one line.
[[nodiscard]] std::string jsonText(const Node& node);

/// By a JSON Patch (RFC 6902).
[[nodiscard]] Node jsonPatched(const Node& before, const Node& patch);

}  // namespace estafette
