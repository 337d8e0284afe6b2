#include "core/common/formats/codec.h"
#include "core/umpire/turn/club_night.h"
#include "tests/core/host/evening.h"

namespace estafette::test {
namespace {

TEST(MapAhead, TroopsThatHaveNotReachedTheTableAreNotPursued) {
    Evening game;
    game.must("club", "", "'tables':[{'name':'Small','width_cm':90,'depth_cm':90}]");
    atTable(game, "table", "'table':'Small','centre':'There'");
    while (!game.world().battleOf({"f3"})) game.must("play_day", "", "'tt':1");
    const Node ahead = atTable(game, "foresee");
    const Node comes = *std::ranges::find_if(ahead["arrivals"].items,
                                             [](const Node& one) { return one["text"].text.starts_with("Pawn f3"); });
    ASSERT_GT(*parseTime(comes["time"].text), game.world().almanac.now);
    atTable(game, "result", "'holds':'prussia','lost':{'f1-1':3}");
    for (const auto& [name, one] : game.world().pastBattles.at(0).troops) {
        if (one.troop.pawn.text != "f3") continue;
        EXPECT_EQ(one.troop.menLost, 0) << name;
    }
    EXPECT_THAT(game.journal("green"), AllOf(HasSubstr("came too late"), Not(HasSubstr("has lost the field"))));
    EXPECT_THAT(game.journal("blue"), HasSubstr("has lost the field"));
}

TEST(MapAhead, WarnsOfABattleThatIsOpenButNotYetFought) {
    Sandbox field = Evening::field();
    field.pawn("f6", "idle", "[20,57]", aDivision);
    Evening game(field);
    ASSERT_TRUE(game.world().battleOf({"f6"}));
    EXPECT_THAT(jsonText(atTable(game, "foresee")["others"]), HasSubstr("Norden"));
}

TEST(MapAhead, ATableKeepsTheWeatherOfItsHourWhileTheMapRunsAhead) {
    Evening game;
    const auto weather = [&] { return jsonText(codec::encode(game.world().battleOf({"f1"})->weather)); };
    const std::string atFirst = weather();
    const auto onTheMap = [&] { return jsonText(codec::encode(game.world().almanac.weather.begin()->second)); };
    game.playTo("13:00");
    for (int roll = 1; onTheMap() == atFirst; ++roll) game.must("weather", "", "'roll':" + std::to_string(roll));
    game.playTo("14:00");
    EXPECT_EQ(weather(), atFirst);
}

TEST(MapAhead, TroopsThatHaveNotReachedTheTableAreNotToldThatTheyWon) {
    Evening game;
    game.must("club", "", "'tables':[{'name':'Small','width_cm':90,'depth_cm':90}]");
    atTable(game, "table", "'table':'Small','centre':'There'");
    while (!game.world().battleOf({"f3"})) game.must("play_day", "", "'tt':1");
    atTable(game, "result", "'holds':'france','lost':{'f1-1':1,'p1-1':3}");
    EXPECT_THAT(game.journal("green"), AllOf(HasSubstr("won without it"), Not(HasSubstr("f3 holds the field"))));
    EXPECT_THAT(game.journal("blue"),
                testing::ContainsRegex("Battle of \\w+. Pawn f1 holds the field.* Losses of Pawn f1: about"));
    EXPECT_THAT(game.journal("red"), AllOf(HasSubstr("Losses of Pawn p1"), Not(HasSubstr("Losses of Pawn f1"))));
}

/// p1 attacks f1 at dawn. f2 stands beside it, and their general is some hours' ride away.
struct OnATable : Game {
    static Sandbox field(const Words& second) {
        Sandbox made = facing({3, 0}, aDivision, aDivision);
        made.places["Quarters"] = {-20, 0};
        made.road({"Home", "Quarters", "Here"});
        made.general("blue", "france", "Quarters");
        made.pawn("f2", "blue", "[0,0.5]", second);
        return made;
    }
    explicit OnATable(const Words& second = aDivision) : Game(field(second)) {}

    void stopForIt() {
        for (const char* pawn : {"f1", "f2"}) order("", pawn, "", "'on_contact':'hold'");
        takeUp(*this, "p1", "attack");
        must("play_day");
    }
    /// His courier is on time.
    void send(const std::string& steps, const std::string& more = "") {
        play(1);
        order("blue", "f2", steps, "'rolls':[1]" + more);
    }
    [[nodiscard]] bool hasStayed() const { return world().battleOf({"f2"}) && std::abs(pawn("f2").x) < nearly; }
};

TEST(MapAhead, AnOrderThatReachesATableWaitsForTheResult) {
    for (const std::string holder : {"france", "prussia"}) {
        OnATable game;
        game.send("{'march':'Quarters'}");
        game.must("order", "", "'pawn':'p1','steps':[],'on_contact':'attack'");
        game.must("play_day");
        const Node ahead = atTable(game, "foresee");
        EXPECT_THAT(jsonText(ahead["orders"]), HasSubstr("Pawn f2 (General blue): march to Quarters"));
        EXPECT_THAT(jsonText(ahead["sheets"]), AllOf(HasSubstr("f2-1"), Not(HasSubstr("march to Quarters"))));
        game.must("play_day", "", "'tt':12");
        ASSERT_TRUE(game.hasStayed());
        atTable(game, "result", "'lost':{'f2-1':2},'holds':'" + holder + "'");
        game.must("play_day");
        EXPECT_THAT(game.log(), HasSubstr("f2 takes its order: march to Quarters")) << holder;
        EXPECT_LT(game.pawn("f2").x, -3) << holder;
    }
}

TEST(MapAhead, TheBeatenDoNotGoBackOnAnOrderThatCameWhileTheyFought) {
    OnATable game;
    game.send("{'march':'There'}", ",'on_contact':'attack'");
    game.must("order", "", "'pawn':'p1','steps':[],'on_contact':'attack'");
    game.must("play_day");
    game.must("play_day", "", "'tt':12");
    atTable(game, "result", "'holds':'prussia'");
    EXPECT_TRUE(game.must("play_day")["done"].isTrue());
    EXPECT_THAT(game.journal("blue"), HasSubstr("has drawn off without acting on it: march to There"));
    EXPECT_THAT(game.journal("red"), Not(HasSubstr("without acting")));
    EXPECT_LT(game.pawn("f2").x, 0);
}

TEST(MapAhead, NoHourOrConditionTakesAPawnOffItsTable) {
    for (const auto& [steps, more] :
         {std::pair("{'march':'Quarters','at':'TO2'}", "'on_contact':'hold'"),
          {"", "'on_contact':'hold','if':[{'on':'enemy','within_km':1,'steps':[{'march':'Quarters'}]}]"}}) {
        OnATable game;
        game.order("", "f2", steps, more);
        game.order("", "p1", "", "'on_contact':'attack'");
        game.must("play_day");
        game.must("play_day", "", "'tt':2");
        game.must("relocate", "", "'pawn':'p1','to':[0.8,0.5],'reason':'test'");
        game.must("play_day", "", "'tt':12");
        EXPECT_TRUE(game.hasStayed()) << steps << more;
    }
}

TEST(MapAhead, ABattleThatIsLeftToTheProgramLetsItsPawnsGo) {
    OnATable game;
    game.send("{'march':'Quarters'}");
    game.must("order", "", "'pawn':'p1','steps':[],'on_contact':'attack'");
    const std::string battles = jsonText(game.must("play_day")["tables"]);
    game.must("play_day", "", "'tt':2");
    game.must("play_day", "", "'quick':" + battles);
    EXPECT_LT(game.pawn("f2").x, -8);
}

TEST(MapAhead, APawnThatIsMarchingAwayIsLeftOffTheDaysSheetsAndTheUmpireIsToldSo) {
    OnATable game({"hussars 4"});
    game.stopForIt();
    takeUp(game, "f2", "withdraw");
    ASSERT_TRUE(game.world().battleOf({"f2"}));
    const Node ahead = atTable(game, "foresee");
    EXPECT_THAT(jsonText(ahead["sheets"]), AllOf(HasSubstr("f1-1"), Not(HasSubstr("f2-1"))));
    EXPECT_THAT(jsonText(ahead["arrivals"]), HasSubstr("Pawn f2 (General blue) leaves the battle"));
}

/// Each pawn on the day's sheets that has come up by now, with its sector.
std::map<PawnId, int> setOutBy(const Node& ahead, const Battle& battle) {
    std::map<PawnId, int> pawns;
    for (const Node& one : ahead["sheets"].items) {
        for (const Node& part : one["sheet"]["contingents"].items) {
            const PawnId id{part["pawn"].text};
            if (battle.pawns.contains(id) && battle.contingents.at(id).setOut) pawns[id] = battle.sectorOf(id);
        }
    }
    return pawns;
}

/// Plays ahead, and then books one table at a time. Gives how many pawns were found at theirs after another's result.
int fightOnPaper(Game& game, const BattleId& id) {
    const std::string which = "'battle':'" + id.text + "'";
    const auto open = [&] { return game.world().battles.contains(id) ? &game.world().battles.at(id) : nullptr; };
    const auto isClubs = [&](const Sector& one) { return isForTheClub(game.world(), *open(), one); };
    for (const Sector& one : std::vector(open()->sectors)) {
        if (isClubs(one)) game.must("table", "", which + ",'sector':" + std::to_string(one.number));
    }
    const Node ahead = game.must("foresee", "", which);
    std::map<PawnId, int> setOut;
    int kept = 0;
    const auto check = [&] {
        for (const auto& [pawn, sector] : setOut) {
            if (!open() || !open()->findSector(sector)) continue;
            EXPECT_EQ(open()->pawns.contains(pawn) ? open()->sectorOf(pawn) : 0, sector) << pawn.text;
        }
    };
    for (int tt = 0; tt < 8 && open(); ++tt) {
        game.must("play_day", "", "'tt':1");
        if (open()) setOut.merge(setOutBy(ahead, *open()));
        check();
    }
    while (open() && std::ranges::any_of(open()->sectors, isClubs) && !setOut.empty()) {
        const int sector = std::ranges::find_if(open()->sectors, isClubs)->number;
        game.must("result", "", which + ",'draw':true,'sector':" + std::to_string(sector));
        std::erase_if(setOut, [&](const auto& entry) { return entry.second == sector; });
        check();
        kept += static_cast<int>(setOut.size());
    }
    return kept;
}

TEST(MapAhead, InACampaignEveryPawnThatIsSetOutIsFoundAtItsTableForTheResult) {
    int kept = 0;
    for (const char* seed : {"1", "2", "3"}) {
        Game game("road-to-verdun", Game::Kept::inMemory, seed);
        Node seats = Node::list();
        for (const GeneralId& seat : game.world().commanders) seats.items.emplace_back(seat.text);
        for (int stops = 0; stops < 8 && !game.world().almanac.isOver(); ++stops) {
            const Node tables = game.must("play_day", "", "'cover':" + jsonText(seats))["tables"];
            if (!tables.items.empty()) kept += fightOnPaper(game, {tables.items.front().text});
        }
    }
    EXPECT_GT(kept, 0);
}

}  // namespace
}  // namespace estafette::test
