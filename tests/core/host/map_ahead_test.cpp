#include "core/common/formats/codec.h"
#include "core/umpire/battle/absentees.h"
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
    EXPECT_THAT(game.journal("green"),
                AllOf(HasSubstr("had no part in the fighting"), Not(HasSubstr("has lost the field"))));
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

/// f1 meets p1 at one table and f5 meets p5 at another. f3 comes up late.
struct TwoTables : Evening {
    static Sandbox ground() {
        Sandbox made = Evening::field();
        made.pawn("f5", "blue", "[7,1]", aDivision);
        made.pawn("p5", "red", "[10,1]", aDivision);
        return made;
    }
    TwoTables() : Evening(ground()) {
        playTo("07:30");
        atTable(*this, "split_battle", "'pawns':['f5','p5']");
        for (const std::string sector : {"1", "2"}) atTable(*this, "table", "'sector':" + sector);
    }
};

TEST(MapAhead, FixingTheSheetsChangesNothingOnThem) {
    TwoTables game;
    const std::string before = jsonText(atTable(game, "foresee"));
    atTable(game, "fix_sheets");
    game.reopen();
    EXPECT_EQ(jsonText(atTable(game, "foresee")), before);
    EXPECT_THAT(jsonText(toNode(game.view("red"))), Not(HasSubstr("f3")));
    EXPECT_THAT(jsonText(toNode(game.view("blue"))), Not(HasSubstr("f3-1")));
}

TEST(MapAhead, APawnOnThePrintedSheetsComesAtItsHourThoughItHasSinceBeenTurnedAside) {
    for (const bool fixed : {false, true}) {
        Evening game;
        atTable(game, "table");
        if (fixed) atTable(game, "fix_sheets");
        game.order("", "f3", "{'march':'Home'}");
        game.playTo("13:00");
        EXPECT_EQ(game.refusal("result", "", game.victory(",'lost':{'f3-1':1}")) == "accepted", fixed);
    }
}

TEST(MapAhead, ARulingFreesAPawnFromItsTableAndItsSheets) {
    TwoTables game;
    atTable(game, "fix_sheets");
    game.playTo("09:00");
    for (const std::string pawn : {"f1", "f3"})
        game.must("relocate", "", "'pawn':'" + pawn + "','to':'Quiet','halt':true,'reason':'test'");
    game.playTo("13:00");
    for (const char* pawn : {"f1", "f3"}) EXPECT_FALSE(game.world().battleOf({pawn})) << pawn;
}

TEST(MapAhead, APawnThatIsWithdrawnAtItsTableIsNotBroughtBackByItsSheets) {
    TwoTables game;
    atTable(game, "fix_sheets");
    game.playTo("09:00");
    takeUp(game, "f5", "withdraw");
    game.playTo("13:00");
    EXPECT_FALSE(game.world().battleOf({"f5"}));
}

TEST(MapAhead, ThoseBeatenAtOneTableAreNotPursuedAgainFromTheNext) {
    TwoTables game;
    game.playTo("08:30");
    game.must("result", "", game.south + ",'sector':1,'holds':'prussia','lost':{'f1-1':2}");
    const int lost = menLostBy(*game.world().battleOf({"f5"}), {"f1"});
    game.must("relocate", "", "'pawn':'f1','to':[8,1],'reason':'test'");
    game.playTo("09:30");
    ASSERT_TRUE(game.world().battleOf({"f1"}));
    game.must("result", "", game.south + ",'holds':'prussia'");
    EXPECT_EQ(menLostBy(game.world().pastBattles.at(0), {"f1"}), lost);
    EXPECT_THAT(game.journal("blue"), testing::ContainsRegex("at \\w+.. Pawn f1 had no part"));
}

TEST(MapAhead, TroopsThatStrayInFromAnotherTableDoNotBarAnEarlierHour) {
    TwoTables game;
    atTable(game, "fix_sheets");
    game.playTo("13:00");
    ASSERT_EQ(game.world().battleOf({"f3"})->sectorOf({"f3"}), 1);
    game.must("result", "", game.south + ",'sector':1,'holds':'france','lost':{'f3-1':1}");
    EXPECT_EQ(game.refusal("result", "", game.south + ",'draw':true" + game.endedAt("08:00")), "accepted");
}

TEST(MapAhead, TwoBattlesThatAreSetOutStayTwoThoughTheyComeToTouch) {
    Game game(twoFronts(7));
    for (const char* pawn : {"f1", "f2"}) takeUp(game, pawn, "attack");
    game.must("play_day");
    game.must("play_day", "", "'tt':1");
    game.must(
        "add_pawn", "",
        "'general':'red','name':'Link','at':[0,3.5],'units':[{'unit':'link','type':'line','count':3}],'reason':'test'");
    game.must("play_day", "", "'tt':4");
    ASSERT_NE(game.world().battleOf({"f1"}), game.world().battleOf({"f2"}));
    atTable(game, "result", "'holds':'france','lost':{'p1-1':1}", "f1");
    atTable(game, "result", "'holds':'prussia','lost':{'f2-1':1}", "f2");
    EXPECT_THAT(game.world().pastBattles, SizeIs(2));
}

TEST(MapAhead, TroopsFoundOnATablesGroundLateInTheDayWereThereAtTheHourOnItsSheets) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    field.pawn("f2", "blue", "[-2.6,0]", aDivision);
    Game game(field, Game::Kept::onDisk);
    takeUp(game, "p1", "attack");
    takeUp(game, "f1", "hold");
    game.must("play_day", "", "'tt':12");
    ASSERT_FALSE(game.world().battleOf({"f2"}));
    atTable(game, "table", "'centre':[-1,0]");
    ASSERT_TRUE(game.world().battleOf({"f2"}));
    atTable(game, "fix_sheets");
    const std::string ended = isoText(game.world().almanac.start.plus(3 * minutesPerHour));
    EXPECT_EQ(tableRefusal(game, "result", "'draw':true,'lost':{'f2-1':1},'ended':'" + ended + "'"), "accepted");
}

/// Every unit that the day's sheets have on a table by now is on its result form, under the same number.
int checkAgainst(const Node& printed, const World& world, const BattleId& id) {
    int found = 0;
    for (const Node& one : world.battles.contains(id) ? printed["sheets"].items : std::vector<Node>{}) {
        const Battle& battle = world.battles.at(id);
        const int sector = static_cast<int>(one["sector"].number);
        if (!battle.findSector(sector) || battle.findSector(sector)->promised.empty()) continue;
        for (const Node& part : one["sheet"]["contingents"].items) {
            for (const Node& unit : part["troops"].items) {
                if (unit.find("arrives") && parseTime(unit["arrives"].text) >= world.almanac.now) continue;
                const auto there = battle.troops.find(unit["name"].text);
                EXPECT_TRUE(there != battle.troops.end() && there->second.sector == sector &&
                            there->second.number == static_cast<int>(unit["number"].number))
                    << unit["name"].text << " at " << isoText(world.almanac.now);
                ++found;
            }
        }
    }
    return found;
}

/// Books one table at a time, two hours apart. Gives how many units were found at theirs after another's result.
int fightOnPaper(Game& game, const BattleId& id) {
    const std::string which = "'battle':'" + id.text + "'";
    const auto open = [&] { return game.world().battles.contains(id) ? &game.world().battles.at(id) : nullptr; };
    const auto isClubs = [&](const Sector& one) { return isForTheClub(game.world(), *open(), one); };
    for (const Sector& one : std::vector(open()->sectors)) {
        if (isClubs(one)) game.must("table", "", which + ",'sector':" + std::to_string(one.number));
    }
    game.must("fix_sheets", "", which);
    const Node printed = game.must("foresee", "", which);
    int kept = 0;
    for (bool first = true; open() && game.world().longTurn; first = false) {
        game.must("play_day", "", "'tt':4");
        const int found = checkAgainst(printed, game.world(), id);
        kept += first ? 0 : found;
        if (!open() || std::ranges::none_of(open()->sectors, isClubs)) break;
        const int sector = std::ranges::find_if(open()->sectors, isClubs)->number;
        game.must("result", "", which + ",'draw':true,'sector':" + std::to_string(sector));
        checkAgainst(printed, game.world(), id);
    }
    return kept;
}

TEST(MapAhead, InACampaignEveryUnitOnTheDaysSheetsIsFoundAtItsTableForTheResult) {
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

TEST(MapAhead, TheLoserOfAnEveningFallsBackWellClearOfTheWinner) {
    Evening game;
    atTable(game, "table");
    atTable(game, "result", "'holds':'prussia','lost':{'f1-1':1}");
    EXPECT_GT(distance(game.world().pawns.at({"f1"}).at(), game.world().pawns.at({"p1"}).at()), 5.5);
}

/// Two fights, 14 km apart, that have been made one battle.
struct LongBattle : Game {
    static Sandbox field() {
        Sandbox made = facing({3, 0}, aDivision, aDivision);
        made.places.insert({"Yonder", {0, 14}});
        made.general("wing", "france", "f2");
        made.pawn("f2", "wing", "[0,14]", aDivision);
        made.pawn("p2", "red", "[3,14]", aDivision);
        return made;
    }
    LongBattle() : Game(field()) {
        must("merge_battles", "", inBattleOf(*this, "f1", "'with':'" + world().battleOf({"f2"})->id.text + "'"));
    }
};

TEST(MapAhead, EachTableOfABattleIsCommandedByAGeneralWhoIsThere) {
    LongBattle game;
    for (const std::string sector : {"1", "2"}) atTable(game, "table", "'sector':" + sector);
    const auto sectors = game.view().battles.front().sectors;
    EXPECT_THAT(sectors.front().chiefs, Contains(HasSubstr("General blue")));
    EXPECT_THAT(sectors.back().chiefs, Contains(HasSubstr("General wing")));
}

TEST(Secrecy, TheNameOfABattleTellsAGeneralNothingOfItsFarEnd) {
    LongBattle game;
    ASSERT_THAT(game.world().battles, SizeIs(1));
    for (const auto& [seat, name] : {std::pair("wing", "Battle of Yonder"), {"blue", "Battle of Here"}}) {
        const BattleView battle = game.view(seat).battles.at(0);
        EXPECT_EQ(battle.name, name);
        EXPECT_THAT(battle.sectors.at(0).name, testing::StartsWith(name));
    }
}

}  // namespace
}  // namespace estafette::test
