#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

TEST(Timetable, EveryUnitComesOnWhenAndWhereItWasSaidTo) {
    Game game("gravelotte");
    const std::string pawn = game.view().battles.at(0).pawns.at(0).text;
    int checked = 0;
    for (const SectorView& first : std::vector(game.view().battles.at(0).sectors)) {
        const std::string sector = "'sector':" + std::to_string(first.number.value());
        atTable(game, "table", sector + ",'method':'other-rules'", pawn);
        const auto sectors = std::vector(game.view().battles.at(0).sectors);
        const SectorView said = *std::ranges::find(sectors, first.number, &SectorView::number);
        for (int turn = 0; turn < 8; ++turn) {
            atTable(game, "phase", sector, pawn);
            const Battle& battle = game.world().battles.begin()->second;
            for (const auto& [name, one] : battle.troops) {
                const TroopView* due = said.findTroop(name);
                if (!due || due->arrives != battle.findSector(one.sector)->time) continue;
                EXPECT_EQ(std::pair(one.since, one.troop.at), std::pair(due->arrives.value(), due->at.value())) << name;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 50);
}

TEST(SetPieces, EveryDefenderWhoIsInPositionStandsOnATable) {
    for (const char* scenario : {"spicheren", "woerth", "gravelotte"}) {
        Game game(scenario);
        for (const SectorView& sector : std::vector(game.view().battles.at(0).sectors))
            atTable(game, "table", "'sector':" + std::to_string(sector.number.value()),
                    game.view().battles.at(0).pawns.at(0).text);
        const Battle& battle = game.world().battles.begin()->second;
        for (const auto& [name, one] : battle.troops) {
            const Frame& frame = battle.findSector(one.sector)->frame;
            const bool inPosition = one.since == battle.opened && one.troop.attitude == Stance::hold &&
                                    one.troop.formation != Formation::march;
            EXPECT_FALSE(inPosition && !frame.holds(one.troop.at) && frame.holds(one.troop.at, 1))
                << scenario << ' ' << name;
        }
    }
}

TEST(Losses, AreBookedWithoutUsingUpTheToAndNeverExceedTheUnit) {
    Game game(facing({3, 0}, {"line 3"}));
    game.play(6);
    EXPECT_THAT(tableRefusal(game, "losses", "'lost':{'f1-1':7}"), HasSubstr("cannot lose 7 BP: it has 6"));
    atTable(game, "losses", "'lost':{'f1-1':2}");
    EXPECT_EQ(game.pawn("f1").units.at(0).bp, 4);
    EXPECT_EQ(clockText(sheetOf(game).time.value()), "04:00");
}

TEST(AtATable, AGeneralLearnsOfContactsAndWorksAtItsHourAndNotTheMaps) {
    Sandbox field = facing({3, 0}, {"line 3"});
    field.places.insert({{"Nord", {0, 12}}, {"Camp", {-9, 0}}});
    field.road({"Nord", "Here"});
    field.pawn("p2", "red", "Nord", {"line 3"});
    field.pawn("e1", "blue", "Camp", {"engineers 1"});
    Game game(field);
    game.order("", "p2", "{'march':'Here'}");
    game.order("", "e1", "{'work':'C','rolls':[1]}");
    game.play(6);
    const auto knows = [&] {
        const View view = game.view("blue");
        const std::string journal = game.journal("blue");
        return std::tuple(view.contacts.size(), view.sites.size(), view.works.at(0).done,
                          journal.find("has finished") != std::string::npos);
    };
    EXPECT_EQ(knows(), std::tuple(1U, 0U, false, false));
    EXPECT_EQ(clockText(game.view("blue").contacts.at(0).seen), "04:30");
    atTable(game, "waive");
    EXPECT_EQ(knows(), std::tuple(2U, 1U, true, true));
}

}  // namespace
}  // namespace estafette::test
