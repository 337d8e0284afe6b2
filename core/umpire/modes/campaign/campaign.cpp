#include "core/seat/knowledge/posts.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/ending.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/muster.h"
#include "core/umpire/cups/sequence.h"
#include "core/umpire/modes/campaign/long_turn.h"
#include "core/umpire/modes/campaign/turn.h"
#include "core/umpire/operations/arrivals.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/operations/sight.h"
#include "core/umpire/operations/victory.h"
#include "core/umpire/operations/weather.h"
#include "core/umpire/rulings/rulings.h"
#include "core/umpire/turn/staffs.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/game_mode.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

/// Pawns march on the map, TT by TT, and the tables follow its clock.
class MapCampaign : public GameMode {
public:
    std::string key() const override { return "campaign"; }
    int place() const override { return 1; }
    bool claims(const Node& /*scenario*/, const Rules& /*rules*/) const override { return true; }
    Capabilities capabilities(const Rules& rules) const override {
        Capabilities all{Capability::troops, Capability::marches, Capability::supply, Capability::rail,
                         Capability::works};
        for (const Capability one : rules.unused) all.erase(one);
        if (rules.card) all.insert(Capability::card);
        return all;
    }
    Message lacks(Capability /*capability*/) const override { return msg("cup.no-cup"); }

    void open(Play& play) const override {
        if (play.rules.card) playCup(play, cup::setUp);
        rollWeather(play);
        bringOnArrivals(play);
        updateEngagements(play, play.now());
        lookAround(play, play.world().commanders, {});
        takeObjectives(play, {});
        musterBattles(play);
        updateEngagements(play, play.now());
        musterBattles(play);
    }

    void settle(Play& play) const override { settleMap(play); }
    void runStaffs(Play& play) const override {
        runGeneralsStaffs(play);
        keepAheadOfTheTables(play);
    }
    Node nextCommand(const World& /*world*/) const override {
        return Node::table({{"do", "advance"}, {"settle", true}});
    }
    Time nextBreak(const Play& play) const override { return play.rules.clock.turnAt(play.now()).end; }

    Verdict verdict(const World& world, const Rules& rules) const override {
        return rules.card ? verdictByCard(world, rules) : verdictByPoints(world);
    }
    void end(Play& play) const override {
        takeObjectives(play, {});
        GameMode::end(play);
        endLongTurnIfDue(play);
    }
    void addTo(View& view, const World& world, const Rules& rules) const override {
        if (rules.card && view.seat != displayPost()) addCard(view, world, rules);
    }

    /// A result that leaves the battle open is for the whole of the TO in hand.
    Time foughtTo(const Play& play, Time /*time*/, bool ends) const override {
        const Turn turn = play.rules.clock.turnAt(play.now());
        return ends || turn.start == play.now() || turn.isNight() ? play.now() : turn.end;
    }

    /// Only ever at the end of a TO.
    std::vector<const Battle*> battlesAwaited(const World& world, const Rules& rules) const override {
        const Time now = world.almanac.now;
        const Turn last = rules.clock.turnAt(rules.clock.after(now, -1));
        if (last.end != now || last.isNight() || now == world.almanac.start || world.almanac.isOver()) return {};
        auto awaited = battlesToFight(world, rules);
        std::erase_if(awaited,
                      [&](const Battle* battle) { return battle->clock() >= now || battle->deferredAt == now; });
        return awaited;
    }

    /// Only the seats whose pawns the table has moved or struck off look again: one far away must not notice that a
    /// result has come in.
    void atTable(Play& play, const BattleId& battle, const std::function<void()>& command) const override {
        std::map<PawnId, std::pair<GeneralId, Point>> before;
        const World& world = play.world();
        for (const PawnId& id : world.battles.contains(battle) ? world.battles.at(battle).pawns : std::set<PawnId>{})
            before[id] = {world.commanderOf(play.pawn(id)), play.pawn(id).at()};
        command();
        if (std::ranges::any_of(before, [&](const auto& entry) {
                return !world.battleOf(entry.first) || play.pawn(entry.first).at() != entry.second.second;
            })) {
            std::set<GeneralId> seats;
            for (const auto& entry : before) seats.insert(entry.second.first);
            for (const GeneralId& seat : updateEngagements(play, play.now())) seats.insert(seat);
            lookAround(play, {seats.begin(), seats.end()}, {});
        }
        settle(play);
        deliverDispatches(play);
    }

    void closeBattle(Play& play, const BattleClosed& how) const override {
        const Battle battle = play.world().battles.at(how.battle);
        noteOutcome(play, how);
        play.emit(how);
        const Message hour = battle.clock() < play.now() && battle.clock() > battle.opened
                                 ? msg("journal.ended-at", when(battle.clock(), play.now()))
                                 : Message{};
        for (const PawnId& id : battle.pawns) {
            const Pawn& pawn = play.pawn(id);
            const bool beaten = how.holds && !play.world().almanac.areFriends(pawn.side, how.holds);
            if (!beaten) standDown(play, pawn);
            const char* key = beaten                          ? "journal.lost-field"
                              : how.holds                     ? "journal.holds-field"
                              : how.how == BattleEnd::divided ? "journal.divided"
                                                              : "journal.drawn";
            play.alert(pawn, msg("journal.outcome", battleName(play.map, battle, pawn.at()),
                                 joined("space", {msg(key, pawn.name), costTo(battle, pawn), hour})));
        }
    }

    void takeTheField(Play& play, const PawnId& pawn) const override { lookAgain(play, play.pawn(pawn)); }
};

const Declared<GameMode, MapCampaign> mapCampaign;

}  // namespace

}  // namespace estafette
