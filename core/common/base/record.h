#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Lists the members that codec.h writes and reads. Their names, in snake_case, are the keys in campaign files and on
/// the wire: add members freely, but never change a key.
#define ESTAFETTE_FIELDS(...)                                    \
    static constexpr std::string_view fieldNames = #__VA_ARGS__; \
    template <class Visitor>                                     \
    void visitFields(Visitor&& visitor) {                        \
        visitor(__VA_ARGS__);                                    \
    }                                                            \
    template <class Visitor>                                     \
    void visitFields(Visitor&& visitor) const {                  \
        visitor(__VA_ARGS__);                                    \
    }

/// After ESTAFETTE_FIELDS, for a member whose key is not its name.
#define ESTAFETTE_STORED_AS(member, key) \
    static constexpr std::pair<std::string_view, const char*> storedAs{#member, key};

/// Declares an enumeration whose values are spelt in kebab-case in files, commands and message keys.
#define ESTAFETTE_ENUM(Name, ...)                   \
    enum class Name : std::uint8_t { __VA_ARGS__ }; \
    constexpr std::string_view enumerators(Name) {  \
        return #__VA_ARGS__;                        \
    }

namespace estafette {

/// "offRoad, via" gives {"off_road", "via"} when the joiner is '_'.
[[nodiscard]] std::vector<std::string> splitIdentifiers(std::string_view list, char joiner);

template <class Enum>
[[nodiscard]] const std::vector<std::string>& namesOf() {
    static const auto names = splitIdentifiers(enumerators(Enum{}), '-');
    return names;
}

template <class Enum>
[[nodiscard]] const std::string& nameOf(Enum value) {
    return namesOf<Enum>()[static_cast<std::size_t>(value)];
}

}  // namespace estafette
