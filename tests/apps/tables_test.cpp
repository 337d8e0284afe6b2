#include <QMessageBox>
#include <QSettings>
#include <QSpinBox>
#include <QTableWidget>

#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/window/player_window.h"
#include "referee-app/printing/charts_printer.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/tables/tactical_room.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/hosted.h"
#include "tests/apps/pdfs.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

struct AtTheTable : testing::Test {
    /// With the first TO played.
    void open(const Sandbox& field) {
        Game game(field, Game::Kept::onDisk);
        game.play(6);
        open(game);
    }

    void open(Game& game) {
        game.close();
        std::filesystem::copy_file(game.file(), folder / "game.campaign");
        window = std::make_unique<UmpireWindow>(folder / "game.campaign", Door{"127.0.0.1", 0});
        window->show();
    }

    /// On the keypad.
    void throwDice(std::initializer_list<int> faces) const {
        for (const int face : faces) click(*window, "die-" + qs(face));
    }

    /// With real dice, and that side to move first.
    void startTheTurn(bool france) const {
        clickTab(*window, "Play");
        click(*window, "table-dice");
        click(*window, "next-phase");
        awaitText(*window, "die-name", "France, for initiative");
        throwDice({france ? 9 : 0, france ? 0 : 9});
    }

    Scratch folder;
    std::unique_ptr<UmpireWindow> window;
};

TEST_F(AtTheTable, AShotTakesThreeClicksShowsItsCellAndCanBeTakenBack) {
    open(facing({3, 0}, {"line 3"}, {"light 1 7"}));
    click(*window, "next");
    click(*window, "hand-out");

    startTheTurn(true);
    awaitText(*window, "stopwatch", "France moves: 0:0");
    clickRow(*window, "first-roster", "f1-1");
    click(*window, "forward");
    awaitText(*window, "said", "may advance 12 inches");
    click(*window, "next-phase");
    awaitText(*window, "stopwatch", "Prussia has");
    click(*window, "next-phase");

    clickRow(*window, "second-roster", "p1-1");
    clickRow(*window, "first-roster", "f1-1");
    EXPECT_THAT(textOf(*window, "aim"), HasSubstr("One die; no modifiers"));
    click(*window, "short-range");
    awaitText(*window, "die-name", "p1-1, firing");
    throwDice({9});
    awaitText(*window, "first-roster", "5/6|8|running");
    EXPECT_EQ(the<QTableWidget>(*window, "chart").selectedItems().at(0)->text().left(3), "run");
    EXPECT_THAT(textOf(*window, "second-roster"), HasSubstr("7/7|7|"));
    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_LE(window->minimumSizeHint().height(), 700);
    click(*window, "correct");
    awaitText(*window, "first-roster", "6/6|8|advancing");
}

TEST_F(AtTheTable, AWholePawnMovesWithoutItsUnitsThatAreStillToComeOn) {
    Game game(facing({3, 0}, {"line 3", "line 3", "line 3"}), Game::Kept::onDisk);
    game.play(6);
    atTable(game, "table");
    atTable(game, "place", "'positions':{'f1-3':[-3,0]}");
    open(game);
    click(*window, "next");
    startTheTurn(true);
    awaitText(*window, "first-roster", "comes on at");
    clickRow(*window, "first-roster", "Pawn f1");
    click(*window, "forward");
    awaitText(*window, "said", "f1-2 may advance");
    EXPECT_THAT(textOf(*window, "said"), Not(HasSubstr("f1-3")));
}

TEST_F(AtTheTable, AChargeIsFoughtOutAndTheRunnerRallied) {
    open(facing({3, 0}, {"line 3"}));
    click(*window, "next");
    click(*window, "hand-out");
    startTheTurn(false);
    clickRow(*window, "second-roster", "p1-1");
    clickRow(*window, "first-roster", "f1-1");
    click(*window, "charge");
    awaitText(*window, "first-roster", "pinned");
    for (int phase = 0; phase < 3; ++phase) click(*window, "next-phase");
    click(*window, "fight");
    throwDice({1, 9});
    awaitText(*window, "said", "f1-1 runs, and");
    click(*window, "next-phase");
    clickRow(*window, "first-roster", "f1-1");
    click(*window, "rally");
    click(*window, "next-phase");
    awaitText(*window, "first-roster", "5/6|8|re-forming");
    awaitText(*window, "sector-clock", "04:30");
}

TEST_F(AtTheTable, ADoubleClickEndsOnePhaseANoticeMovesNoButtonAndAVolleyTakesTwoClicks) {
    Game game(facing({0.5, 0}, {"line 3", "line 3"}), Game::Kept::onDisk);
    game.play(6);
    atTable(game, "table");
    atTable(game, "place", "'positions':{'f1-2':[-2.5,0]}");
    open(game);
    click(*window, "next");
    clickTab(*window, "Play");
    QWidget* next = shown(*window, "next-phase");
    click(*window, "next-phase");
    QCoreApplication::processEvents();
    const QPoint before = next->mapTo(window.get(), QPoint());
    QTest::mouseDClick(next, Qt::LeftButton);
    QTest::mouseRelease(next, Qt::LeftButton);
    EXPECT_THAT(textOf(*window, "sector-clock"), HasSubstr("first move"));
    for (int phase = 0; phase < 2; ++phase) click(*window, "next-phase");
    click(*window, "volley");
    photograph(*shown(*window, "fire-volley")->window(), "volley");
    click(*window, "fire-volley");
    EXPECT_THAT(textOf(*window, "said"), AllOf(HasSubstr("f1-1 fires at p1-1"), HasSubstr("p1-1 fires at f1-1")));
    click(*window, "next-phase");
    awaitText(*window, "announcements", "comes on");
    EXPECT_EQ(next->mapTo(window.get(), QPoint()).y(), before.y());
    EXPECT_EQ(window->childAt(before + next->rect().center()), next);
}

TEST_F(AtTheTable, TheFrameAndThenAPawnAreDraggedOnThePlan) {
    open(facing({3, 0}, {"line 3"}));
    click(*window, "next");
    auto& plan = the<PlanWidget>(*window, "table-plan");
    const auto drag = [&](Point from, Point to) {
        const QPointF end = plan.planLayout().toScreen(to);
        QTest::mousePress(&plan, Qt::LeftButton, {}, plan.planLayout().toScreen(from).toPoint());
        QMouseEvent move(QEvent::MouseMove, end, plan.mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&plan, &move);
        QTest::mouseRelease(&plan, Qt::LeftButton, {}, end.toPoint());
    };
    drag({1.5, 0}, {1.5, 1});
    click(*window, "hand-out");
    EXPECT_NEAR(plan.plan().sheet.frame.value().centre.y, -1, 0.05);
    drag({0, 0}, {1, -1});
    click(*window, "table-result");
    pick(*window, "holds", "this TO is fought");
    click(*window, "go-ahead");
    click(*window, "book");
    click(*window, "back-to-map");
    await("the pawn to move", [&] { return std::abs(viewIn(*window).findPawn({"f1"})->y + 1) < 0.05; });
}

TEST_F(AtTheTable, APawnIsSetDownOnTheResultFormByItsNameAndAClick) {
    open(facing({3, 0}, {"line 3"}));
    click(*window, "next");
    click(*window, "hand-out");
    click(*window, "table-result");
    clickRow(*window, "result-units", "Pawn f1");
    auto& plan = the<PlanWidget>(*window, "final-positions");
    QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.planLayout().toScreen({1, -1}).toPoint());
    photograph(*plan.window(), "set-down");
    pick(*window, "holds", "this TO is fought");
    click(*window, "go-ahead");
    click(*window, "book");
    click(*window, "back-to-map");
    await("the pawn to move", [&] { return std::abs(viewIn(*window).findPawn({"f1"})->y + 1) < 0.05; });
}

TEST_F(AtTheTable, TheRoomCatchesUpWithACommandThatCameJustBeforeItWasEntered) {
    open(facing({3, 0}, {"line 3"}));
    Umpire umpire((window.reset(), folder / "game.campaign"), Door{"127.0.0.1", 0});
    TacticalRoom room(umpire, umpire.ground());
    const Node table = Node::table({{"do", "table"}, {"battle", umpire.view().battles.at(0).id.text}});
    ASSERT_TRUE(umpire.campaign().execute(Actor::theUmpire(), table)["ok"].isTrue());
    room.show();
    await("the sheets to be out", [&] { return the<QTabWidget>(room, "table-tabs").isTabEnabled(2); });
}

TEST_F(AtTheTable, APawnOnTheTableIsDraggedAndNotOneThatIsToComeOnThere) {
    const Game game(facing({3, 0}, {"line 3"}));
    SectorView sheet = game.view().battles.at(0).sectors.at(0);
    ContingentView late = sheet.contingents.at(0);
    const Point spot = late.troops.at(0).at.value();
    late.pawn = {"late"};
    late.troops.at(0).arrives = game.view().time.plus(60);
    sheet.contingents.push_back(late);
    PlanWidget plan(std::make_shared<const Ground>(game.host().map()));
    plan.resize(800, 600);
    PawnId clicked;
    QObject::connect(&plan, &PlanWidget::pawnClicked, [&](const PawnId& pawn) { clicked = pawn; });
    for (const PawnId& selected : {PawnId{}, late.pawn}) {
        plan.showPlan({sheet, game.view().sides, selected});
        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.planLayout().toScreen(spot).toPoint());
        EXPECT_EQ(clicked.text, selected ? "late" : "f1");
    }
}

TEST_F(AtTheTable, TheResultFormStaysOpenUntilItsTotalsAgree) {
    open(facing({3, 0}, {"line 3"}));
    clickTab(*window, "Battles");
    click(*window, "enter-result");
    pick(*window, "measure", "Stands");
    the<QSpinBox>(*window, "lost f1-1").setValue(1);
    the<QSpinBox>(*window, "total france").setValue(2);
    pick(*window, "holds", "Prussia");
    click(*window, "go-ahead");
    auto* complaint = window->findChild<QMessageBox*>();
    ASSERT_NE(complaint, nullptr);
    EXPECT_THAT(complaint->text().toStdString(), HasSubstr("add up to 1 stands"));
    complaint->accept();
    the<QSpinBox>(*window, "total france").setValue(1);
    click(*window, "go-ahead");
    click(*window, "book");
    awaitText(*window, "battles", "Prussia holds the field");
}

TEST_F(AtTheTable, CavalryIsSettledFromTheMainButtonAfterItsOdds) {
    open(facing({3, 0}, {"hussars 4"}, {"uhlans 4", "uhlans 4"}));
    awaitText(*window, "next", "Settle: Battle of");
    click(*window, "next");
    awaitText(*window, "odds", "Prussia wins the field in");
    click(*window, "go-ahead");
    awaitText(*window, "account", "Prussia attacks");
    click(*window, "close-account");
    awaitText(*window, "next", "Play TO2");
}

TEST_F(AtTheTable, TheClubIsEnteredOnceAndRemembered) {
    open(twoFronts(30));
    click(*window, "next");
    click(*window, "club");
    the<QSpinBox>(*window, "french-infantry").setValue(20);
    the<QSpinBox>(*window, "minutes").setValue(45);
    click(*window, "go-ahead");
    awaitText(*window, "room-shortages", "need 2 tables and the club has 1");
    click(*window, "hand-out");
    awaitText(*window, "allowance", "Left for this TO: 4");
    EXPECT_EQ(rememberedClub(Game("spicheren").host().rules()).figures.at("french").at("infantry"), 20);
    QSettings().remove("club");
}

TEST(Seat, ChangesToItsBattleWhenEngagedAndBackAfterwards) {
    Hosted hosted(facing({5, 0}, {"line 3"}));
    PlayerWindow blue;
    hosted.seat(blue, "blue");
    hosted.umpire("order", "'pawn':'p1','steps':[{'march':'Here'}]");
    hosted.umpire("weather", "'roll':1");
    hosted.umpire("advance");
    click(blue, "battle-hold");
    awaitText(blue, "my-troops", "to hold");
    const std::string battle = "'battle':'" + hosted.campaign.host().world().battles.begin()->first.text + "'";
    hosted.umpire("table", battle);
    QWidget* plan = shown(blue, "my-plan");
    QTest::mouseClick(plan, Qt::RightButton, {}, plan->rect().center());
    await("the arrow",
          [&] { return !hosted.campaign.host().world().battles.begin()->second.contingents.at({"f1"}).arrow.empty(); });
    EXPECT_THAT(textOf(blue, "my-troops"), Not(HasSubstr("p1")));
    hosted.umpire("result", battle + ",'holds':'france'");
    awaitText(blue, "pawns", "Pawn f1");
    EXPECT_FALSE(plan->isVisible());
}

TEST(Seat, IsAskedForNoStanceOnceTheCampaignIsOver) {
    Hosted hosted(facing({0.5, 0}, {"line 3"}));
    PlayerWindow blue;
    hosted.seat(blue, "blue");
    hosted.umpire("advance");
    awaitText(blue, "table-clock", "Say what each pawn is to do");
    const QWidget* hold = shown(blue, "battle-hold");
    const QWidget* advice = shown(blue, "table-clock");
    hosted.umpire("end");
    await("the end", [&] { return !hold->isEnabled() && advice->isHidden(); });
}

TEST(Plan, NoBlockLiesOnAnother) {
    Sandbox field = facing({3, 0}, aDivision);
    field.pawn("f2", "blue", "Here", aDivision);
    Game game(field);
    game.play(6);
    atTable(game, "table");
    Line blocks;
    for (const SectorView sheet = fannedOut(sheetOf(game, "blue")); const ContingentView& one : sheet.contingents) {
        for (const TroopView& troop : one.troops) {
            for (const Point other : blocks) EXPECT_GT(distance(other, troop.at.value()), 0.09) << troop.name;
            blocks.push_back(troop.at.value());
        }
    }
}

TEST(Printing, ASidesSheetsHaveItsOwnTroopsAndNoneOfTheEnemys) {
    Game game("spicheren");
    const std::string pawn = game.view().battles.at(0).pawns.at(0).text;
    const SectorView sheet = sheetFrom(
        atTable(game, "sheet",
                "'side':'prussia','sector':" + std::to_string(game.view().battles.at(0).sectors.back().number.value()),
                pawn)["sheet"]);
    const std::string words = wordsOfPdf([&](QIODevice& file) {
        printCombatSheet(file, Ground(game.host().map()), game.view(), sheet, "<b>Wœrth</b>");
    });
    EXPECT_THAT(words,
                AllOf(HasSubstr("Füsilier-Regiment 39"), HasSubstr("Arrival timetable"),
                      HasSubstr("Supply sheet for <b>Wœrth</b>"), HasSubstr("reconstruction"), HasSubstr("d30")));
    for (const PawnView& enemy : game.view("frossard").pawns) {
        EXPECT_THAT(words, Not(HasSubstr(enemy.name)));
        for (const UnitView& unit : enemy.units) EXPECT_THAT(words, Not(HasSubstr(unit.name)));
    }
}

TEST(Printing, TheChartsFitOnePageAndSayThatTheyAreAReconstruction) {
    const Game game("spicheren");
    EXPECT_THAT(wordsOfPdf([&](QIODevice& file) { EXPECT_EQ(printCharts(file, game.host().rules()), 1); }),
                AllOf(HasSubstr("are a reconstruction"), HasSubstr("Chassepot")));
}

}  // namespace
}  // namespace estafette::test
