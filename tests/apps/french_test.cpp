#include <QXmlStreamReader>

#include "player-app/window/player_window.h"
#include "referee-app/printing/charts_printer.h"
#include "tests/apps/caller.h"
#include "tests/apps/pdfs.h"
#include "tests/apps/speaking.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

TEST(InFrench, EveryCaptionIsTranslatedWithItsArguments) {
    const Path kept = checkout() / "player-app/translations/estafette_fr.ts";

    const auto argumentsOf = [](const QString& text) {
        std::set<QString> found;
        for (const auto& match : QRegularExpression("%L?([0-9])").globalMatch(text)) found.insert(match.captured(1));
        return found;
    };
    QString source;
    int count = 0;
    for (QXmlStreamReader reader(qs(bytesOf(kept))); !reader.atEnd(); reader.readNext()) {
        // When lupdate cannot parse a class, it files the captions under the namespace, where they are never found.
        if (reader.isStartElement() && reader.name() == u"name") {
            EXPECT_TRUE(reader.readElementText().section(':', -1).front().isUpper()) << reader.lineNumber();
        }
        if (reader.isStartElement() && reader.name() == u"source") source = reader.readElementText();
        if (!reader.isStartElement() || reader.name() != u"translation") continue;
        EXPECT_FALSE(reader.attributes().hasAttribute("type")) << source.toStdString();
        EXPECT_TRUE(argumentsOf(reader.readElementText()) == argumentsOf(source)) << source.toStdString();
        ++count;
    }
    EXPECT_GT(count, 800);
}

TEST(InFrench, APlayerAppSpeaksItAtAnEnglishUmpiresTable) {
    Game game("first-contact", Game::Kept::onDisk);
    game.close();
    Served server(game.file());
    const Speaking french(Language::fr);
    PlayerWindow window;
    join(window, server.address, server.codes.at("frossard"), server.words);
    EXPECT_THAT(textOf(window, "ready"), HasSubstr("prêt"));
    EXPECT_THAT(textOf(window, "briefing"), Not(HasSubstr("You are")));
    EXPECT_EQ(viewIn(window).sides.back().name, "Prusse");
    EXPECT_EQ(server.ask("{'do':'view'}")["view"]["sides"].items.back()["name"].text, "Prussia");
}

TEST(InFrench, TwoSeatsOfOneHallEachHaveTheirOwnLanguage) {
    Hosted hall(armyAndCorps(6));
    Caller chief(hall);
    Caller blue(hall);
    chief.hello(hall, "chief");
    blue.ask("{'hello':1,'language':'fr-FR','code':'" + hall.server.seating().code({"blue"}) + "'}");
    const std::string wrong = "{'do':'advance','as':";
    EXPECT_THAT(refusalIn(blue.ask(wrong + "'blue'}")), HasSubstr("arbitre"));
    EXPECT_THAT(refusalIn(chief.ask(wrong + "'chief'}")), HasSubstr("Only the umpire"));
    blue.ask("{'do':'order','as':'blue','pawn':'f1','steps':[{'march':'Goal'}]}");
    hall.umpire("advance");
    await("both views", [&] { return blue.hasHeard("bataillons") && chief.hasHeard("07:00"); });
    EXPECT_FALSE(blue.hasHeard("battalions"));
    EXPECT_FALSE(chief.hasHeard("bataillons"));
    EXPECT_THAT(fetched(hall, "GET /glossary?language=fr HTTP/1.1\r\nHost: x\r\n\r\n"), HasSubstr("opérationnel"));
}

TEST(InFrench, TheChartsFitOnePageWithTheirHeadingsWhole) {
    const Speaking french(Language::fr);
    const Scratch folder;
    const QString file = printedTo(folder, [](QIODevice& out) { printCharts(out, Game("woerth").host().rules()); });
    EXPECT_THAT(pagesOfPdf(file),
                ElementsAre(AllOf(HasSubstr(" Route "), HasSubstr(" Difficile "), HasSubstr(" Médiocre "))));
}

TEST(InFrench, TheCommandWritesTheLogAndTheReport) {
    const Scratch folder;
    const QString file = qs(pathText(folder / "one.campaign"));
    ASSERT_EQ(Command({"simulate", "first-contact", "--runs", "1", "--seed", "9", "--save", file}).finish(), 0);
    EXPECT_THAT(Command({"log", file, "--language", "fr"}).nextLine(), HasSubstr("16 août"));
    for (const char* name : {"r.html", "r.pdf"})
        ASSERT_EQ(Command({"--language", "fr", "report", file, qs(pathText(folder / name))}).finish(), 0);
    EXPECT_THAT(bytesOf(folder / "r.html"), HasSubstr("<html lang=\"fr\">"));
    const auto pages = pagesOfPdf(qs(pathText(folder / "r.pdf")));
    EXPECT_THAT(pages, AllOf(Contains(HasSubstr("Premier contact")), Contains(HasSubstr("flèches")),
                             Not(Contains(HasSubstr(" the ")))));
    for (const std::string heading :
         {"Jour après jour", "Les tournants", "La bataille", "En chiffres", "Les généraux"}) {
        EXPECT_THAT(pages, Contains(HasSubstr(heading)));
        EXPECT_THAT(pages, Not(Contains(HasSubstr(heading + " Premier contact")))) << "stranded above the page's foot";
    }
    EXPECT_THAT(Command({"check", file, "--language", "fr"}).nextLine(), HasPattern("en est à [0-9:]+ le 1[67] août"));
    ASSERT_EQ(Command({"--language", "fr", "export", file, "dispatches", qs(pathText(folder / "d.csv"))}).finish(), 0);
    EXPECT_THAT(bytesOf(folder / "d.csv"), AllOf(HasSubstr("ordre"), Not(HasSubstr("order"))));
    EXPECT_EQ(Command({"log", file, "--language", "de"}).finish(), 2);
}

}  // namespace
}  // namespace estafette::test
