#include "tests/apps/driving.h"
#include "tests/apps/pdfs.h"

namespace estafette::test {
namespace {

struct Cli : testing::Test {
    void SetUp() override { ASSERT_EQ(Command({"new", "first-contact", file, "--seed", "7"}).finish(), 0); }

    Scratch folder;
    QString file = qs(pathText(folder / "game.campaign"));
};

TEST_F(Cli, NewNeverOverwrites) {
    const std::string before = bytesOf(toPath(file));
    Command again({"new", "road-to-verdun", file});
    EXPECT_EQ(again.finish(), 1);
    EXPECT_THAT(again.readAllStandardError().toStdString(), HasSubstr("already exists"));
    EXPECT_EQ(bytesOf(toPath(file)), before);
}

TEST_F(Cli, WrongUsageExits2) {
    for (const QStringList& words : {QStringList{},
                                     {"frobnicate"},
                                     {"new", "first-contact"},
                                     {"serve", file, "--listen", "127.0.0.1", "--port", "70000"}}) {
        EXPECT_EQ(Command(words).finish(), 2);
    }
}

TEST_F(Cli, DoGoesOnAfterARefusalAndExits1) {
    Command script({"do", file});
    EXPECT_FALSE(script.ask("{'do':'dance'}")["ok"].isTrue());
    EXPECT_TRUE(script.ask("{'do':'advance'}")["ok"].isTrue());
    EXPECT_EQ(Command({"do", file}).finish(), 1) << "a second writer";
    EXPECT_EQ(script.finish(), 1);
}

TEST_F(Cli, WhatWasAnsweredSurvivesAKill) {
    Command script({"do", file});
    std::istringstream lines(bytesOf(checkout() / "docs/first-turn.jsonl"));
    for (std::string line; std::getline(lines, line);) EXPECT_EQ(script.ask(line)["error"].text, "");
    const std::string before = jsonText(script.ask("{'do':'view','as':'frossard'}")["view"]);
    script.crash();
    EXPECT_EQ(Command({"view", file, "--as", "frossard"}).nextLine(), before);
    EXPECT_THAT(Command({"log", file}).nextLine(), HasSubstr("TO1 weather"));
}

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

TEST_F(Cli, ServeRefusesATakenPort) {
    const Served first(toPath(file));
    const QString other = file + "2";
    ASSERT_EQ(Command({"new", "first-contact", other}).finish(), 0);
    Command second({"serve", other, "--listen", "127.0.0.1", "--port", first.address.section(':', 1)});
    EXPECT_EQ(second.finish(), 1);
    EXPECT_THAT(second.readAllStandardError().toStdString(), HasSubstr("Cannot listen"));
}

TEST_F(Cli, ServeAllowsBrowsersUnlessItWasLastToldNotTo) {
    const auto allows = [&](const QStringList& flags) {
        Command server(QStringList{"serve", file, "--commands", "--listen", "127.0.0.1", "--port", "0"} + flags);
        EXPECT_EQ(server.finish(), 0);
        return server.readAllStandardOutput().contains("not encrypted");
    };
    EXPECT_TRUE(allows({}));
    EXPECT_FALSE(allows({"--no-browsers"}));
    EXPECT_FALSE(allows({}));
    EXPECT_TRUE(allows({"--browsers"}));
}

TEST_F(Cli, BranchStartsFromAPastTurn) {
    Command script({"do", file});
    for (int turn = 0; turn < 2; ++turn) script.ask("{'do':'advance'}");
    EXPECT_EQ(Command({"branch", file, file + "2", "--at", "1870-08-16T07:30"}).finish(), 1);
    EXPECT_EQ(Command({"branch", file, file + "2", "--at", "1870-08-16T07:00"}).finish(), 0);
    EXPECT_EQ(parseJson(Command({"view", file + "2"}).nextLine())["time"].text, "1870-08-16T07:00");
}

TEST_F(Cli, CheckKnowsEachKindOfFile) {
    const auto checked = [](const QString& what) { return parseJson(Command({"check", what, "--json"}).nextLine()); };
    EXPECT_EQ(checked("road-to-verdun")["turns"].number, 21);
    EXPECT_EQ(checked("alsace-lorraine")["kind"].text, "map");
    EXPECT_EQ(checked("rog70")["kind"].text, "ruleset");
    EXPECT_TRUE(checked(file)["ok"].isTrue());
    const QString bad = qs(pathText(folder.write("bad.toml", "format = 1\ntitle = \n")));
    EXPECT_EQ(checked(bad)["problems"].items.at(0)["line"].number, 2);
    EXPECT_EQ(Command({"check", bad}).finish(), 1);
}

}  // namespace
}  // namespace estafette::test
