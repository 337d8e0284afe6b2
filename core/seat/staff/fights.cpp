#include "core/seat/staff/fights.h"

#include <algorithm>

#include "core/seat/planning/marching.h"
#include "core/seat/planning/retreat.h"
#include "core/seat/staff/appreciation.h"
#include "core/seat/staff/doctrine.h"
#include "core/seat/staff/expedients.h"

namespace estafette {
namespace {

class FightStaff {
public:
    FightStaff(const Picture& picture, const Directive& task)
        : picture_(picture), rules_(picture.rules), task_(task), temper_(temperOf(picture)),
          leaving_(task.goal && picture.exitAt(task.goal->at)) {}

    std::vector<Proposal> plan() {
        std::vector<const Pawn*> engaged;
        for (const Pawn* pawn : picture_.pawns) {
            if (pawn->engaged && pawn->stance != Stance::withdraw) engaged.push_back(pawn);
        }
        // The infantry of a corps goes in together, and horse and guns only beside it.
        for (const Pawn* pawn : engaged) {
            if (isFoot(rules_, *pawn) && wouldAttack(*pawn)) assaults_.push_back(pawn->at());
        }
        for (const Pawn* pawn : engaged) decide(*pawn);
        std::ranges::move(detours_, std::back_inserter(commands_));
        return std::move(commands_);
    }

private:
    [[nodiscard]] Point enemyOf(const Pawn& pawn) const {
        return enemyNear(picture_, pawn.at(), doctrine::fieldOfBattle).value_or(pawn.at());
    }
    [[nodiscard]] double oddsOf(const Pawn& pawn) const {
        return oddsAt(picture_, between(pawn.at(), enemyOf(pawn), 0.5), doctrine::fieldOfBattle);
    }

    [[nodiscard]] bool isInTheWay(const Pawn& pawn, Point enemy) const {
        if (!task_.goal || leaving_) return leaving_;
        const Km toGo = distance(pawn.at(), task_.goal->at);
        return toGo > rules_.objectiveHeldKm && distance(enemy, task_.goal->at) < toGo + doctrine::nearEnough / 2;
    }

    [[nodiscard]] bool isHelpComing(Point fight) const {
        return std::ranges::any_of(picture_.pawns, [&](const Pawn* pawn) {
            return isFoot(rules_, *pawn) && !pawn->engaged && !isWorn(rules_, *pawn) &&
                   distance(pawn->at(), fight) <= temper_.gunsKm && distance(pawn->at(), fight) > doctrine::abreast &&
                   std::ranges::any_of(intendedFor(picture_, *pawn), &Step::goesSomewhere);
        });
    }

    /// The middle of all that he sees there, since the nearest may be only a screen.
    [[nodiscard]] Point mainBodyBehind(Point enemy) const {
        Point sum = enemy;
        int count = 1;
        for (const Point other : enemiesLatelySeen(picture_)) {
            if (distance(other, enemy) > doctrine::fieldOfBattle) continue;
            sum = sum + other;
            ++count;
        }
        return sum * (1.0 / count);
    }

    /// What a river, or fieldworks that he has seen, are worth to the enemy.
    [[nodiscard]] double strengthOfGround(const Pawn& pawn, Point enemy) const {
        const bool dugIn = std::ranges::any_of(picture_.knowledge.sites, [&](const Site& site) {
            return site.effect == Effect::cover && !picture_.almanac.areFriends(site.side, pawn.side) &&
                   distance(site.at, enemy) <= rules_.objectiveHeldKm;
        });
        return (dugIn ? doctrine::strongGround : 1) *
               (picture_.map.crossings(pawn.at(), enemy).empty() ? 1 : doctrine::strongGround);
    }

    /// On the last day, with his troops on his goal and no enemy there, he has little to gain by attacking.
    [[nodiscard]] bool hasWhatHeCameFor() const {
        if (!task_.goal || leaving_ || !isLastDay(picture_) || picture_.almanac.victory.byGoals) return false;
        const auto isThere = [&](Point at) { return distance(at, task_.goal->at) <= rules_.objectiveHeldKm; };
        return std::ranges::any_of(picture_.pawns, isThere, &Pawn::at) &&
               std::ranges::none_of(enemiesLatelySeen(picture_), isThere);
    }

    /// An attack that has begun is seen through, unless it is hopeless or needless.
    [[nodiscard]] bool wouldAttack(const Pawn& pawn) const {
        if (task_.attitude != Attitude::aggressive || task_.task != Task::march || isWreck(pawn)) return false;
        const double odds = oddsOf(pawn);
        if (hasWhatHeCameFor() && odds < doctrine::ample) return false;
        if (pawn.stance == Stance::attack) return odds >= temper_.refuseOdds;
        if (isWorn(rules_, pawn) || minutesOfDaylight(picture_) < doctrine::attackMinutes) return false;
        const Point enemy = enemyOf(pawn);
        // Not even a rash man storms a strong position at less than evens.
        const double ground = std::max(strengthOfGround(pawn, enemy), strengthOfGround(pawn, mainBodyBehind(enemy)));
        const double wanted = (ground > 1 ? std::max(1.0, temper_.attackOdds) * ground : temper_.attackOdds) *
                              (!isInTheWay(pawn, enemy) ? doctrine::overwhelming
                               : isLastDay(picture_)    ? doctrine::lastChance
                                                        : 1);
        const bool waits = temper_.waits && odds < wanted * doctrine::overwhelming && isHelpComing(enemy) &&
                           minutesOfDaylight(picture_) > 2 * doctrine::attackMinutes;
        return odds >= wanted && !waits;
    }

    [[nodiscard]] bool isSurrounded(const Pawn& pawn) const {
        const Enemies enemies = enemiesInSight(picture_);
        const Point front = enemyOf(pawn) - pawn.at();
        return std::ranges::any_of(enemies,
                                   [&](Point other) {
                                       return dot(other - pawn.at(), front) < 0 &&
                                              distance(other, pawn.at()) <= doctrine::fieldOfBattle;
                                   }) &&
               !planRetreat(picture_, pawn, enemies, false);
    }

    [[nodiscard]] bool hasFired(const Pawn& pawn) const {
        return std::ranges::any_of(
            pawn.units, [&](const Unit& unit) { return unit.ammunition < rules_.types.at(unit.type).ammunition; });
    }

    /// It has been told to withdraw, and has got nowhere.
    [[nodiscard]] bool isStuck(const Pawn& pawn) const {
        return pawn.brokeOff && (!pawn.stirred || *pawn.stirred < rules_.clock.after(picture_.almanac.now, -1));
    }

    /// To get away it would have to force its march, which costs more than to stand.
    [[nodiscard]] bool isFootsore(const Pawn& pawn) const {
        const auto ticks =
            static_cast<Ticks>((rules_.engagement.fallBackKm + columnLength(rules_, pawn)) / paceOf(rules_, pawn));
        return pawn.tally.today + ticks > rules_.march.perDay || pawn.tally.inARow + ticks > rules_.march.inARow;
    }

    /// Far enough for the tail of its column to be clear too.
    void withdraw(const Pawn& pawn) {
        const Km far = rules_.engagement.fallBackKm + columnLength(rules_, pawn);
        commands_.push_back(
            propose(pawn, Stance::withdraw,
                    placeNear(picture_, pawn.at() + heading(enemyOf(pawn), pawn.at()) * far, doctrine::nearEnough)));
        commands_.push_back(propose(pawn, Stance::withdraw));
    }

    /// One that is to leave the map goes on if it can get round the enemy, with a courier's delay if it must turn
    /// aside.
    void slipAway(const Pawn& pawn) {
        if (std::ranges::any_of(intendedFor(picture_, pawn), [](const Step& step) { return step.leave; }) &&
            pawn.stance != Stance::none)
            return;
        const auto step =
            wayRound(picture_, pawn, {.kind = marchStep, .target = task_.goal.value_or(Target{}), .leave = true});
        if (!step) return;
        if (!step->via.empty()) return detours_.push_back(propose(picture_, {pawn.id, {*step}, Stance::hold}));
        // It withdraws only so far, and then marches on as usual.
        if (const auto route = planRoute(picture_, pawn, *step, pawn.at()))
            commands_.push_back(
                propose(pawn, Stance::withdraw,
                        placeNear(picture_, route->pointAt(std::min(doctrine::support, route->length())), 1)));
    }

    /// It has stood face to face with the enemy since yesterday, far from where it is wanted and with no attack in
    /// prospect.
    [[nodiscard]] bool isStalled(const Pawn& pawn) const {
        const Time dawn = rules_.clock.dawnOf(picture_.almanac.now);
        return task_.goal && task_.task == Task::march && !leaving_ && pawn.stance == Stance::hold &&
               picture_.almanac.now == dawn && dawn > picture_.almanac.start &&
               distance(pawn.at(), task_.goal->at) > doctrine::support;
    }

    /// Round the enemy if there is a way. If there is none, infantry stays to contain him, and so do those beside it.
    void breakTheDeadlock(const Pawn& pawn) {
        const auto step = wayRound(picture_, pawn, {.kind = marchStep, .target = *task_.goal});
        const auto route = step ? planRoute(picture_, pawn, *step, pawn.at()) : failure("route.none");
        if (route)
            commands_.push_back(
                propose(pawn, Stance::withdraw,
                        placeNear(picture_, route->pointAt(std::min(doctrine::fieldOfBattle, route->length())), 1)));
        if (std::ranges::none_of(picture_.pawns, [&](const Pawn* own) {
                return isFoot(rules_, *own) && distance(own->at(), pawn.at()) <= doctrine::fieldOfBattle;
            }))
            withdraw(pawn);
    }

    [[nodiscard]] bool isNewTurn() const {
        return rules_.clock.watches().turnAt(picture_.almanac.now).start == picture_.almanac.now;
    }

    void decide(const Pawn& pawn) {
        const Arm arm = chiefArm(rules_, pawn);
        const double odds = oddsOf(pawn);
        const bool hopeless = odds < temper_.refuseOdds;
        if (hopeless && (isWreck(pawn) || std::ranges::any_of(pawn.units, &Unit::hungry)) && isSurrounded(pawn))
            return commands_.push_back(
                {msg("plan.surrender", pawn.name), Node::table({{"do", "surrender"}, {"pawn", pawn.id.text}})});
        if (const auto order = blowBridge(picture_, pawn, task_)) return commands_.push_back(propose(picture_, *order));
        const bool joins = fights(arm) && !isWreck(pawn) && (pawn.stance == Stance::attack || !isWorn(rules_, pawn)) &&
                           std::ranges::any_of(
                               assaults_, [&](Point at) { return distance(at, pawn.at()) <= doctrine::fieldOfBattle; });
        // Cavalry screens: it stands for as long as it is let, and gives way to infantry by itself.
        const bool refuses = !isStuck(pawn) && (!isFootsore(pawn) || (hopeless && hasFired(pawn))) &&
                             (!fights(arm) || isWreck(pawn) ||
                              (arm != Arm::cavalry && (isWorn(rules_, pawn) ? odds < 1 : hopeless && !hasFired(pawn))));
        const Stance stance = joins ? Stance::attack : Stance::hold;
        if (leaving_ && !isStuck(pawn) && (pawn.stance == Stance::none || (!joins && isNewTurn()))) slipAway(pawn);
        if (refuses && !joins) withdraw(pawn);
        if (!refuses && !joins && isStalled(pawn)) breakTheDeadlock(pawn);
        if (stance != pawn.stance) commands_.push_back(propose(pawn, stance));
    }

    const Picture& picture_;
    const Rules& rules_;
    const Directive& task_;
    const Temper& temper_;
    bool leaving_;
    std::vector<Point> assaults_;
    std::vector<Proposal> commands_;
    std::vector<Proposal> detours_;
};

}  // namespace

std::vector<Proposal> leadFights(const Picture& picture, const Directive& task) {
    return FightStaff(picture, task).plan();
}

}  // namespace estafette
