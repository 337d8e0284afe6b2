#include "core/common/base/digest.h"
#include "player-app/kit/help/manual.h"
#include "player-app/window/player_window.h"
#include "referee-app/printing/turn_pack.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/caller.h"
#include "tests/apps/driving.h"
#include "tests/apps/pdfs.h"
#include "tests/core/battle/fighting.h"
#include "tests/core/expectations.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

/// Blue is far from two corps that meet at 05:00, if `meet`.
Sandbox aMeetingElsewhere(bool meet) {
    Sandbox made({{"Quiet", {-80, 0}}, {"Here", {0, 0}}, {"There", {60, 0}}, {"Near", {7, 0}}});
    made.road({"Here", "Near", "There"});
    made.blue("Quiet", {"line 3"});
    made.pawn("f2", "green", "Here", {"line 3"});
    made.general("green", "france", "f2");
    made.red(meet ? "Near" : "There", meet ? aDivision : Words{"hussars 4"});
    return made;
}

TEST(WaysOut, TheSocketTheTilesAndThePackAreTheSameWhileOthersMeetAndTheUmpirePausesForThem) {
    std::map<bool, Words> records;
    for (const bool meet : {false, true}) {
        Hosted hall(aMeetingElsewhere(meet));
        Caller blue(hall);
        const std::string hash = blue.hello(hall, "blue")["map"].text;
        Words& record = records[meet];
        const auto takeAll = [&] {
            blue.ask("{'fetch':'" + hash + "','part':0}");
            for (const std::string path : {"places.json", "3/0/0", "5/0/-1"})
                record.push_back(fetched(hall, QByteArray::fromStdString("GET /ground/" + hash + '/' + path +
                                                                         " HTTP/1.1\r\nHost: x\r\n\r\n")));
            const Scratch folder;
            const QString pack = printedTo(folder, [&](QIODevice& out) {
                printTurnPacks(out, Ground(hall.campaign.host().map()), {{hall.campaign.host().viewFor({"blue"})}});
            });
            record.push_back(hexText(sha256(outputOf("pdftoppm", {"-r", "40", pack}))));
        };
        hall.umpire("order", "'pawn':'f2','steps':[{'march':'There'}]");
        if (meet) {
            hall.umpire("advance", "'until_contact':true");
            hall.umpire("deadline", "'seconds':600");
            ASSERT_EQ(clockText(hall.campaign.host().world().almanac.now), "05:00");
        }
        takeAll();
        hall.umpire("advance");
        takeAll();
        record.insert(record.end(), blue.heard.begin() + 1, blue.heard.end());  // The welcome has his token.
    }
    EXPECT_EQ(records[true], records[false]);
}

TEST(WaysOut, PlayersAreToldTheNewSealWhenPlayGoesOnAfterTheEnd) {
    Hosted hall(armyAndCorps(6));
    Caller blue(hall);
    blue.hello(hall, "blue");
    hall.umpire("end");
    hall.umpire("undo");
    await("the new seal", [&] { return blue.hasHeard(R"({"seal":")" + hall.campaign.host().seal()); });
}

TEST(WaysOut, EachPaperSeatsPackIsAFileOfItsOwn) {
    Game game(aMeetingElsewhere(false), Game::Kept::onDisk);
    game.close();
    UmpireWindow window(game.file(), {"127.0.0.1", 0});
    window.show();
    for (const char* seat : {"General blue", "General red"}) {
        clickRow(window, "seats", seat);
        chooseFromMenu(window, "Played on paper", "seat-menu");
    }
    click(window, "turn-packs");
    const QFileInfoList packs =
        QDir(qs(pathText(game.file().parent_path() / "game turn packs"))).entryInfoList(QDir::Files);
    ASSERT_THAT(packs, SizeIs(2));
    for (const QFileInfo& pack : packs) {
        const bool blues = pack.fileName().contains("blue");
        EXPECT_THAT(testing::PrintToString(pagesOfPdf(pack.filePath())),
                    AllOf(HasSubstr(blues ? "Pawn f1" : "Pawn p1"), Not(HasSubstr(blues ? "Pawn p1" : "Pawn f1"))));
    }
    chooseFromMenu(window, "Print them all");
    EXPECT_THAT(QDir(qs(pathText(game.file().parent_path() / "game umpire's printing"))).entryList(QDir::Files),
                ElementsAre(testing::Truly([](const QString& name) { return name.contains("umpire only"); })));
}

TEST(WaysOut, ThePlayersPackageAndHisManualHaveNoScenarioAndNoPictureOfOne) {
    const Scratch folder;
    outputOf("cmake", {"--install", QApplication::applicationDirPath() + "/..", "--component", "player", "--prefix",
                       qs(pathText(folder / ""))});
    Words pages;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "share/estafette")) {
        if (!entry.is_regular_file()) continue;
        const std::string name = pathText(entry.path().filename());
        if (name.starts_with("cup") && name.ends_with(".png")) continue;  // A board game, which has no hidden set-up.
        if (entry.path().parent_path().filename() == "fonts") continue;
        ASSERT_TRUE(name.ends_with(".md")) << name;
        EXPECT_THAT(bytesOf(entry.path()), Not(HasPattern("images/[^c]"))) << name;
        pages.push_back(name);
    }
    EXPECT_THAT(pages, Contains("player.md"));

    PlayerWindow app;
    app.show();
    help::Manual::openFor(&app);
    EXPECT_THAT(textOf(app, "manual-pages"),
                AllOf(HasSubstr("Playing"), Not(HasSubstr("Umpiring")), Not(HasSubstr("debrief"))));
    the<QLineEdit>(app, "manual-search").setText("général's dësk");
    EXPECT_THAT(textOf(app, "manual-pages"), HasSubstr("A general's desk"));
}

}  // namespace
}  // namespace estafette::test
