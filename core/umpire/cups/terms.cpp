#include "core/umpire/cups/terms.h"

#include <algorithm>

#include "core/umpire/cups/named.h"

namespace estafette::cup {

int Terms::turnAt(Time time) const {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(turns, time, {}, &Turn::time) - turns.begin()) - 1);
}

Time Terms::after(Time time, int count) const {
    const int place = std::max(0, turnAt(time) + count);
    return place < std::ssize(turns) ? turns[place].time : end;
}

const Army& Terms::army(const SideId& id) const {
    return named(armies, id.text, "side", [](const Army& one) { return one.id.text; });
}

const Army& Terms::enemyOf(const SideId& id) const {
    return armies.front().id == id ? armies.back() : armies.front();
}

const Formation& Terms::formation(const std::string& id) const {
    return named(formations, id, "formation", &Formation::id);
}

const Group& Terms::group(const std::string& id) const {
    return named(groups, id, "group", &Group::id);
}

const Track& Terms::track(const std::string& id) const {
    return named(tracks, id, "track", &Track::id);
}

const Goal& Terms::goal(const std::string& id) const {
    return named(goals, id, "goal", &Goal::id);
}

const Track* Terms::trackFor(const SideId& side, TrackEffect effect) const {
    const auto found =
        std::ranges::find_if(tracks, [&](const Track& one) { return one.side == side && one.effect == effect; });
    return found == tracks.end() ? nullptr : &*found;
}

Message Terms::nameOfUnit(const std::string& id) const {
    const std::size_t stroke = id.find('/');
    return listOf({id.substr(stroke + 1), formation(id.substr(0, stroke)).name});
}

}  // namespace estafette::cup
