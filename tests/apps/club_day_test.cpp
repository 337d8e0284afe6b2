#include <QThread>
#include <random>

#include "core/umpire/host/recall.h"
#include "core/umpire/world/records.h"
#include "player-app/connection/network_connection.h"
#include "tests/apps/driving.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

/// What a general does in a turn, from nothing but his view.
std::vector<Node> turnOf(const View& view, const Map& map, std::mt19937& random) {
    std::vector<Node> commands;
    if (!view.pawns.empty() && random() % 2 == 0) {
        const PawnView& pawn = view.pawns[random() % view.pawns.size()];
        const auto places = map.placesWithin({pawn.x, pawn.y}, 15);
        const Node march =
            Node::table({{"march", places.empty() ? "Metz" : map.places[places[random() % places.size()]].name}});
        commands.push_back(Node::table(
            {{"do", "order"}, {"pawn", pawn.id.text}, {"steps", Node::list({march})}, {"on_contact", "hold"}}));
    }
    const GeneralId& to = view.generals[random() % view.generals.size()].id;
    commands.push_back(random() % 3 == 0
                           ? Node::table({{"do", "send"}, {"to", to.text}, {"text", "Wœrth, then Saarbrücken."}})
                           : Node::table({{"do", "ready"}}));
    return commands;
}

/// A seat in a real browser, played by touch.
class Phone : public QProcess {
public:
    Phone(const char* engine, const QString& link) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ESTAFETTE_BROWSER", engine);
        setProcessEnvironment(environment);
        setProcessChannelMode(QProcess::ForwardedErrorChannel);
        start("node", {qs(pathText(checkout() / "tests/browser/club_player.js")), link});
        static_cast<void>(answer());
    }
    ~Phone() override {
        closeWriteChannel();
        waitForFinished();
    }

    /// Gives the address that it is then at.
    QString act(const Node& deed) {
        write(QByteArray::fromStdString(jsonText(deed) + '\n'));
        return answer();
    }

private:
    QString answer() {
        await("a browser", [this] { return canReadLine() || state() == NotRunning; });
        if (!canReadLine()) throw std::runtime_error("a browser has given up");
        return readLine().trimmed();
    }
};

/// Twenty-two player apps' links and two browsers, a network that drops what it likes, a server that is killed, and a
/// spare. The host is at 127.0.0.2, and sees the spare at 127.0.0.1, so both can have the one port.
struct ClubDay : testing::Test {
    void SetUp() override {
        // A restarted server would inherit the relay's sockets, and no browser can be driven.
        if (QSysInfo::productType() == "windows")
            GTEST_SKIP() << "The Linux build plays this against the Windows host.";
        stored.close();
        server = std::make_unique<Served>(file, 0, host);
        spare = std::make_unique<Following>(server->ask("{'do':'spare'}")["link"].text, elsewhere / "spare.campaign");
        relay = std::make_unique<Relay>(server->address);
        const Node seats = server->ask("{'do':'seats'}")["seats"];
        for (std::size_t at = 1; const char* engine : {"chromium", "firefox"}) {
            const Node& card = seats.items.at(std::exchange(at, seats.items.size() - 1));
            phones[card["seat"].text] =
                std::make_unique<Phone>(engine, qs(card["link"].text).replace(server->address, relay->address()));
        }
        relay->cuts = [this](bool) { return weather() % 60 == 0; };
        for (const auto& [seat, code] : server->codes) {
            if (phones.contains(seat)) continue;
            NetworkConnection* connection = (connections[seat] = std::make_unique<NetworkConnection>(
                                                 Ticket{.address = relay->address(), .code = code}))
                                                .get();
            QObject::connect(connection, &NetworkConnection::checkWords, connection, &NetworkConnection::trust,
                             Qt::QueuedConnection);
            // Before he has ever got through, a player has to press Join again.
            QObject::connect(
                connection, &NetworkConnection::ended, connection,
                [connection, this] { connection->redial(relay->address()); }, Qt::QueuedConnection);
        }
        for (const auto& [seat, connection] : connections)
            await(seat, [&connection = connection] { return connection->ground() != nullptr; });
    }

    void restart() {
        server->crash();
        server = std::make_unique<Served>(file, server->port(), host);
    }

    /// Nobody is told of the spare's address but by the host itself.
    void killTheHostForGood() {
        spare->awaitCopyOf(file);
        file = std::exchange(spare, nullptr)->file;
        host = "127.0.0.1";
        restart();
    }

    void playByTouch(const std::string& seat, Phone& phone, bool writes) {
        const View view = calm.view(seat);
        Node deed = Node::table({{"hour", clockText(view.time)}, {"ready", true}});
        const auto to = std::ranges::find_if(view.generals,
                                             [&](const GeneralView& one) { return one.seat && one.id != view.seat; });
        if (writes) {
            deed.set("to", to->name).set("text", "By thumb.");
            calm.must("send", seat, "'to':'" + to->id.text + "','text':'By thumb.'");
        }
        calm.must("ready", seat);
        EXPECT_EQ(phone.act(deed).toStdString(),
                  "http://" + (spare ? relay->address() : server->address).toStdString() + '/');
    }

    void give(const std::string& seat, Node command) {
        std::optional<Node> answer;
        NetworkConnection& connection = *connections.at(seat);
        await(seat + " to see the hour", [&] { return connection.view().time == calm.world().almanac.now; });
        connection.ask(command, &connection, [&](const Node& given) { answer = given; });
        if (++commands % 90 == 0) {
            QTest::qWait(static_cast<int>(weather() % 40));
            restart();
        }
        await("an answer to " + seat, [&] { return answer.has_value(); });
        EXPECT_EQ(answer.value()["error"].text,
                  calm.host().execute(Actor::holderOf({seat}), command.set("as", seat))["error"].text);
    }

    Game stored{"frontier-battles", Game::Kept::onDisk};
    Game calm{"frontier-battles"};
    std::mt19937 weather{5};
    int commands = 0;
    Scratch elsewhere;
    Path file = stored.file();
    QString host = "127.0.0.2";
    std::unique_ptr<Served> server;
    std::unique_ptr<Following> spare;
    std::unique_ptr<Relay> relay;
    std::map<std::string, std::unique_ptr<NetworkConnection>> connections;
    std::map<std::string, std::unique_ptr<Phone>> phones;
};

TEST_F(ClubDay, ADayWithCutLinesRestartsAndADeadHostEndsAsAnUndisturbedOneDoes) {
    ASSERT_EQ(connections.size() + phones.size(), 24);
    std::mt19937 players(1);
    for (const Time end = calm.world().almanac.now.plus(minutesPerDay); calm.world().almanac.now < end;) {
        for (const auto& entry : connections) {
            for (const Node& command : turnOf(calm.view(entry.first), *calm.host().map(), players))
                give(entry.first, command);
        }
        for (const auto& [seat, phone] : phones) playByTouch(seat, *phone, players() % 2 == 0);
        ASSERT_TRUE(server->ask("{'do':'advance','override':true}")["ok"].isTrue());
        calm.must("advance", "", "'override':true");
        if (spare && calm.world().almanac.now.minuteOfDay() >= 12 * minutesPerHour) killTheHostForGood();
    }
    for (const auto& [seat, connection] : connections) {
        const std::string wanted = jsonText(toNode(calm.view(seat)));
        await(seat + "'s view",
              [&, &connection = connection] { return jsonText(toNode(connection->view())) == wanted; });
    }
    server->crash();
    ASSERT_EQ(spare, nullptr);
    const Host heir(file, Store::Access::read);
    EXPECT_TRUE(worldText(heir.world()) == worldText(calm.world()));
    EXPECT_TRUE(logLines({heir.log().begin(), heir.log().end()}) == calm.must("log")["log"]);
    EXPECT_GT(commands, 2 * 90);
    EXPECT_GT(relay->cutsMade, 20);
    std::cout << commands << " commands, " << relay->cutsMade << " cuts, " << commands / 90 << " restarts\n";
}

/// `./run soak` sets ESTAFETTE_KILLS.
TEST(Kills, NothingThatWasAnsweredIsLostAndNothingIsHalfDone) {
    const int kills =
        qEnvironmentVariableIsSet("ESTAFETTE_KILLS") ? qEnvironmentVariableIntValue("ESTAFETTE_KILLS") : 10;
    Sandbox field = armyAndCorps(6);
    field.days = 300;
    Game game(field, Game::Kept::onDisk);
    std::mt19937 random(3);
    std::size_t kept = 1;
    for (int kill = 0; kill < kills && !HasFailure(); ++kill) {
        game.close();
        Served server(game.file());
        constexpr int burst = 40;
        for (int i = 0; i < burst; ++i)
            server.write(i % 4 == 3 ? "{\"do\":\"advance\",\"tt\":3}\n"
                                    : "{\"do\":\"send\",\"to\":\"red\",\"text\":\"Still here.\"}\n");
        std::size_t answered = 0;
        for (auto wanted = 1 + random() % 10; wanted > 0; --wanted)
            answered += parseJson(server.nextLine())["ok"].isTrue() ? 1 : 0;
        QThread::usleep(random() % 20'000);
        server.crash();
        answered += server.readAllStandardOutput().count("\"ok\":true");

        game.reopen();
        game.host().kept().verify();
        // One more may have been saved in the instant before its answer.
        const std::size_t now = game.host().kept().line().size();
        EXPECT_THAT(now - std::exchange(kept, now), testing::AnyOf(answered, answered + 1)) << "kill " << kill;
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(game.file().parent_path())) {
        if (entry.path().extension() == ".campaign") Store(entry.path(), Store::Access::read).verify();
    }
}

TEST(FailedStart, LeavesTheGameAsItWas) {
    Game game(armyAndCorps(6), Game::Kept::onDisk);
    game.play(6);
    game.close();
    const QString file = qs(pathText(game.file()));
    Served first(game.file());
    const std::string bytes = bytesOf(game.file());
    EXPECT_EQ(Command({"serve", file, "--listen", "127.0.0.1", "--port", "0"}).finish(), 1) << "it is open already";
    first.crash();
    const Relay squatter("");
    EXPECT_EQ(Command({"serve", file, "--listen", "127.0.0.1", "--port", qs(squatter.serverPort())}).finish(), 1);
    EXPECT_EQ(Command({"serve", file, "--listen", "nowhere"}).finish(), 1);
    EXPECT_TRUE(bytesOf(game.file()) == bytes);
}

}  // namespace
}  // namespace estafette::test
