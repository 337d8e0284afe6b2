#include "referee-app/rehearsal/rehearsal_dialog.h"
#include "referee-app/solo/solo_window.h"
#include "referee-app/windows/start_window.h"
#include "tests/apps/driving.h"

namespace estafette::test {
namespace {

TEST(Alone, OnePersonPlaysFromTheStartScreenAndTheTruthStaysHiddenWhenHeComesBack) {
    const Scratch folder;
    const QString file = qs(pathText(folder / "alone.campaign"));
    {
        StartWindow start(bundled(), {"127.0.0.1", 0});
        start.show();
        type(start, "campaign-file", file);
        pick(start, "role", "Frossard");
        click(start, "solo");
        QWidget& solo = openWindow<SoloWindow>();
        chooseFromMenu(solo, "plan", "staff-help");
        click(solo, "plan-drafts");
        awaitText(solo, "pawns", "Order not sent yet");
        chooseFromMenu(solo, "plan", "staff-help");
        click(solo, "plan-send");
        await("the orders", [&] { return textOf(solo, "pawns").find("not sent") == std::string::npos; });
        EXPECT_THAT(textOf(solo, "pawns"), HasSubstr("Marching to Mars-la-Tour"));
        click(solo, "ready");
        await("the turn", [&] { return viewIn(solo).time > viewIn(solo).started; });
    }
    StartWindow again(bundled(), {"127.0.0.1", 0});
    again.open(file);
    QWidget& solo = openWindow<SoloWindow>();
    EXPECT_THAT(viewIn(solo).pawns, testing::Each(testing::Field(&PawnView::side, SideId{"france"})));
    for (int turn = 0; turn < 40 && !viewIn(solo).over; ++turn) {
        const Time was = viewIn(solo).time;
        click(solo, "ready");
        await("the turn", [&] { return viewIn(solo).time > was; });
    }
    awaitText(solo, "news", "The campaign is over");
    awaitText(solo, "solo-advice", "the replay and the report");
    click(solo, "lift-fog");
    QWidget& umpire = openWindow<UmpireWindow>();
    awaitText(umpire, "seats", "Alvensleben|The staff");
}

TEST(Alone, AnArmyGeneralsDirectivesAreNotLostWhenHisOrdersBecomeDrafts) {
    const Scratch folder;
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    clickRow(start, "scenarios", "Road to Verdun");
    type(start, "campaign-file", qs(pathText(folder / "alone.campaign")));
    pick(start, "role", "Bazaine");
    click(start, "solo");
    QWidget& solo = openWindow<SoloWindow>();
    chooseFromMenu(solo, "plan", "staff-help");
    click(solo, "plan-drafts");
    click(solo, "plan-send");
    await("the directives", [&] { return viewIn(solo).outbox.size() >= 5; });
    EXPECT_THAT(viewIn(solo).outbox,
                testing::Contains(testing::Field(&DispatchView::kind, DispatchKind::directive)).Times(5));
}

TEST(Alone, ARehearsalShowsItsFindingsAndCanBeStopped) {
    StartWindow start(bundled(), {"127.0.0.1", 0});
    start.show();
    click(start, "rehearse");
    awaitText(start, "findings", "France wins");
    if (textOf(start, "rehearse-again") == "&Stop") click(start, "rehearse-again");
    type(start, "runs", "3");
    click(start, "rehearse-again");
    awaitText(start, "findings", "Runs: 3.");
}

TEST(Alone, SimulateAnswersInJson) {
    const Node findings =
        parseJson(Command({"simulate", "first-contact", "--runs", "3", "--seed", "4", "--json"}).nextLine());
    EXPECT_EQ(findings["runs"].number, 3);
    EXPECT_THAT(findings["sides"].items, SizeIs(2));
    EXPECT_EQ(Command({"simulate", "first-contact", "--runs", "0"}).finish(), 2);
    EXPECT_EQ(Command({"simulate", "first-contact", "--still", "spain"}).finish(), 1);
}

}  // namespace
}  // namespace estafette::test
