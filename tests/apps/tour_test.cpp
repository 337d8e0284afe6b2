// The chief screens, on bundled scenarios. docs/take-screenshots keeps the pictures.
#include <QtWidgets>

#include "referee-app/post/post_office.h"
#include "referee-app/windows/start_window.h"
#include "tests/apps/driving.h"
#include "tests/apps/speaking.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

/// The captions on show whose Alt key is also another's.
Words clashingKeys(const QWidget& window) {
    std::map<QKeySequence, QStringList> captions;
    const auto note = [&](const QString& caption) { captions[QKeySequence::mnemonic(caption)].append(caption); };
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) continue;
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) note(button->text());
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->buddy()) note(label->text());
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab) note(tabs->tabText(tab));
        if (!qobject_cast<const QMenuBar*>(widget)) continue;
        for (const QAction* menu : widget->actions()) note(menu->text());
    }
    Words clashes;
    for (const auto& [key, sharing] : captions) {
        if (!key.isEmpty() && sharing.size() > 1) clashes.push_back(sharing.join(" / ").toStdString());
    }
    return clashes;
}

Box boxAbout(Point centre) {
    return {centre + Point{-12, -7}, centre + Point{12, 9}};
}

struct Tour : testing::TestWithParam<Language> {
    /// It must fit a small laptop and work from the keyboard, in either language.
    static void look(QWidget& window, const std::string& name) {
        if (auto* decline = window.findChild<QPushButton*>("keep-one-copy")) decline->click();
        window.resize(1366, 740);
        photograph(window, name + (GetParam() == Language::en ? "" : '-' + nameOf(GetParam())));
        EXPECT_THAT(clashingKeys(window), IsEmpty()) << name;
        EXPECT_LE(window.minimumSizeHint().width(), 1366) << name;
        EXPECT_LE(window.minimumSizeHint().height(), 700) << name;
    }

    static void automate(Game& game, const std::string& but = {}) { automateAllBut(game.host(), {but}); }

    Speaking speaking{GetParam()};
    /// The plateau west of Metz.
    Box battlefield = boxAbout(Game("first-contact").host().map()->place("Gorze").at);
    Door door{"127.0.0.1", 0};
};

TEST_P(Tour, TheStartAndTheGuide) {
    StartWindow start(bundled(), door);
    start.show();
    look(start, "start");
    click(start, "guide");
    QWidget& umpire = openWindow<UmpireWindow>();
    look(umpire, "guide");
    click(umpire, "see-as");
    look(umpire, "guide-desk");
}

TEST_P(Tour, TheMapAndADesk) {
    Game game("road-to-verdun", Game::Kept::onDisk);
    automate(game);
    while (game.view().battles.empty()) game.must("advance", "", "'until_contact':true");
    game.must("automate", "", "'seats':['ladmirault'],'automated':false");
    const PawnId pawn = game.view("ladmirault").pawns.front().id;
    const Point goal = game.host().map()->place("Jarny").at;
    game.close();
    UmpireWindow window(game.file(), door);
    window.show();
    clickRow(window, "seats", "Ladmirault");
    window.resize(1366, 740);

    the<MapWidget>(window, "map").frame(battlefield);
    look(window, "umpire");
    click(window, "see-as");
    clickPawn(window, pawn.text);
    clickGround(window, goal);
    awaitText(window, "preview", "Jarny");
    look(window, "player");
}

TEST_P(Tour, ThePost) {
    Game game("road-to-verdun", Game::Kept::onDisk);
    automate(game, "frossard");
    post::PostOffice(game.host(), {}).enrol({{{"frossard"}, "anne@home.example"}});
    game.must("write", "frossard", "'text':'All: attack Novéant'");
    game.must("play_day");
    game.close();
    UmpireWindow window(game.file(), door);
    window.show();
    awaitText(window, "club-about", "Frossard");
    look(window, "post");
    click(window, "post-leave");
    clickRow(window, "seats", "Frossard");
    click(window, "see-as");
    clickTab(window, GetParam() == Language::en ? "Orders" : "Ordres");
    look(window, "engaged");
    clickTab(window, GetParam() == Language::en ? "Staff" : "major");
    clickTab(window, "Command");
    look(window, "staff");
    clickTab(window, GetParam() == Language::en ? "Roster" : "Effectifs");
    look(window, "roster");
}

TEST_P(Tour, AClubNightOfTwoBattles) {
    Sandbox field = facing({10, 0}, aDivision, aDivision);
    field.places.insert({{"Nord", {0, 60}}, {"Norden", {20, 60}}});
    field.road({"Nord", "Norden"});
    field.general("wing", "france", "f2");
    field.pawn("f2", "wing", "Nord", aDivision);
    field.pawn("p2", "red", "Norden", aDivision);
    Game game(field, Game::Kept::onDisk);
    post::PostOffice(game.host(), {}).enrol({{{"blue"}, "anne@home.example"}});
    game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    game.order("wing", "f2", "{'march':'Norden'}", "'on_contact':'attack'");
    game.must("play_day");
    game.close();
    UmpireWindow window(game.file(), door);
    window.show();
    click(window, "club-onward");
    await("the second battle", [&] { return the<QComboBox>(window, "club-battle").count() == 2; });
    look(window, "two-battles");
    pick(window, "club-battle", "There");
    click(window, "club-result");
    pick(window, "club-hour", "07:00");
    click(window, "go-ahead");
    the<QComboBox>(window, "holds").setCurrentIndex(2);
    look(*shown(window, "result-hour")->window(), "result-of-an-earlier-hour");
    click(window, "go-ahead");
    awaitText(window, "consequences", "07:00");
    look(*shown(window, "consequences")->window(), "day-put-right");
    click(window, "book");
    await("one battle", [&] { return the<QComboBox>(window, "club-battle").count() == 1; });
    click(window, "club-quick");
    clickTab(window, "Gazette");
    look(window, "gazette");
}

TEST_P(Tour, ATable) {
    Game game("woerth", Game::Kept::onDisk);
    game.close();
    UmpireWindow window(game.file(), door);
    window.show();
    click(window, "next");
    look(window, "plan");
    click(window, "hand-out");
    clickTab(window, GetParam() == Language::en ? "Play" : "Jeu");
    for (int phase = 0; phase < 3; ++phase) click(window, "next-phase");
    clickRow(window, "first-roster", "Artillerie de la division");
    clickRow(window, "second-roster", "Regiment");
    click(window, "long-range");
    look(window, "play");
    const auto& chart = the<QTableWidget>(window, "chart");
    const int last = chart.columnCount() - 1;
    for (int row = 0; row < chart.rowCount(); ++row)
        EXPECT_LT(
            chart.columnViewportPosition(last) + chart.fontMetrics().horizontalAdvance(chart.item(row, last)->text()),
            chart.viewport()->width());
}

TEST_P(Tour, TheReplay) {
    Game game("road-to-verdun", Game::Kept::onDisk);
    automate(game);
    for (int turn = 0; turn < 3; ++turn) game.must("advance", "", "'settle':true");
    game.must("end");
    game.close();
    UmpireWindow window(game.file(), door);
    window.show();
    click(window, "replay");
    pick(window, "replay-general", "Bazaine");
    the<QSlider>(window, "replay-time").setValue(13);
    QWidget& replay = *shown(window, "replay-time")->window();
    replay.resize(1366, 740);
    the<MapWidget>(replay, "true-map").frame(battlefield);
    look(replay, "replay");
}

TEST_P(Tour, ACup) {
    Game game("day-of-battle", Game::Kept::onDisk);
    automate(game);
    while (game.view().cup->drawn.size() < 2) game.must("draw");
    game.close();
    UmpireWindow window(game.file(), door);
    window.show();
    look(window, "cup");
}

INSTANTIATE_TEST_SUITE_P(Each, Tour, testing::Values(Language::en, Language::fr),
                         [](const auto& one) { return nameOf(one.param); });

}  // namespace
}  // namespace estafette::test
