#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/host/twins.h"

namespace estafette::test {
namespace {

/// Both are played alike, but that `secret` is true in the second.
void expectSameSheets(const Sandbox& plain, const Sandbox& other, const std::function<void(Watched&, bool)>& story) {
    Watched one(plain);
    Watched two(other);
    story(one, false);
    story(two, true);
    ASSERT_NE(worldText(one.world()), worldText(two.world()));
    ASSERT_GT(one.sent.size(), 2U);
    EXPECT_EQ(one.sent, two.sent);
}

void umpireDoes(Watched& game, const std::string& verb, const std::string& keys = "", const std::string& pawn = "f1") {
    game.other(verb, "", inBattleOf(game, pawn, keys));
}

TEST(TableSecrecy, WhatTheEnemyIsMadeOfUntilTheTableIsLaid) {
    expectSameSheets(facing({3, 0}, {"line 3"}, {"line 3"}), facing({3, 0}, {"line 3"}, aDivision),
                     [](Watched& game, bool) {
                         game.run(3);
                         umpireDoes(game, "table", "'hand_out':false,'degrees':10");
                     });
}

TEST(TableSecrecy, TheEnemysBpAmmunitionCommanderAndArrows) {
    expectSameSheets(facing({3, 0}, {"line 3"}, {"line 3 5"}), facing({3, 0}, {"line 3"}, {"line 3 8"}),
                     [](Watched& game, bool secret) {
                         game.run(6);
                         umpireDoes(game, "table");
                         if (secret) {
                             game.other("arrow", "red", "'pawn':'p1','to':['Home']");
                             game.other("quality", "", "'general':'red','quality':'good'");
                             umpireDoes(game, "fire", "'firer':'p1-1','target':'f1-1','inches':3,'rolls':[1,1]");
                         }
                         umpireDoes(game, "phase", "'rolls':[9,0]");
                         umpireDoes(game, "fire", "'firer':'f1-1','target':'p1-1','inches':3,'rolls':[8,8]");
                         for (const char* verb : {"sheet", "odds", "account", "aim", "settle"})
                             game.own(verb, inBattleOf(game, "f1"));
                         for (const char* pawn : {"p1", "p9"})
                             game.own("arrow", std::string("'to':[],'pawn':'") + pawn + "'");
                     });
}

TEST(TableSecrecy, HowStrongTheEnemyIsThatFollowsUpABeatenPawn) {
    const auto field = [](const char* enemy) { return facing({3, 0}, {"line 3"}, {enemy}); };
    expectSameSheets(field("line 3 4"), field("line 3 8"), [](Watched& game, bool) {
        game.other("stance", "red", "'pawn':'p1','stance':'attack'");
        game.own("stance", "'pawn':'f1','stance':'attack'");
        game.other("play_day", "");
        ASSERT_TRUE(game.world().battleOf({"f1"}));
        umpireDoes(game, "result", "'holds':'prussia','pursuit':false");
        game.other("order", "", "'pawn':'p1','steps':[{'march':'Home'}],'on_contact':'attack'");
        game.other("play_day", "", "'tt':3");
        EXPECT_THAT(game.journal("blue"), HasSubstr("was beaten earlier today"));
    });
}

TEST(TableSecrecy, EnemyTroopsThatHaveNotComeOnYet) {
    const auto field = [](const Words& late) {
        Sandbox made = facing({3, 0}, {"line 3"});
        made.places["Hinten"] = {8, 0};
        made.pawn("p2", "red", "Hinten", late);
        return made;
    };
    expectSameSheets(field({"line 3"}), field({"light 1"}), [](Watched& game, bool) {
        game.other("order", "red", "'pawn':'p2','steps':[{'march':'There'}]");
        game.run(2);
        ASSERT_TRUE(game.pawn("p2").engaged);
        umpireDoes(game, "table");
    });
}

TEST(TableSecrecy, TheEnemysRosterAtATableThatItsPlayersRun) {
    const auto field = [](bool secret) {
        Sandbox made = facing({0.4, 0}, {"line 3"}, {secret ? "line 3 12" : "line 3 11"});
        // These come first in his numbering, and stay out of sight.
        made.places["Hinten"] = {3.9, 2.5};
        made.pawn("p0", "red", "Hinten", secret ? Words{"line 3", "light 1"} : Words{"line 3"});
        return made;
    };
    expectSameSheets(field(false), field(true), [](Watched& game, bool secret) {
        game.run(6);
        if (secret) {
            game.other("quality", "", "'general':'red','quality':'good'");
            game.other("edit_unit", "", "'unit':'p1-1','ammunition':2,'reason':'Spent.'");
        }
        umpireDoes(game, "table", "'run_by':'players','real_dice':true,'centre':[-1,0]");
        const auto at = [&](const std::string& keys) { return inBattleOf(game, "f1", keys); };
        const auto red = [&](const std::string& verb, const std::string& keys = "") {
            game.other(verb, "red", at(keys));
        };
        game.own("phase", at("'rolls':[9,0]"));
        game.own("charge", at("'unit':'f1-1','target':'prussia-A'"));
        game.own("phase", at(""));
        red("phase");
        for (const char* guess : {"p1-1", "p0-1", "p0-2", "prussia-B", "prussia-C", "unmarked-1"}) {
            game.own("fire", at(std::string("'firer':'f1-1','inches':3,'target':'") + guess + "'"));
            game.own("rally", at(std::string("'unit':'") + guess + "'"));
            game.own("losses", at(std::string("'lost':{'") + guess + "':1}"));
        }
        red("fire", "'firer':'p1-1','target':'france-A','inches':1,'rolls':[1,2]");
        game.own("melee", at("'unit':'f1-1','rolls':[1]"));
        game.own("melee", at("'unit':'f1-1','rolls':[3]"));
        red("object", "'why':'Too far'");
        game.own("correct", at(""));
        for (const char* verb : {"commands", "brief"}) game.own(verb, "");
        EXPECT_THAT(game.sent, Contains(HasSubstr("f1-1 rolls 3")));
    });
}

TEST(TableSecrecy, AllThatIsDoneAtAnotherBattle) {
    expectSameSheets(twoFronts(60), twoFronts(60), [](Watched& game, bool secret) {
        game.run(6);
        umpireDoes(game, "table");
        if (!secret) return;
        umpireDoes(game, "table", "", "f2");
        umpireDoes(game, "phase", "", "f2");
        umpireDoes(game, "settle", "'tt':2", "f2");
        umpireDoes(game, "result", "'holds':'prussia'", "f2");
    });
}

TEST(TableSecrecy, AWaitingGeneralIsToldTheSameWhetherOrNotTheMapWaitsForABattle) {
    const auto field = [](Km gap) {
        Sandbox made({{"Quiet", {-80, 0}}, {"Here", {0, 0}}, {"There", {gap, 0}}});
        made.blue("Quiet", {"line 3"});
        made.pawn("f2", "green", "Here", {"line 3"});
        made.general("green", "france", "f2");
        made.red("There", {"line 3"});
        return made;
    };
    expectSameSheets(field(60), field(3), [](Watched& game, bool) {
        game.run(6);
        game.own("ready", "");
        EXPECT_THAT(game.view("blue").meanwhile, HasSubstr("give orders to the pawn that has none"));
    });
}

TEST(TableSecrecy, NoNameOfTheEnemysIsInASheetAJournalOrAOneOffView) {
    Game game("spicheren");
    const std::string pawn = game.view().battles.at(0).pawns.at(0).text;
    const std::vector<SectorView> sectors = game.view().battles.at(0).sectors;
    for (const SectorView& sector : sectors)
        atTable(game, "table", "'sector':" + std::to_string(sector.number.value()), pawn);
    const World start = game.world();
    while (!game.view().over) {
        atTable(game, "settle", "'tt':4", game.view().battles.at(0).pawns.at(0).text);
        const std::string seen = jsonText(toNode(game.view("frossard")));
        for (const auto& [id, enemy] : start.pawns) {
            if (enemy.side.text == "france") continue;
            EXPECT_THAT(seen, Not(HasSubstr(enemy.name)));
            for (const Unit& unit : enemy.units) EXPECT_THAT(seen, Not(HasSubstr(unit.name)));
        }
    }
}

TEST(TableSecrecy, EnemyTroopsBehindAHillOrAWood) {
    for (const char* screen : {"'kind':'hill','rise':60", "'kind':'forest'"}) {
        const auto field = [&](const Words& hidden) {
            Sandbox made = facing({3, 0}, {"line 3"}, hidden);
            made.feature("Polygon", {{1, -3}, {2, -3}, {2, 3}, {1, 3}}, screen);
            return made;
        };
        expectSameSheets(field({"line 3"}), field({"light 1 7"}), [](Watched& game, bool secret) {
            game.run(6);
            umpireDoes(game, "table", "'run_by':'players','centre':[1.5,0],'degrees':90");
            umpireDoes(game, "phase", "'rolls':[0,9]");
            if (secret) umpireDoes(game, "place", "'positions':{'p1-1':[2.6,1]}");
            for (const char* keys : {"'from':[0.5,0]", "'from':[2.5,0]", "'from':[0.5,0],'to':[2.6,1]"})
                game.own("sight", inBattleOf(game, "f1", keys));
            game.own("fire", inBattleOf(game, "f1", "'firer':'f1-1','target':'prussia-A','inches':3"));
        });
    }
}

TEST(TableSecrecy, WhatIsDrawnOnATableThatHeHasNotBeenShown) {
    expectSameSheets(twoFronts(30), twoFronts(30), [](Watched& game, bool secret) {
        game.run(6);
        if (secret) umpireDoes(game, "sketch", "'fill':true", "f2");
        if (secret) umpireDoes(game, "sketch", "'add':'wood','at':[1,1]");
        umpireDoes(game, "table", "", "f2");
        game.own("sight", inBattleOf(game, "f2", "'from':'Nord'"));
        game.own("sight", inBattleOf(game, "f1", "'from':'Here'"));
        game.own("sight", "'from':[0,1],'to':[3,1]");
    });
}

}  // namespace
}  // namespace estafette::test
