#include "core/umpire/battle/engagement.h"

#include <algorithm>
#include <ranges>
#include <utility>
#include "core/common/base/digest.h"
#include "core/common/text/text.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/world/club_tables.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/play.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

using Opponents = std::map<PawnId, std::vector<const Pawn*>>;

/// Pawns engaged with a common enemy, at any remove, make one group.
std::vector<std::set<PawnId>> groupsOf(const Opponents& opponents) {
    std::vector<std::set<PawnId>> groups;
    std::set<PawnId> placed;
    for (const auto& entry : opponents) {
        if (placed.contains(entry.first)) continue;
        auto& group = groups.emplace_back();
        for (std::vector<PawnId> next{entry.first}; !next.empty();) {
            const PawnId pawn = next.back();
            next.pop_back();
            if (!placed.insert(pawn).second) continue;
            group.insert(pawn);
            for (const Pawn* enemy : opponents.at(pawn)) next.push_back(enemy->id);
        }
    }
    return groups;
}

Battle newBattle(const Play& play, const std::set<PawnId>& group, const Opponents& opponents, Time since) {
    Battle battle{.opened = since, .pawns = group};
    Km least = farAway;
    for (const PawnId& id : group) {
        const Line& column = play.pawn(id).column;
        for (const Pawn* enemy : opponents.contains(id) ? opponents.at(id) : std::vector<const Pawn*>{}) {
            if (const Nearest mine = nearestOn(column, enemy->column); mine.gap < least) {
                least = mine.gap;
                battle.at = rounded(between(mine.point, nearestOn(enemy->column, mine.point).point, 0.5));
            }
        }
    }
    battle.weather = play.weatherAt(battle.at);
    // Both sides see the id, so it must not count battles, nor spell out where and when this one began.
    constexpr std::size_t digits = 8;
    std::string what = english(msg("join.space", play.world().seed, isoText(play.now()), battle.at.x, battle.at.y));
    // Another may have begun there, and ended, at this same hour.
    do {
        battle.id = {"b-" + (what = hexText(sha256(what))).substr(0, digits)};
    } while (play.world().findBattle(battle.id));
    return battle;
}

/// It is not going anywhere.
bool isStanding(const Pawn& pawn) {
    return !pawn.step() || !pawn.step()->goesSomewhere();
}

/// A pawn that is marching across is left to the map, unless the table is there in earnest.
bool isOnTableOf(const Battle& battle, const Pawn& pawn) {
    constexpr Km grain = 0.2;
    return std::ranges::any_of(battle.sectors, [&](const Sector& sector) {
        if (!isStanding(pawn)) return sector.handedOut && sector.frame.holds(pawn.at());
        return isWithin(pawn.column, sector.frame.centre, sector.frame.width + sector.frame.depth) &&
               std::ranges::any_of(sampled(pawn.column, grain), [&](Point part) { return sector.frame.holds(part); });
    });
}

/// A pawn that is not engaged is in a battle all the same if it stands on one of its tables; or, until it is told to
/// march, if it is just behind an engaged friend or the umpire has put it there.
void addSupports(const Play& play, const Opponents& opponents, std::vector<std::set<PawnId>>& groups) {
    if (groups.empty()) return;
    const World& world = play.world();
    std::vector<std::pair<const Pawn*, std::set<PawnId>*>> engaged;
    for (auto& group : groups) {
        for (const PawnId& id : group) engaged.emplace_back(&play.pawn(id), &group);
    }
    for (const auto& [id, pawn] : world.pawns) {
        if (pawn.aboard || pawn.mission != Mission::none || opponents.contains(id) ||
            isSheltered(world, pawn.side, pawn.at()))
            continue;
        if (const Battle* own = world.longTurn ? world.battleOf(id) : nullptr; own && isKeptByItsTable(world, *own, id))
            continue;
        const auto join = [&, &id = id](const auto& draws) {
            const auto found = std::ranges::find_if(engaged, [&](const auto& one) { return draws(*one.first); });
            return found != engaged.end() && found->second->insert(id).second;
        };
        std::vector<const Battle*> claims;
        for (const auto& [key, battle] : world.battles) {
            if (isOnTableOf(battle, pawn) || (isStanding(pawn) && battle.summoned.contains(id)))
                claims.insert(battle.pawns.contains(id) ? claims.begin() : claims.end(), &battle);
        }
        const auto joins = [&](const Battle* battle) {
            return join([&](const Pawn& other) { return battle->pawns.contains(other.id); });
        };
        if (std::ranges::any_of(claims, joins) || !isStanding(pawn)) continue;
        join([&, &support = pawn](const Pawn& other) {
            return distance(other.at(), support.at()) <= play.rules.engagement.supportKm + hair &&
                   other.stance != Stance::withdraw && world.almanac.areFriends(other.side, support.side);
        });
    }
}

/// If all the others have been destroyed.
SideId lastSideStanding(const World& world, const Battle& battle) {
    std::set<SideId> sides;
    for (const PawnId& id : battle.pawns) sides.insert(world.pawns.at(id).side);
    const auto isLeft = [&](const SideId& side) {
        return !sides.empty() && world.almanac.areFriends(side, *sides.begin());
    };
    const bool fought = std::ranges::any_of(battle.troops, [&](const auto& entry) {
        return entry.second.troop.bp == 0 && !isLeft(entry.second.troop.side);
    });
    return fought && !sides.empty() && std::ranges::all_of(sides, isLeft) ? *sides.begin() : SideId{};
}

/// Those that are left without members are over.
void reviseBattles(Play& play, const std::map<BattleId, std::set<PawnId>>& members,
                   const std::map<BattleId, BattleId>& mergedInto) {
    for (auto [id, into] : mergedInto) {
        while (mergedInto.contains(into)) into = mergedInto.at(into);
        play.emit(BattleClosed{id, BattleEnd::merged, {}, into});
    }
    std::vector<BattleId> over;
    for (const auto& [id, battle] : play.world().battles) {
        if (!members.contains(id)) {
            over.push_back(id);
        } else if (members.at(id) != battle.pawns) {
            play.emit(BattleChanged{id, members.at(id)});
        }
    }
    for (const BattleId& id : over) {
        const SideId holds = lastSideStanding(play.world(), play.world().battles.at(id));
        const BattleClosed how{id, holds ? BattleEnd::decided : BattleEnd::brokenOff, holds};
        if (holds) noteOutcome(play, how);
        play.emit(how);
    }
}

/// The battles of the map as they are to be, once each group of engaged pawns has been placed.
class BattlesToBe {
public:
    explicit BattlesToBe(const World& world) : world_(world) {
        for (const auto& [id, battle] : world.battles) {
            for (const PawnId& pawn : battle.pawns) {
                if (isKeptByItsTable(world, battle, pawn)) kept_[pawn] = id;
            }
        }
        for (const auto& [pawn, id] : kept_) {
            members[id].insert(pawn);
            atTheClub_.insert(id);
        }
    }

    /// False if it is in no battle yet. Those that it spans become one, except that two which the club has set out stay
    /// two, as they are on its tables.
    bool place(const std::set<PawnId>& group, const Opponents& opponents) {
        std::set<std::tuple<bool, Time, BattleId>> old;
        for (const PawnId& pawn : group) {
            if (const Battle* battle = opponents.contains(pawn) ? battleOf(pawn) : nullptr)
                old.emplace(!atTheClub_.contains(battle->id), battle->opened, battle->id);
        }
        if (old.empty()) return false;
        const BattleId first = std::get<BattleId>(*old.begin());
        std::set<BattleId> left{first};
        for (const auto& [mayMerge, opened, id] : old) {
            if (!mayMerge) left.insert(id);
            if (!mayMerge || id == first) continue;
            mergedInto[id] = first;
            members[first].merge(members[id]);
            members.erase(id);
        }
        for (const PawnId& pawn : group) {
            if (!kept_.contains(pawn)) members[left.size() == 1 ? first : choiceFor(pawn, left)].insert(pawn);
        }
        return true;
    }

    std::map<BattleId, std::set<PawnId>> members;
    std::map<BattleId, BattleId> mergedInto;

private:
    [[nodiscard]] const Battle* battleOf(const PawnId& pawn) const {
        const Battle* battle = world_.battleOf(pawn);
        while (battle && mergedInto.contains(battle->id)) battle = &world_.battles.at(mergedInto.at(battle->id));
        return battle;
    }

    /// Its own, or one whose sheets have it, or else the nearest.
    [[nodiscard]] BattleId choiceFor(const PawnId& pawn, const std::set<BattleId>& among) const {
        return *std::ranges::min_element(among, {}, [&](const BattleId& id) {
            const Battle& battle = world_.battles.at(id);
            const bool printed =
                std::ranges::any_of(battle.sectors, [&](const Sector& one) { return one.promiseOf(pawn); });
            return std::tuple(battleOf(pawn) != &battle, !printed, distance(battle.at, world_.pawns.at(pawn).at()));
        });
    }

    const World& world_;
    std::map<PawnId, BattleId> kept_;
    std::set<BattleId> atTheClub_;
};

void updateBattles(Play& play, const Opponents& opponents, Time since) {
    auto groups = groupsOf(opponents);
    addSupports(play, opponents, groups);
    BattlesToBe battles(play.world());
    std::vector<Battle> opened;
    for (const auto& group : groups) {
        if (!battles.place(group, opponents)) opened.push_back(newBattle(play, group, opponents, since));
    }
    std::vector<PawnId> supports;
    for (const PawnId& id : groups | std::views::join) {
        if (!play.pawn(id).engaged && !play.world().battleOf(id)) supports.push_back(id);
    }
    reviseBattles(play, battles.members, battles.mergedInto);
    for (Battle& battle : opened) play.emit(BattleOpened{std::move(battle)});
    for (const PawnId& id : supports) {
        if (const Battle* battle = play.world().battleOf(id))
            play.tell(play.pawn(id),
                      msg("journal.supports", play.pawn(id).name, battleName(play.map, *battle, play.pawn(id).at())));
    }
}

/// House rule: units that are still in a melee when their pawn gets away from a real table are pursued, with no die.
void tearFromMelees(Play& play, const Pawn& pawn) {
    const Battle* battle = play.world().battleOf(pawn.id);
    const Sector* sector = battle ? battle->findSector(battle->sectorOf(pawn.id)) : nullptr;
    if (!sector || !sector->handedOut) return;
    const int bp = play.rules.engagement.pursuitBp;
    std::vector<Unit> units = pawn.units;
    std::vector<std::string> torn;
    for (Unit& unit : units) {
        if (!sector->sequence.meleeOf(unit.key()) || unit.lastingBp <= 1 || bp == 0) continue;
        unit.lastingBp = std::max(1, unit.lastingBp - bp);
        torn.push_back(unit.name);
    }
    if (torn.empty()) return;
    const Message news = msg("log.torn-from-melee", pawn.name, bp, listOf(torn));
    play.emit(UnitsChanged{pawn.id, std::move(units), news});
    play.tell(pawn, news);
}

/// Nobody fights a pawn that is marching away, and two that both hold only watch each other.
bool needsTable(const World& world, const Rules& rules, const Battle& battle) {
    return std::ranges::any_of(battle.pawns, [&](const PawnId& id) {
        const Pawn& pawn = world.pawns.at(id);
        const Box reach = boxOf(pawn.column).grown(rules.engagement.rangeKm + hair);
        return pawn.stance != Stance::withdraw && std::ranges::any_of(world.pawns, [&](const auto& entry) {
                   const Pawn& enemy = entry.second;
                   return !world.almanac.areFriends(enemy.side, pawn.side) && enemy.stance != Stance::withdraw &&
                          (pawn.stance != Stance::hold || enemy.stance != Stance::hold) &&
                          reach.meets(boxOf(enemy.column)) &&
                          nearestOn(enemy.column, pawn.column).gap <= rules.engagement.rangeKm + hair &&
                          areEngaged(world, rules, pawn, enemy);
               });
    });
}

}  // namespace

std::vector<GeneralId> updateEngagements(Play& play, Time since) {
    if (play.bounds.tablesOnly || !std::exchange(play.stirred, false)) return {};
    const auto held = play.proximity();
    const Proximity& proximity = *held;
    Opponents opponents;
    for (const auto& [id, pawn] : play.world().pawns) {
        // Each pair is entered both ways, so that a rounding error cannot engage one without the other.
        for (const Pawn* enemy : opponentsOf(play.rules, proximity, pawn)) {
            opponents[id].push_back(enemy);
            opponents[enemy->id].push_back(&pawn);
        }
    }
    std::vector<GeneralId> surprised;
    for (const auto& [id, pawn] : play.world().pawns) {
        const bool engaged = opponents.contains(id);
        if (engaged == pawn.engaged && (engaged || !pawn.keepOff)) continue;
        if (!engaged && pawn.stance == Stance::withdraw) tearFromMelees(play, pawn);
        play.emit(EngagementChanged{id, engaged});
        play.alert(pawn, msg(engaged ? "journal.engaged" : "journal.clear", pawn.name, play.map.describe(pawn.at())));
        if (engaged) surprised.push_back(play.world().commanderOf(pawn));
    }
    updateBattles(play, opponents, since);
    return surprised;
}

void engageEveryone(Play& play) {
    const World& world = play.world();
    Opponents opponents;
    for (const auto& [id, pawn] : world.pawns) {
        play.emit(EngagementChanged{id, true});
        opponents[id];
        for (const auto& [other, enemy] : world.pawns) {
            const bool late = world.comesOn.contains(id) || world.comesOn.contains(other);
            if (!play.world().almanac.areFriends(enemy.side, pawn.side) && !late) opponents[id].push_back(&enemy);
        }
    }
    const auto ids = world.pawnIds();
    Battle battle = newBattle(play, {ids.begin(), ids.end()}, opponents, play.now());
    battle.title = world.almanac.title;
    play.emit(BattleOpened{std::move(battle)});
}

std::vector<const Battle*> battlesRaging(const World& world, const Rules& rules) {
    std::vector<const Battle*> raging;

    for (const auto& [id, battle] : world.battles) {
        if (!rules.has(Capability::marches) || needsTable(world, rules, battle)) raging.push_back(&battle);
    }
    return raging;
}

std::vector<const Battle*> battlesToFight(const World& world, const Rules& rules) {
    const auto raging = battlesRaging(world, rules);
    std::vector<const Battle*> toFight;
    for (const auto& [id, battle] : world.battles) {
        if (std::ranges::count(raging, &battle) > 0 || battle.attackedTo > battle.clock() ||
            std::ranges::any_of(battle.sectors, &Sector::isMidTurn))
            toFight.push_back(&battle);
    }
    return toFight;
}

}  // namespace estafette
