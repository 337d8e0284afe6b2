#include <benchmark/benchmark.h>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QThread>

#include "core/umpire/debrief/chronicler.h"
#include "player-app/connection/sealed_line.h"
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/report/publish.h"
#include "referee-app/server/hall_commands.h"
#include "referee-app/windows/umpire_window.h"
#include "tests/benchmarks/manoeuvres.h"

namespace estafette::test {
namespace {

/// A player's device, on the players' own thread. Four times a second it gives a command or asks for its forms, in
/// turn, and notes how long the answer takes.
class Device : public QObject {
public:
    Device(const QString& link, const GeneralId& seat, std::atomic<qint64>& longest, std::atomic<int>& seated)
        : ticket_(Ticket::fromLink(link)), line_(ticket_), seat_(seat) {
        connect(&line_, &MessageLine::opened, this,
                [this] { line_.send(jsonText(Node::table({{"hello", 1}, {"code", ticket_.code.toStdString()}}))); });
        connect(&line_, &MessageLine::received, this, [this, &longest, &seated](const std::string& text) {
            if (!text.starts_with(R"({"ok")")) return;
            if (!asked_.isValid()) ++seated;
            if (asked_.isValid() && timed_) longest = std::max<qint64>(longest, asked_.elapsed());
            QTimer::singleShot(250, this, &Device::ask);
        });
    }

    /// In place of its next. Its own wait for that is not counted.
    std::optional<Node> nuisance;
    std::atomic<bool> annoying = false;

private:
    void ask() {
        timed_ = !nuisance;
        annoying = nuisance.has_value();
        const Node usual = ++count_ % 2 == 0 ? Node::table({{"do", "commands"}})
                                             : Node::table({{"do", "ready"}, {"ready", count_ % 4 == 1}});
        asked_.start();
        line_.send(jsonText(std::exchange(nuisance, {}).value_or(usual).set("as", seat_.text)));
    }

    Ticket ticket_;
    SealedLine line_;
    GeneralId seat_;
    QElapsedTimer asked_;
    bool timed_ = true;
    int count_ = 0;
};

/// The umpire's window on day 12 of Frontier Battles, with a device in each of its 24 seats.
struct FullHall {
    FullHall() {
        setGoing(game, 77);
        game.must("advance", "", "'override':true");  // So that a battle is waiting.
        game.close();
        window.emplace(game.file(), Door{"127.0.0.1", 0}).show();
        const Node seats = give("{'do':'seats'}")["seats"];
        there.moveToThread(&players);
        players.start();
        QMetaObject::invokeMethod(&there, [this, seats] {
            for (const Node& seat : seats.items)
                devices.emplace(
                    GeneralId{seat["seat"].text},
                    std::make_unique<Device>(qs(seat["link"].text), GeneralId{seat["seat"].text}, longest, seated));
        });
        serveUntil([&] { return std::cmp_equal(seated.load(), seats.items.size()); });
    }
    ~FullHall() {
        QMetaObject::invokeMethod(&there, [this] { devices.clear(); }, Qt::BlockingQueuedConnection);
        players.quit();
        players.wait();
    }

    static void serveUntil(const std::function<bool()>& done) {
        QEventLoop loop;
        QTimer look;
        QObject::connect(&look, &QTimer::timeout, &loop, [&] {
            if (done()) loop.quit();
        });
        look.start(5);
        loop.exec();
    }
    static void serveFor(int milliseconds) {
        serveUntil([end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); });
    }
    Node give(const std::string& json) {
        Node answer = executeInHall(window->umpire().server(), parseJson(doubleQuoted(json)));
        if (!answer["ok"].isTrue()) throw std::runtime_error(json + ": " + answer["error"].text);
        return answer;
    }
    [[nodiscard]] const Host& host() { return window->umpire().campaign().host(); }

    /// Until it ends or has said that it is following.
    static void run(const QStringList& arguments) {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/estafette", arguments);
        serveUntil([&] { return program.canReadLine() || program.state() == QProcess::NotRunning; });
        program.kill();
        program.waitForFinished();
    }

    /// 200 steps of 50 places each, no two alike.
    void giveLongOrder(const char* verb) {
        const Pawn& pawn = host().world().pawns.begin()->second;
        Node steps = Node::list();
        for (int step = 0, place = 0; step < 200; ++step) {
            const auto next = [&] {
                return ++place, Node::list({pawn.at().x + place % 2 * 1.5, pawn.at().y + place / 5000.0});
            };
            Node via = Node::list();
            while (via.items.size() < 50) via.items.push_back(next());
            steps.items.push_back(Node::table({{"march", next()}, {"via", via}}));
        }
        Device& device = *devices.at(host().world().commanderOf(pawn));
        QMetaObject::invokeMethod(
            &device, [&] { device.nuisance = Node::table({{"do", verb}, {"pawn", pawn.id.text}, {"steps", steps}}); },
            Qt::BlockingQueuedConnection);
        serveUntil([&] { return device.annoying.load(); });
        serveUntil([&] { return !device.annoying; });
    }

    Game game{"frontier-battles", Game::Kept::onDisk};
    std::optional<UmpireWindow> window;
    QThread players;
    QObject there;
    std::map<GeneralId, std::unique_ptr<Device>> devices;
    std::atomic<qint64> longest = 0;
    std::atomic<int> seated = 0;
};

FullHall& theHall() {
    static FullHall* hall = [] {
        auto* made = new FullHall;
        QObject::connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, [made] { delete made; });
        return made;
    }();
    return *hall;
}

/// The longest from a change's being on the host's disk to its being on the spare's, over 30 changes and then 3 turns.
void spareLag(benchmark::State& state) {
    FullHall& hall = theHall();
    const Scratch folder;
    QProcess spare;
    spare.start(QCoreApplication::applicationDirPath() + "/estafette",
                {"follow", qs(hall.give("{'do':'spare'}")["link"].text), qs(pathText(folder / "copy"))});
    FullHall::serveUntil([&] { return spare.canReadLine(); });
    const auto lag = [&] {
        const auto wanted = hall.host().kept().serial();
        return millisecondsOf([&] {
            FullHall::serveUntil([&] {
                bool there = false;
                runAside([&] { there = Store(folder / "copy", Store::Access::read).serial() >= wanted; });
                return there;
            });
        });
    };
    for ([[maybe_unused]] auto once : state) {
        for (int change = 0; change < 33; ++change) {
            FullHall::serveFor(100);
            if (change >= 30) hall.give("{'do':'advance','override':true,'settle':true}");
            double& longest = state.counters[change < 30 ? "change_ms" : "turn_ms"].value;
            longest = std::max(longest, lag());
        }
    }
    spare.kill();
    spare.waitForFinished();
}

/// The time is that of the deed, and `longest_wait_ms` is the longest that any other seat waited for an answer.
void othersWait(benchmark::State& state, const std::function<void(FullHall&)>& deed) {
    FullHall* hall = &theHall();
    FullHall::serveFor(1000);
    hall->longest = 0;
    for ([[maybe_unused]] auto time : state) {
        deed(*hall);
        state.PauseTiming();
        FullHall::serveFor(1000);
        state.ResumeTiming();
    }
    state.counters["longest_wait_ms"] = static_cast<double>(hall->longest);
}

#define WHILE(name, ...)                                                     \
    BENCHMARK_CAPTURE(othersWait, name, [](FullHall& hall) { __VA_ARGS__; }) \
        ->Unit(benchmark::kMillisecond)                                      \
        ->UseRealTime()                                                      \
        ->Iterations(3)

WHILE(nothing, static_cast<void>(hall));
WHILE(long_preview, hall.giveLongOrder("preview"));
WHILE(long_order, hall.giveLongOrder("order"));
WHILE(odds, hall.give("{'do':'odds','runs':2000,'battle':'" + hall.host().world().battles.begin()->first.text + "'}"));
WHILE(check, FullHall::run({"check", qs(pathText(hall.game.file()))}));
WHILE(backup, hall.give("{'do':'backup'}"));
WHILE(new_spare, const Scratch folder;
      FullHall::run({"follow", qs(hall.give("{'do':'spare'}")["link"].text), qs(pathText(folder / "copy"))}));
WHILE(view_log_and_history,
      for (const std::string verb : {"view", "log", "history"}) hall.give("{'do':'" + verb + "'}"));
WHILE(preview_of_a_turn, hall.give("{'do':'advance','override':true,'settle':true,'preview':true}"));
WHILE(report, const Scratch folder; const auto host = hall.host().frozen(); runAside([&] {
          report::publish(debrief::chronicleOf(*host), *hall.window->umpire().ground(),
                          qs(pathText(folder / "report.html")), [](int, int) {});
      }));
WHILE(turn, hall.give("{'do':'advance','override':true,'settle':true}"));
WHILE(turn_and_undo, const std::string step = std::to_string(hall.host().kept().head());
      hall.give("{'do':'advance','override':true,'settle':true}"); hall.give("{'do':'undo','step':" + step + '}'));
BENCHMARK(spareLag)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace

}  // namespace estafette::test
