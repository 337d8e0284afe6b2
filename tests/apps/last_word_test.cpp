#include <QMessageBox>
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/driving.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

struct AtATable : testing::Test {
    void SetUp() override {
        game.play(6);
        game.close();
        window = std::make_unique<UmpireWindow>(game.file(), Door{"127.0.0.1", 0});
        window->show();
        clickTab(*window, "Battles");
    }
    void rule() {
        type(*window, "ruling-reason", "A slip");
        click(*window, "go-ahead");
    }
    [[nodiscard]] int bpOf(const std::string& pawn, std::size_t unit) const {
        return viewIn(*window).findPawn({pawn})->units.at(unit).bp;
    }

    Game game{facing({1.5, 0}, {"line 3", "line 3"}, {"line 3", "hussars 4"}), Game::Kept::onDisk};
    std::unique_ptr<UmpireWindow> window;
};

TEST_F(AtATable, TheWheelChangesNoFigureAndEveryConsequenceIsShownBeforeItIsBooked) {
    click(*window, "enter-result");
    for (const char* name : {"lost f1-1", "holds"}) {
        for (const int way : {120, -240}) {
            QWheelEvent turn({}, {}, {}, {0, way}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(shown(*window, name), &turn);
            EXPECT_EQ(the<QSpinBox>(*window, "lost f1-1").value() + the<QComboBox>(*window, "holds").currentIndex(), 0);
        }
    }
    pick(*window, "holds", "Prussia");
    click(*window, "go-ahead");
    awaitText(*window, "consequences", "in the pursuit");
    photograph(*shown(*window, "consequences")->window(), "consequences");
    EXPECT_THAT(viewIn(*window).battles, SizeIs(1));
    click(*window, "book");
    await("its end", [&] { return viewIn(*window).battles.empty(); });
}

TEST_F(AtATable, ADrawIsRecordedAmendedAndItsDeadBroughtBack) {
    click(*window, "enter-result");
    the<QSpinBox>(*window, "lost f1-1").setValue(6);
    pick(*window, "holds", "a draw");
    click(*window, "go-ahead");
    awaitText(*window, "consequences", "Destroyed (France): f1-1");
    click(*window, "book");
    await("its end", [&] { return viewIn(*window).battles.empty(); });

    chooseFromMenu(*window, "Bring back");
    pick(*window, "ruling-unit", "f1-1");
    rule();
    awaitText(*window, "consequences", "Brought back (France): f1-1");
    click(*window, "book");
    EXPECT_EQ(bpOf("f1", 1), 6);

    chooseFromMenu(*window, "Amend a battle");
    the<QSpinBox>(*window, "amended p1-1").setValue(2);
    pick(*window, "amended-holder", "France");
    photograph(*shown(*window, "amended-holder")->window(), "amend");
    rule();
    awaitText(*window, "consequences", "Prussia loses 4 BP");
    click(*window, "book");
    EXPECT_EQ(bpOf("p1", 0), 2);
    EXPECT_EQ(viewIn(*window).fought.at(0).holds.text, "france");
}

TEST_F(AtATable, AUnitAndAPawnAreAddedAndThePawnBroughtIntoTheBattle) {
    chooseFromMenu(*window, "Add a unit");
    type(*window, "ruling-unit", "Zouaves");
    rule();
    EXPECT_EQ(viewIn(*window).findPawn({"f1"})->units.back().name, "Zouaves");

    chooseFromMenu(*window, "Add a pawn");
    type(*window, "ruling-name", "Reserve");
    type(*window, "item-unit", "Mobiles");
    type(*window, "ruling-at", "Home");
    photograph(*shown(*window, "ruling-name")->window(), "add-pawn");
    rule();
    ASSERT_THAT(viewIn(*window).pawns, SizeIs(3));

    click(*window, "visit");
    chooseFromMenu(*window, "Bring a pawn", "arrange");
    pick(*window, "summoned-pawn", "Reserve");
    click(*window, "go-ahead");
    await("the refusal of a pawn so far off", [&] {
        return window->findChild<QMessageBox*>() && window->findChild<QMessageBox*>()->text().contains("Reserve");
    });
}

TEST_F(AtATable, AUnitThatStandsKeepsItsCover) {
    click(*window, "visit");
    click(*window, "hand-out");
    window.reset();
    game.reopen();
    atTable(game, "phase", "'rolls':[9,0]");
    atTable(game, "move", "'units':['f1-1'],'heading':'forward','cover':true");
    passTurns(game, 1);
    atTable(game, "phase", "'rolls':[9,0]");
    game.close();
    window = std::make_unique<UmpireWindow>(game.file(), Door{"127.0.0.1", 0});
    window->show();
    click(*window, "next");
    clickRow(*window, "first-roster", "f1-1");
    click(*window, "nowhere");
    awaitText(*window, "said", "f1-1");
    window.reset();
    game.reopen();

    EXPECT_TRUE(sheetOf(game).contingents.at(0).troops.at(0).cover);
}

}  // namespace
}  // namespace estafette::test
