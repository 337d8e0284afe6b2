#include "core/umpire/battle/account.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

const Words regiments{"line 3", "line 3", "line 3", "line 3"};

/// France attacks eastward, across open country, from 10:00 until 18:00. Both sides have French arms.
Sandbox assault(const Words& attacker, const Words& defender) {
    Sandbox field({{"Home", {-20, 0}}, {"Heim", {20, 0}}});
    field.road({"Home", "Heim"});
    field.general("blue", "france", "f1");
    field.general("red", "prussia", "p1");
    field.pawn("f1", "blue", "[0,0]", attacker, "on_contact = 'attack'");
    field.pawn("p1", "red", "[3.5,0]", defender, "on_contact = 'hold'\nnation = 'french'");
    field.start = "10:00";
    field.ends = "1870-08-16T18:00:00";
    return field;
}

struct Chances {
    double wins = 0;
    double fails = 0;
    double lost = 0;
    double inflicted = 0;
};

Chances chancesOf(const Sandbox& field) {
    constexpr double runs = 400;
    Game game(field);
    const Node answer = atTable(game, "odds", "'runs':400");
    const auto& sides = answer["sides"].items;
    return {sides.at(0)["holds"].number / runs, sides.at(1)["holds"].number / runs, sides.at(0)["men"].number,
            sides.at(1)["men"].number};
}

const Words corps(6, "line 3");

TEST(QuickSettlement, ARidgeAWoodOrARiverMakesAnAttackDearer) {
    const Chances plain = chancesOf(assault(corps, regiments));
    EXPECT_GT(plain.wins, 0.5);
    std::map<std::string, Sandbox> fields;
    for (const char* name : {"ridge", "wood", "river"}) fields.emplace(name, assault(corps, regiments));
    for (const auto& [x, metres] : {std::pair(-5.0, 200), {2.5, 200}, {3.5, 300}, {4.5, 200}, {9.0, 200}})
        fields.at("ridge").feature("LineString", {{x, -12}, {x, 12}},
                                   "'kind':'relief','height':" + std::to_string(metres));
    fields.at("wood").feature("Polygon", {{3.4, -3}, {5, -3}, {5, 3}, {3.4, 3}}, "'kind':'forest'");
    fields.at("river").river({{3.1, -12}, {3.1, 12}});
    for (const auto& [name, field] : fields) {
        const Chances there = chancesOf(field);
        EXPECT_LT(there.wins, plain.wins) << name;
        EXPECT_GT(there.lost / there.inflicted, plain.lost / plain.inflicted) << name;
    }
}

TEST(QuickSettlement, HeavyWorksAreStrongerThanLight) {
    std::map<std::string, Chances> behind;
    for (const std::string work : {"C", "D"}) {
        Sandbox field = assault(corps, regiments);
        field.tables = "[[work]]\nside = 'prussia'\nat = [3.5,0]\ncount = 4\nwork = '" + work + "'\n";
        behind[work] = chancesOf(field);
    }
    EXPECT_LT(behind["D"].inflicted, behind["C"].inflicted);
}

TEST(QuickSettlement, GunsAloneNeitherTakeAFieldNorHoldOne) {
    const Words guns(4, "artillery 3");
    EXPECT_EQ(chancesOf(assault(guns, regiments)).wins, 0);
    EXPECT_EQ(chancesOf(assault(regiments, guns)).fails, 0);
}

TEST(QuickSettlement, TheSameBattalionsFightAlikeInAnyNumberOfRows) {
    const Chances few = chancesOf(assault(Words(3, "line 6"), regiments));
    const Chances many = chancesOf(assault(Words(18, "line 1"), regiments));
    EXPECT_NEAR(few.wins, many.wins, 0.12);
    EXPECT_NEAR(few.lost / many.lost, 1, 0.15);
}

TEST(QuickSettlement, EveryManIsCountedOnceAndTheEndIsExplained) {
    std::set<std::string> ends;
    int prisoners = 0;
    for (int seed = 1; seed <= 30; ++seed) {
        Game game(assault({"line 7", "line 1", "line 1", "line 5", "line 2", "artillery 5"}, regiments),
                  Game::Kept::inMemory, std::to_string(seed));
        const BattleId id = game.world().battles.begin()->first;
        atTable(game, "settle");
        const Battle& battle = *game.world().findBattle(id);
        for (const auto& [name, one] : battle.troops) {
            const Troop& troop = one.troop;
            EXPECT_EQ(troop.present() + troop.menLost + troop.stragglers, troop.men) << name;
            EXPECT_LE(troop.prisoners, troop.menLost) << name;
            prisoners += troop.prisoners;
        }
        for (const LossView& loss : lossesOf(game.world(), battle)) EXPECT_GT(loss.men, 100) << seed;
        for (const Note& note : battle.account) {
            if (!note.what.key.starts_with("story.why-")) continue;
            ends.insert(note.what.key);
            EXPECT_THAT(english(game.world().almanac.verdict->headline), HasSubstr(english(note.what)));
        }
    }
    EXPECT_GT(prisoners, 0);
    EXPECT_THAT(ends, AllOf(testing::Contains("story.why-repulsed"), SizeIs(testing::Ge(2))));
}

TEST(QuickSettlement, ASingleBattleCanSpanANight) {
    Sandbox field = assault(corps, regiments);
    field.start = "21:00";
    field.ends = "1870-08-17T14:00:00";
    Game game(field);
    const Node report = atTable(game, "settle")["report"];
    EXPECT_TRUE(game.world().almanac.isOver());
    EXPECT_THAT(report["account"].items.back()["time"].text, testing::StartsWith("1870-08-17"));
    EXPECT_GT(report["losses"].items.at(1)["men"].number, 0);
}

TEST(TroopQuality, ABlankBpIsRolledWithinOneOfWhatTheCommanderGives) {
    const Game game(assault(regiments, regiments));
    const Charts& charts = game.host().rules().charts;
    std::vector<int> rolled(10);
    for (int face = 0; face < 10; ++face)
        rolled[face] = charts.bpFor(charts.profile("french", "line"), Quality::average, face);
    EXPECT_THAT(rolled, ElementsAre(5, 5, 6, 6, 6, 6, 6, 6, 7, 7));
}

TEST(Men, StragglersComeBackAfterANightOutOfBattleAndTheDeadDoNot) {
    Game game(facing({3, 0}, aDivision, aDivision));
    takeUp(game, "f1", "attack");
    takeUp(game, "p1", "hold");
    while (!game.world().battles.empty()) game.must("advance", "", "'settle':true");
    const auto sum = [&](int UnitView::* figure) {
        int men = 0;
        for (const PawnView& pawn : game.view().pawns) {
            for (const UnitView& unit : pawn.units) men += unit.*figure;
        }
        return men;
    };
    const int present = sum(&UnitView::men);
    const int strayed = sum(&UnitView::stragglers);
    const int lost = sum(&UnitView::menLost);
    ASSERT_GT(strayed, 0);
    game.play(48);
    EXPECT_EQ(sum(&UnitView::men), present + strayed);
    EXPECT_EQ(sum(&UnitView::menLost), lost);
}

TEST(Men, APawnThatSurrendersIsAllPrisoners) {
    Game game(facing({3, 0}, aDivision, {"line 3"}));
    EXPECT_THAT(game.refusal("surrender", "blue", "'pawn':'p1'"), Not(HasSubstr("accepted")));
    game.must("surrender", "red", "'pawn':'p1'");
    EXPECT_FALSE(game.world().pawns.contains({"p1"}));
    const LossView loss = game.view().fought.at(0).losses.at(1);
    EXPECT_EQ(loss.prisoners, 2850);
    EXPECT_EQ(loss.men, 2850);
    EXPECT_THAT(game.refusal("surrender", "blue", "'pawn':'f1'"), HasSubstr("not engaged"));
}

TEST(Men, AUnitKeepsNoMoreBpOvernightThanItsLivingMenAreWorth) {
    int thinned = 0;
    for (const char* seed : {"1", "2", "3", "4", "5", "6"}) {
        Game game(facing({3, 0}, corps, corps), Game::Kept::inMemory, seed);
        for (const char* pawn : {"f1", "p1"}) takeUp(game, pawn, "attack");
        for (int turn = 0; turn < 7; ++turn) game.must("advance", "", "'settle':true");
        thinned += game.log().find("The roll is called") != std::string::npos ? 1 : 0;
        for (const PawnView& pawn : game.view().pawns) {
            for (const UnitView& unit : pawn.units) {
                const int living = unit.men + unit.stragglers;
                EXPECT_LT((unit.lastingBp - 1) * (living + unit.menLost), unit.fullBp * living) << unit.name;
            }
        }
    }
    EXPECT_GT(thinned, 0);
}

TEST(Men, APawnThatIsBroughtBackAfterItsSurrenderLeavesNoPrisoners) {
    Game game(facing({3, 0}, regiments));
    game.must("surrender", "blue", "'pawn':'f1'");
    game.must("restore", "", "'pawn':'f1','reason':'A slip'");
    const View view = game.view();
    ASSERT_THAT(view.fought, SizeIs(1));
    EXPECT_EQ(view.fought[0].losses.at(0).men, 0);
    EXPECT_NE(view.fought[0].id, view.battles.at(0).id);
}

TEST(Men, APawnMaySurrenderInASingleBattle) {
    Game game(assault(corps, regiments));
    game.must("surrender", "red", "'pawn':'p1'");
    EXPECT_FALSE(game.world().pawns.contains({"p1"}));
    EXPECT_EQ(game.view().fallen.at(0).scattered, 0);
}

TEST(QuickSettlement, ItsAnswerSaysThatABattleGoesOnOnlyIfItDoes) {
    for (int seed = 1; seed <= 12; ++seed) {
        Game game(facing({3.9, 0}, {"hussars 4", "line 1"}, regiments), Game::Kept::inMemory, std::to_string(seed));
        takeUp(game, "f1", "attack");
        game.play(6);
        const std::string outcome = atTable(game, "settle")["report"]["outcome"].text;
        EXPECT_EQ(outcome.find("goes on") != std::string::npos, !game.world().battles.empty()) << outcome;
    }
}

}  // namespace
}  // namespace estafette::test
