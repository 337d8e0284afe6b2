#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/common/rules/work_table.h"
#include "core/seat/knowledge/railway.h"
#include "core/seat/knowledge/terms.h"

/// The parts of a View that show railways, works, reports and the scenario's terms.
namespace estafette {

struct TrainView {
    PawnId pawn;
    SideId side;
    std::string name;
    std::string cargo;
    std::string from;
    std::string to;
    Time leaves;
    Time unloaded;
    TrainState state = TrainState::waiting;
    Km x = 0;
    Km y = 0;
    ESTAFETTE_FIELDS(pawn, side, name, cargo, from, to, leaves, unloaded, state, x, y)
};

struct StationView {
    SideId side;
    std::string name;
    int trains = 0;
    ESTAFETTE_FIELDS(side, name, trains)
};

struct WorkView {
    PawnId pawn;
    std::string work;
    bool done = false;
    bool abandoned = false;
    std::string name;
    Ticks ticks = 0;
    Ticks longest = 0;
    std::string odds;
    Km x = 0;
    Km y = 0;
    std::optional<int> roll;  ///< For the umpire.
    ESTAFETTE_FIELDS(pawn, work, done, abandoned, name, ticks, longest, odds, x, y, roll)
};

/// A line of the table of works.
struct WorkKindView {
    std::string work;
    std::string name;
    Effect effect = Effect::cover;
    ESTAFETTE_FIELDS(work, name, effect)
};

struct SiteView {
    Effect effect = Effect::cover;
    SideId side;
    std::string text;
    Km x = 0;
    Km y = 0;
    Line span;
    ESTAFETTE_FIELDS(effect, side, text, x, y, span)
};

struct LandmarkView {
    LandmarkKind kind = LandmarkKind::depot;
    SideId side;
    std::string place;
    std::string text;
    Km x = 0;
    Km y = 0;
    Km radius = 0;
    ESTAFETTE_FIELDS(kind, side, place, text, x, y, radius)
};

/// Gunfire, as a general heard it: a point of the compass, and no distance.
struct Sound {
    Point from;
    Point direction;
    Time heard;
    ESTAFETTE_FIELDS(from, direction, heard)
};

/// The report that leaves when the next turn starts to be played.
struct ReportView {
    GeneralId to;
    std::string draft;  ///< The staff's, without the requests.
    std::optional<std::string> text;
    std::string requests;
    std::vector<GeneralId> copies;
    bool sketch = true;
    ESTAFETTE_FIELDS(to, draft, text, requests, copies, sketch)
};

struct ScoreView {
    SideId side;
    std::string name;
    double points = 0;
    std::vector<std::string> reasons;
    ESTAFETTE_FIELDS(side, name, points, reasons)
};

struct VerdictView {
    SideId winner;
    std::string text;
    std::vector<ScoreView> scores;
    ESTAFETTE_FIELDS(winner, text, scores)
};

}  // namespace estafette
