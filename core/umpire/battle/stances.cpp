#include "core/umpire/battle/stances.h"

#include <algorithm>

#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/retreat.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/world/club_tables.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

/// One that is already on its way is not pursued a second time.
void rollPursuit(Play& play, const Proximity& proximity, const Pawn& pawn) {
    if (pawn.brokeOff) return;
    const EngagementRules& rules = play.rules.engagement;
    auto pursuers = proximity.enemiesWithin(pawn.side, pawn.column, rules.pursuitKm);
    std::erase_if(pursuers, [](const Pawn* enemy) { return enemy->stance == Stance::withdraw; });
    if (pursuers.empty()) return;
    const bool horse =
        std::ranges::any_of(pursuers, [&](const Pawn* enemy) { return hasArm(play.rules, *enemy, Arm::cavalry); });
    const int upTo = horse ? rules.pursuitMountedUpTo : rules.pursuitOnFootUpTo;
    const Roll roll = play.roll("pursuit " + pawn.id.text, msg("roll.pursuit", pawn.name), d10);
    play.emit(PursuitRolled{pawn.id, roll, upTo});
    if (roll.face <= upTo)
        wearDown(play, pawn, rules.pursuitBp, 0, msg("log.pursuit-loss", pawn.name, rules.pursuitBp));
}

/// The pawn's step in hand is its way out.
void turnAway(Play& play, const Proximity& proximity, const Pawn& pawn) {
    Km gap = play.rules.engagement.rangeKm;
    for (const Pawn* enemy : opponentsOf(play.rules, proximity, pawn))
        gap = std::min(gap, nearestOn(enemy->column, pawn.at()).gap);
    play.emit(StanceTaken{pawn.id, Stance::withdraw, std::max(0.0, gap - retreatSlack)});
}

void breakOff(Play& play, const Proximity& proximity, const Pawn& pawn) {
    turnAway(play, proximity, pawn);
    rollPursuit(play, proximity, pawn);
}

/// Withdraws the pawn on its own initiative, if it can see a way out.
bool slipAway(Play& play, const Proximity& proximity, const Pawn& pawn, const char* news) {
    if (!mayMove(play, pawn)) return false;
    const Picture picture = play.picture(pawn);
    auto step = planRetreat(picture, pawn, enemiesInSight(picture), false);
    if (!step) return false;
    // Troops are forced past the enemy's reach only by their general's own word.
    step->forced = false;
    replaceSteps(play, pawn, {*step});
    play.tell(pawn, msg(news, pawn.name, describe(play.map, step->target)));
    breakOff(play, proximity, pawn);
    return true;
}

void followOrders(Play& play, const Proximity& proximity, const Pawn& pawn) {
    const Step* step = dueStep(play, pawn);
    if (pawn.stance == Stance::withdraw) {
        if (step && step->kind == marchStep) return;
        play.emit(StanceTaken{pawn.id, Stance::none, {}});
    }
    const Stance standing = pawn.order.onContact;
    if (step && step->kind == marchStep && !pawn.progress.route && standing != Stance::attack) {
        const Picture picture = play.picture(pawn);
        if (leadsAway(picture, pawn, *step, enemiesInSight(picture))) {
            breakOff(play, proximity, pawn);
            return;
        }
    }
    if (standing == Stance::withdraw && slipAway(play, proximity, pawn, "journal.withdraws")) return;
    const bool mustStand =
        standing == Stance::none && pawn.stance == Stance::none && standsOnATable(play.world(), pawn.id);
    const Stance stance = standing == Stance::withdraw || mustStand ? Stance::hold : standing;
    if (stance != Stance::none && stance != pawn.stance) play.emit(StanceTaken{pawn.id, stance, pawn.keepOff});
}

bool mustGiveWay(const Play& play, const Proximity& proximity, const Pawn& pawn) {
    if (pawn.stance == Stance::withdraw || !isMounted(play.rules, pawn)) return false;
    const auto isAttackingFoot = [&](const Pawn* enemy) {
        return enemy->stance == Stance::attack && hasArm(play.rules, *enemy, Arm::infantry);
    };
    const auto isOwnFoot = [&](const PawnId& id) {
        const Pawn& other = play.pawn(id);
        return play.world().almanac.areFriends(other.side, pawn.side) && other.stance != Stance::withdraw &&
               hasArm(play.rules, other, Arm::infantry);
    };
    return std::ranges::any_of(opponentsOf(play.rules, proximity, pawn), isAttackingFoot) &&
           std::ranges::none_of(play.world().battleOf(pawn.id)->pawns, isOwnFoot);
}

Step wayOut(const Picture& picture, const Pawn& pawn, const std::optional<Target>& toward, bool forced) {
    const Enemies enemies = enemiesInSight(picture);
    if (!toward) {
        auto step = planRetreat(picture, pawn, enemies, false);
        if (!step) refuse("battle.no-way-out", pawn.name);
        step->forced = forced;
        return *step;
    }
    for (const bool offRoad : {false, true}) {
        Step step{.kind = marchStep, .target = *toward, .forced = forced, .offRoad = offRoad};
        if (leadsAway(picture, pawn, step, enemies)) return step;
    }
    refuse("battle.not-away", describe(picture.map, *toward));
}

}  // namespace

void pursueThoseWhoWithdraw(Play& play) {
    for (const auto& [id, battle] : play.world().battles) {
        for (const PawnId& one : std::set(battle.pawns)) {
            const Pawn& pawn = play.pawn(one);
            if (pawn.engaged && pawn.stance == Stance::withdraw && pawn.order.written == play.now())
                rollPursuit(play, *play.proximity(), pawn);
        }
    }
}

void settleStances(Play& play) {
    if (play.world().battles.empty()) return;
    const auto held = play.proximity();
    const Proximity& proximity = *held;
    for (const auto& [id, pawn] : play.world().pawns) {
        if (pawn.engaged) followOrders(play, proximity, pawn);
    }
    for (const auto& [id, pawn] : play.world().pawns) {
        if (pawn.engaged && mustGiveWay(play, proximity, pawn)) slipAway(play, proximity, pawn, "journal.gives-way");
    }
}

namespace {

/// He is at the table with it, so no courier is needed.
void takeStance(Play& play, const GeneralId& giver, const Field& command) {
    const GeneralId seat = seatOrCommander(play, giver, command);
    const auto stance = command["stance"].choice<Stance>();
    std::optional<Target> toward;
    if (const auto to = command.find("to")) toward = readTarget(*to, play.map);
    if (toward && stance != Stance::withdraw) refuse("battle.to-needs-withdraw");
    const Picture picture = play.picture(seat);
    const Pawn& pawn = picture.pawn({command["pawn"].word()});
    if (!pawn.engaged) refuse("battle.not-engaged", pawn.name);
    if (!play.rules.has(Capability::marches)) return play.emit(StanceTaken{pawn.id, stance, {}});
    GiveOrder order{.pawn = pawn.id, .onContact = stance};
    std::optional<Route> march;
    const auto keepOff = pawn.stance == Stance::withdraw ? std::nullopt : pawn.keepOff;
    if (stance == Stance::withdraw) {
        order = {.pawn = pawn.id, .steps = {wayOut(picture, pawn, toward, command.flagOr("forced"))}};
    } else if (stance == Stance::attack && pawn.stance != Stance::withdraw) {
        // An attack that clears the road goes on down it.
        order.steps.assign(pawn.order.steps.begin() + pawn.progress.step, pawn.order.steps.end());
        if (pawn.progress.route) march = pawn.progress.route->part(pawn.progress.along, farAway);
    }
    if (stance == Stance::withdraw && standsOnATable(play.world(), pawn.id)) {
        Battle draft = *play.world().battleOf(pawn.id);
        release(draft, pawn.id);
        record(play, draft);
    }
    const Dispatch dispatch = writeOrder(play, seat, order);
    play.emit(OrderTaken{pawn.id, dispatch.order.value_or(Order{}), OrderSource::own});
    if (march) play.emit(RoutePlanned{pawn.id, *march});
    if (stance == Stance::withdraw) {
        const Proximity proximity(play.world());
        turnAway(play, proximity, pawn);
        // A die that comes with the word has been thrown already.
        if (command.find("rolls")) rollPursuit(play, proximity, pawn);
    } else {
        play.emit(StanceTaken{pawn.id, stance, march ? keepOff : std::nullopt});
    }
}

const Declared<CommandSpec> stanceCommand({.verb = "stance",
                                           .topic = Topic::seat,
                                           .rank = 6,
                                           .by = bySeat | byUmpire,
                                           .needs = Capability::troops,
                                           .fields = {field::name("pawn", offer::pawns),
                                                      field::choice("stance", {"attack", "hold", "withdraw"}),
                                                      field::place("to").optional(), field::flag("forced").seldom()},
                                           .handler = takeStance,
                                           .about = "For an engaged pawn. `to` is a place to withdraw to. Once it is "
                                                    "clear of the enemy it rests as usual, unless `forced`"});

}  // namespace
}  // namespace estafette
