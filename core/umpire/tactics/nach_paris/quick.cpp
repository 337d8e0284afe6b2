#include "core/umpire/tactics/nach_paris/quick.h"

#include <algorithm>
#include <set>

#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/footwork.h"
#include "core/umpire/tactics/nach_paris/manoeuvre.h"
#include "core/umpire/tactics/nach_paris/melee.h"
#include "core/umpire/tactics/nach_paris/recovery.h"
#include "core/umpire/tactics/nach_paris/sequence.h"

namespace estafette::nach_paris {
namespace {

/// Only the enemy's front is in view. Of that: whoever is closing with it, then troops before guns, then the nearest.
/// Those already hit come after, and runners last.
Troop* targetFor(Game& game, const Terrain& terrain, const Troop& firer, const std::vector<int>& shotsAt, bool gun) {
    const Troop* nearest = nearestInSight(game, terrain, firer, reachOf(game, firer));
    if (!nearest) return nullptr;
    const Inches front = game.inchesBetween(firer, *nearest) + game.charts.quick.front;
    const Km reach = std::min(reachOf(game, firer), front) * game.charts.scale.inchKm;
    Troop* best = nullptr;
    std::pair<int, Km> least{std::numeric_limits<int>::max(), farAway};
    for (Troop& other : game.troops) {
        const Km km = distance(firer.at, other.at);
        if (km > reach || other.bp == 0 || other.side == firer.side ||
            shotsAt[game.indexOf(other)] >= game.charts.quick.onOneTarget || game.isLocked(other))
            continue;
        const bool close = km <= game.charts.quick.close * game.charts.scale.inchKm;
        const bool guns = gun && game.profile(other).arm == Arm::artillery;
        const std::pair rank{!other.isSteady() ? 4 : other.marks.hit ? 3 : close ? 0 : guns ? 2 : 1, km};
        if (rank >= least || (&other != nearest && !terrain.sees(firer.at, other.at))) continue;
        best = &other;
        least = rank;
    }
    return best;
}

/// A steady enemy who is close, and in sight.
const Troop* closeInSight(const Game& game, const Terrain& terrain, const Troop& troop) {
    const Troop* enemy = nearestInSight(game, terrain, troop, std::min(game.charts.quick.close, game.conditions.sight));
    return enemy && enemy->isSteady() ? enemy : nullptr;
}

/// Guns keep their ammunition until somebody's infantry or cavalry has come on in earnest, if there is any.
bool isJoined(const Game& game, const Terrain& terrain) {
    const auto comesOn = [&](const Troop& troop) {
        const Arm arm = game.profile(troop).arm;
        return troop.isSteady() && (arm == Arm::infantry || arm == Arm::cavalry);
    };
    return std::ranges::none_of(game.troops, comesOn) || std::ranges::any_of(game.troops, [&](const Troop& troop) {
               return comesOn(troop) && closeInSight(game, terrain, troop);
           });
}

/// Whoever is close to the enemy, and in his sight, loses men to skirmishers and stray shots, whatever the dice do.
/// Attackers lose the most.
void skirmish(Game& game, const Terrain& terrain) {
    for (Troop& troop : game.troops) {
        const Troop* enemy = troop.bp > 0 ? closeInSight(game, terrain, troop) : nullptr;
        if (!enemy) continue;
        const double exposed = std::min(troop.present(), 2 * enemy->present()) *
                               std::min(exposureOf(troop), troop.attitude == Stance::attack ? 1 : 0.5);
        troop.bleed(game.charts.losses.menToSkirmishers * exposed / troop.fullMen());
    }
}

/// Farther off, every shot costs half as many, though it may shake nobody.
void gall(const Charts& charts, Troop& target) {
    target.bleed(charts.losses.menToSkirmishers / 2 * exposureOf(target) * target.present() / target.fullMen());
}

void fireAll(Game& game, const Terrain& terrain, bool guns) {
    if (guns && !isJoined(game, terrain)) return;
    if (!guns) skirmish(game, terrain);
    std::vector<int> shotsAt(game.troops.size());
    // A unit faces the first who fires at it, and is taken in flank by anyone who is behind that front.
    std::vector<Point> fronts(game.troops.size());
    for (const bool first : {true, false}) {
        for (Troop& firer : game.troops) {
            const auto& weapon = game.profile(firer).weapon;
            if (!weapon || weapon->gun != guns || (firer.side == game.sequence.first) != first ||
                firer.ammunition == 0 || barToFire(game, firer))
                continue;
            Troop* target = targetFor(game, terrain, firer, shotsAt, guns);
            if (!target) continue;
            const Point from = heading(target->at, firer.at);
            Point& front = fronts[game.indexOf(*target)];
            if (shotsAt[game.indexOf(*target)]++ == 0) front = from;
            const Inches inches = game.inchesBetween(firer, *target);
            if (inches > game.charts.quick.close) gall(game.charts, *target);
            const bool column = target->formation == Formation::march;
            // Infantry that is standing still lies down, unless those who fire at it might charge.
            const bool lying = !column && target->isSteady() && !target->marks.moved &&
                               game.profile(*target).arm == Arm::infantry &&
                               (guns || terrain.isRiverBetween(firer.at, target->at));
            fire(game, firer, *target,
                 {.inches = inches,
                  .cover = target->cover || lying,
                  .flank = dot(front, from) < 0,
                  .column = column,
                  .works = target->cover && target->works});
        }
    }
}

/// Makes the moves that the results since `from` call for: once for each unit, by the last of them.
void displace(Game& game, const Terrain& terrain, std::size_t from) {
    std::map<std::size_t, Tale> last;
    for (std::size_t i = from; i < game.tales.size(); ++i) {
        if (game.tales[i].cause != Cause::none) last[game.tales[i].troop] = game.tales[i];
    }
    for (const auto& [index, tale] : last) {
        Troop& troop = game.troops[index];
        const Deed deed = tale.deed;
        if (troop.bp > 0 && !troop.isSteady() && tale.cause == Cause::melee &&
            game.profile(troop).arm == Arm::artillery) {
            game.lose(troop, troop.bp);
            troop.giveUp(static_cast<int>(troop.stragglers * game.charts.losses.stragglersTaken));
            game.tell(troop, Deed::isOverrun);
        }
        if (deed == Deed::isHalted) continue;
        if (troop.bp == 0 || game.sequence.meleeOf(troop.name)) continue;
        const Inches full = fullMove(game, troop, troop.formation);
        const Troop* enemy = nearestEnemy(game, troop);
        if (!troop.isSteady() || deed == Deed::fallsBack) {
            recoil(game, terrain, troop, troop.isSteady() ? full / 2 : full);
        } else if (deed == Deed::rushesForward && enemy) {
            const Inches gap = game.inchesBetween(troop, *enemy) - 1;
            shift(game, terrain, troop, enemy->at, std::clamp(gap, 0.0, full));
            if (game.inchesBetween(troop, *enemy) < 2 && !barToCharge(game, troop, *enemy))
                charge(game, troop, game.troops[game.indexOf(*enemy)], false);
        }
    }
}

bool isOutOfRange(const Game& game, const Troop& troop) {
    return std::ranges::none_of(game.troops, [&](const Troop& enemy) {
        return enemy.isSteady() && enemy.side != troop.side && game.inchesBetween(troop, enemy) <= reachOf(game, enemy);
    });
}

/// Each commander reaches one unit in a turn. None is rebuilt to more than its men are worth.
void recover(Game& game) {
    std::set<PawnId> busy;
    for (Troop& troop : game.troops) {
        if (troop.bp == 0 || troop.marks.tended || game.sequence.meleeOf(troop.name)) continue;
        if (!troop.isSteady()) {
            if (busy.insert(troop.pawn).second) rally(game, troop);
        } else if (troop.bp * troop.fullMen() < troop.fullBp * troop.present() && !barToRebuild(game, troop) &&
                   isOutOfRange(game, troop)) {
            rebuild(game, troop);
        }
        const bool hasCaisson = troop.caissons < game.charts.rebuilding.caissons && troop.boxes > 0;
        if (troop.isSteady() && troop.ammunition == 0 && hasCaisson && !troop.marks.fired && !troop.marks.hit)
            resupply(game, troop);
    }
}

/// A pawn whose infantry has lost too many men since it was sent in, or is all spent, goes over to holding.
void callOffAttacks(Game& game) {
    struct Assault {
        int sent = 0;
        int left = 0;
        bool able = false;
    };
    std::map<PawnId, Assault> assaults;
    for (const Troop& troop : game.troops) {
        if (troop.attitude != Stance::attack || !troop.post || game.profile(troop).arm != Arm::infantry) continue;
        Assault& assault = assaults[troop.pawn];
        assault = {assault.sent + troop.post->men, assault.left + troop.present(),
                   assault.able || !isSpent(game.charts, troop)};
    }
    std::erase_if(assaults, [&](const auto& entry) {
        return entry.second.able && entry.second.left > entry.second.sent * (1 - game.charts.quick.callOffShare);
    });
    for (Troop& troop : game.troops) {
        if (assaults.empty() || !troop.post || !assaults.contains(troop.pawn)) continue;
        troop.attitude = Stance::hold;
        troop.post->calledOff = true;
        game.tell(troop, Deed::callsOff);
    }
}

}  // namespace

void playTurn(Game& game, const Terrain& terrain) {
    for (bool over = false; !over; over = endPhase(game)) {
        const std::size_t before = game.tales.size();
        const Phase phase = game.sequence.phase;
        if (phase == Phase::firstMove || phase == Phase::secondMove) moveTroops(game, terrain);
        if (phase == Phase::artillery || phase == Phase::fire) fireAll(game, terrain, phase == Phase::artillery);
        if (phase == Phase::melee) fightMelees(game);
        if (phase == Phase::rally) recover(game);
        displace(game, terrain, before);
    }
    callOffAttacks(game);
}

}  // namespace estafette::nach_paris
