#include <QtWidgets>

#include "core/umpire/host/seals.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/report/publish.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/apps/pdfs.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

struct Debriefing : testing::Test {
    void SetUp() override {
        game.order("blue", "f1", "{'march':'Goal'}");
        game.must("send", "chief", "'to':'blue','rolls':[1],'text':'=SUM(A1) <b>bold</b> [link](x) *now*'");
        game.play(12);
        game.must("end");
        proof = qs(sealOf(game.host().kept(), game.world()).proof);
        seal = qs(game.host().seal());
        game.close();
    }

    [[nodiscard]] QString path(const std::string& name) const { return qs(pathText(folder / name)); }
    [[nodiscard]] int run(const QString& verb, const QStringList& rest) const {
        return Command(QStringList{verb, qs(pathText(game.file()))} + rest).finish();
    }

    Game game{armyAndCorps(6), Game::Kept::onDisk};
    Scratch folder;
    QString proof;
    QString seal;
};

TEST_F(Debriefing, PlayersTextStaysTextInEveryFormatAndPhotographsGoIn) {
    QImage table(4000, 3000, QImage::Format_RGB32);
    table.fill(Qt::darkGreen);
    ASSERT_TRUE(table.save(path("table.jpg")));
    ASSERT_EQ(run("note", {"<i>The ridge</i>", "--photo", path("table.jpg"), "--at", "1870-08-16T05:00"}), 0);
    for (const char* name : {"r.html", "r.pdf", "my report.md"}) ASSERT_EQ(run("report", {path(name)}), 0);
    ASSERT_EQ(run("export", {"dispatches", path("d.csv")}), 0);

    EXPECT_THAT(bytesOf(folder / "r.html"), AllOf(HasSubstr("&lt;i&gt;The ridge"), Not(HasSubstr("<b>bold"))));
    EXPECT_THAT(pagesOfPdf(path("r.pdf")),
                AllOf(Contains(HasSubstr("<b>bold</b>")), Contains(HasSubstr("<i>The ridge</i>"))));
    EXPECT_THAT(outputOf("pdfimages", {"-list", path("r.pdf")}), HasPattern("1600 +1200"));
    // A picture at the head of a page must not show at the foot of the one before.
    std::set<QString> objects;
    for (const QString& line : qs(outputOf("pdfimages", {"-list", path("r.pdf")})).split('\n').mid(2)) {
        const QStringList cells = line.split(' ', Qt::SkipEmptyParts);
        EXPECT_TRUE(cells.value(2) != "image" || objects.insert(cells.value(10)).second) << line.toStdString();
    }
    EXPECT_THAT(bytesOf(folder / "d.csv"), HasSubstr("\"'=SUM(A1)"));
    const std::string markdown = bytesOf(folder / "my report.md");
    EXPECT_THAT(markdown, HasSubstr(R"(\=SUM(A1) &lt;b&gt;bold&lt;/b&gt; \[link\](x) \*now\*)"));

    // A side's edition of the same name leaves none of the whole truth's pictures behind.
    const QDir pictures(path("my report-pictures"));
    const QStringList before = pictures.entryList(QDir::Files);
    ASSERT_EQ(run("report", {path("my report.md"), "--side", "france"}), 0);
    EXPECT_NE(QDir(pictures.path()).entryList(QDir::Files), before);
    for (const QString& name : QDir(pictures.path()).entryList(QDir::Files))
        EXPECT_THAT(bytesOf(folder / "my report.md"), HasSubstr("(my%20report-pictures/" + name.toStdString()));
}

TEST_F(Debriefing, APhotographThatIsCutShortIsRefused) {
    QImage table(400, 300, QImage::Format_RGB32);
    for (int i = 0; i < 400 * 300; ++i) table.setPixel(i % 400, i / 400, i * 2654435761U);
    for (const std::string name : {"cut.jpg", "cut.png"}) {
        ASSERT_TRUE(table.save(path(name)));
        folder.write(name, bytesOf(folder / name).substr(0, 9000));
        EXPECT_EQ(run("note", {"--photo", path(name)}), 1) << name;
    }
}

TEST_F(Debriefing, ThePdfHasEveryAlphabetAndIsOnThePaperAskedFor) {
    ASSERT_EQ(run("note", {"Кутузов Ελλάς 🐎 👍 done"}), 0);
    ASSERT_EQ(run("report", {path("r.pdf"), "--paper", "letter"}), 0);
    EXPECT_THAT(pagesOfPdf(path("r.pdf")).at(0), HasSubstr("Кутузов Ελλάς"));
    EXPECT_THAT(outputOf("pdffonts", {path("r.pdf")}), AllOf(HasSubstr("DejaVuSerif"), HasSubstr("Symbola")));
    QFont italic = theme::serif(15);
    italic.setItalic(true);
    for (const QChar letter : QString("КутузовΕλλάς")) {
        QPainterPath ink;
        ink.addText({}, theme::ableToShow(letter, italic), letter);
        EXPECT_FALSE(ink.isEmpty()) << QString(letter).toStdString();
    }
    EXPECT_THAT(outputOf("pdfinfo", {path("r.pdf")}), HasSubstr("(letter)"));
}

TEST_F(Debriefing, BadInputIsRefusedAndTheSealIsChecked) {
    EXPECT_EQ(run("report", {path("r.docx")}), 1);
    EXPECT_EQ(run("report", {path("nowhere/r.html")}), 1);
    EXPECT_EQ(run("report", {path("r.html"), "--side", "spain"}), 1);
    EXPECT_EQ(run("report", {path("r.html"), "--side", ""}), 2);
    EXPECT_EQ(run("note", {"--photo", qs(pathText(game.file()))}), 1);
    EXPECT_TRUE(std::filesystem::is_empty(folder / ""));
    EXPECT_EQ(run("note", {"Too early.", "--at", "1860-01-01T10:00"}), 1);
    ASSERT_EQ(run("report", {path("r.md")}), 0);
    const QString printed = qs(bytesOf(folder / "r.md")).section("\n    estafette ", 1).section('\n', 0, 0);
    EXPECT_EQ(Command(QProcess::splitCommand(printed)).finish(), 0);
    EXPECT_EQ(Command({"seal", seal, proof + '1'}).finish(), 1);
}

TEST_F(Debriefing, TheUmpireReplaysItAddsANoteAndWritesTheReport) {
    UmpireWindow window(game.file(), {"127.0.0.1", 0});
    window.show();
    click(window, "replay");
    awaitText(window, "replay-clock", "04:00");
    pick(window, "replay-general", "chief");
    click(window, "replay-play");
    await("a line to where the corps was",
          [&] { return !the<MapWidget>(window, "believed-map").scene().errors.empty(); });
    click(window, "replay-play");
    the<QSlider>(window, "replay-time").setValue(12);
    awaitText(window, "replay-clock", "10:00");
    EXPECT_GT(the<MapWidget>(window, "true-map").scene().view.findPawn({"f1"})->x, 6);
    click(window, "replay-close");

    click(window, "next");
    click(window, "report-notes");
    the<QPlainTextEdit>(window, "note-words").setPlainText("Everybody stayed for supper.");
    click(window, "notes-done");
    the<QLineEdit>(window, "report-file").setText(path("ours"));
    click(window, "write-report");
    await("the report", [&] { return QFile::exists(path("ours.html")); });
    EXPECT_THAT(bytesOf(folder / "ours.html"), HasSubstr("Everybody stayed for supper."));
}

}  // namespace
}  // namespace estafette::test
