#pragma once

#include <string>
#include <vector>

#include "core/common/base/ids.h"
#include "core/common/base/time.h"
#include "core/common/map/route.h"
#include "core/common/text/message.h"

namespace estafette {

/// One side's trains at one station. Each comes back here empty after its run.
struct Siding {
    SideId side;
    std::string station;
    std::vector<Time> freeAt;  ///< One for each train.
    Time nextDeparture;        ///< The soonest.
    ESTAFETTE_FIELDS(side, station, freeAt, nextDeparture)
};

/// What one train carries. A unit that fills more than one travels with its last part.
struct Load {
    Message cargo;
    std::vector<std::string> units;
    std::string partOf;  ///< The unit that it leaves unfinished, if any.
    ESTAFETTE_FIELDS(cargo, units, partOf)
};

ESTAFETTE_ENUM(TrainState, waiting, loading, running, unloading, done)

/// How far a train has got, and when it is expected.
struct Run {
    TrainState state = TrainState::waiting;
    Km along = 0;
    Time leaves;
    Time unloaded;
    PawnId carries;  ///< None if no whole unit is aboard.
    bool stoppedShort = false;
    ESTAFETTE_FIELDS(state, along, leaves, unloaded, carries, stoppedShort)
    bool operator==(const Run&) const = default;
};

/// One load of a rail move, or a string of empty trains that an army general is sending to another station.
struct Train {
    std::string id;
    SideId side;
    GeneralId seat;
    PawnId pawn;  ///< Whose order it is; none for empties.
    std::string name;
    Load load;
    int empties = 0;
    std::string from;
    std::string to;
    Route route;
    Run run;
    ESTAFETTE_FIELDS(id, side, seat, pawn, name, load, empties, from, to, route, run)

    [[nodiscard]] bool isWaiting() const { return run.state == TrainState::waiting; }
};

}  // namespace estafette
