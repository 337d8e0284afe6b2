#include "core/umpire/tactics/nach_paris/system.h"

#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/settlement.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/tactics/nach_paris/aftermath.h"
#include "core/umpire/tactics/nach_paris/battlefield.h"
#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/lending.h"
#include "core/umpire/tactics/nach_paris/movement.h"
#include "core/umpire/tactics/nach_paris/quick.h"
#include "core/umpire/tactics/nach_paris/recovery.h"
#include "core/umpire/tactics/nach_paris/sequence.h"
#include "core/umpire/tactics/nach_paris/table_cup.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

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
    add(troop.cover, troop.works ? "state.in-works" : "state.in-cover");
    add(troop.marks.hit, "state.hit");
    add(troop.marks.fired, "state.fired");
    add(troop.marks.standing, "state.standing");
    add(troop.marks.checked && troop.isSteady(), "state.checked");
    add(troop.hungry, "state.hungry");
    return joined("comma", parts);
}

/// Moves each block as far as this turn's fire has sent its figures, so that nobody need enter it.
void followResults(nach_paris::Game& game, const Battlefield& ground, const Frame& frame) {
    for (Troop& troop : game.troops) {
        if (!troop.marks.hit || troop.bp == 0 || game.sequence.meleeOf(troop.name)) continue;
        const Inches full = nach_paris::fullMove(game, troop, troop.formation);
        const Troop* enemy = nach_paris::nearestEnemy(game, troop);
        if (const Inches back = nach_paris::setbackOf(game, troop); back > 0) {
            nach_paris::recoil(game, ground, troop, back);
        } else if (troop.marks.sentForward && enemy) {
            nach_paris::shift(game, ground, troop, enemy->at,
                              std::clamp(game.inchesBetween(troop, *enemy) - 1, 0.0, full));
        }
        troop.at = keptOn(frame, troop.at);
    }
}

/// Each unit now belongs to the sector that it has come to, and each melee to its defender's.
void shareOut(Battle& draft, const SectorNumbers& group, const nach_paris::Game& game) {
    for (const int number : group) draft.sector(number).sequence = {};
    for (const Troop& troop : group.size() > 1 ? std::span(game.troops) : std::span<const Troop>{})
        draft.troops.at(troop.name).sector = nearestSector(draft, group, troop.at).number;
    for (const Melee& melee : game.sequence.melees) {
        const int number = draft.troops.at(melee.defenders.front().name).sector;
        draft.sector(number).sequence.melees.push_back(melee);
        for (const auto* side : {&melee.attackers, &melee.defenders}) {
            for (const Fighter& one : *side) draft.troops.at(one.name).sector = number;
        }
    }
}

void noteArrivals(const World& world, Battle& draft, const SectorNumbers& group, Time time) {
    for (const PawnId& id : draft.pawns) {
        const Pawn& pawn = world.pawns.at(id);
        const Combatant& first = draft.troops.at(pawn.units.front().name);
        if (time > draft.opened && first.since == time && group.contains(first.sector))
            draft.account.push_back({time, first.sector, id, msg("story.comes", pawn.name)});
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

int NachParis::standsOf(const Rules& rules, const Unit& unit) const {
    return rules.charts.profile(unit.nation, unit.type).stands(unit.count);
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
        troop.cover =
            sector.frame.holds(troop.at) && troop.isSteady() && !game.isMounted(troop) && ground.covers(troop);
        troop.works = troop.cover && ground.isInWorks(troop);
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
    return {joined("space", game.lines), over, drew, joined("space", game.calls)};
}

SideId NachParis::fightOut(const World& world, const Map& map, const Rules& rules, Battle& draft,
                           const Settlement& settlement, std::string_view seed, Play* inEarnest) const {
    Battlefield ground(world, map, rules, draft);
    std::vector<const Troop*> all;
    for (const auto& [name, one] : draft.troops) {
        if (settlement.sectors.contains(one.sector)) all.push_back(&one.troop);
    }
    for (SectorNumbers group; !(group = nextToPlay(draft, settlement)).empty();) {
        const Sector first = draft.sector(*group.begin());
        auto game =
            gameOf(world, rules, draft, first, group, first.time, inEarnest ? diceOf(*inEarnest) : DiceBox{seed});
        game.talkative = false;
        for (const int number : group) {
            if (number != first.number)
                std::ranges::copy(draft.sector(number).sequence.melees, std::back_inserter(game.sequence.melees));
        }
        ground.manWorks(game, first.time);
        if (!rules.clock.turnAt(first.time).isNight()) nach_paris::playTurn(game, ground);
        const Time next = nextTurn(world, rules, first.time);
        putBack(draft, game);
        shareOut(draft, group, game);
        if (inEarnest) {
            noteDice(*inEarnest, first.time, msg("roll.quick", battleName(inEarnest->map, draft)), game.dice);
            noteArrivals(world, draft, group, first.time);
            noteTales(world, draft, game, first, true);
        }
        const Time end = rules.clock.after(first.time, 1);
        const bool nightfall = rules.clock.turnAt(end).isNight() || end == world.almanac.end;
        const SideId holder = nach_paris::holderOf(rules.charts, all, nightfall);
        for (const int number : group) endTurn(rules, draft, draft.sector(number), holder ? end : next);
        if (holder) return holder;
    }
    return {};
}

void NachParis::pursue(const World& world, const Rules& rules, Battle& draft, const Pursuit& pursuit) const {
    const Sector& sector = draft.sector(*pursuit.sectors.begin());
    auto game = gameOf(world, rules, draft, sector, pursuit.sectors, sector.time);
    nach_paris::pursue(game, pursuit.winner, ticksLeft(rules.clock, sector.time), pursuit.cutOff, pursuit.outOfReach);
    putBack(draft, game);
    noteTales(world, draft, game, sector);
}

}  // namespace estafette
