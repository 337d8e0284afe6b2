#pragma once

#include <compare>
#include <string>

namespace estafette {

/// A name from a scenario file. The tag keeps a pawn's id from being passed for a general's. Empty means none.
template <class Tag>
struct Id {
    std::string text;

    explicit operator bool() const { return !text.empty(); }
    /// As strings compare. Ids are short and are compared all the time, so a loop beats a call to the C library.
    std::strong_ordering operator<=>(const Id& other) const {
        for (std::size_t i = 0; i < text.size() && i < other.text.size(); ++i) {
            if (text[i] != other.text[i])
                return static_cast<unsigned char>(text[i]) <=> static_cast<unsigned char>(other.text[i]);
        }
        return text.size() <=> other.text.size();
    }
    bool operator==(const Id& other) const { return text.size() == other.text.size() && std::is_eq(*this <=> other); }
};

using SideId = Id<struct SideTag>;
using GeneralId = Id<struct GeneralTag>;
using PawnId = Id<struct PawnTag>;
using ContactId = Id<struct ContactTag>;
using BattleId = Id<struct BattleTag>;

}  // namespace estafette
