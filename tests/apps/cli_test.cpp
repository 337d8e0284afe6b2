#include "tests/apps/cli.h"

namespace estafette::test {
namespace {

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
