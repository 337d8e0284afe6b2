#include "core/umpire/operations/scouting.h"

#include "core/seat/knowledge/step_spec.h"
#include "core/seat/planning/dry_run.h"
#include "core/seat/planning/marching.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

/// Columns that halt for each other may be this much farther apart than the rule's distance.
constexpr Km slack = 0.05;

std::vector<const Pawn*> enemiesInTheOpen(const Play& play, const Pawn& pawn, const Line& from, Km range) {
    auto enemies = play.proximity()->enemiesWithin(pawn.side, from, range);
    std::erase_if(enemies, [&](const Pawn* enemy) { return isSheltered(play.world(), enemy->side, enemy->at()); });
    return enemies;
}

Message roughStrength(const Rules& rules, const Pawn& pawn) {
    std::map<Arm, int> counts;
    for (const Unit& unit : pawn.units) counts[rules.types.at(unit.type).arm] += unit.count;
    const int nearest = rules.reconnaissance.countedToNearest;
    std::vector<Message> parts;
    for (const auto& [arm, count] : counts) {
        const int rough = (count + nearest / 2) / nearest * nearest;
        parts.push_back(rough == 0 ? msg("some." + nameOf(arm))
                                   : msg("scout.about", msg("many." + nameOf(arm), rough)));
    }
    return joined("comma", std::move(parts));
}

void fallBackTheWayItCame(Play& play, const Pawn& pawn) {
    const Route back = pawn.progress.route.value_or(Route{pawn.at(), {}}).part(0, pawn.progress.along).reversed();
    std::vector<Step> steps(pawn.order.steps.begin() + pawn.progress.step, pawn.order.steps.end());
    steps.front() = {.kind = marchStep, .target = {{}, back.end()}};
    replaceSteps(play, pawn, std::move(steps));
    play.emit(RoutePlanned{pawn.id, back});
}

void countEnemies(Play& play, const Pawn& pawn, const std::vector<const Pawn*>& enemies) {
    const GeneralId seat = play.world().commanderOf(pawn);
    for (const Pawn* enemy : enemies) {
        Contact contact = play.world().knowledge.at(seat).contacts.at(play.world().watches.at(seat).at(enemy->id));
        contact.note = roughStrength(play.rules, *enemy);
        play.alert(pawn, msg("scout.counted", pawn.name, play.map.describe(contact.at), *contact.note));
        play.emit(SeatInformed{seat, {.contacts = {contact}}});
        play.alert(*enemy, msg("scout.probed", enemy->name));
    }
}

void skirmish(Play& play, const Pawn& pawn, std::vector<const Pawn*> enemies) {
    const ReconnaissanceRules& rules = play.rules.reconnaissance;
    std::ranges::stable_sort(enemies, {},
                             [&](const Pawn* enemy) { return english(roughStrength(play.rules, *enemy)); });
    countEnemies(play, pawn, enemies);
    const bool horse =
        std::ranges::any_of(enemies, [&](const Pawn* enemy) { return hasArm(play.rules, *enemy, Arm::cavalry); });
    const int lostFrom = horse ? rules.skirmishLostToHorseFrom : rules.skirmishLostFrom;
    RealDice real = pawn.step()->rolls;
    const Roll roll = play.roll("skirmish " + pawn.id.text, msg("roll.skirmish", pawn.name), d10,
                                real.empty() ? play.realDice : real);
    SkirmishFought fought{
        pawn.id, {}, roll, msg("scout.skirmish", pawn.name, play.map.describe(pawn.at()), describe(roll), lostFrom)};
    for (const Pawn* enemy : enemies) fought.enemies.push_back(enemy->id);
    play.emit(std::move(fought));
    std::vector<Unit> units = pawn.units;
    Unit& strongest = *std::ranges::max_element(units, {}, [&](const Unit& unit) {
        return std::pair(play.rules.types.at(unit.type).arm == Arm::cavalry, unit.lastingBp);
    });
    if (const int lost = std::min(rules.skirmishBp, strongest.lastingBp - 1); roll.face >= lostFrom && lost > 0) {
        strongest.lastingBp -= lost;
        const Message cause = msg("scout.losses", strongest.name, lost);
        play.emit(UnitsChanged{pawn.id, std::move(units), cause});
        play.tell(pawn, cause);
    }
    fallBackTheWayItCame(play, pawn);
}

Mission missionOf(const Play& play, const Pawn& pawn) {
    const Step* step = dueStep(play, pawn);
    if (!step || pawn.engaged) return Mission::none;
    if (step->isMission()) return step->spec().mission;
    const bool slipping = pawn.mission == Mission::retiring && step->kind == marchStep &&
                          !enemiesInTheOpen(play, pawn, pawn.column, play.rules.engagement.rangeKm).empty();
    return slipping ? Mission::retiring : Mission::none;
}

}  // namespace

const Pawn* enemyToProbe(const Play& play, const Pawn& scouts) {
    if (scouts.mission != Mission::scouting) return nullptr;
    const auto enemies = enemiesInTheOpen(play, scouts, {scouts.at()}, play.rules.engagement.rangeKm);
    const auto nearest = std::ranges::min_element(
        enemies, {}, [&](const Pawn* enemy) { return nearestOn(enemy->column, scouts.at()).gap; });
    return nearest == enemies.end() ? nullptr : *nearest;
}

void updateMission(Play& play, const Pawn& pawn) {
    // Its units may have changed since the order was written.
    if (const Step* step = dueStep(play, pawn)) {
        if (const auto bar = step->spec().barTo(play.rules, pawn)) giveUp(play, pawn, *bar);
    }
    if (const Mission mission = missionOf(play, pawn); mission != pawn.mission)
        play.emit(MissionChanged{pawn.id, mission});
}

void steerScouts(Play& play) {
    constexpr double longestWayRound = 3;
    if (play.rules.clock.turnAt(play.now()).isNight()) return;
    for (const auto& [id, pawn] : play.world().pawns) {
        const Pawn* enemy = pawn.progress.route ? enemyToProbe(play, pawn) : nullptr;
        if (!enemy) continue;
        const Km range = play.rules.engagement.rangeKm;
        const Km closes = play.rules.reconnaissance.scoutClosesKm;
        if (nearestOn(pawn.progress.route->part(pawn.progress.along, pawn.progress.along + 2 * range).line(),
                      enemy->column)
                .gap < closes)
            continue;
        const Step toward{
            .kind = marchStep, .target = {{}, nearestOn(enemy->column, pawn.at()).point}, .offRoad = true};
        const auto route = planRoute(play.picture(pawn), pawn, toward, pawn.at());
        if (route && route->length() <= longestWayRound * range) {
            reroute(play, pawn, *route);
        } else {
            play.alert(pawn, msg("scout.cannot-close", pawn.name, play.map.describe(toward.target.at)));
            fallBackTheWayItCame(play, pawn);
        }
    }
}

void fightSkirmishes(Play& play) {
    if (play.rules.clock.turnAt(play.rules.clock.after(play.now(), -1)).isNight()) return;
    for (const auto& [id, pawn] : play.world().pawns) {
        if (pawn.mission != Mission::scouting) continue;
        auto enemies = enemiesInTheOpen(play, pawn, pawn.column, play.rules.reconnaissance.scoutClosesKm + slack);
        std::erase_if(enemies, [&](const Pawn* enemy) {
            return !play.world().watches.at(play.world().commanderOf(pawn)).contains(enemy->id);
        });
        if (!enemies.empty()) skirmish(play, pawn, enemies);
    }
}

namespace {

std::optional<Message> barToScouting(const Rules& rules, const Pawn& pawn) {
    const auto scouts = [&](const Unit& unit) {
        return rules.types.at(unit.type).arm == Arm::cavalry &&
               !rules.nations.at(unit.nation).neverScout.contains(unit.type);
    };
    if (!isCavalry(rules, pawn)) return msg("scout.not-mounted", pawn.name);
    if (std::ranges::none_of(pawn.units, scouts)) return msg("scout.untrained", pawn.name);
    return std::nullopt;
}

void previewScouting(DryRun& run, const Step& step) {
    run.note(msg("preview.scout", run.picture.rules.reconnaissance.scoutClosesKm));
    run.playMarch(step);
}

const Declared<StepSpec> scoutSpec({.key = "scout",
                                    .rank = 7,
                                    .fields = {field::place("scout"), field::places("via").optional().seldom(),
                                               field::flag("forced").seldom()},
                                    .about = "A deep reconnaissance toward that place",
                                    .going = StepSpec::Going::byRoute,
                                    .mission = Mission::scouting,
                                    .die = d10,
                                    .barred = barToScouting,
                                    .preview = previewScouting});

}  // namespace
}  // namespace estafette
