#pragma once

#include <list>
#include "core/umpire/world/world.h"

/// The map plays a TO before its tables do. A general at a table is shown what he knew at the table's hour.
namespace estafette {

/// The map's, unless he is at a table that is behind it. He always knows the TT that brought him into the battle.
[[nodiscard]] Time hourKnownTo(const World& world, const Rules& rules, const GeneralId& seat);

/// Before he looks round again.
void keepEarlierContacts(World& world, const GeneralId& seat);

/// His picture, with the contacts and works of that hour.
class Hindsight {
public:
    Hindsight(const World& world, const Map& map, const Rules& rules, const GeneralId& seat);
    Hindsight(const Hindsight&) = delete;
    Hindsight& operator=(const Hindsight&) = delete;
    ~Hindsight() = default;

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    Time hour_;
    std::optional<Knowledge> then_;
    std::list<Work> works_;
    Picture picture_;
};

}  // namespace estafette
