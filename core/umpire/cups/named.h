#pragma once

#include <algorithm>
#include <functional>

#include "core/common/text/text.h"

namespace estafette::cup {

/// The item with that key. Refuses an unknown one, offering the nearest.
template <class Items, class Key>
auto& named(Items& items, const std::string& wanted, const char* what, Key key, int line = 0) {
    const auto found = std::ranges::find(items, wanted, key);
    if (found != items.end()) return *found;
    std::vector<std::string> known;
    known.reserve(items.size());
    for (const auto& item : items) known.push_back(std::invoke(key, item));
    throw Refusal(msg("scenario.unknown-name", what, excerpt(wanted), suggestion(wanted, known)), line);
}

template <class Items>
bool among(const Items& items, const typename Items::value_type& one) {
    return std::ranges::find(items, one) != items.end();
}

}  // namespace estafette::cup
