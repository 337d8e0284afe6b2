#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "referee-app/printing/night_copy.h"
#include "referee-app/printing/seat_cards.h"
#include "referee-app/printing/tiled_map.h"
#include "tests/apps/pdfs.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

TEST(Dispatch, ACardsQrCodeScansToItsSeat) {
    const Scratch folder;
    const QString link = "http://192.168.1.20:18700/#ABCD-2345.MeAwP9ZBjS-MDni5HyLoyu0Pvkhlbc9HZ-SDT3Abj2I";
    SeatCard card{"Wœrth",
                  "Lebœuf",
                  "III Corps",
                  "192.168.1.20:18700",
                  "ABCD-2345",
                  link,
                  "acorn anvil fox zinc woodland umbrella",
                  "5eaf00d"};
    const QString file = printedTo(folder, [&](QIODevice& out) { printSeatCards(out, {card}); });
    outputOf("pdftoppm", {"-r", "100", "-png", "-singlefile", file, file});
    EXPECT_EQ(outputOf("zbarimg", {"--quiet", "--raw", "--nodbus", file + ".png"}), link.toStdString() + '\n');
    EXPECT_THAT(pagesOfPdf(file), ElementsAre(AllOf(HasSubstr("Lebœuf"), HasSubstr("ABCD-2345"), HasSubstr("5eaf00d"),
                                                    HasSubstr("umbrella"))));
    EXPECT_THAT(pagesOfPdf(printedTo(folder, [&](QIODevice& out) { printSeatCards(out, std::vector(9, card)); })),
                ElementsAre(HasSubstr("ABCD"), AllOf(HasSubstr("blank"), Not(HasSubstr("ABCD"))), HasSubstr("ABCD")));
}

TEST(Dispatch, NoPageOfAPackHasTwoSeatsAndALongLetterLosesNoWord) {
    Game game(armyAndCorps(6));
    std::string letter;
    for (int line = 0; line < 200; ++line) letter += "Line" + std::to_string(line) + ".\\n";
    game.must("send", "", "'to':'blue','text':'" + letter + "'");
    const Scratch folder;
    const Words pages = pagesOfPdf(printedTo(folder, [&](QIODevice& out) {
        printTurnPacks(out, Ground(game.host().map()), {{game.view("blue")}, {game.view("red")}});
    }));
    const auto reds =
        std::ranges::find_if(pages, [](const std::string& page) { return page.starts_with("General red"); });
    EXPECT_EQ((reds - pages.begin()) % 2, 0) << "his pack starts on the front of a sheet";
    std::string his;
    for (const std::string& page : pages) {
        const bool blue = page.find("For General blue only") != std::string::npos;
        EXPECT_THAT(page, Not(HasSubstr(blue ? "General red" : "General blue")));
        his += blue ? page : "";
    }
    for (int line = 0; line < 200; ++line) EXPECT_THAT(his, HasSubstr("Line" + std::to_string(line) + '.'));
    EXPECT_THAT(his, HasSubstr("Order sheet of General blue"));
}

TEST(Dispatch, APacksMapNamesEachOfHisPawnsHoweverCloseTheyStand) {
    const Game game("road-to-verdun");
    const Scratch folder;
    for (const char* seat : {"frossard", "canrobert", "bourbaki"}) {
        const View view = game.view(seat);
        const QString pack =
            printedTo(folder, [&](QIODevice& out) { printTurnPacks(out, Ground(game.host().map()), {{view}}); });
        const std::string map = outputOf("pdftotext", {"-raw", "-l", "1", pack, "-"});
        for (const PawnView& pawn : view.pawns) EXPECT_THAT(map, HasSubstr(pawn.label)) << seat;
    }
}

TEST(Dispatch, APackHasTheGoalsThatItSpeaksOfAndItsMapHasWhereHeIsBound) {
    const Game game("road-to-verdun");
    const Scratch folder;
    const QString pack = printedTo(
        folder, [&](QIODevice& out) { printTurnPacks(out, Ground(game.host().map()), {{game.view("frossard")}}); });
    const Words pages = pagesOfPdf(pack);
    EXPECT_THAT(outputOf("pdftotext", {"-raw", "-l", "1", pack, "-"}), HasSubstr("Manheulles"));
    EXPECT_THAT(pages, Contains(AllOf(HasSubstr("Goals"), HasSubstr("For each formation that escapes"))));
}

TEST(Dispatch, AReaderCanDrawATablesPlanWithItsRelief) {
    Game game("spicheren");
    const std::string battle = "'battle':'" + game.view().battles.at(0).id.text + "','sector':1";
    const SectorView sheet = sheetFrom(game.must("sheet", "", battle + ",'side':'france'")["sheet"]);
    const Scratch folder;
    const QString file = printedTo(folder, [&](QIODevice& out) {
        printCombatSheet(out, Ground(game.host().map()), game.view(), sheet, "France");
    });
    EXPECT_EQ(outputOf("sh", {"-c", R"(pdftoppm -r 150 -l 1 "$0" 2>&1 >/dev/null)", file}), "");
    EXPECT_THAT(pagesOfPdf(file).at(0),
                AllOf(HasSubstr("H1"), HasSubstr("Level 2"), HasSubstr("The hills are approximate")));
}

TEST(Dispatch, TheTiledMapIsToScale) {
    Sandbox field({{"West", {0, 0}}, {"East", {2, 0}}});
    field.road({"West", "East"});
    field.blue("West", {"line 3"});
    const Game game(field);
    const Scratch folder;
    for (const int scale : {20'000, 50'000}) {
        const Tiling tiling{{{-0.1, -0.1}, {2.1, 0.1}}, scale};
        const QString file = printedTo(folder, [&](QIODevice& out) {
            printTiledMap(out, Ground(game.host().map()), game.view(), tiling, [](int, int) {});
        });
        EXPECT_THAT(pagesOfPdf(file), ElementsAre(HasSubstr("actual size"), HasSubstr("Page A1"), HasSubstr("Pawn f1"),
                                                  HasSubstr("Counters: Prussia")));
        // At ten dots to the millimetre, the road is the only thing across the middle of the page.
        outputOf("pdftoppm", {"-r", "254", "-f", "2", "-png", "-singlefile", file, file});
        const QImage page(file + ".png");
        std::vector<int> road;
        const int middle =
            qRound(Printout::roomOn({QPageSize(QPageSize::A4), QPageLayout::Landscape, {}}).center().y() * 254 /
                   Printout::dpi);
        for (int x = 0; x < page.width(); ++x) {
            const QColor dot = page.pixelColor(x, middle);
            if (dot.red() > 250 && dot.blue() > 228 && dot.blue() < 240) road.push_back(x);
        }
        ASSERT_THAT(road, Not(IsEmpty()));
        EXPECT_NEAR((road.back() - road.front()) / 10.0, 2e6 / scale, 2.5);
    }
    EXPECT_EQ((Tiling{{{0, 0}, {20, 10}}}.pages()), QSize(4, 3));
}

TEST(Dispatch, TheNightsCopyHasTheTablesTheTruthAndEachSeat) {
    Game game(twoFronts(40));
    game.play(6);
    atTable(game, "phase");
    game.must("send", "wing", "'to':'blue','text':'Still riding.'");
    const NightCopy copy{game.view(), {game.view("blue"), game.view("red")}, {"club.campaign"}, "5eaf00d"};
    EXPECT_THAT(
        wordsOfPdf([&](QIODevice& out) { printNightCopy(out, Ground(game.host().map()), copy, [](int, int) {}); }),
        AllOf(HasSubstr("club.campaign"), HasSubstr("combat sheet for the umpire"), HasSubstr("moves."),
              HasSubstr("The true map"), HasSubstr("p2-6"), HasSubstr(std::to_string(game.pawn("p2").units.at(0).men)),
              HasSubstr("Still riding."), HasSubstr("What General red knows")));
}

}  // namespace
}  // namespace estafette::test
