#include "core/common/commands/protocol.h"
#include "core/common/formats/codec.h"
#include "core/common/map/map_reader.h"
#include "core/common/map/public_map.h"
#include "core/seat/knowledge/posts.h"
#include "core/umpire/host/seating.h"
#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"
#include "tests/core/host/twins.h"

namespace estafette::test {
namespace {

/// What blue is sent in each of two campaigns, of which only the second has the secret.
void expectTwins(const std::function<Sandbox(bool secret)>& field,
                 const std::function<void(Watched&, bool secret)>& story) {
    Watched plain(field(false));
    Watched other(field(true));
    story(plain, false);
    story(other, true);
    ASSERT_NE(worldText(plain.world()), worldText(other.world()));
    EXPECT_EQ(plain.sent, other.sent);
}

TEST(WaysOut, AnEmptyTrainTellsOfTheEnemyNoSoonerThanACourierCould) {
    const auto field = [](bool secret) {
        Sandbox made({{"Base", {0, 0}}, {"Halt", {70, 0}}, {"End", {84, 0}}, {"Elsewhere", {70, 90}}});
        made.road({"Base", "Halt", "End"}, "rail");
        made.general("blue", "france", "Base", "army");
        made.pawn("f1", "blue", "Base", {"line 3"});
        made.red(secret ? "Halt" : "Elsewhere", {"line 3"});
        made.trains("france", "Base", 2);
        return made;
    };
    const auto story = [](Watched& game, bool) {
        game.own("trains", "'from':'Base','to':'End','count':1");
        for (int tick = 0; tick < 18; ++tick) {
            game.run(1);
            game.own("trains", "'from':'End','to':'Base','count':1");
        }
    };
    expectTwins(field, story);
    Watched game(field(true));
    story(game, true);
    game.run(6);
    EXPECT_THAT(game.journal("blue"), HasSubstr("enemy"));
}

TEST(WaysOut, AGeneralSentToAnotherCorpsDoesNotShowWhereItGoes) {
    const auto field = [](bool) {
        Sandbox made({{"Here", {0, 0}}, {"Camp", {12, 0}}, {"North", {12, 30}}, {"South", {12, -30}}});
        made.road({"Here", "Camp", "North"});
        made.road({"Camp", "South"});
        made.blue("Here", {"line 3"});
        made.general("aide", "france", "f1", "division", "blue");
        made.pawn("f2", "green", "Camp", {"line 3"});
        made.general("green", "france", "f2");
        return made;
    };
    expectTwins(field, [](Watched& game, bool secret) {
        game.own("ride", "'general':'aide','pawn':'f2'");
        game.run(4);
        game.other("order", "green",
                   std::string("'pawn':'f2','steps':[{'march':'") + (secret ? "North" : "South") + "'}]");
        game.run(8);
    });
}

/// Blue is far from two corps that meet at 05:00, or do not.
Sandbox farFromAMeeting(bool meet) {
    Sandbox made({{"Quiet", {-80, 0}}, {"Here", {0, 0}}, {"There", {meet ? 7.0 : 60.0, 0}}});
    made.road({"Here", "There"});
    made.blue("Quiet", {"line 3"});
    made.pawn("f2", "green", "Here", {"line 3"});
    made.general("green", "france", "f2");
    made.red("There", {"line 3"});
    return made;
}

TEST(WaysOut, APauseForOthersIsSeenNeitherByASeatNorByThePublicDisplay) {
    std::map<bool, Words> displayed;
    expectTwins(farFromAMeeting, [&](Watched& game, bool meet) {
        ViewFeed display;
        game.other("order", "green", "'pawn':'f2','steps':[{'march':'There'}]");
        int pauses = -1;
        for (; clockText(game.world().almanac.now) != "07:00"; ++pauses) {
            if (const auto update = display.update(game.host(), displayPost())) displayed[meet].push_back(*update);
            game.other("advance", "", "'until_contact':true");
        }
        EXPECT_EQ(pauses, meet ? 1 : 0);
    });
    EXPECT_EQ(displayed[true], displayed[false]);
}

TEST(WaysOut, ASeatThatIsHeldBackKeepsItsHourAfterARestartAndItsAnswersDoNotTellTheTrueOne) {
    Game game(farFromAMeeting(true), Game::Kept::onDisk);
    game.order("green", "f2", "{'march':'There'}");
    const auto asBlue = [&](const std::string& verb, const std::string& keys) {
        return jsonText(game.host().executeLine(Actor::holderOf({"blue"}), commandText(verb, "blue", keys)));
    };
    const auto answers = [&] {
        return asBlue("view", "") + asBlue("brief", "") + asBlue("plan", "") +
               asBlue("preview", "'pawn':'f1','steps':[{'march':'Here'}]");
    };
    const std::string before = answers();
    game.must("advance", "", "'until_contact':true");
    game.reopen();
    EXPECT_EQ(answers(), before);
    EXPECT_THAT(asBlue("order", "'pawn':'f1','steps':[]"),
                AllOf(HasSubstr("turn.being-played"), Not(HasSubstr("05:"))));
    EXPECT_EQ(clockText(game.host().viewFor({"green"}).time), "05:00");
}

TEST(WaysOut, TheFormsThatASeatIsOffered) {
    const auto formsWith = [](const Words& enemy, const std::string& enemyAt, const std::string& hisOrder) {
        Sandbox field = longRoad({"line 3", "uhlans 4", "engineers 1"});
        field.places["Yonder"] = {90, 40};
        field.places["Beyond"] = {120, 40};
        field.road({"Yonder", "Beyond"});
        field.red(enemyAt, enemy);
        Watched game(field);
        game.order("red", "p1", hisOrder);
        game.run(3);
        game.own("commands", "");
        EXPECT_THAT(game.sent.back(), HasSubstr("Pawn f1"));
        return game.sent;
    };
    EXPECT_EQ(formsWith({"line 3"}, "Yonder", "{'march':'Beyond'}"),
              formsWith({"hussars 4", "engineers 2"}, "Beyond", "{'work':'D'}"));
}

TEST(WaysOut, TheRulingsOnTheEnemysTroops) {
    expectTwins(
        [](bool) { return twoFronts(60); },
        [](Watched& game, bool secret) {
            game.run(6);
            const std::string battle = inBattleOf(game, "f2");
            game.other("result", "", battle + ",'bp':{'p2-1':0},'draw':true");
            if (secret) {
                const std::string because = ",'reason':'A slip.'";
                game.other("restore", "", "'unit':'p2-1'" + because);
                game.other("amend_result", "", battle + ",'holds':'prussia'" + because);
                game.other("add_unit", "", "'pawn':'p1','unit':'Landwehr','type':'line','count':3" + because);
                game.other(
                    "add_pawn", "",
                    "'general':'red','name':'New','at':'Heim','units':[{'unit':'Ersatz','type':'line','count':1}]" +
                        because);
            }
            game.other("add_pawn", "",
                       "'general':'blue','name':'Ours','at':'Home','units':[{'unit':'Mobiles','type':'line','count':1}]"
                       ",'reason':'Late.'");
            game.own("result", inBattleOf(game, "f1", "'preview':true"));
        });
}

TEST(WaysOut, TheMapDownloadIsTheSameWhateverElseLiesInItsFolder) {
    const auto download = [](bool secret) {
        const Scratch folder;
        Sandbox field = longRoad({"line 3"});
        field.feature("LineString", {{5, 5}, {9, 9}},
                      std::string("'kind':'river'") + (secret ? ",'note':'Red hides here'" : ""));
        const Path scenario = field.write(folder);
        if (secret) {
            folder.write("map/briefings.toml", "red = 'Turn their left'");
            folder.write("map/backdrop.jpg", "scan");
            folder.write(
                "map/map.toml",
                bytesOf(folder / "map/map.toml") +
                    "# Red starts at East.\n[backdrop]\nsouth_west = [-5, -5]\nnorth_east = [55, 5]\nhidden = true\n");
            std::filesystem::rename(folder / "map/ground.geojson", folder / "map/where-red-hides.geojson");
        }
        return protocol::packMap(publicMapOf(readScenario(scenario, bundled(), {}).sources.map));
    };
    EXPECT_EQ(download(true), download(false));
}

TEST(WaysOut, TheMapThatIsDownloadedIsTheSameGround) {
    const Game game("first-contact");
    const Map& ours = *game.host().map();
    const auto theirs = readMap(protocol::unpackMap(protocol::packMap(publicMapOf(game.host().sources().map))));
    const auto ground = [](const Map& map) {
        std::set<std::string> lines;
        for (const Place& place : map.places)
            lines.insert(place.name + codec::text(rounded(place.at)) + nameOf(place.rank) +
                         std::to_string(place.station));
        for (const Way& way : map.ways)
            lines.insert(codec::text(rounded(way.line.back())) + std::to_string(std::lround(100 * lengthOf(way.line))) +
                         nameOf(way.kind));
        return std::tuple(lines, map.rivers.size(), map.woods.size(), map.levels.size(), map.buildings.size(),
                          std::ranges::count(map.lettering, true, &Lettering::local), map.bridges().size(),
                          map.credits);
    };
    EXPECT_EQ(ground(*theirs), ground(ours));
}

TEST(WaysOut, TheReadingOfWrittenOrdersAndTheirConditions) {
    const auto field = [](bool secret) {
        Sandbox made = facing({30, 0}, {"line 3", "uhlans 4"});
        made.pawn(secret ? "hidden" : "other", "red", secret ? "There" : "Heim", {"hussars 4"});
        return made;
    };
    expectTwins(field, [](Watched& game, bool) {
        for (const std::string text :
             {"Pawn hidden: halt", "Pawn hiden: halt", "To General red: Good morning.", "I ride with hidden",
              "f1: hunt the hussars near There", "f1: attack There", "Transfer hidden to blue"})
            game.own("read", "'text':'" + text + "'");
        game.own(
            "write",
            "'text':'f1: halt. If you see the enemy within 40 km, march to Home. If you hear guns, march to them.'");
        EXPECT_THAT(game.sent.back(), HasSubstr("on hearing guns"));
        game.run(6);
        game.other("play_day", "");
    });
}

}  // namespace
}  // namespace estafette::test
