#pragma once

#include <compare>
#include <string>

namespace estafette {

/// As strings compare. Keys are short and are compared all the time, so a loop beats a call to the C library.
inline std::strong_ordering compareKeys(const std::string& one, const std::string& other) {
    for (std::size_t i = 0; i < one.size() && i < other.size(); ++i) {
        if (one[i] != other[i]) return static_cast<unsigned char>(one[i]) <=> static_cast<unsigned char>(other[i]);
    }
    return one.size() <=> other.size();
}

struct ByKey {
    bool operator()(const std::string& one, const std::string& other) const {
        return std::is_lt(compareKeys(one, other));
    }
};

/// A name from a scenario file. The tag keeps a pawn's id from being passed for a general's. Empty means none.
template <class Tag>
struct Id {
    std::string text;

    explicit operator bool() const { return !text.empty(); }
    std::strong_ordering operator<=>(const Id& other) const { return compareKeys(text, other.text); }
    bool operator==(const Id& other) const { return text.size() == other.text.size() && std::is_eq(*this <=> other); }
};

using SideId = Id<struct SideTag>;
using GeneralId = Id<struct GeneralTag>;
using PawnId = Id<struct PawnTag>;
using ContactId = Id<struct ContactTag>;
using BattleId = Id<struct BattleTag>;

}  // namespace estafette
