#include "core/umpire/rulings/rulings.h"

#include "core/common/map/routing.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/steps.h"

namespace estafette {

const std::map<std::string, Ruling>& rulings() {
    static const std::map<std::string, Ruling> all{
        {"relocate", relocate},          {"edit_unit", editUnit},    {"add_contact", addContact},
        {"erase_contact", eraseContact}, {"delay", delayDispatch},   {"lose", loseDispatch},
        {"edit_dispatch", editDispatch}, {"reroll", rerollDispatch}, {"forge", forgeDispatch},
        {"add_unit", addUnit},           {"add_pawn", addPawn},      {"restore", restoreTroops},
        {"amend_result", amendResult}};
    return all;
}

GeneralId seatNamed(const World& world, const Field& name) {
    GeneralId seat{name.word()};
    if (world.knowledge.contains(seat)) return seat;
    std::vector<std::string> seats;
    for (const GeneralId& known : world.commanders) seats.push_back(known.text);
    refuse("host.no-seat", excerpt(seat.text), msg("host.seats-are", listOf(seats)));
}

Point placeRuled(const Play& play, const Field& place) {
    const Point at = rounded(readTarget(place, play.map).at);
    if (!play.world().almanac.oneOff && isOffTheMap(play.map, at)) refuse("route.off-map");
    return at;
}

}  // namespace estafette
