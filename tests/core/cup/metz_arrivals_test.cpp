// At Any Cost: who comes on, when and where.
#include "tests/core/cup/parlour.h"

namespace estafette::test {
namespace {

const std::map<std::string, std::string> sixteenth{
    {"metman", "16 11:00"}, {"lorencez", "16 13:00"}, {"A", "16 10:00"}, {"B", "16 10:00"},
    {"C", "16 11:00"},      {"D", "16 12:00"},        {"E", "16 15:00"}, {"F", "16 16:00"},
    {"F-38", "16 16:00"},   {"G", "16 16:00"},        {"H", "16 17:00"}, {"I", "16 18:00"}};

void expectSchedule(Parlour& table, const std::map<std::string, std::string>& hours) {
    table.playTo(table.terms->end);
    for (const auto& [group, hour] : hours)
        EXPECT_EQ(table.game.open().groups.at(group).entered, august(hour)) << group;
}

TEST(Schedules, AreTheBooks) {
    Parlour day("day-of-battle");
    expectSchedule(day, sixteenth);
    auto all = sixteenth;
    all.insert({{"J", "16 21:00"},
                {"K", "16 22:00"},
                {"L", "16 22:00"},
                {"M", "17 10:00"},
                {"N", "17 11:00"},
                {"O", "17 14:00"},
                {"P", "17 18:00"},
                {"Q", "18 21:00"},
                {"R", "18 21:00"}});
    Parlour campaign("beckoning-victory", {"prussian-i-corps"});
    expectSchedule(campaign, all);
    std::erase_if(all, [](const auto& entry) { return entry.first == "metman" || entry.first == "lorencez"; });
    all["fifth"] = "15 11:00";
    Parlour longer("it-will-cost-what-it-will", {"prussian-i-corps"});
    expectSchedule(longer, all);
    Parlour thursday("bloody-thursday");
    expectSchedule(thursday, {{"ii", "18 21:00"}});
    EXPECT_THAT(refusalOf([] { static_cast<void>(Parlour("beckoning-victory").terms->group("R")); }), HasSubstr("'R'"));
}

TEST(Schedules, AFormationsChitComesWithItsFirstGroup) {
    Parlour table("day-of-battle");
    table.nextTurn();
    for (const int chits : {1, 3, 3, 4, 4, 4, 4, 5, 6, 7}) {
        table.fill();
        EXPECT_THAT(table.chits(cup::ChitKind::formation, "prussia"), SizeIs(chits)) << isoText(table.now());
        table.nextTurn();
    }
}

TEST(Twilight, BothSidesRollForReinforcementsByTheHour) {
    const auto byTheHour = [](const std::string& group) {
        Parlour table("twilight-of-the-guards");
        table.faces["enter"] = 10;
        Words ranges;
        for (; table.now() < table.terms->end; table.nextTurn()) {
            ranges.push_back(table.range("enter", [&] {
                table.nextTurn();
                return table.due(group) == table.now();
            }));
        }
        return ranges;
    };
    EXPECT_THAT(byTheHour("saxons"), ElementsAre("never", "never", "1-2", "1-3", "1-4", "1-5", "never"));
    EXPECT_THAT(byTheHour("guard"), ElementsAre("never", "never", "never", "1", "1-2", "1-3", "never"));
}

void reachTheEnd(Parlour& table, int chits) {
    table.fill();
    table.game.open().tracks["reinforcements"] = chits;
    table.drawAll();
}

TEST(BloodyThursday, TheOffMapMarchOfTheBooksExample) {
    Parlour table("bloody-thursday");
    table.playTo(august("18 13:00"));
    table.fill();
    const Words five{"pr-xii/45/Georg", "pr-xii/46/Georg", "pr-xii/47/Holdr", "pr-xii/48/Holdr", "pr-xii/Corps Art."};
    table.choose("prussia", "off-map 1", five);
    table.playTo(august("18 15:00"));
    reachTheEnd(table, 3);
    EXPECT_THAT(table.options("prussia", "return"), IsEmpty());
    table.nextTurn();
    reachTheEnd(table, 2);
    for (std::size_t unit = 0; unit < five.size(); ++unit)
        table.faces["return " + five[unit]] = 3 + static_cast<int>(unit);
    table.choose("prussia", "return", {"roll"});
    EXPECT_THAT(table.options("prussia", "reinforcements"), IsEmpty());
    table.nextTurn();
    table.fill();
    EXPECT_EQ(table.now(), august("18 17:00"));
    EXPECT_THAT(table.said, AllOf(HasSubstr("47/Holdr, XII Corps enters by hex 3101"),
                                  Not(HasSubstr("48/Holdr, XII Corps enters"))));
    EXPECT_THAT(table.game.open().offMap, SizeIs(2));
    table.nextTurn();
    EXPECT_THAT(table.game.open().offMap, SizeIs(2));
}

TEST(BloodyThursday, TheFartherHexAddsOne) {
    for (const auto& [hex, expected] :
         {std::pair<std::string, Words>("off-map 1", {"1-2", "1-5", "1-8"}), {"off-map 2", {"1", "1-4", "1-7"}}}) {
        Parlour table("bloody-thursday");
        table.fill();
        EXPECT_THAT(table.options("prussia", hex), Not(Contains("pr-vii/27/Kam")));
        table.choose("prussia", hex, {"pr-xii/45/Georg"});
        table.playTo(august("18 11:00"));
        Words ranges;
        for (const int chits : {1, 2, 3}) {
            ranges.push_back(table.range("return", [&] {
                reachTheEnd(table, chits);
                table.choose("prussia", "return", {"roll"});
                return table.says("comes back next turn");
            }));
        }
        EXPECT_EQ(ranges, expected);
    }
}

void drive(Parlour& table, const Words& moves) {
    table.faces["reinforcements"] = 1;
    for (const std::string& move : moves) {
        table.nextTurn();
        reachTheEnd(table, 1);
        table.choose("prussia", "reinforcements", {move});
    }
}

/// Battleworn, Disrupted and Shaken, for Group E.
Words fatigueAfter(const Words& moves) {
    Parlour table("beckoning-victory");
    drive(table, moves);
    table.playTo(table.due("E").value());
    Words ranges;
    for (const std::string result : {"is Battleworn", "is Disrupted", "is Shaken"}) {
        ranges.push_back(table.range("fatigue", [&] {
            table.fill();
            EXPECT_EQ(table.game.open().wear.contains("pr-x/Corps Art."), table.says("is Battleworn"));
            return table.says(result);
        }));
    }
    return ranges;
}

TEST(ForcedMarch, TheFatigueModifiersOfTheBooksExample) {
    EXPECT_THAT(fatigueAfter({}), testing::Each("never"));
    EXPECT_THAT(fatigueAfter({"hurry E"}), ElementsAre("1", "2", "3-4"));
    EXPECT_THAT(fatigueAfter({"west E"}), ElementsAre("1", "2", "3-4"));
    EXPECT_THAT(fatigueAfter({"hurry E", "hurry E"}), ElementsAre("1-2", "3", "4-5"));
    EXPECT_THAT(fatigueAfter({"hurry E", "hurry E", "west E"}), ElementsAre("1-2", "3", "4-5"));
    EXPECT_THAT(fatigueAfter({"hurry E", "hurry E", "west E", "west E"}), ElementsAre("1-3", "4", "5-6"));
}

TEST(ForcedMarch, AShiftIsToTheNextRoadAndNeverForTheSixthCavalry) {
    Parlour table("beckoning-victory");
    reachTheEnd(table, 1);
    EXPECT_THAT(table.options("prussia", "reinforcements"),
                AllOf(Contains("hurry A"), Not(Contains("west A")), Contains("east G"), Not(Contains("west G")),
                      Not(Contains("east P"))));
    for (const auto& [move, road] : {std::pair("west L", "Verdun Road (0125)"),
                                     {"east L", "Thiaucourt Road (1429)"},
                                     {"east D", "Gorze Roads"},
                                     {"east H", "Ars Road (3729)"}}) {
        EXPECT_EQ(table.range("reinforcements",
                              [&, key = move, name = road] {
                                  table.choose("prussia", "reinforcements", {key});
                                  return table.says(std::string("will now come by the ") + name);
                              }),
                  "1-2")
            << move;
    }
}

TEST(Campaigns, AnEscapeToTheSouthDivertsTheGroupsThatWouldComeFromVerdun) {
    Parlour table("beckoning-victory");
    cup::markEscape(table.game, "fr-cav-1", {"2Cav"}, "south");
    expectSchedule(table, {{"F", "16 16:00"}, {"F-38", "16 17:00"}, {"G", "16 17:00"}});
    EXPECT_THAT(table.game.open().groups.at("G").entry, HasSubstr("1429"));
}

TEST(Campaigns, TheFifthCorpsComesOnATenByItsSecretRoadAndIsDelayedByTheEnemy) {
    Parlour table("beckoning-victory", {"french-v-corps"});
    EXPECT_THAT(table.options("france", "entry fr-v"), ElementsAre("hex 0109", "hex 0125", "hex 0128"));
    table.choose("france", "entry fr-v", {"hex 0128"});
    EXPECT_EQ(table.range("enter",
                          [&] {
                              table.step();
                              return !table.options("france", "delay fr-v").empty();
                          }),
              "10");
    table.faces["enter"] = 10;
    table.step();
    EXPECT_THAT(table.options("france", "entry fr-v"), IsEmpty());
    EXPECT_THAT(table.options("france", "delay fr-v"), ElementsAre("0", "1", "2"));
    table.choose("france", "delay fr-v", {"2"});
    expectSchedule(table, {{"fr-v", "16 10:00"}});
    EXPECT_EQ(table.game.open().groups.at("fr-v").entry, "hex 0128");
}

const Words lineUp{"fr-cav-3", "fr-ii", "fr-vi", "fr-guard", "fr-iv", "fr-guns", "fr-cav-1"};

TEST(Escape, GetsHarderAsMoreHaveLeftAndTheThirdCorpsIsLast) {
    Parlour table("it-will-cost-what-it-will");
    table.choose("france", "escape", lineUp);
    table.faces["escape"] = 5;
    EXPECT_EQ(table.range("escape", [&] { return table.step(), table.says("3rd Reserve Cavalry Division comes out"); }),
              "1-8");
    Words ranges;
    for (int turn = 0; turn < 7; ++turn, table.nextTurn()) {
        table.fill();
        EXPECT_THAT(table.chits(cup::ChitKind::formation, "france"), SizeIs(turn + 1));
        ranges.push_back(table.range("escape", [&] { return table.nextTurn(), !table.says("nobody comes out"); }));
    }
    EXPECT_THAT(ranges, ElementsAre("1-8", "1-8", "1-7", "1-7", "1-6", "1-6", "1-6"));
    EXPECT_EQ(table.due("fr-iii"), august("15 15:00"));
}

TEST(Escape, OnOneOrTwoAnInfantryDivisionGoesToTheEndOfTheLine) {
    Parlour table("it-will-cost-what-it-will");
    table.choose("france", "escape", lineUp);
    EXPECT_EQ(table.range("escape", [&] { return table.step(), !table.options("france", "split").empty(); }), "never");
    table.faces["escape"] = 5;
    table.fill();
    EXPECT_EQ(table.range("escape", [&] { return table.nextTurn(), !table.options("france", "split").empty(); }),
              "1-2");
    table.faces["escape"] = 2;
    table.nextTurn();
    table.choose("france", "split", {"fr-ii/Bataille"});
    EXPECT_EQ(table.game.secrets({"france"}).line.back(), "fr-ii/Bataille");
    EXPECT_THAT(table.options("france", "disobey"),
                AllOf(Contains("fr-ii"), Contains("fr-ii/Bataille"), Contains("fr-iii"), Not(Contains("fr-cav-3"))));
}

TEST(Escape, TheDisobedienceOfTheBooksExample) {
    Parlour table("it-will-cost-what-it-will");
    table.faces["escape"] = 10;
    table.playTo(august("15 10:00"));
    EXPECT_EQ(table.range("disobey",
                          [&] { return table.choose("france", "disobey", {"fr-iv"}), table.due("fr-iv").has_value(); }),
              "1-3");
    EXPECT_EQ(table.range("disobey",
                          [&] {
                              return table.choose("france", "disobey", {"fr-iv"}),
                                     !table.options("france", "split").empty();
                          }),
              "1");
    table.faces["disobey"] = 3;
    table.choose("france", "disobey", {"fr-iv"});
    EXPECT_THAT(table.options("france", "disobey"), IsEmpty());
    table.fill();
    EXPECT_THAT(table.chits(cup::ChitKind::formation, "france"), IsEmpty());
    table.nextTurn();
    EXPECT_THAT(table.options("france", "entry fr-iv"), ElementsAre("hex 5202", "hex 5206", "hex 5210"));
    table.choose("france", "entry fr-iv", {"hex 5206"});
    table.fill();
    EXPECT_EQ(table.now(), august("15 11:00"));
    EXPECT_THAT(table.said, HasSubstr("IV Corps enters by hex 5206"));
    EXPECT_THAT(table.chits(cup::ChitKind::formation, "france"), ElementsAre("IV Corps"));
    EXPECT_THAT(table.chits(cup::ChitKind::commander, "prussia"), SizeIs(1));
}

TEST(Escape, TheFifthCavalryTricklesInAfterElevenAndTheRestComesAtDawn) {
    Parlour table("it-will-cost-what-it-will");
    table.faces["stragglers"] = 1;
    table.playTo(august("15 10:00"));
    table.fill();
    EXPECT_THAT(table.chits(cup::ChitKind::commander, "prussia"), IsEmpty());
    table.nextTurn();
    EXPECT_THAT(table.options("prussia", "straggler"), IsEmpty());
    EXPECT_EQ(
        table.range("stragglers", [&] { return table.nextTurn(), table.options("prussia", "straggler").size() == 3; }),
        "1-3");
    table.nextTurn();
    table.choose("prussia", "straggler", {"fifth-12"});
    table.faces["stragglers"] = 4;
    expectSchedule(table, {{"fifth-12", "15 12:00"}, {"fifth-11", "16 04:00"}, {"fifth-guns", "16 04:00"}});
}

}  // namespace
}  // namespace estafette::test
