#pragma once

#include <string>
#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/base/ids.h"
#include "core/common/text/message.h"

/// What a scenario lays down besides its armies.
namespace estafette {

ESTAFETTE_ENUM(LandmarkKind, fortress, depot, objective, exit)

/// A place that matters to one side. A fortress is known to all; the rest, to that side alone.
struct Landmark {
    LandmarkKind kind = LandmarkKind::depot;
    SideId side;
    std::string place;
    Point at;
    Km radius = 0;      ///< Of a fortress.
    double points = 0;  ///< For holding an objective at the end, or for each 10 BP that leave by an exit.
    SideId heldBy;      ///< An objective, at the start.
    std::string goal;   ///< The daily goal that an exit serves,
    std::string goalName;
    ESTAFETTE_FIELDS(kind, side, place, at, radius, points, heldBy, goal, goalName)

    [[nodiscard]] bool feeds() const { return kind == LandmarkKind::fortress || kind == LandmarkKind::depot; }
};

constexpr double bpForExitPoints = 10;

struct VictoryTerms {
    double margin = 0;       ///< A smaller lead is a draw.
    double pointsPerBp = 1;  ///< Lost for good by the enemy.
    bool byGoals = false;    ///< Then a landmark's points only guide the automated generals.
    ESTAFETTE_FIELDS(margin, pointsPerBp, byGoals)
};

struct Score {
    SideId side;
    double points = 0;
    std::vector<Message> reasons;
    ESTAFETTE_FIELDS(side, points, reasons)
};

struct Verdict {
    SideId winner;  ///< None in a draw.
    Message headline;
    std::vector<Score> scores;
    ESTAFETTE_FIELDS(winner, headline, scores)
};

}  // namespace estafette
