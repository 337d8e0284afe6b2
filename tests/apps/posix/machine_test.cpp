#include "referee-app/editor/workbench.h"
#include "tests/apps/cli.h"
#include "tests/apps/pdfs.h"
#include "tests/core/expectations.h"
#include "tests/support/posix/small_disk.h"

namespace estafette::test {
namespace {

TEST_F(Cli, AFullDiskIsAFailureThatNamesItsCauseAndSparesTheOldFile) {
    // The shell's limit on files stands for the full disk.
    const auto fails = [&](const QString& line, const std::string& cause) {
        QProcess shell;
        shell.setWorkingDirectory(qs(pathText(folder / "")));
        shell.start("sh", {"-c", line.arg('"' + QApplication::applicationDirPath() + "/estafette\"")});
        shell.closeWriteChannel();
        shell.waitForFinished(-1);
        EXPECT_EQ(shell.exitCode(), 1) << line.toStdString();
        EXPECT_THAT(shell.readAllStandardError().toStdString(), HasSubstr(cause)) << line.toStdString();
        EXPECT_EQ(shell.readAllStandardOutput(), "");
    };
    for (const char* old : {"old.csv", "old.html", "old.pdf", "old.md"}) folder.write(old, "old");
    for (const QString verb :
         {"export game.campaign losses old.csv", "report game.campaign old.html", "report game.campaign old.pdf",
          "report game.campaign old.md", "bundle first-contact new.estafette"})
        fails("ulimit -f 0; %1 " + verb, "too large");
    for (const char* old : {"old.csv", "old.html", "old.pdf", "old.md"}) EXPECT_EQ(bytesOf(folder / old), "old");
    EXPECT_FALSE(std::filesystem::exists(folder / "new.estafette"));
    for (const QString verb : {"log", "view", "check"})
        fails("%1 " + verb + " game.campaign >/dev/full", "could not be written");
    fails(R"(yes '{"do":"advance"}' | %1 do game.campaign >/dev/full)", "could not be written");
    EXPECT_EQ(parseJson(Command({"view", file}).nextLine())["time"].text, "1870-08-16T07:00");
}

TEST_F(Cli, AMapOf29MegabytesIsReadInLittleMemoryAndTooLittleIsNamedAsTheCause) {
    std::string features =
        R"({"type":"Feature","properties":{"kind":"place","name":"Metz"},"geometry":{"type":"Point","coordinates":[0,0]}})";
    for (int line = 0; features.size() < 29'000'000; ++line) {
        features +=
            R"(,{"type":"Feature","properties":{"kind":"border"},"geometry":{"type":"LineString","coordinates":[[0,0])";
        for (int i = 0; i < 1000; ++i)
            features += ",[" + std::to_string(i / 7.0) + ',' + std::to_string(line / 7.0) + ']';
        features += "]}}";
    }
    folder.write("map/ground.geojson", R"({"type":"FeatureCollection","features":[)" + features + "]}");
    folder.write("map/map.toml", "format = 1\ntitle = 'Large'\ncoordinates = 'km'\n");
    const auto checkedIn = [&](const QString& kilobytes) {
        return outputOf("sh", {"-c", "ulimit -d " + kilobytes + R"(; "$0" check "$1" 2>&1; echo "status $?")",
                               QApplication::applicationDirPath() + "/estafette", qs(pathText(folder / "map"))});
    };
    EXPECT_THAT(checkedIn("250000"), HasSubstr("status 0"));
    EXPECT_THAT(checkedIn("25000"), AllOf(HasSubstr("too little free memory"), HasSubstr("status 1")));
}

TEST_F(Cli, AHostAsksToBeKeptAwakeForAsLongAsItRuns) {
    const Path inhibit =
        folder.write("bin/systemd-inhibit", "#!/bin/sh\necho \"$1\" >\"$0.asked\"\ncat\nrm \"$0.asked\"\n");
    std::filesystem::permissions(inhibit, std::filesystem::perms::owner_all);
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", QByteArray::fromStdString(pathText(folder / "bin")) + ':' + path);
    Served host(toPath(file));
    qputenv("PATH", path);
    const Path asked = folder / "bin/systemd-inhibit.asked";
    await("its request",
          [&] { return std::filesystem::exists(asked) && bytesOf(asked).find("sleep") != std::string::npos; });
    host.crash();
    await("its end", [&] { return !std::filesystem::exists(asked); });
}

TEST(Editor, AFailedSaveLeavesTheOldFileWhole) {
    const Scratch folder;
    const Path file = folder / "own.estafette";
    editor::Workbench bench(workshop::openDraft(bundled().scenario("first-contact"), bundled()), qs(pathText(file)),
                            bundled());
    bench.edit([](workshop::Draft& edited) { edited.scenario.set("days", 2); });
    bench.save();
    const std::string before = bytesOf(file);
    bench.edit([](workshop::Draft& edited) { edited.scenario.set("days", 3); });
    const std::string refusal = refusalOf([&] {
        const SmallDisk full(1000);
        bench.save();
    });
    EXPECT_THAT(refusal, HasSubstr("could not be written"));
    EXPECT_EQ(bytesOf(file), before);
}

}  // namespace
}  // namespace estafette::test
