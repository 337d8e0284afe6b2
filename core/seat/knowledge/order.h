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

/// The key of a StepSpec. These are the ones that other rules speak of.
using StepKind = Id<struct StepTag>;
inline const StepKind marchStep{"march"};
inline const StepKind restStep{"rest"};
inline const StepKind railStep{"rail"};
inline const StepKind scoutStep{"scout"};
inline const StepKind toGunsStep{"to_guns"};

/// What charges are to be laid on: `bridge` is one for troops, and `railway` its bridge or else its track.
ESTAFETTE_ENUM(Structure, any, bridge, railway)

struct StepSpec;

struct Step {
    StepKind kind;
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

    /// Refuses a kind that this version does not have.
    [[nodiscard]] const StepSpec& spec() const;
    [[nodiscard]] bool isMission() const;
    [[nodiscard]] bool followsRoute() const;
    [[nodiscard]] bool goesSomewhere() const;
};

/// What an engaged pawn has been told to do.
ESTAFETTE_ENUM(Stance, none, attack, hold, withdraw)

/// What a pawn may meet with: an enemy in sight, the sound of guns, or a bridge that is down on its road.
ESTAFETTE_ENUM(Cue, enemy, guns, bridge)

/// A condition of an order. Its steps take the place of the whole order, when the pawn itself meets it.
struct Contingency {
    Cue on = Cue::enemy;
    std::optional<Km> within;  ///< Of an enemy.
    std::optional<Target> at;  ///< Of a bridge.
    std::vector<Step> steps;
    Stance onContact = Stance::none;  ///< Or else as before.
    ESTAFETTE_FIELDS(on, within, at, steps, onContact)
};

struct Order {
    std::vector<Step> steps;
    Stance onContact = Stance::none;
    Time written;
    int serial = 0;  ///< Counts one seat's orders, to tell apart two written in the same TT.
    std::vector<Contingency> contingencies;
    ESTAFETTE_FIELDS(steps, onContact, written, serial, contingencies)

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
