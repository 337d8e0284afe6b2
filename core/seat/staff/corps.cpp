#include "core/seat/staff/corps.h"

#include <algorithm>
#include <ranges>

#include "core/seat/knowledge/step_spec.h"
#include "core/seat/planning/chain.h"
#include "core/seat/planning/marching.h"
#include "core/seat/planning/retreat.h"
#include "core/seat/staff/appreciation.h"
#include "core/seat/staff/doctrine.h"
#include "core/seat/staff/expedients.h"

namespace estafette {
namespace {

class CorpsStaff {
public:
    CorpsStaff(const Picture& picture, const Directive& task)
        : picture_(picture), rules_(picture.rules), task_(task), temper_(temperOf(picture)),
          enemies_(enemiesLatelySeen(picture)), leaving_(task.goal && picture.exitAt(task.goal->at)),
          centre_(centreOfCorps(picture)), fight_(fightToJoin()) {}

    std::vector<Proposal> plan() {
        const auto lanes = lanesOfFoot();
        for (const Pawn* pawn : picture_.pawns) {
            if (!pawn->engaged && !pawn->aboard && !pawn->halfGone && !isOnAnErrand(*pawn) && !awaitsTheRest(*pawn))
                employ(*pawn, lanes.contains(pawn) ? lanes.at(pawn) : 0);
        }
        return std::move(commands_);
    }

private:
    [[nodiscard]] bool isFoot(const Pawn& pawn) const { return hasArm(rules_, pawn, Arm::infantry); }

    [[nodiscard]] bool isArmed(const Pawn& pawn) const { return fights(chiefArm(rules_, pawn)); }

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

    [[nodiscard]] std::span<const Step> intendedFor(const Pawn& pawn) const {
        return estafette::intendedFor(picture_, pawn);
    }

    /// Missions, works and journeys by rail, whoever ordered them, are seen through. But digging gives way to a new
    /// goal.
    [[nodiscard]] bool isOnAnErrand(const Pawn& pawn) const {
        const bool wanted =
            task_.goal && told_ > pawn.order.written && distance(pawn.at(), task_.goal->at) > doctrine::fieldOfBattle;
        return std::ranges::any_of(intendedFor(pawn), [&](const Step& step) {
            return step.kind != marchStep && step.kind != restStep && step.kind != toGunsStep &&
                   (step.work.empty() || step.bridging || !wanted);
        });
    }

    /// The first trainloads wait at the station, so that the division is not fed into battle piecemeal.
    [[nodiscard]] bool awaitsTheRest(const Pawn& party) const {
        const Pawn* rest = party.sentAheadOf ? picture_.findPawn(party.sentAheadOf) : nullptr;
        return rest && (rest->aboard || std::ranges::count(intendedFor(*rest), railStep, &Step::kind) > 0);
    }

    bool give(const std::optional<GiveOrder>& order) {
        if (order) commands_.push_back(propose(picture_, *order));
        return order.has_value();
    }

    void employ(const Pawn& pawn, Km lane) {
        if (give(blowBridge(picture_, pawn, task_))) return;
        if (leaving_) return march(pawn, *task_.goal, lane);
        if (!isWantedAtTheGoal(pawn) && raid(pawn)) return;
        if (seekSupply(pawn)) return;
        if (isWreck(pawn)) return pullOut(pawn);
        if (isWorn(rules_, pawn)) return rest(pawn);
        if (ridesAhead(pawn)) return march(pawn, *task_.goal, 0);
        if (fight_ && goesTo(pawn, *fight_)) return march(pawn, placeNear(picture_, *fight_, 1), 0);
        if (!task_.goal) return task_.task == Task::rest ? rest(pawn) : void();
        const Target& goal = *task_.goal;
        if (scout(pawn)) return;
        if (isCavalry(rules_, pawn)) return march(pawn, screenFor(goal), 0);
        const auto enemy = enemyNear(picture_, pawn.at(), doctrine::threat);
        const bool barred = enemy && distance(*enemy, goal.at) < distance(pawn.at(), goal.at) && isForlorn(*enemy);
        if ((barred && !wayRound(picture_, pawn, {.kind = marchStep, .target = goal})) ||
            distance(pawn.at(), goal.at) <= rules_.objectiveHeldKm) {
            if (!give(prepareGround(picture_, pawn, task_)) && barred) rest(pawn);
            return;
        }
        march(pawn, goal, lane);
    }

    [[nodiscard]] const Landmark* depotNear(const Pawn& pawn) const {
        const Landmark* depot = nullptr;
        for (const Landmark* one : picture_.landmarks) {
            if (one->feeds() && one->side == pawn.side &&
                (!depot || distance(one->at, pawn.at()) < distance(depot->at, pawn.at())))
                depot = one;
        }
        return depot;
    }

    /// No convoy has reached it, and its last rations are eaten. It goes back toward a depot by day, and rests.
    bool seekSupply(const Pawn& pawn) {
        const Landmark* depot = depotNear(pawn);
        if (!depot || isLastDay(picture_) || std::ranges::any_of(pawn.units, &Unit::rations)) return false;
        if (pawn.tally.today < rules_.march.inARow) march(pawn, {depot->place, depot->at}, 0);
        return true;
    }

    /// Not even all who could come would give him a fair fight there.
    [[nodiscard]] bool isForlorn(Point there) const {
        return oddsAt(picture_, there, doctrine::support) < temper_.refuseOdds * doctrine::overwhelming;
    }

    [[nodiscard]] bool isWorthFighting(Point there) const {
        return !isForlorn(there) && oddsAt(picture_, there, doctrine::fieldOfBattle) < doctrine::ample;
    }

    /// Guns do not go to a fight that none of his infantry can reach.
    [[nodiscard]] bool goesTo(const Pawn& pawn, Point fight) const {
        const auto isInReach = [&](const Pawn* one) { return distance(one->at(), fight) <= temper_.gunsKm; };
        const bool escorted =
            chiefArm(rules_, pawn) != Arm::artillery ||
            std::ranges::any_of(picture_.pawns, [&](const Pawn* one) { return isFoot(*one) && isInReach(one); });
        return isArmed(pawn) && isInReach(&pawn) && escorted && isWorthFighting(fight);
    }

    void rest(const Pawn& pawn) {
        if (std::ranges::any_of(intendedFor(pawn), &Step::goesSomewhere))
            give(GiveOrder{
                pawn.id, {Step{.kind = restStep, .ticks = rules_.clock.watches().ticksPerTurn}}, Stance::hold});
    }

    /// Out of the enemy's reach, and toward a depot if that way is open.
    void pullOut(const Pawn& pawn) {
        const auto enemy = enemyNear(picture_, pawn.at(), doctrine::support);
        const auto intended = intendedFor(pawn);
        const bool going = !intended.empty() && intended.back().kind == marchStep;
        if (going && gapTo(enemies_, {intended.back().target.at}) > gapTo(enemies_, {pawn.at()}) &&
            pawn.order.onContact == Stance::withdraw)
            return;
        if (!enemy) return rest(pawn);
        const Landmark* depot = depotNear(pawn);
        const auto toward = [&](Point direction) {
            return Step{.kind = marchStep,
                        .target = placeNear(picture_, pawn.at() + direction * doctrine::support, doctrine::abreast)};
        };
        const Step home = toward(heading(pawn.at(), depot ? depot->at : pawn.at()));
        const Step away =
            depot && leadsAway(picture_, pawn, home, enemies_) ? home : toward(heading(*enemy, pawn.at()));
        leadsAway(picture_, pawn, away, enemies_) ? void(give(GiveOrder{pawn.id, {away}, Stance::withdraw}))
                                                  : rest(pawn);
    }

    /// Cavalry goes on beyond the goal, toward the enemy, once the infantry is near it.
    [[nodiscard]] Target screenFor(const Target& goal) const {
        const auto enemy = enemyNear(picture_, goal.at, doctrine::daysMarch);
        const bool held = std::ranges::any_of(picture_.pawns, [&](const Pawn* pawn) {
            return isFoot(*pawn) && distance(pawn->at(), goal.at) <= rules_.objectiveHeldKm;
        });
        return enemy && held ? placeNear(picture_, goal.at + heading(goal.at, *enemy) * doctrine::nearEnough, 1) : goal;
    }

    /// The best objective, for its distance, that has nobody near it as far as he knows: it may have been lost.
    [[nodiscard]] const Landmark* prizeFor(const Pawn& pawn) const {
        const Km reach =
            paceOf(rules_, pawn) *
            std::min(rules_.march.perDay - pawn.tally.today, minutesOfDaylight(picture_) / rules_.clock.tickMinutes) /
            doctrine::detour;
        const Landmark* best = nullptr;
        double most = 0;
        for (const Landmark* mark : picture_.landmarks) {
            const Km km = distance(pawn.at(), mark->at);
            const auto isThere = [&](Point at) { return distance(at, mark->at) <= rules_.objectiveHeldKm; };
            const double worth = mark->points * (picture_.almanac.areFriends(mark->heldBy, pawn.side) ? 1 : 2) /
                                 (km + doctrine::support);
            if (mark->kind != LandmarkKind::objective || km > reach || worth <= most || raided_.contains(mark) ||
                isOrderedTo(mark->at) || contactsNear(picture_, mark->at, rules_.engagement.rangeKm) > 0 ||
                std::ranges::any_of(picture_.pawns, [&](const Pawn* own) { return isThere(own->at()); }) ||
                std::ranges::any_of(picture_.knowledge.friends,
                                    [&](const auto& other) { return isThere(other.second.at); }))
                continue;
            std::tie(best, most) = std::pair(mark, worth);
        }
        return best;
    }

    /// By any order of today's.
    [[nodiscard]] bool isOrderedTo(Point there) const {
        for (const Dispatch& sent : std::views::reverse(picture_.knowledge.outbox)) {
            if (sent.written < rules_.clock.dawnOf(picture_.almanac.now)) break;
            if (sent.order && !sent.order->steps.empty() && sent.order->steps.back().kind == scoutStep &&
                sent.order->steps.back().target.at == there)
                return true;
        }
        return false;
    }

    /// The corps is racing for an objective, which horse can hold until the infantry comes up.
    [[nodiscard]] bool isWantedAtTheGoal(const Pawn& pawn) const {
        const auto isOpen = [&](const Landmark* mark) {
            return mark->kind == LandmarkKind::objective && !mark->heldBy && mark->at == task_.goal->at;
        };
        return task_.goal && std::ranges::any_of(picture_.landmarks, isOpen) &&
               distance(pawn.at(), task_.goal->at) <= doctrine::daysMarch;
    }

    /// One body of horse makes straight for such a goal and stays there, whatever is to be scouted or fought elsewhere.
    /// It is the last of them, since the first is the one that scouts.
    [[nodiscard]] bool ridesAhead(const Pawn& pawn) const {
        if (picture_.almanac.victory.byGoals || !isCavalry(rules_, pawn) || !isWantedAtTheGoal(pawn)) return false;
        const Pawn* last = nullptr;
        for (const Pawn* one : picture_.pawns) {
            if (isFoot(*one) && !one->engaged && distance(one->at(), task_.goal->at) <= rules_.objectiveHeldKm)
                return false;
            if (isCavalry(rules_, *one) && !isWorn(rules_, *one)) last = one;
        }
        return last == &pawn;
    }

    /// On the last day the cavalry rides for the objectives that are left open.
    bool raid(const Pawn& pawn) {
        if (!isLastDay(picture_) || picture_.almanac.victory.byGoals || Step{scoutStep}.spec().barTo(rules_, pawn))
            return false;
        const Landmark* prize = prizeFor(pawn);
        raided_.insert(prize);
        return prize &&
               give(GiveOrder{pawn.id, {Step{.kind = scoutStep, .target = {prize->place, prize->at}}}, Stance::hold});
    }

    /// In the morning fresh horse looks at the nearest enemy, or else at the ground that the corps is marching into.
    bool scout(const Pawn& pawn) {
        constexpr Km range = 16;
        const Time now = picture_.almanac.now;
        const bool morning = rules_.clock.watches().turnAt(now).to == 1 && pawn.tally.today == 0;
        // An order that is long on the road would find it somewhere else.
        if (!morning || orderDelay(picture_, pawn) > rules_.clock.watches().ticksPerTurn ||
            Step{scoutStep}.spec().barTo(rules_, pawn) || pawn.id == picture_.self.with)
            return false;
        const Point ahead =
            pawn.at() + heading(pawn.at(), task_.goal->at) * std::min(range, distance(pawn.at(), task_.goal->at));
        const Target there =
            placeNear(picture_, enemyNear(picture_, pawn.at(), range).value_or(ahead), doctrine::nearEnough);
        if (scouting_ || distance(pawn.at(), there.at) < doctrine::nearEnough) return false;
        return scouting_ = give(GiveOrder{pawn.id, {Step{.kind = scoutStep, .target = there}}, Stance::hold});
    }

    /// Nobody of his side is there, as far as he knows, and either it is nearly there or it would be the first.
    [[nodiscard]] bool isNeededAtOnce(const Pawn& pawn, Point goal) const {
        const auto isThere = [&](Point at) { return distance(at, goal) <= rules_.objectiveHeldKm; };
        if (!task_.goal || task_.goal->at != goal || std::ranges::any_of(picture_.pawns, isThere, &Pawn::at) ||
            std::ranges::any_of(picture_.knowledge.friends | std::views::values, isThere, &Friend::at))
            return false;
        const auto ticksFor = [&](const Pawn* one) { return distance(one->at(), goal) / paceOf(rules_, *one); };
        return distance(pawn.at(), goal) < doctrine::lastLap ||
               (contactsNear(picture_, goal, doctrine::threat) == 0 &&
                std::ranges::min(picture_.pawns, {}, ticksFor) == &pawn);
    }

    /// To get off the map today, or to be at its goal by the end.
    [[nodiscard]] bool isWorthForcing(const Pawn& pawn, const Target& goal) const {
        const bool racing = leaving_ ? !enemies_.empty() : isLastDay(picture_) && isNeededAtOnce(pawn, goal.at);
        return temper_.forces && racing && !isWreck(pawn) &&
               distance(pawn.at(), goal.at) <= doctrine::daysMarch * doctrine::overwhelming;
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
        if (going && last && last->written >= rules_.clock.watches().turnAt(picture_.almanac.now).start &&
            last->written > told_)
            return;
        if (!leaving_ && task_.roads.empty() &&
            (give(takeTrain(picture_, pawn, goal)) || give(bridgeRiver(picture_, pawn, goal))))
            return;
        Step step{.kind = marchStep, .target = goal, .forced = isWorthForcing(pawn, goal), .leave = leaving_};
        step.via = wayFor(pawn, step, lane);
        const auto enemy = enemyNear(picture_, pawn.at(), doctrine::support);
        const bool avoids =
            enemy && (leaving_ || (gapTo(enemies_, {goal.at}) > doctrine::fieldOfBattle && !isWorthFighting(*enemy)));
        if (avoids && task_.roads.empty()) step = wayRound(picture_, pawn, step).value_or(step);
        give(GiveOrder{pawn.id, {step}});
    }

    const Picture& picture_;
    const Rules& rules_;
    const Directive& task_;
    const Temper& temper_;
    Enemies enemies_;
    bool leaving_;
    Point centre_;
    std::optional<Point> fight_;
    Time told_ = picture_.knowledge.directive() ? picture_.knowledge.directive()->received
                                                : picture_.almanac.start;  ///< When his directive came.
    bool scouting_ = false;
    std::set<const Landmark*> raided_;
    std::vector<Proposal> commands_;
};

}  // namespace

std::vector<Proposal> leadPawns(const Picture& picture, const Directive& task) {
    return CorpsStaff(picture, task).plan();
}

}  // namespace estafette
