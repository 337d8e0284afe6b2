#pragma once

#include <gmock/gmock.h>

#include "tests/core/debrief/auditor.h"

/// Taking a claim apart, and looking things up in the record.
namespace estafette::test::claims {

using std::ranges::any_of;

inline std::string partOf(const Message& claim, std::size_t index) {
    return worded(claim.arguments.at(index));
}

/// In digits or in words.
inline double figureOf(const Message& number) {
    if (number.key.starts_with("number.") && std::isdigit(number.key[7])) return std::stod(number.key.substr(7));
    std::string digits = worded(number);
    std::erase(digits, ',');
    return std::stod(digits);
}
inline double figureOf(const Message& claim, std::size_t index) {
    return figureOf(claim.arguments.at(index));
}

/// The items of "a, b and c".
inline std::vector<Message> itemsOf(const Message& list) {
    if (list == Message{}) return {};
    if (!list.key.starts_with("debrief.and") && (!list.key.starts_with("join.") || isVerbatim(list))) return {list};
    std::vector<Message> items;
    for (const Message& part : list.arguments) std::ranges::move(itemsOf(part), std::back_inserter(items));
    return items;
}

inline int menOf(const Battle& battle, const SideId& side, int Troop::* figure = &Troop::menLost) {
    int men = 0;
    for (const auto& [name, one] : battle.troops) men += !side || one.troop.side == side ? one.troop.*figure : 0;
    return men;
}

inline bool anyPawnCalled(const World& world, const std::string& name, const std::function<bool(const Pawn&)>& test) {
    return any_of(world.pawns | std::views::values, [&](const Pawn& pawn) { return pawn.name == name && test(pawn); });
}

inline const General& seatCalled(const World& world, const std::string& name) {
    for (const GeneralId& seat : world.commanders) {
        if (world.generals.at(seat).name == name) return world.generals.at(seat);
    }
    throw std::runtime_error("no seat is held by " + name + " at " + isoText(world.almanac.now));
}

template <class Item>
int countOf(const History<Item>& items, const std::function<bool(const Item&)>& test) {
    int count = 0;
    for (const Item& item : items) count += test(item) ? 1 : 0;
    return count;
}

}  // namespace estafette::test::claims
