#include "core/umpire/host/tactical_view.h"

#include "core/umpire/battle/account.h"
#include "core/umpire/battle/club.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/recut.h"
#include "core/umpire/world/game_mode.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

using Battles = std::vector<const Battle*>;

class Board {
public:
    Board(const World& world, const Map& map, const Rules& rules)
        : world_(world), map_(map), rules_(rules), awaited_(modeOf(rules).battlesAwaited(world, rules)),
          toFight_(battlesToFight(world, rules)) {}

    [[nodiscard]] BattleView view(const Battle& battle) const {
        BattleView shown{battle.id,
                         worded(battleName(map_, battle)),
                         {battle.pawns.begin(), battle.pawns.end()},
                         battle.at,
                         among(awaited_, battle)};
        for (const auto& [side, chief] : chiefsOf(world_, rules_, battle))
            shown.chiefs.push_back(worded(msg("battle.chief", chief->name, world_.almanac.nameOf(side))));
        for (const Sector& sector : battle.sectors) {
            shown.sectors.push_back(umpiresSheet(world_, map_, rules_, battle, sector));
            shown.sectors.back().state = worded(stateOf(battle, sector));
            if (const auto why = among(toFight_, battle) ? outgrown(world_, rules_, battle, sector) : std::nullopt)
                shown.sectors.back().outgrown = worded(*why);
        }
        return shown;
    }

private:
    static bool among(const Battles& battles, const Battle& battle) { return std::ranges::count(battles, &battle) > 0; }

    [[nodiscard]] Message caughtUp() const {
        if (!rules_.has(Capability::marches)) return msg("board.day-over");
        std::vector<Message> behind;
        for (const Battle* battle : awaited_) {
            for (const Sector& sector : battle->sectors) {
                if (sector.time >= world_.almanac.now) continue;
                behind.push_back(sector.table.empty() ? sectorName(map_, *battle, sector) : argument(sector.table));
            }
        }
        return behind.empty() ? msg("board.ahead") : msg("board.for-others", joined("semicolon", behind));
    }

    [[nodiscard]] Message stateOf(const Battle& battle, const Sector& sector) const {
        if (battle.objectionAt(sector.number)) return msg("board.stopped");
        if (!among(toFight_, battle)) return msg("board.quiet");
        if (battle.deferredAt == world_.almanac.now) return msg("board.deferred");
        Ticks left = 0;
        for (Time time = sector.time; time < tableLimit(world_, rules_); time = rules_.clock.after(time, 1))
            left += rules_.clock.turnAt(time).isNight() ? 0 : 1;
        if (left == 0) return caughtUp();
        const char* key = sector.method == quickMethod ? "board.to-settle"
                          : sector.isMidTurn()         ? "board.in-phase"
                          : sector.handedOut           ? "board.playing"
                                                       : "board.to-lay";
        const Message state = msg(key, left, msg("board.in", msg("phase." + nameOf(sector.sequence.phase))));
        return among(awaited_, battle) && rules_.has(Capability::marches) ? msg("board.holds-up", state) : state;
    }

    const World& world_;
    const Map& map_;
    const Rules& rules_;
    Battles awaited_;
    Battles toFight_;
};

}  // namespace

void addTacticalRoom(const World& world, const Map& map, const Rules& rules, View& view) {
    const Board board(world, map, rules);
    for (const auto& [id, battle] : world.battles) view.battles.push_back(board.view(battle));
    for (const Battle& battle : world.pastBattles) view.fought.push_back(reportOn(world, map, battle, false));
    for (const Message& warning : shortages(world, rules)) view.shortages.push_back(worded(warning));
    view.club = world.club;
}

}  // namespace estafette
