#include "core/seat/staff/corps.h"

#include <algorithm>
#include <span>

#include "core/seat/knowledge/step_spec.h"
#include "core/seat/planning/chain.h"
#include "core/seat/planning/marching.h"
#include "core/seat/staff/appreciation.h"
#include "core/seat/staff/doctrine.h"

namespace estafette {
namespace {

class CorpsStaff {
public:
    CorpsStaff(const Picture& picture, const Directive& task)
        : picture_(picture), rules_(picture.rules), task_(task), bold_(task.attitude == Attitude::aggressive),
          leaving_(task.goal && picture.exitAt(task.goal->at)), centre_(centreOfCorps(picture)), fight_(fightToJoin()) {
    }

    std::vector<Proposal> plan() {
        const auto lanes = lanesOfFoot();
        std::vector<const Pawn*> footFirst = picture_.pawns;
        std::ranges::stable_partition(footFirst, [&](const Pawn* pawn) { return isFoot(*pawn); });
        for (const Pawn* pawn : footFirst) {
            if (pawn->engaged) {
                decideFight(*pawn);
            } else if (!pawn->aboard && !pawn->halfGone && !isOnAnErrand(*pawn)) {
                employ(*pawn, lanes.contains(pawn) ? lanes.at(pawn) : 0);
            }
        }
        return std::move(commands_);
    }

private:
    [[nodiscard]] bool isFoot(const Pawn& pawn) const { return hasArm(rules_, pawn, Arm::infantry); }

    [[nodiscard]] bool isArmed(const Pawn& pawn) const { return chiefArm(rules_, pawn) != Arm::engineers; }

    /// His own troops' fight first, and then the sound of the guns.
    [[nodiscard]] std::optional<Point> fightToJoin() const {
        if (leaving_) return std::nullopt;
        for (const Pawn* pawn : picture_.pawns) {
            if (pawn->engaged && pawn->stance != Stance::withdraw && isFoot(*pawn)) return pawn->at();
        }
        return task_.task == Task::rest ? std::nullopt : gunsHeard(picture_);
    }

    /// How far to the left of the line of march each division goes, in the order in which they stand.
    [[nodiscard]] std::map<const Pawn*, Km> lanesOfFoot() const {
        std::vector<const Pawn*> foot;
        std::ranges::copy_if(picture_.pawns, std::back_inserter(foot), [&](const Pawn* pawn) { return isFoot(*pawn); });
        std::ranges::stable_sort(foot, {}, [&](const Pawn* pawn) { return dot(pawn->at(), leftward()); });
        std::map<const Pawn*, Km> lanes;
        const int middle = static_cast<int>(foot.size()) / 2;
        for (int i = 0; i < std::ssize(foot); ++i) lanes[foot[i]] = (i - middle) * doctrine::abreast;
        return lanes;
    }

    [[nodiscard]] Point leftward() const {
        const Point ahead = heading(centre_, task_.goal ? task_.goal->at : centre_);
        return {-ahead.y, ahead.x};
    }

    /// What it is doing, or will be when the courier comes. An order that is long overdue is given up for lost.
    [[nodiscard]] std::span<const Step> intendedFor(const Pawn& pawn) const {
        constexpr Ticks grace = 3;
        const Dispatch* last = picture_.knowledge.lastOrderFor(pawn.id);
        if (last && last->order && last->order->isLaterThan(pawn.order) &&
            picture_.almanac.now <= rules_.clock.after(last->written, orderDelay(picture_, pawn) + grace)) {
            return last->order->steps;
        }
        return std::span(pawn.order.steps).subspan(pawn.progress.step);
    }

    /// Missions, works and journeys by rail, whoever ordered them, are seen through.
    [[nodiscard]] bool isOnAnErrand(const Pawn& pawn) const {
        return std::ranges::any_of(intendedFor(pawn),
                                   [](const Step& step) { return step.kind != marchStep && step.kind != restStep; });
    }

    /// On the last day there is no waiting for better odds against an enemy who stands between him and his goal.
    [[nodiscard]] double oddsWanted(const Pawn& pawn, const std::optional<Point>& enemy) const {
        const Almanac& almanac = picture_.almanac;
        const bool lastDay = almanac.end.minutes - rules_.clock.dawnOf(almanac.now).minutes <= minutesPerDay;
        const bool barred =
            enemy && task_.goal && distance(*enemy, task_.goal->at) < distance(pawn.at(), task_.goal->at);
        return lastDay && barred ? doctrine::lastChance : doctrine::boldAttack;
    }

    void decideFight(const Pawn& pawn) {
        if (pawn.stance == Stance::withdraw) return;
        const auto enemy = enemyNear(picture_, pawn.at(), doctrine::fieldOfBattle);
        const double odds = oddsAt(picture_, between(pawn.at(), enemy.value_or(pawn.at()), 0.5));
        const bool arrived = !task_.goal || distance(pawn.at(), task_.goal->at) <= rules_.objectiveHeldKm;
        // Horse and guns go in only beside foot, and what has begun an attack sees it through at lesser odds.
        const bool able =
            !isWorn(rules_, pawn) && task_.task == Task::march && (isFoot(pawn) || (isArmed(pawn) && footAttacks_));
        const double wanted = oddsWanted(pawn, enemy) * (pawn.stance == Stance::attack ? doctrine::resolve : 1);
        Stance stance = Stance::hold;
        if (bold_ && able && !arrived && odds >= wanted) stance = Stance::attack;
        if (!bold_ && (odds < doctrine::hopeless || !isArmed(pawn))) stance = Stance::withdraw;
        if (stance == Stance::attack) footAttacks_ = true;
        // One that is to leave the map cautiously slips past if it can. Whichever comes first and is allowed is done.
        if (leaving_ && !bold_ && stance != Stance::attack && pawn.stance == Stance::none)
            commands_.push_back(propose(pawn, Stance::withdraw, task_.goal));
        if (stance != pawn.stance) commands_.push_back(propose(pawn, stance));
        if (stance == Stance::withdraw && pawn.stance == Stance::none) commands_.push_back(propose(pawn, Stance::hold));
    }

    void employ(const Pawn& pawn, Km lane) {
        if (!leaving_ && isWorn(rules_, pawn)) return rest(pawn);
        if (fight_ && isArmed(pawn) && distance(pawn.at(), *fight_) <= doctrine::support)
            return march(pawn, placeNear(picture_, *fight_, 1), 0);
        if (!task_.goal) return task_.task == Task::rest ? rest(pawn) : void();
        if (!leaving_ && scout(pawn)) return;
        march(pawn, *task_.goal, lane);
    }

    void rest(const Pawn& pawn) {
        if (std::ranges::any_of(intendedFor(pawn), &Step::goesSomewhere))
            commands_.push_back(
                propose(picture_, {pawn.id, {Step{.kind = restStep, .ticks = rules_.clock.ticksPerTurn}}}));
    }

    /// In the morning fresh horse looks at the nearest enemy, or else at the ground that the corps is marching into.
    bool scout(const Pawn& pawn) {
        constexpr Km range = 16;
        const Time now = picture_.almanac.now;
        const bool morning = rules_.clock.turnAt(now).to == 1 && pawn.tally.today == 0;
        if (!morning || scouting_ || Step{scoutStep}.spec().barTo(rules_, pawn) || pawn.id == picture_.self.with)
            return false;
        const Point ahead =
            pawn.at() + heading(pawn.at(), task_.goal->at) * std::min(range, distance(pawn.at(), task_.goal->at));
        const Target there =
            placeNear(picture_, enemyNear(picture_, pawn.at(), range).value_or(ahead), doctrine::nearEnough);
        if (distance(pawn.at(), there.at) < doctrine::nearEnough) return false;
        commands_.push_back(propose(picture_, {pawn.id, {Step{.kind = scoutStep, .target = there}}}));
        return scouting_ = true;
    }

    /// The directive's own road or, failing one, a side road that is not much longer than the best.
    [[nodiscard]] std::vector<Target> wayFor(const Pawn& pawn, const Step& direct, Km lane) const {
        const Point goal = direct.target.at;
        const Km km = distance(pawn.at(), goal);
        std::vector<Target> via;
        std::ranges::copy_if(task_.roads, std::back_inserter(via), [&](const Target& road) {
            return distance(road.at, goal) < km && distance(pawn.at(), road.at) < km;
        });
        if (!task_.roads.empty() || lane == 0 || km < 3 * doctrine::abreast) return via;
        Step beside = direct;
        beside.via = {placeNear(picture_, between(centre_, goal, 0.5) + leftward() * lane, doctrine::abreast / 2)};
        if (beside.via.front().place.empty()) return {};
        const auto best = planRoute(picture_, pawn, direct, pawn.at());
        const auto side = planRoute(picture_, pawn, beside, pawn.at());
        return best && side && side->length() <= best->length() * doctrine::detour ? beside.via : std::vector<Target>{};
    }

    void march(const Pawn& pawn, const Target& goal, Km lane) {
        const auto intended = intendedFor(pawn);
        const bool going = !intended.empty() && intended.back().kind == marchStep;
        if (going ? distance(intended.back().target.at, goal.at) <= doctrine::nearEnough &&
                        intended.back().leave == leaving_
                  : !leaving_ && distance(pawn.at(), goal.at) <= rules_.objectiveHeldKm) {
            return;
        }
        // Order, counter-order, disorder: within a TO, a march that he has ordered stands.
        const Dispatch* last = picture_.knowledge.lastOrderFor(pawn.id);
        if (going && last && last->written >= rules_.clock.turnAt(picture_.almanac.now).start && last->written > told_)
            return;
        Step step{.kind = marchStep, .target = goal, .leave = leaving_};
        step.via = wayFor(pawn, step, lane);
        commands_.push_back(propose(picture_, {pawn.id, {step}}));
    }

    const Picture& picture_;
    const Rules& rules_;
    const Directive& task_;
    bool bold_;
    bool leaving_;
    Point centre_;
    std::optional<Point> fight_;
    Time told_ = picture_.knowledge.directive() ? picture_.knowledge.directive()->received
                                                : picture_.almanac.start;  ///< When his directive came.
    bool scouting_ = false;
    bool footAttacks_ = false;
    std::vector<Proposal> commands_;
};

}  // namespace

std::vector<Proposal> leadPawns(const Picture& picture, const Directive& task) {
    return CorpsStaff(picture, task).plan();
}

}  // namespace estafette
