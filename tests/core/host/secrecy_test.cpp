#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"
#include "tests/core/host/twins.h"

namespace estafette::test {
namespace {

/// Blue's corps at Here, with a second pawn ahead and his chief behind. Two enemy seats and a friendly corps are far
/// off.
Sandbox theatre(const Words& enemy = {"line 3", "uhlans 4"}) {
    Sandbox field = facing({80, 0}, {"line 3", "hussars 4"}, enemy);
    field.places.insert({{"Post", {6, 0}}, {"Far", {80, 9}}, {"Wing", {80, 20}}});
    field.road({"There", "Far", "Wing"});
    field.pawn("f2", "blue", "Post", {"line 3"});
    field.general("chief", "france", "Home", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    field.general("wing", "france", "f3", "corps", "chief");
    field.pawn("f3", "wing", "Wing", {"line 3"});
    field.general("king", "prussia", "Heim", "army");
    return field;
}

/// What blue does in every campaign, with some prying.
void blueCarriesOn(Watched& game) {
    game.own("preview", "'pawn':'f1','steps':[{'march':'Heim'}]");
    game.own("order", "'pawn':'f1','steps':[{'march':'There'}]");
    for (const std::string id : {"p1", "p2", "f3"}) game.own("order", "'pawn':'" + id + "','steps':[]");
    for (const std::string id : {"red", "rex", "chief"}) game.own("send", "'to':'" + id + "','text':'Hello'");
    game.run(2);
    game.own("order", "'pawn':'f2','steps':[{'march':'Here'}]");
    game.run(4);
    game.own("view", "");
}

using Story = std::function<void(Watched& game, bool secret)>;

void expectKept(const Sandbox& plain, const Sandbox& other, const Story& story) {
    Watched one(plain);
    Watched two(other);
    story(one, false);
    story(two, true);
    ASSERT_NE(worldText(one.world()), worldText(two.world())) << "the two campaigns should differ";
    ASSERT_GT(one.sent.size(), 2U);
    EXPECT_EQ(one.sent, two.sent);
}

void expectKept(const std::function<void(Watched&)>& secretDeed) {
    expectKept(theatre(), theatre(), [&](Watched& game, bool secret) {
        if (secret) secretDeed(game);
        blueCarriesOn(game);
    });
}

TEST(Secrecy, AnUnseenEnemysOrdersAndLetters) {
    expectKept([](Watched& game) {
        game.other("order", "red", "'pawn':'p1','steps':[{'march':'Here'}]");
        game.other("send", "red", "'to':'king','text':'I march.','rolls':[1]");
        game.other("ready", "red");
    });
}

TEST(Secrecy, AFarFriendsMarchAndHisLettersToOthers) {
    expectKept([](Watched& game) {
        game.other("order", "wing", "'pawn':'f3','steps':[{'march':[70,30],'off_road':true}]");
        game.other("send", "wing", "'to':'chief','text':'I march.','rolls':[1]");
    });
}

TEST(Secrecy, ABattleElsewhereAndItsResult) {
    expectKept(theatre(), theatre(), [](Watched& game, bool secret) {
        if (secret) game.other("order", "red", "'pawn':'p1','steps':[{'march':'Wing'}]");
        game.run(11);
        if (secret)
            game.other("result", "",
                       "'battle':'" + game.view().battles.at(0).id.text + "','bp':{'f3-1':0},'holds':'prussia'");
        blueCarriesOn(game);
    });
}

TEST(Secrecy, WhatTheEnemyHasAndWhatItIsCalled) {
    Sandbox stronger = theatre({"line 9", "artillery 6"});
    stronger.pawn("p2", "red", "Far", {"uhlans 4"});
    stronger.general("rex", "prussia", "p2");
    expectKept(theatre(), stronger, [](Watched& game, bool /*secret*/) { blueCarriesOn(game); });
}

TEST(Secrecy, TheStrengthOfAContact) {
    Sandbox weak = facing({3.5, 3.5}, {"hussars 4"}, {"line 1 2"});
    Sandbox strong = facing({3.5, 3.5}, {"hussars 4"}, {"line 12", "artillery 4"});
    expectKept(weak, strong, [](Watched& game, bool /*secret*/) {
        game.run(3);
        EXPECT_THAT(game.view("blue").contacts, SizeIs(1));
    });
}

TEST(Secrecy, TheFateOfHisOwnDispatch) {
    expectKept(theatre(), theatre(), [](Watched& game, bool secret) {
        game.other("send", "blue", std::string("'to':'chief','text':'Help.','rolls':") + (secret ? "[10,1]" : "[1]"));
        game.run(12);
    });
}

TEST(Secrecy, WhetherHisTelegramGoesThrough) {
    const auto withEnemyAt = [](const char* place) {
        Sandbox field = theatre();
        field.variants = {"telegraph"};
        field.places["Trackside"] = {40, 9};
        field.road({"Here", "Wing"}, "rail");
        field.pawn("p2", "red", place, {"hussars 4"});
        return field;
    };
    expectKept(withEnemyAt("Heim"), withEnemyAt("Trackside"), [](Watched& game, bool secret) {
        game.own("send", "'to':'wing','text':'Come.'");
        EXPECT_EQ(game.view().couriers.back().fate == "By telegraph", !secret);
        blueCarriesOn(game);
    });
}

TEST(Secrecy, ALetterStillOnItsWayToHim) {
    expectKept([](Watched& game) { game.other("send", "wing", "'to':'blue','text':'Soon.','rolls':[1]"); });
}

TEST(Secrecy, ABridgeBuiltOrBlownOutOfSightChangesNoRoute) {
    Sandbox field = theatre({"pontoniers 1", "engineers 1"});
    field.river({{79.5, -99}, {79.5, 99}});
    for (const std::string steps : {"{'work':'B','rolls':[1]}", "{'work':'H','rolls':[1]},{'demolish':true}"}) {
        expectKept(field, field, [&](Watched& game, bool secret) {
            if (secret) game.other("order", "red", "'pawn':'p1','steps':[" + steps + "]");
            game.run(6);
            blueCarriesOn(game);
        });
    }
}

TEST(Secrecy, TrackMendedOutOfSightStaysCutOnHisMap) {
    Sandbox field = theatre({"engineers 1"});
    field.road({"Here", "Heim"}, "rail");
    field.trains("france", "Here", 1);
    field.pawn("f5", "blue", "Here", {"engineers 1"});
    field.places["Cut"] = {40, 0};
    field.pawn("p2", "red", "Far", {"engineers 1"});
    expectKept(field, field, [](Watched& game, bool secret) {
        const auto put = [&](const std::string& pawn, const std::string& place) {
            game.other("relocate", "", "'pawn':'" + pawn + "','to':'" + place + "','reason':'A test'");
        };
        put("f5", "Cut");
        game.order("", "f5", "{'work':'H','rolls':[1]},{'demolish':true}");
        game.run(6);
        put("f5", "Here");
        put("p2", "Cut");
        game.order("", "p2", secret ? "{'repair':true,'rolls':[1]}" : "");
        game.run(6);
        EXPECT_THAT(game.view().sites, SizeIs(secret ? 0 : 1));
        game.own("preview", "'pawn':'f5','steps':[{'rail':'Heim'}]");
        game.own("commands", "");
        blueCarriesOn(game);
    });
}

TEST(Secrecy, TheDieOfHisOwnWork) {
    const Sandbox field = longRoad({"engineers 1"});
    expectKept(field, field, [](Watched& game, bool secret) {
        game.other("order", "blue",
                   std::string("'pawn':'f1','steps':[{'work':'C','rolls':[") + (secret ? "100" : "41") + "]}]");
        game.run(8);
    });
}

TEST(Secrecy, TheEnemysChargesInPlainSight) {
    Sandbox field = facing({3.5, 3.5}, {"hussars 4"}, {"engineers 1"});
    field.river({{3, -99}, {3, 99}});
    expectKept(field, field, [](Watched& game, bool secret) {
        if (secret) game.other("order", "red", "'pawn':'p1','steps':[{'work':'H','rolls':[1]}]");
        game.run(8);
    });
}

TEST(Secrecy, RegroupingAndTrainsElsewhere) {
    Sandbox field = theatre();
    field.road({"There", "Heim"}, "rail");
    field.road({"Wing", "Far"}, "rail");
    field.trains("prussia", "There", 3);
    field.trains("france", "Wing", 1);
    expectKept(field, field, [](Watched& game, bool secret) {
        if (secret) {
            game.other("split", "red", "'pawn':'p1','units':['p1-2']");
            game.other("order", "red", "'pawn':'p1','steps':[{'rail':'Heim'}]");
            game.other("order", "wing", "'pawn':'f3','steps':[{'rail':'Far'}]");
        }
        game.own("split", "'pawn':'f1','units':['f1-2']");
        game.run(2);
        game.own("preview", "'pawn':'f1','steps':[{'march':'Wing'},{'rail':'Far'}]");
        EXPECT_THAT(game.sent.back(), HasSubstr("unloaded"));
    });
}

TEST(Secrecy, TheEnemysObjectivesDepotsAndScore) {
    Sandbox other = theatre();
    other.tables =
        "[[objective]]\nside = 'prussia'\nat = 'Here'\npoints = 9\n[[depot]]\nside = 'prussia'\nat = "
        "'Far'\n[[exit]]\nside = 'prussia'\nat = 'Post'\npoints = 1\n";
    expectKept(theatre(), other, [](Watched& game, bool /*secret*/) {
        game.own("order", "'pawn':'f1','steps':[{'march':'Post','leave':true}]");
        blueCarriesOn(game);
    });
}

TEST(Secrecy, AReportOrATransferStillOnItsWay) {
    Sandbox field = theatre();
    field.general("wing", "france", "f3", "corps", "blue");
    expectKept(field, field, [](Watched& game, bool secret) {
        game.run(6);
        if (secret) game.other("report", "wing", "'text':'Disaster.'");
        if (secret) game.other("transfer", "chief", "'pawn':'f2','to':'chief','rolls':[1]");
        game.run(6);
    });
}

TEST(Secrecy, WhetherTheHorseThatHeSeesIsHuntingHim) {
    Sandbox field = facing({3.5, 3.5}, {"line 3", "hussars 4"}, {"uhlans 4"});
    field.general("chief", "france", "Home", "army");
    expectKept(field, field, [](Watched& game, bool secret) {
        game.run(1);
        if (secret) game.other("order", "red", "'pawn':'p1','steps':[{'hunt':'red-1'}]");
        game.own("send", "'to':'chief','text':'Hello'");
    });
}

TEST(Secrecy, TheRecordDoesShowWhatHeMayKnow) {
    Watched one(facing({11, 0}, {"line 3"}));
    Watched two(facing({11, 0}, {"line 3"}));
    two.other("order", "red", "'pawn':'p1','steps':[{'march':'Here'}]");
    for (Watched* game : {&one, &two}) game->run(3);
    EXPECT_EQ(one.sent, two.sent);
    for (Watched* game : {&one, &two}) game->run(1);
    EXPECT_NE(one.sent, two.sent);
}

TEST(Secrecy, WhoWonASubordinatesBattleUntilHisReportComes) {
    Sandbox field = theatre();
    field.general("wing", "france", "f3", "corps", "blue");
    expectKept(field, field, [](Watched& game, bool secret) {
        game.other("order", "red", "'pawn':'p1','steps':[{'march':'Wing'}]");
        game.run(11);
        game.other(
            "result", "",
            "'battle':'" + game.view().battles.at(0).id.text + "','holds':'" + (secret ? "prussia'" : "france'"));
        game.run(4);
    });
}

}  // namespace
}  // namespace estafette::test
