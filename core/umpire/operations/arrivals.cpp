#include "core/umpire/operations/arrivals.h"

namespace estafette {

void bringOnArrivals(Play& play) {
    std::vector<Pawn> due;
    for (const Arrival& arrival : play.world().arrivals) {
        if (arrival.group.empty() && arrival.time <= play.now()) due.push_back(arrival.pawn);
    }
    for (const Pawn& pawn : due) {
        play.emit(PawnArrived{pawn});
        play.alert(pawn, msg("log.arrived", pawn.name, play.map.describe(pawn.at())));
    }
}

}  // namespace estafette
