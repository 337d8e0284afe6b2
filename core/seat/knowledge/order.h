#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/base/ids.h"
#include "core/common/base/record.h"
#include "core/common/base/time.h"

namespace estafette {

/// A place by name, or a point on the map.
struct Target {
    std::string place;  ///< Empty for a bare point.
    Point at;
    ESTAFETTE_FIELDS(place, at)
};

ESTAFETTE_ENUM(StepKind, march, rest, rail, work, demolish, scout, hunt)
/// What charges are to be laid on: `bridge` is one for troops, and `railway` its bridge or else its track.
ESTAFETTE_ENUM(Structure, any, bridge, railway)

struct Step {
    StepKind kind = StepKind::rest;
    Target target;
    std::vector<Target> via;
    bool forced = false;
    bool offRoad = false;
    Ticks ticks = 0;  ///< Of rest.
    std::optional<Time> notBefore;
    bool leave = false;  ///< The map, at the end of this march.
    std::string work;    ///< Its letter.
    std::string workName;
    bool bridging = false;
    Structure on = Structure::any;
    ContactId contact;       ///< To be hunted.
    std::vector<int> rolls;  ///< The umpire's real dice. Never shown.
    ESTAFETTE_FIELDS(kind, target, via, forced, offRoad, ticks, notBefore, leave, work, workName, bridging, on, contact,
                     rolls)

    [[nodiscard]] bool isMission() const { return kind == StepKind::scout || kind == StepKind::hunt; }
    [[nodiscard]] bool followsRoute() const { return kind == StepKind::march || kind == StepKind::scout; }
    [[nodiscard]] bool goesSomewhere() const {
        return kind == StepKind::march || kind == StepKind::rail || isMission();
    }
};

/// What an engaged pawn has been told to do.
ESTAFETTE_ENUM(Stance, none, attack, hold, withdraw)

struct Order {
    std::vector<Step> steps;
    Stance onContact = Stance::none;
    Time written;
    int serial = 0;  ///< Counts one seat's orders, to tell apart two written in the same TT.
    ESTAFETTE_FIELDS(steps, onContact, written, serial)

    [[nodiscard]] bool isLaterThan(const Order& other) const {
        return written != other.written ? written > other.written : serial > other.serial;
    }
};

ESTAFETTE_ENUM(Task, march, rest)
ESTAFETTE_ENUM(Attitude, aggressive, cautious)

/// An army general's written instruction to a corps.
struct Directive {
    Task task = Task::rest;
    Attitude attitude = Attitude::cautious;
    std::optional<Target> goal;
    std::vector<Target> roads;  ///< Places that the road runs through, in order.
    ESTAFETTE_FIELDS(task, attitude, goal, roads)
};

}  // namespace estafette
