#include <QPlainTextEdit>

#include "core/common/text/text.h"
#include "player-app/window/player_window.h"
#include "referee-app/post/post_office.h"
#include "tests/apps/hosted.h"
#include "tests/apps/pdfs.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {
namespace {

using Fate = post::Collected::Fate;

struct Desk {
    explicit Desk(const Sandbox& field) : game(field, Game::Kept::onDisk) {
        office.enrol({{{"blue"}, "anne@home.example"}, {{"red"}, "bob@home.example"}});
    }

    /// By seat.
    std::map<std::string, post::Mail> send() {
        std::map<std::string, post::Mail> sent;
        for (const post::Outgoing& one : office.turns()) {
            sent[one.seat.text] = office.compose(one)(Ground(game.host().map()));
            office.mark(one, post::Posting::gone);
        }
        return sent;
    }

    /// Blue attacks, and the day is played to its end around that result.
    void fight(const std::string& result) {
        takeUp(game, "f1", "attack");
        game.must("play_day");
        atTable(game, "result", result);
        while (!game.must("play_day")["done"].isTrue()) atTable(game, "result", "'draw':true");
    }

    Game game;
    post::PostOffice office{
        game.host(), [this](const Actor& actor, const Node& command) { return game.host().execute(actor, command); }};
};

struct Replies : testing::Test, Desk {
    Replies() : Desk(facing({30, 0}, {"line 3"})) {}

    post::Collected reply(const std::string& body, const std::string& headers = "",
                          const std::string& from = "Anne <anne@home.example>") {
        return office.collect("From: " + from + "\nSubject: Re: " + turn.subject + '\n' + headers + '\n' + body);
    }
    [[nodiscard]] std::string orders() const {
        const auto outbox = game.view("blue").outbox;
        return outbox.empty() ? "" : outbox.back().text;
    }
    [[nodiscard]] std::string quoted() const { return "> " + qs(turn.text).replace('\n', "\n> ").toStdString(); }

    post::Mail turn = send().at("blue");
};

TEST_F(Replies, TheQuotedTurnAndASignatureGiveNoOrders) {
    const auto taken = reply(
        "Hi Tom,\n\nf1: march to Home\n\n-- \nAnne Smith, Treasurer\nMarch to victory!\n\nLe 3 mai, Tom a écrit :\n" +
        quoted());
    EXPECT_EQ(taken.fate, Fate::taken);
    EXPECT_THAT(taken.text, AllOf(HasSubstr("march to Home"), HasSubstr("km"), Not(HasSubstr("NOT DONE"))));
    EXPECT_THAT(game.view("blue").outbox, SizeIs(1));
}

TEST_F(Replies, AStandingOrderIsChangedWhereItIsQuoted) {
    reply(qs(quoted()).replace("Pawn f1: halt", "Pawn f1: march to Home").toStdString());
    EXPECT_THAT(orders(), HasSubstr("march to Home"));
}

TEST_F(Replies, OutlooksUnmarkedCopyIsNotRead) {
    const auto taken = reply("f1: march to Home\n\n-----Original Message-----\nFrom: Tom\n\n" + turn.text);
    EXPECT_THAT(taken.text, Not(HasSubstr("NOT DONE")));
    EXPECT_THAT(orders(), HasSubstr("march to Home"));
}

TEST_F(Replies, NoLineOfHisIsDroppedWithoutAWord) {
    reply("Umpire: hello\n\n________________________________\nf1: march to Home");
    EXPECT_THAT(orders(), HasSubstr("march to Home"));
    reply("Umpire: hello\n\nFrom: tom@club.example\nSent: Monday\n\n" + turn.text + "f1: march to Heim");
    EXPECT_THAT(orders(), HasSubstr("march to Heim"));
    EXPECT_THAT(reply("No change\n\n" + quoted() + "To Bazaine: Help").text, HasSubstr("among the quoted text"));
    office.take({"blue"}, "[02/01/2027, 19:42:10] Fred Smith: f1: march to There");
    EXPECT_THAT(orders(), HasSubstr("march to There"));
}

TEST_F(Replies, TheBlockOfOrdersMayBePastedAboveTheQuotedTurn) {
    const std::string block =
        worded(msg("post.orders-begin")) + "\nf1: march to Home\n" + worded(msg("post.orders-end"));
    EXPECT_THAT(reply(block + "\n\n> You have troops in this: Battle of Ars.\n" + quoted()).text,
                testing::Not(HasSubstr("among the quoted text")));
    EXPECT_THAT(orders(), HasSubstr("march to Home"));
}

TEST_F(Replies, AnAcknowledgementIsNoReplyAndAnOlderMailDoesNotBeatANewer) {
    EXPECT_EQ(reply("Thanks!").fate, Fate::refused);
    EXPECT_THAT(office.silent(), SizeIs(2));
    reply("f1: march to Home", "Date: Sat, 2 Jan 2027 10:16:00 +0000 (UTC)\n");
    EXPECT_EQ(reply("f1: march to Heim", "Date: Sat, 02 Jan 2027 11:00:00 +0100\n").fate, Fate::waits);
    EXPECT_THAT(orders(), HasSubstr("march to Home"));
}

TEST_F(Replies, HtmlIsReadWithoutWhatIsQuotedOrStruckOut) {
    reply(
        "<div>Pawn&nbsp;f1: march to <strike>Heim</strike> Home, then rest 2=\n hours, =E0 marche forc=E9e</div>"
        "<blockquote>f1: march to There</blockquote>",
        "Content-Type: text/html; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n");
    EXPECT_THAT(orders(), Not(HasSubstr("Heim")));
    reply("<p>f1: march to <del>Heim</del> Home</p><blockquote><p>Old words</p></blockquote>",
          "Content-Type: text/html\n");
    EXPECT_THAT(orders(), HasSubstr("march to Home"));
}

TEST_F(Replies, SecondThoughtsStandAndTheFirstReplyCannotBeCollectedOverThem) {
    reply("f1: march to Home");
    reply("f1: march to There");
    EXPECT_EQ(reply("f1: march to Home").fate, Fate::seenBefore);
    game.play(2);
    EXPECT_GT(game.pawn("f1").x, 1);
}

TEST_F(Replies, AnOutOfOfficeReplyGivesNothingAndIsNotAnswered) {
    EXPECT_EQ(reply("f1: march to Home", "Auto-Submitted: auto-replied\n").fate, Fate::ignored);
    EXPECT_EQ(orders(), "");
    EXPECT_THAT(office.answers(), IsEmpty());
    EXPECT_THAT(office.silent(), SizeIs(2));
}

TEST_F(Replies, ABounceAQuestionAndALateReplyWaitForTheUmpire) {
    office.collect("From: MAILER-DAEMON@home.example\nSubject: Undelivered\n\nNo such user.\n\n" + post::bytesOf(turn));
    reply("Umpire: I am away next week.");
    game.give(office.dayCommand());
    const std::size_t written = game.view("blue").outbox.size();
    EXPECT_EQ(reply("f1: march to Home").fate, Fate::waits);
    EXPECT_THAT(game.view("blue").outbox, SizeIs(written));
    std::set<post::Concern> kinds;
    for (const post::Matter& one : office.matters()) kinds.insert(one.kind);
    EXPECT_THAT(kinds, ElementsAre(post::Concern::late, post::Concern::bounce, post::Concern::question));
}

TEST_F(Replies, ALateReplyDoesNotBringBackTheOrdersThatItQuotes) {
    reply("f1: march to Home");
    game.give(office.dayCommand());
    turn = send().at("blue");
    reply("f1: rest 40 hours");
    game.give(office.dayCommand());
    send();
    reply("To red: Sorry.\n\n" + quoted());
    EXPECT_THAT(office.matters().at(0).text, AllOf(HasSubstr("Sorry"), Not(HasSubstr("Pawn f1"))));
}

TEST_F(Replies, NeitherASendersNameNorAnotherSeatsSecretGivesHisOrders) {
    EXPECT_EQ(office.collect("From: anne@home.example\nSubject: Re: my orders\n\nf1: march to Home").fate,
              Fate::notOurs);
    EXPECT_EQ(reply("f1: march to Home", "", "\"anne@home.example\" <bob@home.example>").fate, Fate::waits);
    turn = send().at("red");
    EXPECT_EQ(reply("f1: march to Home").fate, Fate::waits);
    EXPECT_EQ(reply("f1: march to Home", "", "bob@home.example").fate, Fate::refused);
    EXPECT_EQ(orders(), "");
}

TEST_F(Replies, ANewAddressVoidsTheSecretAndNoAddressServesBothSidesOrCarriesAHeader) {
    EXPECT_THAT(refusalOf([&] { office.enrol({{{"red"}, "Anne@home.example"}}); }), HasSubstr("different sides"));
    EXPECT_THAT(refusalOf([&] { office.enrol({{{"red"}, "b@home.example\r\nBcc: c@home.example"}}); }),
                HasSubstr("not an address"));
    office.enrol({{{"blue"}, "carol@home.example"}});
    EXPECT_EQ(reply("f1: march to Home").fate, Fate::notOurs);
}

TEST_F(Replies, ASilentPlayerIsRemindedOnceAndThenCoveredFor) {
    reply("No change");
    const auto reminders = [&](int day) {
        office.remind(QDateTime::currentDateTime().addDays(day));
        return std::ranges::count(office.answers(), post::Sending::reminder, &post::Outgoing::kind);
    };
    EXPECT_EQ(reminders(2), 0);
    EXPECT_EQ(reminders(6), 1);
    EXPECT_EQ(reminders(7), 1);
    EXPECT_EQ(jsonText(office.dayCommand()["cover"]), R"(["red"])");
}

TEST_F(Replies, ThePackFitsAPhoneAndEndsWithHisStandingOrders) {
    const Scratch folder;
    const QString pack = qs(pathText(folder.write("pack.pdf", turn.attachments.back().bytes)));
    EXPECT_LT(qs(outputOf("pdfinfo", {pack})).section("Page size:", 1).simplified().section(' ', 0, 0).toDouble(), 330);
    EXPECT_THAT(pagesOfPdf(pack).back(), HasSubstr("Pawn f1: halt"));
}

TEST(WaysOut, ATurnByPostIsTheSameWhateverTheEnemyHasDoneUnseen) {
    const auto sentToBlue = [](const std::string& reply) {
        Desk desk(facing({30, 0}, {"line 3"}));
        desk.send();
        desk.office.take({"red"}, reply);
        Words all{desk.office.take({"blue"}, "f1: march to Home").text};
        desk.game.give(desk.office.dayCommand());
        const post::Mail mail = desk.send().at("blue");
        const Scratch folder;
        all.insert(all.end(), {mail.text, mail.attachments.front().bytes});
        std::ranges::move(pagesOfPdf(qs(pathText(folder.write("pack.pdf", mail.attachments.back().bytes)))),
                          std::back_inserter(all));
        return all;
    };
    EXPECT_TRUE(sentToBlue("p1: march to Heim") == sentToBlue("p1: rest 2 hours"));
}

TEST(Writing, APlayerSeesWhatIsUnderstoodAndCanSendOnlyThat) {
    Hosted hosted(facing({30, 0}, {"line 3"}));
    PlayerWindow app;
    app.show();
    hosted.seat(app, "blue");
    click(app, "write-orders");
    auto& text = the<QPlainTextEdit>(app, "written-orders");
    text.setPlainText("f1: do not march to Home");
    awaitText(app, "understood", "not to be done");
    EXPECT_FALSE(app.findChild<QWidget*>("send-written")->isEnabled());
    text.setPlainText("f1: march to Home. If you hear guns, march to them.");
    awaitText(app, "understood", "on hearing guns");
    photograph(*text.window(), "writing");
    click(app, "send-written");
    await("the order", [&] { return viewIn(app).outbox.size() == 1; });
    photograph(app, "written");
}

/// Blue and Red each have another division far to the north, that far apart.
Sandbox secondFront(Km apart) {
    Sandbox field = facing({10, 0}, aDivision, aDivision);
    field.places.insert({{"Nord", {0, 60}}, {"Norden", {apart, 60}}});
    field.road({"Nord", "Norden"});
    field.pawn("f2", "blue", "Nord", aDivision);
    field.pawn("p2", "red", "Norden", aDivision);
    return field;
}

TEST(Summons, GoesOnceForEachBattleOfTheDay) {
    Game game(secondFront(20), Game::Kept::onDisk);
    post::PostOffice office(game.host(), {});
    office.enrol({{{"blue"}, "anne@home.example"}});
    game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    game.order("blue", "f2", "{'march':'Norden'}", "'on_contact':'attack'");
    const std::string first = game.must("play_day")["tables"].items.at(0).text;
    office.mark(office.turns().at(0), post::Posting::gone, {});
    EXPECT_EQ(office.turns().at(0).state, post::Posting::gone);
    EXPECT_THAT(game.must("play_day", "", "'quick':['" + first + "']")["tables"].items, SizeIs(1));
    EXPECT_EQ(office.turns().at(0).state, post::Posting::waiting);
}

TEST(Summons, HasNoNewsOfHoursThatMayBePlayedAgain) {
    Desk desk(secondFront(20));
    desk.game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    desk.game.order("blue", "f2", "{'march':'Norden'}", "'on_contact':'attack'");
    desk.game.must("play_day");
    EXPECT_THAT(desk.send().at("blue").text, HasSubstr("THE ENEMY"));
    desk.game.must("play_day", "", "'tt':16");
    const post::Mail second = desk.send().at("blue");
    EXPECT_THAT(second.text, AllOf(HasSubstr("Norden: your troops are in it"), Not(HasSubstr("THE ENEMY"))));
    EXPECT_THAT(second.attachments, SizeIs(0));
}

TEST(Summons, IsOnlyToABattleThatWillBeFoughtOnClubNight) {
    Desk desk(secondFront(3));
    for (const char* pawn : {"f2", "p2"}) takeUp(desk.game, pawn, "hold");
    desk.game.order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
    desk.game.must("play_day");
    ASSERT_THAT(desk.game.view("blue").battles, SizeIs(2));
    EXPECT_EQ(qs(desk.send().at("blue").text).count("to be fought on club night"), 1);
}

TEST(TurnLetter, NamesEachBattleWithTheReadersOwnLossesAlone) {
    Desk desk(facing({3, 0}, aDivision, aDivision));
    desk.fight("'holds':'france','lost':{'f1-1':1,'p1-1':3}");
    EXPECT_THAT(desk.send().at("red").text,
                AllOf(testing::ContainsRegex("Battle of \\w+. Pawn p1 has lost the field."),
                      HasSubstr("as far as they are known: Pawn p1, "), Not(HasSubstr("Pawn f1"))));
}

TEST(TurnLetter, PrintsALetterOnceThoughBothItsCouriersCame) {
    Sandbox field = facing({30, 0}, {"line 3"});
    field.general("chief", "france", "Home", "army");
    Desk desk(field);
    desk.game.must("send", "chief", "'to':'blue','text':'Mind the bridge.','duplicate':true,'rolls':[1,1]");
    desk.game.must("play_day");
    ASSERT_THAT(desk.game.view("blue").inbox, SizeIs(2));
    EXPECT_EQ(qs(desk.send().at("blue").text).count("Mind the bridge."), 1);
    EXPECT_THAT(jsonText(desk.game.must("brief", "blue")), Not(HasSubstr("Duplicate")));
}

TEST(TurnLetter, TellsAChiefHowHisSubordinatesBattleEnded) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    field.general("chief", "france", "Home", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    Desk desk(field);
    desk.office.enrol({{{"chief"}, "carl@home.example"}});
    takeUp(desk.game, "f1", "attack");
    desk.game.play(6);
    atTable(desk.game, "result", "'holds':'france'");
    desk.game.must("advance", "", "'tt':6,'override':true,'rolls':[1]");
    desk.game.must("play_day");
    EXPECT_THAT(desk.send().at("chief").text, testing::ContainsRegex("Battle of .* holds the field"));
}

TEST(TurnLetter, GivesOneLineToWhatBefellSeveralPawnsAndOneToTheirLosses) {
    Sandbox field = facing({3, 0}, aDivision, aDivision);
    field.pawn("p2", "red", "There", aDivision);
    Desk desk(field);
    desk.fight("'holds':'france','lost':{'p1-1':1,'p2-1':2}");
    const QString text = qs(desk.send().at("red").text);
    EXPECT_THAT(text.toStdString(), HasSubstr("Pawn p1 has lost the field. The same goes for: Pawn p2."));
    EXPECT_TRUE(text.contains(QRegularExpression("known: Pawn p1, .*; Pawn p2, "))) << text.toStdString();
}

TEST(TurnLetter, TellsOfAnEnemyWhoWasSeenInTheMorningAndHasLeftTheMap) {
    Desk desk(facing({12, 0}, {"line 3"}));
    desk.send();
    desk.game.must("add_contact", "", "'seat':'blue','at':'Heim','reason':'A peasant.'");
    desk.game.must("play_day");
    ASSERT_THAT(desk.game.view("blue").contacts, IsEmpty());
    EXPECT_THAT(desk.send().at("blue").text,
                AllOf(HasSubstr("The last sightings"), HasSubstr("sees the enemy at Heim")));
}

TEST(TurnLetter, ShowsAChiefADirectiveThatIsUnderstoodAndEndsOnNoBlankPage) {
    Sandbox field = facing({30, 0}, {"line 3"});
    field.general("chief", "france", "Home", "army");
    field.general("blue", "france", "f1", "corps", "chief");
    Desk desk(field);
    desk.office.enrol({{{"chief"}, "carl@home.example"}});
    const Scratch folder;
    const std::string pack = desk.send().at("chief").attachments.back().bytes;
    const std::string example = "General blue: march to Home, be cautious";
    EXPECT_THAT(pagesOfPdf(qs(pathText(folder.write("pack.pdf", pack)))).back(), HasSubstr(example));
    EXPECT_THAT(desk.office.take({"chief"}, example).text, Not(HasSubstr("NOT DONE")));
}

TEST(TurnLetter, CountsTheMenOfAPawnThatWasDestroyed) {
    Sandbox field = facing({3, 0}, aDivision, {"line 3"});
    field.pawn("p2", "red", "There", aDivision);
    Desk desk(field);
    desk.fight("'holds':'france','bp':{'p1-1':0}");
    EXPECT_THAT(desk.send().at("red").text, HasSubstr("as far as they are known: Pawn p1, "));
}

}  // namespace
}  // namespace estafette::test
