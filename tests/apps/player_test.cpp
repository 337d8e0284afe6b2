#include "player-app/window/player_window.h"
#include "tests/apps/hosted.h"

namespace estafette::test {
namespace {

TEST(Player, ADirectiveIsWrittenRidesAndIsReadAsPlainText) {
    Hosted hall(armyAndCorps(6));
    PlayerWindow chief;
    PlayerWindow blue;
    hall.seat(chief, "chief");
    hall.seat(blue, "blue");
    clickTab(chief, "Letters");
    click(chief, "write-letter");
    pick(chief, "letter-kind", "Directive");
    type(chief, "letter-goal", "goal");
    type(chief, "letter-text", "<b>Hurry</b> & %1 {0}");
    click(chief, "send-letter");
    await("the copy", [&] { return !viewIn(chief).outbox.empty(); });
    hall.umpire("advance", "'tt':5");
    awaitText(blue, "news", "A letter has come from General chief");
    clickTab(blue, "Letters (1)");
    EXPECT_THAT(textOf(blue, "letter"), AllOf(HasSubstr("March to Goal."), HasSubstr("<b>Hurry</b> & %1 {0}")));
}

TEST(Player, AnOrderOfSeveralStepsCanBeTypedAndAMisspeltPlaceIsExplained) {
    Hosted hall(armyAndCorps(6));
    PlayerWindow blue;
    hall.seat(blue, "blue");
    clickRow(blue, "pawns", "Pawn f1");
    type(blue, "item-march", "Armi");
    awaitText(blue, "order-trouble", "Did you mean 'Army'");
    type(blue, "item-march", "army");
    click(blue, "add-item");
    pick(blue, "item-kind", "Rest");
    awaitText(blue, "preview", "Rest 3 h: done at 08:30");
    click(blue, "send-order");
    awaitText(blue, "about-pawn", "march to Army; then rest 3 h");
    type(blue, "item-march", "Goal");
    click(blue, "ready");
    click(blue, "go-ahead");
    awaitText(blue, "ready", "waiting for the umpire");
    EXPECT_THAT(textOf(blue, "pawns"), Not(HasSubstr("not sent")));
}

TEST(Player, AWrongCodeAndADeadAddressSayWhatToDo) {
    QString address;
    PlayerWindow window;
    window.show();
    {
        const Hosted hall(armyAndCorps(6));
        address = hall.address();
        type(window, "address", address);
        type(window, "code", "AAAA-AAAA");
        click(window, "join");
        click(window, "same-words");
        awaitText(window, "join-trouble", "not right");
    }
    click(window, "join");
    awaitText(window, "join-trouble", "Could not reach the umpire at " + address.toStdString());
}

TEST(Player, GoesBackToASeatWithNoCodeButNeverGivesItsTokenToAnotherMachine) {
    Hosted hall(armyAndCorps(6));
    Hosted other(armyAndCorps(6));
    PlayerWindow first;
    hall.seat(first, "blue");
    PlayerWindow second;
    second.show();
    type(second, "address", other.address());
    click(second, "rejoin");
    awaitText(second, "join-trouble", "Another campaign is open");
    type(second, "address", hall.address());
    click(second, "rejoin");
    EXPECT_EQ(viewIn(second).seat.text, "blue");
    awaitText(first, "join-trouble", "opened somewhere else");
}

}  // namespace
}  // namespace estafette::test
