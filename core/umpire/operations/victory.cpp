#include "core/umpire/operations/victory.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

Score scoreOf(const World& world, const SideId& side) {
    Score score{side, 0, {}};
    const auto add = [&](const char* key, double points, const auto&... more) {
        if (points <= 0) return;
        score.points += points;
        score.reasons.push_back(msg(key, points, more...));
    };
    for (const Landmark& one : world.landmarks) {
        if (one.side != side) continue;
        const auto holder = world.holders.find(one.place);
        if (one.kind == LandmarkKind::objective && holder != world.holders.end() && holder->second == side)
            add("victory.holds", one.points, one.place);
        int gone = 0;
        for (const Departure& departure : world.departures) {
            if (one.kind == LandmarkKind::exit && departure.exit == one.place && departure.pawn.side == side)
                gone += lastingBpOf(departure.pawn);
        }
        add("victory.left", one.points * gone / bpForExitPoints, gone, one.place);
    }
    for (const Side& enemy : world.almanac.sides) {
        const int lost = enemy.id == side ? 0 : bpLostBy(world, enemy.id);
        add("victory.losses", lost * world.almanac.victory.pointsPerBp, lost, enemy.name);
    }
    return score;
}

}  // namespace

void takeObjectives(Play& play, const Tracks& tracks) {
    const World& world = play.world();
    for (const Landmark& objective : world.landmarks) {
        if (objective.kind != LandmarkKind::objective) continue;
        const auto isNear = [&](const Line& line) {
            return isWithin(line, objective.at, play.rules.objectiveHeldKm + hair);
        };
        std::set<SideId> present;
        for (const Pawn* pawn :
             play.proximity()->around(Box{objective.at, objective.at}.grown(play.rules.objectiveHeldKm + hair))) {
            if (!pawn->aboard && lastingBpOf(*pawn) > 0 && isNear(pawn->column)) present.insert(pawn->side);
        }
        for (const auto& [id, track] : tracks) {
            if (isNear(track) && world.pawns.contains(id) && !play.pawn(id).aboard) present.insert(play.pawn(id).side);
        }
        const auto holder = world.holders.find(objective.place);
        if (present.size() != 1 || (holder != world.holders.end() && present.contains(holder->second))) continue;
        play.emit(ObjectiveTaken{objective.place, *present.begin(),
                                 msg("victory.taken", world.almanac.nameOf(*present.begin()), objective.place)});
    }
}

Verdict verdictByPoints(const World& world) {
    Verdict verdict;
    for (const Side& side : world.almanac.sides) verdict.scores.push_back(scoreOf(world, side.id));
    std::ranges::stable_sort(verdict.scores, std::greater<>(), &Score::points);
    const Score& best = verdict.scores.front();
    const double next = verdict.scores.size() > 1 ? verdict.scores[1].points : 0;
    const double lead = best.points - next;
    const double margin = world.almanac.victory.margin;
    if (lead > hair && lead >= margin - hair) verdict.winner = best.side;
    const char* key = verdict.winner ? "victory.wins" : lead > hair ? "victory.narrow" : "victory.level";
    verdict.headline = msg(key, world.almanac.nameOf(best.side), best.points, next, margin);
    return verdict;
}

int bpLostBy(const World& world, const SideId& side) {
    int lost = world.mustered.contains(side) ? world.mustered.at(side) : 0;
    const auto count = [&](const Pawn& pawn) { lost -= pawn.side == side ? lastingBpOf(pawn) : 0; };
    for (const auto& [id, pawn] : world.pawns) count(pawn);
    for (const Arrival& arrival : world.arrivals) count(arrival.pawn);
    for (const Departure& departure : world.departures) count(departure.pawn);
    return lost;
}

}  // namespace estafette
