#include "core/umpire/tactics/nach_paris/prompts.h"

#include "core/umpire/battle/figures.h"
#include "core/umpire/battle/players.h"
#include "core/umpire/tactics/nach_paris/lending.h"
#include "core/umpire/tactics/nach_paris/movement.h"
#include "core/umpire/tactics/nach_paris/system.h"

namespace estafette {
namespace {

using nach_paris::Game;

bool isMoving(Phase phase) {
    return phase == Phase::firstMove || phase == Phase::secondMove;
}

/// One side's view of a table in the phase in hand.
class Prompter {
public:
    Prompter(const Game& game, const Surroundings& around, const Battle& battle, const Sector& sector,
             const SideId& side)
        : game_(game), battle_(battle), sector_(sector), lookout_(around, battle, sector, side) {
        for (const Troop& troop : game.troops) {
            if (troop.side != side && lookout_.sees(battle.troops.at(troop.name))) enemies_.push_back(&troop);
        }
    }

    /// Neither its ammunition nor its hunger counts, since the enemy would notice a phase being passed over.
    [[nodiscard]] bool isCalledOn(const Troop& troop) const {
        const Sequence& sequence = game_.sequence;
        const Combatant& one = battle_.troops.at(troop.name);
        if (one.since > sector_.time || !sector_.frame.holds(troop.at)) return false;
        if (isMoving(sequence.phase)) {
            const bool first = sequence.phase == Phase::firstMove;
            return troop.bp > 0 &&
                   (sequence.drawn ? troop.pawn == sequence.drawn : (troop.side == sequence.first) == first);
        }
        const Melee* melee = sequence.meleeOf(troop.name);
        if (sequence.phase == Phase::melee) return melee && !melee->fought;
        // An assistant need not keep the plan up to date, so only he can tell that nobody is in sight.
        return isToFire(game_, troop) && (!enemies_.empty() || !sector_.byPlayers);
    }

    /// At whoever charges it. Else the same again if it can be; and else at the nearest enemy that it sees, is steady,
    /// and is not yet crowded with fire.
    [[nodiscard]] std::optional<ShotView> likelyShot(const Troop& firer, bool byName) {
        const Combatant& one = battle_.troops.at(firer.name);
        auto shot = shotAgain(game_, battle_, one);
        const auto last = std::ranges::find_if(
            enemies_, [&](const Troop* enemy) { return shot && enemy->name == one.lastShot->target; });
        const Troop* target = last != enemies_.end() && (*last)->isSteady() ? *last : nearestInRange(firer);
        if (!target && last != enemies_.end()) target = *last;
        if (const Troop* charger = chargerOf(firer)) target = charger;
        if (!target) return std::nullopt;
        const bool again = shot && last != enemies_.end() && target == *last;
        if (!again) {
            const Inches inches = std::min(std::ceil(game_.inchesBetween(firer, *target)), reachOf(game_, firer));
            shot = {.inches = inches, .cover = target->cover, .works = target->cover && target->works};
        }
        ++firers_[target];
        return ShotView{byName ? target->name : figureId(battle_.troops.at(target->name)),
                        shot->inches,
                        shot->cover,
                        shot->works,
                        shot->flank,
                        again};
    }

private:
    [[nodiscard]] const Troop* chargerOf(const Troop& firer) const {
        const Melee* melee = game_.sequence.meleeOf(firer.name);
        const auto charger = std::ranges::find_if(enemies_, [&](const Troop* enemy) {
            return melee && game_.sequence.meleeOf(enemy->name) == melee && !game_.isLocked(*enemy);
        });
        return charger == enemies_.end() ? nullptr : *charger;
    }

    [[nodiscard]] const Troop* nearestInRange(const Troop& firer) {
        const Troop* best = nullptr;
        const auto rank = [&](const Troop* enemy) {
            return std::tuple(!enemy->isSteady(), firers_[enemy] + (enemy->marks.hit ? 1 : 0),
                              game_.inchesBetween(firer, *enemy), battle_.troops.at(enemy->name).mark);
        };
        for (const Troop* enemy : enemies_) {
            const bool open = game_.inchesBetween(firer, *enemy) <= reachOf(game_, firer) && !game_.isLocked(*enemy);
            if (open && (!best || rank(enemy) < rank(best)) && lookout_.seesFrom(firer.at, enemy->at)) best = enemy;
        }
        return best;
    }

    const Game& game_;
    const Battle& battle_;
    const Sector& sector_;
    Lookout lookout_;
    std::vector<const Troop*> enemies_;
    std::map<const Troop*, int> firers_;
};

const Troop& troopIn(const Game& game, const std::string& name) {
    return *std::ranges::find(game.troops, name, &Troop::name);
}

}  // namespace

bool isToFire(const Game& game, const Troop& troop) {
    const auto& weapon = game.profile(troop).weapon;
    return weapon && game.sequence.phase == (weapon->gun ? Phase::artillery : Phase::fire) &&
           !nach_paris::barToFire(game, troop);
}

std::optional<nach_paris::Shot> shotAgain(const Game& game, const Battle& battle, const Combatant& firer) {
    if (!firer.lastShot) return std::nullopt;
    const LastShot& last = *firer.lastShot;
    const Combatant& target = battle.troops.at(last.target);
    if (target.sector != firer.sector || target.troop.bp == 0) return std::nullopt;
    const Km closer = distance(last.from, last.to) - distance(firer.troop.at, target.troop.at);
    const Inches inches = std::abs(closer) < hair
                              ? last.inches
                              : std::max(1.0, std::round(last.inches - closer / game.charts.scale.inchKm));
    if (inches > reachOf(game, troopIn(game, firer.troop.name)) + hair) return std::nullopt;
    const Troop& foe = target.troop;
    const bool stood = foe.at == last.to && !foe.marks.moved && foe.isSteady();
    return nach_paris::Shot{.inches = inches,
                            .cover = stood ? last.cover : foe.cover,
                            .flank = stood && last.flank && firer.troop.at == last.from && !firer.troop.marks.moved,
                            .column = foe.formation == Formation::march,
                            .works = stood ? last.works : foe.cover && foe.works};
}

/// Anyone may roll for initiative, and everyone on the table must say that the turn is over.
std::set<PawnId> NachParis::calledOn(const Surroundings& around, const Battle& battle, const Sector& sector) const {
    if (!sector.isMidTurn()) return {};
    if (sector.sequence.phase == Phase::rally) {
        const auto present = pawnsOnTable(battle, sector);
        return present.empty() ? pawnsAt(battle, sector) : present;
    }
    const Game game = gameOf(around.world, around.rules, battle, sector, {sector.number}, always);
    std::map<SideId, Prompter> sides;
    std::set<PawnId> pawns;
    for (const Troop& troop : game.troops) {
        if (sides.try_emplace(troop.side, game, around, battle, sector, troop.side).first->second.isCalledOn(troop))
            pawns.insert(troop.pawn);
    }
    return pawns;
}

void NachParis::prompt(const Surroundings& around, const Battle& battle, const Sector& sector, const SideId& reader,
                       SectorView& sheet) const {
    if (!sector.isMidTurn()) return;
    const Game game = gameOf(around.world, around.rules, battle, sector, {sector.number}, always);
    std::map<SideId, Prompter> sides;
    for (ContingentView& one : sheet.contingents) {
        Prompter& prompter =
            sides.try_emplace(one.side, game, around, battle, sector, game.bannerOf(one.side)).first->second;
        for (TroopView& line : one.troops) {
            const Troop& troop = troopIn(game, line.name);
            const bool inRally = game.sequence.phase == Phase::rally && troop.bp > 0 && !troop.marks.tended &&
                                 !game.sequence.meleeOf(troop.name);
            line.called = inRally ? !troop.isSteady() || line.mayRebuild : prompter.isCalledOn(troop);
            const bool toMove = line.called && isMoving(game.sequence.phase) &&
                                !(troop.marks.moved && troop.activity != Activity::halted);
            line.mayAdvance = toMove && !nach_paris::barToMove(game, troop, nach_paris::Heading::forward);
            line.mayRetire = toMove && !nach_paris::barToMove(game, troop, nach_paris::Heading::back);
            if (line.called && troop.ammunition > 0 && isToFire(game, troop))
                line.shot = prompter.likelyShot(troop, !reader);
        }
    }
}

}  // namespace estafette
