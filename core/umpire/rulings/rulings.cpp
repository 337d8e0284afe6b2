#include "core/umpire/rulings/rulings.h"

#include "core/common/map/routing.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/targets.h"

namespace estafette {

Point placeRuled(const Play& play, const Field& place) {
    const Point at = rounded(readTarget(place, play.map).at);
    if (play.rules.has(Capability::marches) && isOffTheMap(play.map, at)) refuse("route.off-map");
    return at;
}

}  // namespace estafette
