#include "core/seat/staff/strategy.h"

#include <algorithm>
#include <ranges>

#include "core/seat/staff/appreciation.h"
#include "core/seat/staff/doctrine.h"
#include "core/seat/staff/goals.h"

namespace estafette {
namespace {

constexpr double contactsToACorps = 3;
/// An army general shares out the objectives that are so near his goal.
constexpr Km latitude = 30;
/// And toward the end.
constexpr Km wideLatitude = 100;

/// One subordinate with all that is under him, or the general's own pawns.
struct Force {
    GeneralId seat;
    Point at;
    int corps = 1;
    std::optional<Point> bound;  ///< Where it was last told to go.
};

struct Prize {
    Target place;
    double points = 0;  ///< For the first corps to go there.
    bool exit = false;
    double corpsNeeded = 1;
    double corpsSent = 0;
    bool toTake = false;  ///< It is not yet his, as far as he knows.
};

bool isAtOrUnder(const Picture& picture, GeneralId seat, const GeneralId& chief) {
    const auto& colleagues = picture.knowledge.colleagues;
    while (seat != chief && colleagues.contains(seat)) seat = colleagues.at(seat).superior;
    return seat == chief;
}

/// Where a force was last heard of. One whose pawns have all left the map, or been destroyed, is nowhere.
std::optional<Force> forceUnder(const Picture& picture, const Colleague& chief) {
    Point sum;
    int pawns = 0;
    std::set<GeneralId> seats;
    for (const Friend& other : picture.knowledge.friends | std::views::values) {
        if (!isAtOrUnder(picture, other.seat, chief.id)) continue;
        sum = sum + other.at;
        ++pawns;
        seats.insert(other.seat);
    }
    if (pawns == 0) return std::nullopt;
    Force force{chief.id, sum * (1.0 / pawns), static_cast<int>(seats.size())};
    if (const Dispatch* last = lastDirectiveTo(picture, chief.id); last && last->directive->goal)
        force.bound = last->directive->goal->at;
    return force;
}

std::vector<Force> forcesOf(const Picture& picture) {
    std::vector<Force> forces;
    for (const Colleague& other : picture.knowledge.colleagues | std::views::values) {
        if (other.superior != picture.self.id) continue;
        if (const auto force = forceUnder(picture, other)) forces.push_back(*force);
    }
    return forces;
}

/// He is never told who holds a place. He takes it for his if it was at first, or if his infantry was last heard of
/// there; or if he has sent a force there and then on, and no enemy has been seen at it.
bool seemsOurs(const Picture& picture, const Landmark& mark) {
    if (picture.almanac.areFriends(mark.heldBy, picture.self.side)) return true;
    const auto isThere = [&](const Friend& other) {
        return other.arm == Arm::infantry && distance(other.at, mark.at) <= picture.rules.objectiveHeldKm;
    };
    if (std::ranges::any_of(picture.knowledge.friends | std::views::values, isThere)) return true;
    if (contactsNear(picture, mark.at, doctrine::nearEnough) > 0) return false;
    // One who has no orders himself sends a force on only when it has arrived.
    const int longEnough = picture.superior ? 9 * minutesPerHour : 0;
    std::map<GeneralId, Time> sentThere;
    for (const Dispatch& sent : picture.knowledge.outbox) {
        if (!sent.directive || !sent.directive->goal) continue;
        if (sent.directive->goal->at == mark.at) {
            sentThere.try_emplace(sent.to, sent.written);
        } else if (const auto since = sentThere.extract(sent.to);
                   since && since.mapped().plus(longEnough) <= sent.written) {
            return true;
        }
    }
    return false;
}

/// A side that began with far more than it can gain has only to keep it.
bool standsOnTheDefensive(const Picture& picture) {
    double lead = 0;
    for (const Landmark* mark : picture.landmarks) {
        if (mark->kind == LandmarkKind::objective)
            lead += picture.almanac.areFriends(mark->heldBy, picture.self.side) ? mark->points : -2 * mark->points;
    }
    return lead > 0;
}

/// Where daily goals decide, he neither holds ground nor takes it for its own sake.
bool holdsGround(const Picture& picture) {
    return !picture.almanac.victory.byGoals && standsOnTheDefensive(picture);
}

bool takesGround(const Picture& picture) {
    return !picture.almanac.victory.byGoals && !standsOnTheDefensive(picture);
}

/// With today.
double daysLeft(const Picture& picture) {
    return static_cast<double>(picture.almanac.end.minutes - picture.rules.clock.dawnOf(picture.almanac.now).minutes) /
           minutesPerDay;
}

/// In the last third of a campaign he spreads out, since what he took and left behind may have been lost again.
bool makesSure(const Picture& picture) {
    const double days =
        static_cast<double>(picture.almanac.end.minutes - picture.almanac.start.minutes) / minutesPerDay;
    return takesGround(picture) && 3 * daysLeft(picture) <= days;
}

Prize prizeAt(const Picture& picture, const Landmark& mark) {
    constexpr double bpInACorps = 200;

    if (mark.kind == LandmarkKind::exit)
        return {{mark.place, mark.at}, mark.points * bpInACorps / bpForExitPoints, true};
    const bool defensive = standsOnTheDefensive(picture);
    const bool guarded = holdsGround(picture);
    const int enemies = contactsNear(picture, mark.at, guarded ? doctrine::daysMarch : doctrine::threat);
    // To take a place from the enemy is also to deny it to him.
    const bool ours = seemsOurs(picture, mark);
    const bool inDoubt = makesSure(picture) && !picture.almanac.areFriends(mark.heldBy, picture.self.side);
    double worth = !ours         ? defensive ? 0.1 : 2
                   : enemies > 0 ? (guarded ? std::min(3.0, 1 + 0.25 * enemies) : 1.2)
                   : defensive   ? 1
                   : inDoubt     ? 2
                                 : 0.1;
    if (std::ranges::any_of(picture.landmarks, [&](const Landmark* fort) {
            return fort->kind == LandmarkKind::fortress && distance(fort->at, mark.at) <= fort->radius;
        }))
        worth = 0.01;
    // Where daily goals decide, places score nothing: they only show where the enemy's road can be cut.
    if (picture.almanac.victory.byGoals)
        return {{mark.place, mark.at},
                mark.points * mark.points * (picture.almanac.areFriends(mark.heldBy, picture.self.side) ? worth : 2),
                false,
                2};
    return {{mark.place, mark.at}, mark.points * worth, false, 1 + enemies / contactsToACorps, 0, !ours && worth > 1};
}

/// The town that has most of the enemy about it, of those that are not among his prizes already.
std::optional<Target> enemysMainBody(const Picture& picture, const std::vector<Prize>& prizes) {
    std::map<std::size_t, int> enemies;
    for (const Contact& contact : picture.knowledge.contacts | std::views::values) {
        for (const std::size_t place : picture.map.placesWithin(contact.at, doctrine::fieldOfBattle)) {
            if (picture.map.places[place].rank == PlaceClass::town ||
                picture.map.places[place].rank == PlaceClass::city)
                ++enemies[place];
        }
    }
    std::erase_if(enemies, [&](const auto& entry) {
        const Place& town = picture.map.places[entry.first];
        return entry.second < 2 || placeNear(picture, town.at, hair).place.empty() ||
               std::ranges::any_of(
                   prizes,
                   [&](const Prize& prize) {
                       return prize.toTake && distance(prize.place.at, town.at) <= doctrine::fieldOfBattle;
                   });
    });
    if (enemies.empty()) return std::nullopt;
    const Place& town =
        picture.map
            .places[std::ranges::max_element(enemies, {}, [](const auto& entry) { return entry.second; })->first];
    return Target{town.name, town.at};
}

/// An enemy who sits on half its depots starves the army. And when little is left to take, there is still his army to
/// beat.
void addTheEnemy(const Picture& picture, std::vector<Prize>& prizes) {
    double least = farAway;
    for (const Landmark* mark : picture.landmarks) {
        if (mark->kind == LandmarkKind::objective) least = std::min(least, mark->points);
    }
    if (least == farAway) return;
    const bool littleLeft = std::ranges::count(prizes, true, &Prize::toTake) < 3;
    const auto add = [&](const Target& place, double worth) {
        const int enemies = contactsNear(picture, place.at, doctrine::support);
        if (enemies > 1) prizes.push_back({place, worth * least, false, 1 + enemies / contactsToACorps, 0, true});
    };
    std::vector<const Landmark*> depots = picture.landmarks;
    std::erase_if(depots, [](const Landmark* mark) { return mark->kind != LandmarkKind::depot; });
    const auto isLost = [&](const Landmark* depot) { return contactsNear(picture, depot->at, doctrine::support) > 1; };
    if (2 * std::ranges::count_if(depots, isLost) >= std::ssize(depots)) {
        for (const Landmark* depot : depots) add({depot->place, depot->at}, 2);
    }
    if (const auto town = littleLeft && !picture.superior && !forcesOf(picture).empty()
                              ? enemysMainBody(picture, prizes)
                              : std::nullopt)
        add(*town, 1);
}

std::vector<Prize> prizesOf(const Picture& picture, const Directive* orders) {
    std::vector<Prize> prizes;
    const Landmark* route = routeOfEscape(picture);
    for (const Landmark* mark : picture.landmarks) {
        // Only one route scores in a day, and then nothing else does.
        if (route ? mark->goal == route->goal
                  : mark->kind == LandmarkKind::objective || (mark->kind == LandmarkKind::exit && mark->points > 0))
            prizes.push_back(prizeAt(picture, *mark));
    }
    if (!route && takesGround(picture)) addTheEnemy(picture, prizes);
    if (orders && orders->goal) {
        const Point goal = orders->goal->at;
        if (picture.exitAt(goal)) return {{*orders->goal, 1, true}};
        const Km reach = makesSure(picture) ? wideLatitude : latitude;
        std::erase_if(prizes, [&](const Prize& prize) { return distance(prize.place.at, goal) > reach; });
        const auto nearest =
            std::ranges::min_element(prizes, {}, [&](const Prize& prize) { return distance(prize.place.at, goal); });
        if (prizes.empty() || distance(nearest->place.at, goal) > doctrine::nearEnough)
            prizes.push_back({*orders->goal, 1});
        // The goal itself is served first.
        const double best = std::ranges::max(prizes, {}, &Prize::points).points;
        std::ranges::min_element(prizes, {}, [&](const Prize& prize) {
            return distance(prize.place.at, goal);
        })->points = 1.5 * best + 1;
    }
    // With nothing to win but battles, he looks for the enemy.
    const auto enemy = prizes.empty() ? enemyNear(picture, centreOfCorps(picture), farAway) : std::nullopt;
    if (enemy) prizes.push_back({placeNear(picture, *enemy, doctrine::nearEnough), 1, false, farAway});
    return prizes;
}

double appeal(const Picture& picture, const Force& force, const Prize& prize) {
    constexpr double steadiness = 1.35;
    const Km km = distance(force.at, prize.place.at);
    const double days = daysLeft(picture);
    const double inTime = km <= days * doctrine::daysMarch ? 1 : 0.1;
    const double crowded =
        prize.exit ? 1 : std::pow(makesSure(picture) ? 0.15 : 0.3, prize.corpsSent / prize.corpsNeeded);
    const bool bound = force.bound && distance(*force.bound, prize.place.at) < 1;
    // An army is slow to turn, so what it has set out to take it does not give up while there is time.
    constexpr double resolve = 20;
    const double kept = !bound ? 1 : prize.toTake && inTime == 1 && force.corps > 1 ? resolve : steadiness;
    // A whole army is not left to guard one place.
    const bool guards = force.corps > 1 && !prize.toTake && !prize.exit && takesGround(picture);
    const double wasted =
        !guards ? 1 : std::min(1.0, prize.corpsNeeded / force.corps) * (bound || !force.bound ? 1 : 0.25);
    return prize.points * inTime * crowded * kept * wasted /
           (prize.exit ? 1 + km / (days * doctrine::daysMarch) : std::pow(1 + km / (2 * doctrine::daysMarch), 2));
}

/// The others that an army will guard if it is sent there: one for each corps to spare, the best first.
std::vector<std::size_t> besides(const Picture& picture, const Force& force, const Prize& goal,
                                 const std::vector<Prize>& prizes) {
    std::vector<std::size_t> near;
    if (goal.exit || !holdsGround(picture)) return near;
    for (std::size_t i = 0; i < prizes.size(); ++i) {
        if (&prizes[i] != &goal && !prizes[i].exit && distance(prizes[i].place.at, goal.place.at) <= latitude)
            near.push_back(i);
    }
    std::ranges::stable_sort(near, std::greater<>(), [&](std::size_t i) { return appeal(picture, force, prizes[i]); });
    near.resize(std::min<std::size_t>(near.size(), force.corps - 1));
    return near;
}

Directive directiveFor(const Picture& picture, const Prize& prize, const Directive* orders) {
    const bool cautious = orders && orders->attitude == Attitude::cautious && picture.self.rank != Rank::army;
    return {Task::march, cautious ? Attitude::cautious : Attitude::aggressive, prize.place, {}};
}

}  // namespace

const Dispatch* lastDirectiveTo(const Picture& picture, const GeneralId& seat) {
    for (const Dispatch& dispatch : std::views::reverse(picture.knowledge.outbox)) {
        if (dispatch.directive && dispatch.to == seat) return &dispatch;
    }
    return nullptr;
}

std::map<GeneralId, Directive> shareOutTasks(const Picture& picture) {
    const Delivery* letter = picture.knowledge.directive();
    const Directive* orders = letter && letter->dispatch.directive ? &*letter->dispatch.directive : nullptr;
    std::vector<Force> forces = forcesOf(picture);
    std::map<GeneralId, Directive> tasks;
    // A corps has no latitude, and nor has an army that is told to rest, to keep to a road, or to be cautious.
    if (orders && (forces.empty() || orders->task == Task::rest || !orders->roads.empty() ||
                   orders->attitude == Attitude::cautious)) {
        for (const Force& force : forces) tasks[force.seat] = *orders;
        tasks[picture.self.id] = *orders;
        return tasks;
    }

    std::vector<Prize> prizes = prizesOf(picture, orders);
    const Force own{picture.self.id, centreOfCorps(picture)};
    const auto worth = [&](const Force& force, const Prize& prize) {
        constexpr double share = 0.5;
        double sum = appeal(picture, force, prize);
        for (const std::size_t other : besides(picture, force, prize, prizes))
            sum += share * appeal(picture, {force.seat, force.at, force.corps}, prizes[other]);
        return sum;
    };
    const auto bestFor = [&](const Force& force) {
        return std::ranges::max_element(prizes, {}, [&](const Prize& prize) { return worth(force, prize); });
    };
    const auto send = [&](const Force& force) {
        const auto prize = bestFor(force);
        const auto others = besides(picture, force, *prize, prizes);
        for (const std::size_t other : others) ++prizes[other].corpsSent;
        prize->corpsSent += force.corps - static_cast<int>(others.size());
        tasks[force.seat] = directiveFor(picture, *prize, orders);
    };
    if (prizes.empty()) return tasks;
    while (!forces.empty()) {
        const auto keenest = std::ranges::max_element(
            forces, {}, [&](const Force& force) { return force.corps * worth(force, *bestFor(force)); });
        send(*keenest);
        forces.erase(keenest);
    }
    // An army's reserve goes with its main effort.
    for (Prize& prize : prizes) prize.corpsSent = 0;
    send(own);
    return tasks;
}

}  // namespace estafette
