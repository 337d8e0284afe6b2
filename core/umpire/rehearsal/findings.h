#pragma once

#include "core/umpire/rehearsal/run.h"

/// What many runs add up to. docs/commands.md describes the JSON.
namespace estafette {

/// A share of the runs, with Wilson's 95% interval for it.
struct Share {
    int runs = 0;
    double rate = 0;
    double low = 0;
    double high = 0;
    ESTAFETTE_FIELDS(runs, rate, low, high)
};
[[nodiscard]] Share shareOf(int hits, int runs);

/// The 10th, 50th and 90th percentiles.
struct Spread {
    double low = 0;
    double median = 0;
    double high = 0;
    ESTAFETTE_FIELDS(low, median, high)
};

struct SideFindings {
    SideId side;
    std::string name;
    Share wins;
    Spread points;
    Spread menLost;
    ESTAFETTE_FIELDS(side, name, wins, points, menLost)
};

struct FieldFindings {
    std::string place;
    Km x = 0;
    Km y = 0;
    Share fought;
    Time began;  ///< The median, as are the men lost.
    int men = 0;
    ESTAFETTE_FIELDS(place, x, y, fought, began, men)
};

struct TurnFindings {
    Time time;
    double battles = 0;  ///< That begin in it, in an average run.
    ESTAFETTE_FIELDS(time, battles)
};

struct DispatchFindings {
    double sent = 0;  ///< In an average run, as are the others.
    double captured = 0;
    double destroyed = 0;
    ESTAFETTE_FIELDS(sent, captured, destroyed)
};

struct Findings {
    std::string title;
    int runs = 0;
    std::vector<SideFindings> sides;
    Share draws;
    Share withBattle;
    std::optional<Time> firstBattle;    ///< The median.
    std::vector<FieldFindings> fields;  ///< The likeliest first.
    std::vector<TurnFindings> turns;
    DispatchFindings dispatches;
    bool cup = false;  ///< Then there are no battles, losses or dispatches to count.
    ESTAFETTE_FIELDS(title, runs, sides, draws, withBattle, firstBattle, fields, turns, dispatches, cup)
};

[[nodiscard]] Findings findingsOf(const Scenario& scenario, const std::vector<RunOutcome>& outcomes);
[[nodiscard]] Node toNode(const Findings& findings);
/// In sentences, a line each.
[[nodiscard]] std::vector<Message> describe(const Findings& findings);

}  // namespace estafette
