#include "core/umpire/tactics/nach_paris/system.h"

#include "core/umpire/battle/layout.h"

#include "core/umpire/battle/table_clock.h"
#include "core/umpire/tactics/nach_paris/action.h"
#include "core/umpire/tactics/nach_paris/aftermath.h"
#include "core/umpire/tactics/nach_paris/battlefield.h"
#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/footwork.h"
#include "core/umpire/tactics/nach_paris/lending.h"
#include "core/umpire/tactics/nach_paris/recovery.h"
#include "core/umpire/tactics/nach_paris/sequence.h"
#include "core/umpire/tactics/nach_paris/table_cup.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// How far this turn's fire has sent it.
Inches sentBack(const nach_paris::Game& game, const Troop& troop) {
    const bool held = game.sequence.meleeOf(troop.name) && troop.isSteady();
    return troop.marks.hit && !held ? nach_paris::setbackOf(game, troop) : 0;
}

Message stateOf(const nach_paris::Game& game, const Troop& troop) {
    if (troop.bp == 0) return msg("state.destroyed");
    std::vector<Message> parts;
    const auto add = [&](bool so, const std::string& key) {
        if (so) parts.push_back(msg(key));
    };
    const Melee* melee = game.sequence.meleeOf(troop.name);
    add(!troop.isSteady(), "state." + nameOf(troop.nerve));
    if (melee)
        add(true, melee->find(troop.name)->charging ? "state.charging"
                  : melee->rounds > 0               ? "state.in-melee"
                                                    : "state.pinned");
    add(troop.isSteady() && !melee && troop.activity != Activity::halted, "activity." + nameOf(troop.activity));
    add(troop.formation != Formation::line, "formation." + nameOf(troop.formation));
    add(troop.cover, troop.works ? troop.heavyWorks ? "state.in-heavy-works" : "state.in-works" : "state.in-cover");
    add(troop.marks.hit, "state.hit");
    if (const Inches back = sentBack(game, troop); back > 0 && game.sequence.phase != Phase::rally)
        parts.push_back(msg("state.sent-back", back));
    add(troop.marks.fired, "state.fired");
    add(troop.marks.standing, "state.standing");
    add(troop.marks.checked && troop.isSteady(), "state.checked");
    add(troop.hungry, "state.hungry");
    return joined("comma", parts);
}

/// They end an inch behind it.
void pursuersFollow(nach_paris::Game& game, const Melee& melee, const Troop& quarry, Point from) {
    for (const auto* side : {&melee.attackers, &melee.defenders}) {
        for (const Fighter& one : *side) {
            Troop& troop = game.troop(one.name);
            if (troop.side != quarry.side && quarry.at != from)
                troop.at = rounded(quarry.at + heading(quarry.at, from) * game.charts.scale.inchKm);
        }
    }
}

/// Moves each block as far as this turn's fire has sent its figures, so that nobody need enter it.
void followResults(nach_paris::Game& game, const Battlefield& ground, const Frame& frame) {
    for (Troop& troop : game.troops) {
        const Melee* melee = game.sequence.meleeOf(troop.name);
        if (!troop.marks.hit || troop.bp == 0 || (melee && troop.isSteady())) continue;
        const Point from = troop.at;
        const Inches full = nach_paris::fullMove(game, troop, troop.formation);
        const Troop* enemy = nach_paris::nearestEnemy(game, troop);
        if (const Inches back = sentBack(game, troop); back > 0) {
            nach_paris::recoil(game, ground, troop, back);
        } else if (troop.marks.sentForward && enemy) {
            nach_paris::shift(game, ground, troop, enemy->at,
                              std::clamp(game.inchesBetween(troop, *enemy) - 1, 0.0, full));
        }
        troop.at = keptOn(frame, troop.at);
        if (melee) pursuersFollow(game, *melee, troop, from);
    }
}

/// The same rules, with no table.
class QuickSettlement : public NachParis {
public:
    Method key() const override { return {"quick"}; }
};

const Declared<TacticalSystem, NachParis> nachParis;
const Declared<TacticalSystem, QuickSettlement> quickSettlement;

}  // namespace

double NachParis::cmPerKm(const Charts& charts) const {
    constexpr double cmInAnInch = 2.54;
    return cmInAnInch / charts.scale.inchKm;
}

int NachParis::standsOf(const Rules& /*rules*/, const Unit& /*unit*/, const Troop& troop) const {
    return troop.stands;
}

void NachParis::describe(const Rules& rules, const Battle& battle, const Troop& troop, Inches sight,
                         TroopView& line) const {
    const nach_paris::Game game(rules.charts, {troop}, battle.findSector(battle.troops.at(troop.name).sector)->sequence,
                                {}, nach_paris::Dice());
    const Troop& lent = game.troops.front();
    const Weapon weapon = game.profile(lent).weapon.value_or(Weapon{});
    line.weapon = weapon.name;
    line.range = std::min(weapon.range, sight);
    line.shortRange = std::min(weapon.longFrom, sight);
    line.state = worded(stateOf(game, lent));
    line.gun = weapon.gun;
    line.mayFire = weapon.range > 0 && troop.ammunition > 0 && !nach_paris::barToFire(game, lent);
    line.mayRebuild = troop.bp > 0 && !troop.marks.tended && !nach_paris::barToRebuild(game, lent);
}

/// Those who start in a wood, a village or a fieldwork are in cover.
void NachParis::setUp(const Play& play, Battle& draft, const Sector& sector) const {
    auto game = gameOf(play.world(), play.rules, draft, sector, {sector.number}, sector.time);
    Battlefield ground(play.world(), play.map, play.rules, draft);
    ground.manWorks(game, sector.time);
    for (Troop& troop : game.troops) {
        ground.shelter(game, troop, nullptr);
        if (!sector.frame.holds(troop.at)) troop.cover = troop.works = false;
    }
    putBack(draft, game);
}

TacticalSystem::PhaseEnd NachParis::endPhase(Play& play, Battle& draft, Sector& sector, int seconds) const {
    auto game = liveGame(play, draft, sector, {sector.number});
    const bool drew = moveByCup(play, draft, sector, game);
    const bool over = !drew && nach_paris::endPhase(game, seconds);
    if (sector.byPlayers && game.sequence.phase == Phase::rally)
        followResults(game, Battlefield(play.world(), play.map, play.rules, draft), sector.frame);
    bookGame(play, draft, sector, game, sectorName(play.map, draft, sector));
    const auto told = [](const std::vector<Message>& all) { return all.empty() ? joined("space", all) : inLines(all); };
    return {told(game.lines), over, drew, told(game.calls)};
}

void NachParis::pursue(const World& world, const Rules& rules, Battle& draft, const Pursuit& pursuit) const {
    const Sector& sector = draft.sector(*pursuit.sectors.begin());
    auto troops = troopsOf(draft, pursuit.sectors, sector.time);
    std::erase_if(troops, [&](const Troop& troop) { return pursuit.absent.contains(troop.pawn); });
    auto game = gameWith(world, rules, draft, sector, std::move(troops), {});
    nach_paris::pursue(game, game.bannerOf(pursuit.winner), ticksLeft(rules.clock, sector.time), pursuit.cutOff,
                       pursuit.outOfReach);
    putBack(draft, game);
    noteTales(world, draft, game, sector);
}

}  // namespace estafette
