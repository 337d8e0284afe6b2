#include "core/umpire/tactics/nach_paris/manoeuvre.h"

#include <algorithm>
#include <set>

#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/footwork.h"

namespace estafette::nach_paris {
namespace {

class Staff {
public:
    Staff(Game& game, const Terrain& terrain)
        : game_(game), terrain_(terrain), quick_(game.charts.quick), feet_(game, terrain), faced_(game.troops.size()) {}

    void moveAll() {
        std::vector<Outlook> movers;
        for (Troop& troop : game_.troops) {
            if (troop.bp == 0) continue;
            const bool moving = (troop.side == game_.sequence.first) == (game_.sequence.phase == Phase::firstMove);
            if (moving) movers.push_back({&troop});
            if (moving && isFoot(troop) && !isDone(troop)) withFoot_.insert(troop.side);
            // Sides that move together may be enemies too.
            if (troop.isSteady() && (!moving || game_.conditions.chiefs.size() > 2))
                enemies_.push_back({&troop, troop.at, game_.profile(troop).arm});
        }
        for (Outlook& mover : movers) lookOut(mover);
        std::erase_if(movers, [](const Outlook& mover) { return !mover.any; });
        // The foremost choose their enemies first, and those behind make a second line.
        std::ranges::stable_sort(movers, {}, [](const Outlook& mover) { return mover.any.inches; });
        for (const Outlook& mover : movers) {
            // One that the players moved before the battle was handed over has had its move.
            const Marks& marks = mover.troop->marks;
            if (!marks.moved && !marks.reformed && !barToMove(game_, *mover.troop, Heading::back)) moveOne(mover);
        }
        for (const Enemy& enemy : enemies_) {
            if (!game_.isLocked(*enemy.troop) && game_.sequence.meleeOf(enemy.troop->name))
                terrain_.shelter(game_, *enemy.troop, nearestEnemy(game_, *enemy.troop));
        }
    }

private:
    struct Enemy {
        Troop* troop;
        Point at;
        Arm arm;
        const Troop* facing = nullptr;  ///< The nearest of the moving side's infantry,
        Inches fromFoot = farAway;      ///< and how far that is.
    };
    struct Sighted {
        Troop* troop = nullptr;
        Inches inches = farAway;
        explicit operator bool() const { return troop != nullptr; }
    };
    /// A unit, and its nearest enemies as the phase begins.
    struct Outlook {
        Troop* troop;
        Sighted any;
        Sighted foot;
        Sighted guns;
    };

    [[nodiscard]] bool is(const Troop& troop, Arm arm) const { return game_.profile(troop).arm == arm; }
    [[nodiscard]] bool isFoot(const Troop& troop) const { return is(troop, Arm::infantry); }
    [[nodiscard]] bool isDone(const Troop& troop) const {
        return isSpent(game_.charts, troop) || (troop.ammunition == 0 && !is(troop, Arm::cavalry));
    }
    [[nodiscard]] Inches inchesOf(Km km) const { return km / game_.charts.scale.inchKm; }
    [[nodiscard]] Inches shortRangeOf(const Troop& troop) const {
        const auto& weapon = game_.profile(troop).weapon;
        return weapon ? std::min(weapon->longFrom, reachOf(game_, troop)) : 0;
    }
    [[nodiscard]] const Enemy& entryOf(const Troop& troop) const {
        return *std::ranges::lower_bound(enemies_, &troop, std::less<const Troop*>(), &Enemy::troop);
    }

    void lookOut(Outlook& mover) {
        const Troop& troop = *mover.troop;
        const bool stands = isFoot(troop) && troop.isSteady() && !isDone(troop);
        const bool mixed = game_.conditions.chiefs.size() > 2;
        const double perKm = inchesOf(1);
        for (Enemy& enemy : enemies_) {
            if (mixed && enemy.troop->side == troop.side) continue;
            const Point apart = enemy.at - troop.at;
            const Sighted seen{enemy.troop, std::sqrt(dot(apart, apart)) * perKm};
            if (stands && seen.inches < enemy.fromFoot)
                std::tie(enemy.facing, enemy.fromFoot) = std::pair(&troop, seen.inches);
            if (seen.inches < mover.any.inches) mover.any = seen;
            if (enemy.arm == Arm::infantry && seen.inches < mover.foot.inches) mover.foot = seen;
            if (enemy.arm == Arm::artillery && seen.inches < mover.guns.inches) mover.guns = seen;
        }
    }

    void moveOne(const Outlook& view) {
        Troop& troop = *view.troop;
        const Troop& enemy = *view.any.troop;
        const bool covered = troop.cover;
        if (troop.attitude == Stance::withdraw) {
            if (feet_.retire(troop, enemy, farAway)) game_.tell(troop, Deed::withdraws);
        } else if (isDone(troop) || !fights(game_.profile(troop).arm)) {
            feet_.retire(troop, enemy, quick_.reserve + quick_.close - view.any.inches);
        } else if (!troop.isSteady()) {
            feet_.retire(troop, enemy, quick_.reserve - view.any.inches);
        } else if (is(troop, Arm::artillery)) {
            serveGuns(troop, view);
        } else if (is(troop, Arm::cavalry)) {
            leadHorse(troop, view);
        } else if (troop.attitude == Stance::attack) {
            attackOnFoot(troop, view);
        } else {
            defendOnFoot(troop, view);
        }
        if (troop.formation == Formation::march && !troop.marks.moved && troop.isSteady())
            move(game_, troop, {.heading = Heading::nowhere, .formation = Formation::line});
        terrain_.shelter(game_, troop, &enemy);
        // Cover that the enemy holds must first be won.
        if (!covered && !troop.works && enemy.cover && game_.inchesBetween(troop, enemy) < quick_.seek)
            troop.cover = false;
    }

    /// To the first spot, at that range or nearer, from which it can see the enemy.
    void closeWith(const Outlook& view, const Troop& enemy, Inches to, Inches least) {
        Troop& troop = *view.troop;
        const Inches gap = game_.inchesBetween(troop, enemy);
        const bool arriving = gap - to < fullMove(game_, troop, Formation::line);
        if (arriving) to = std::min(to, gap);
        while (arriving && to > least && !terrain_.sees(between(enemy.at, troop.at, to / gap), enemy.at))
            to -= 2 * contact;
        feet_.advance(troop, enemy, std::max(to, std::min(least, gap)), view.any.inches);
    }

    /// The nearest of those that pass, and that fewer than the most units are already facing.
    template <class Test>
    Troop* choose(const Troop& troop, Inches within, Test passes) {
        Troop* best = nullptr;
        double least = std::pow(within * game_.charts.scale.inchKm, 2) + hair;
        for (const Enemy& enemy : enemies_) {
            const double squared = dot(enemy.at - troop.at, enemy.at - troop.at);
            if (squared >= least || faced_[game_.indexOf(*enemy.troop)] >= quick_.onOneTarget ||
                enemy.troop->side == troop.side || !passes(enemy))
                continue;
            best = enemy.troop;
            least = squared;
        }
        if (best) ++faced_[game_.indexOf(*best)];
        return best;
    }

    /// Horse that keeps its distance is not worth marching after, while there is any other enemy.
    static const Sighted& objectiveOf(const Outlook& view) {
        const Sighted& nearer = view.foot.inches <= view.guns.inches ? view.foot : view.guns;
        return nearer ? nearer : view.any;
    }

    /// Guns that have no infantry with them limber up as the enemy's comes on. Others find something to fire at, but
    /// do not go out in front of their own line to do so.
    void serveGuns(Troop& troop, const Outlook& view) {
        if (view.foot.inches < quick_.close && entryOf(*view.foot.troop).fromFoot > view.foot.inches + quick_.seek &&
            !troop.works)
            return void(feet_.retire(troop, *view.foot.troop, farAway));
        const Sighted& objective = objectiveOf(view);
        const Enemy& front = entryOf(*objective.troop);
        const bool attacks = troop.attitude == Stance::attack;
        const Inches least = std::clamp(front.fromFoot, quick_.close / 2, quick_.close + contact);
        const Inches to = std::max(shortRangeOf(troop), least);
        if (!attacks && (troop.works || front.fromFoot > reachOf(game_, troop) ||
                         objective.inches > front.fromFoot + quick_.relief))
            return;
        if (objective.inches < (attacks ? to : reachOf(game_, troop)) + contact &&
            nearestInSight(game_, terrain_, troop, reachOf(game_, troop)))
            return;
        if (attacks) return closeWith(view, *objective.troop, to, least);
        const Inches behind = std::max(quick_.seek / 2, to - front.fromFoot);
        feet_.advance(troop, *front.facing, behind, farAway);
    }

    /// Infantry wins the fire fight first. It charges guns, the weakened, and those whom its fire cannot shift.
    void attackOnFoot(Troop& troop, const Outlook& view) {
        const Sighted& nearest = objectiveOf(view);
        const bool mounted = game_.isMounted(*nearest.troop);
        Troop* target = choose(troop, nearest.inches + quick_.sidestep,
                               [&](const Enemy& enemy) { return game_.isMounted(*enemy.troop) == mounted; });
        if (!target) return feet_.advance(troop, *nearest.troop, quick_.reserve, view.any.inches);

        const Inches range = shortRangeOf(troop);
        const bool closed = game_.inchesBetween(troop, *target) <= range + contact;
        const bool ripe =
            !isFoot(*target) || target->formation == Formation::march ||
            (troop.stands >= target->stands &&
             (target->bp < troop.bp || (closed && (target->cover || faced_[game_.indexOf(*target)] > 1))));
        if (mounted || !ripe || !feet_.tryCharge(troop, *target)) closeWith(view, *target, range, 2 * contact);
    }

    /// The nearest crest, wood or village, if there is one close by; and one with a field of fire, if it can choose.
    void choosePost(Post& post, const Troop& enemy) const {
        const Point ahead = heading(post.at, enemy.at) * game_.charts.scale.inchKm;
        const Point aside{ahead.y, -ahead.x};
        std::optional<Point> blind;
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            for (const Point way : {ahead, aside, aside * -1, ahead * -1}) {
                const Point spot = rounded(post.at + way * (quick_.seek * share));
                const bool crest = terrain_.commands(spot, enemy.at);
                if (crest || terrain_.covers(spot)) {
                    if (crest || terrain_.sees(spot, spot + ahead * quick_.seek)) return void(post.at = spot);
                    blind = blind.value_or(spot);
                }
                if (share == 0) break;
            }
        }
        post.at = blind.value_or(post.at);
    }

    [[nodiscard]] bool isOutranged(const Outlook& view) const {
        return view.foot && view.foot.inches > reachOf(game_, *view.troop) &&
               view.foot.inches <= reachOf(game_, *view.foot.troop);
    }

    /// Its post or, under fire that it cannot answer, the nearest dead ground behind that.
    [[nodiscard]] Point stationOf(const Outlook& view, Point post) const {
        const bool shelled =
            view.guns && view.guns.inches <= reachOf(game_, *view.guns.troop) && view.foot.inches >= quick_.reserve;
        if (!shelled && !isOutranged(view)) return post;
        const Point fire = (shelled ? view.guns : view.foot).troop->at;
        for (const Inches back : {0.0, quick_.seek / 2, quick_.seek}) {
            const Point spot = post + heading(fire, post) * (back * game_.charts.scale.inchKm);
            if (!terrain_.sees(spot, fire)) return spot;
        }
        return post;
    }

    [[nodiscard]] bool hasClosed(const Enemy& enemy) const {
        return enemy.arm == Arm::infantry && enemy.fromFoot <= shortRangeOf(*enemy.troop) + contact;
    }

    [[nodiscard]] bool isTaken(Point post) const {
        return std::ranges::any_of(enemies_, [&](const Enemy& enemy) {
            return enemy.arm == Arm::infantry && inchesOf(distance(enemy.at, post)) < quick_.seek;
        });
    }

    /// Those in fieldworks stay in them. The rest keep to their ground, and go back to it if they can. They close with
    /// an enemy whose fire they cannot answer, and reserves go to meet one who has closed with their friends.
    void defendOnFoot(Troop& troop, const Outlook& view) {
        const bool fighting = view.foot.inches <= reachOf(game_, troop);
        if (fighting) ++faced_[game_.indexOf(*view.foot.troop)];
        if (troop.works || !troop.post) return;
        Post& post = *troop.post;
        const bool outranged = isOutranged(view) && !troop.cover;
        if (post.calledOff)
            return void(outranged && feet_.retire(troop, *view.foot.troop, quick_.close - view.foot.inches));
        if (troop.throws == 0 && view.any.inches > quick_.close) choosePost(post, *objectiveOf(view).troop);
        Troop& nearest = *view.any.troop;
        const bool tempting = !game_.isMounted(nearest) && view.any.inches <= shortRangeOf(troop) + contact &&
                              (nearest.marks.checked || nearest.bp < troop.bp || nearest.formation == Formation::march);
        // A wood or a village is left only to throw out an enemy who has broken into it.
        const bool brokenIn = troop.cover && view.any.inches <= quick_.seek && game_.sequence.meleeOf(nearest.name);
        if ((brokenIn || (tempting && !(troop.cover && terrain_.covers(troop.at)))) && troop.stands > 1 &&
            feet_.tryCharge(troop, nearest))
            return;
        if (outranged) return feet_.advance(troop, *view.foot.troop, shortRangeOf(troop), view.any.inches);
        const bool awaited = troop.cover && view.foot.inches <= quick_.close && !hasClosed(entryOf(*view.foot.troop));
        if (!fighting && !awaited && relieve(troop, view)) return;
        if (isTaken(post.at) || (fighting && inchesOf(distance(troop.at, post.at)) > quick_.close / 2)) return;
        const Point station = stationOf(view, post.at);
        const bool forward = distance(station, nearest.at) <= distance(troop.at, nearest.at);
        if (forward || !fighting) feet_.goTo(troop, station, forward ? Heading::forward : Heading::back);
    }

    /// Against infantry that has closed with its friends, or guns that have come within range with no escort.
    bool relieve(Troop& troop, const Outlook& view) {
        const bool unescorted = view.guns && view.guns.inches <= reachOf(game_, *view.guns.troop) &&
                                view.foot.inches > view.guns.inches + quick_.relief;
        Troop* threat = choose(troop, unescorted ? farAway : quick_.relief, [&](const Enemy& enemy) {
            return unescorted ? enemy.arm == Arm::artillery : hasClosed(enemy);
        });
        if (threat && !(unescorted && feet_.tryCharge(troop, *threat)))
            feet_.advance(troop, *threat, shortRangeOf(troop), view.any.inches);
        return threat != nullptr;
    }

    void leadHorse(Troop& troop, const Outlook& view) {
        const Troop& nearest = *view.any.troop;
        const Inches gap = view.any.inches;
        const bool alone = !withFoot_.contains(troop.side);
        const bool bold = alone && troop.attitude == Stance::attack;
        const Inches reach = fullMove(game_, troop, Formation::line) + contact;
        Troop* target = choose(troop, reach, [&](const Enemy& enemy) {
            const bool exposed =
                enemy.arm != Arm::infantry && enemy.troop == &nearest && view.foot.inches > gap + quick_.close;
            return !enemy.troop->cover &&
                   (bold || exposed ||
                    (enemy.troop == &nearest && (game_.isMounted(nearest) || nearest.formation == Formation::march)));
        });
        if (target && feet_.tryCharge(troop, *target)) return;
        if (bold && nearest.cover && gap <= reachOf(game_, troop) + hair) {
            if (troop.formation != Formation::dismounted && game_.profile(troop).weapon)
                move(game_, troop, {.heading = Heading::nowhere, .formation = Formation::dismounted});
        } else if (bold && !isDone(nearest)) {
            feet_.advance(troop, nearest, nearest.cover ? reachOf(game_, troop) - contact : reach / 2, gap);
        } else if (!alone && gap < quick_.close) {
            feet_.retire(troop, nearest, farAway);
        } else if (!alone && troop.attitude == Stance::attack) {
            feet_.advance(troop, *objectiveOf(view).troop, quick_.reserve + quick_.close / 2, gap);
        }
    }

    Game& game_;
    const Terrain& terrain_;
    const Charts::Quick& quick_;
    Footwork feet_;
    std::vector<int> faced_;
    std::vector<Enemy> enemies_;  ///< In the game's order.
    std::set<SideId> withFoot_;
};

}  // namespace

bool isSpent(const Charts& charts, const Troop& troop) {
    const double share = charts.quick.spentShare;
    return troop.bp <= troop.startBp * share || troop.bp < troop.fullBp * share || troop.present() < troop.men * share;
}

void moveTroops(Game& game, const Terrain& terrain) {
    Staff(game, terrain).moveAll();
}

}  // namespace estafette::nach_paris
