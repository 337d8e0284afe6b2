#include "tests/apps/driving.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextEdit>

#include "player-app/kit/widgets/widgets.h"

namespace estafette::test {
namespace {

constexpr int patienceMs = 30'000;

}  // namespace

void await(const std::string& what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patienceMs)) throw std::runtime_error("gave up waiting for " + what);
}

QWidget* shown(QWidget& window, const QString& name) {
    QWidget* found = nullptr;
    await(name.toStdString(), [&] {
        for (QWidget* widget : window.findChildren<QWidget*>(name)) {
            if (widget->isVisible() && widget->isEnabled()) found = widget;
        }
        return found != nullptr;
    });
    return found;
}

std::string textOf(QWidget& window, const QString& name) {
    QWidget* widget = shown(window, name);
    QString text = widget->property(qobject_cast<QTextEdit*>(widget) ? "plainText" : "text").toString();
    if (qobject_cast<QAbstractButton*>(widget) != nullptr) text.replace(QRegularExpression("&(.)"), "\\1");
    if (auto* list = qobject_cast<QTreeWidget*>(widget)) {
        for (QTreeWidgetItemIterator item(list); *item; ++item) {
            for (int column = 0; column < list->columnCount(); ++column) text += (*item)->text(column) + '|';
            text += '\n';
        }
    }
    return text.toStdString();
}

void awaitText(QWidget& window, const QString& name, const std::string& part) {
    if (QTest::qWaitFor([&] { return textOf(window, name).find(part) != std::string::npos; }, patienceMs)) return;
    throw std::runtime_error(name.toStdString() + " says '" + textOf(window, name) + "', not '" + part + "'");
}

void click(QWidget& window, const QString& name) {
    QWidget* widget = shown(window, name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void type(QWidget& window, const QString& name, const QString& text) {
    QWidget* widget = shown(window, name);
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
}

void pick(QWidget& window, const QString& combo, const QString& part) {
    auto& box = the<QComboBox>(window, combo);
    QTest::keyClick(&box, Qt::Key_Home);
    for (int i = 0; i < box.count() && !box.currentText().contains(part); ++i) QTest::keyClick(&box, Qt::Key_Down);
    if (!box.currentText().contains(part)) throw std::runtime_error("no choice " + part.toStdString());
}

namespace {

QPoint rowAt(QTreeWidget& rows, const QString& part) {
    const auto found = [&] { return rows.findItems(part, Qt::MatchContains | Qt::MatchRecursive); };
    await(part.toStdString(), [&] { return !found().isEmpty(); });
    rows.scrollToItem(found().front());
    const QRect row = rows.visualItemRect(found().front());
    return {row.left() + 30, row.center().y()};
}

}  // namespace

void clickRow(QWidget& window, const QString& list, const QString& part) {
    auto& rows = the<QTreeWidget>(window, list);
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rowAt(rows, part));
    QCoreApplication::processEvents();
}

void dragRow(QWidget& window, const QString& list, const QString& part, const QString& onto) {
    auto& rows = the<QTreeWidget>(window, list);
    const QPoint target = onto.isEmpty() ? QPoint(-50, 50) : rowAt(rows, onto);
    QTest::mousePress(rows.viewport(), Qt::LeftButton, {}, rowAt(rows, part));
    QTest::mouseMove(rows.viewport(), target);
    QTest::mouseRelease(rows.viewport(), Qt::LeftButton, {}, target);
}

void clickTab(QWidget& window, const QString& part) {
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int i = 0; i < bar->count() && bar->isVisible(); ++i) {
            if (!bar->tabText(i).remove('&').contains(part)) continue;
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
            return;
        }
    }
    throw std::runtime_error("no tab " + part.toStdString());
}

void chooseFromMenu(QWidget& window, const QString& part, const QString& button) {
    QWidget* holder = button.isEmpty() ? window.findChild<QMenuBar*>() : shown(window, button);
    for (QMenu* menu : holder->findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && action->text().remove('&').contains(part)) return action->trigger();
        }
    }
    throw std::runtime_error("no menu has " + part.toStdString());
}

void photograph(QWidget& window, const std::string& name) {
    QTest::qWait(400);
    if (const QString folder = qEnvironmentVariable("ESTAFETTE_PICTURES"); !folder.isEmpty())
        window.grab().save(folder + '/' + qs(name) + ".png");
}

const View& viewIn(QWidget& window) {
    return the<MapWidget>(window, "map").scene().view;
}

void clickPawn(QWidget& window, const std::string& id) {
    auto& map = the<MapWidget>(window, "map");
    for (const Marker& marker : layOutMarkers(viewIn(window), map.viewport())) {
        if (marker.kind != Marker::Kind::pawn || viewIn(window).pawns[marker.index].id.text != id) continue;
        QTest::mouseClick(&map, Qt::LeftButton, {}, marker.rect.center().toPoint());
        return;
    }
    throw std::runtime_error(id + " is not on the screen");
}

void clickGround(QWidget& window, Point point) {
    auto& map = the<MapWidget>(window, "map");
    for (int out = 0; out < 10 && !map.viewport().rect().contains(map.viewport().toScreen(point)); ++out)
        QTest::keyClick(&map, Qt::Key_Minus);
    QTest::mouseClick(&map, Qt::RightButton, {}, map.viewport().toScreen(point).toPoint());
}

Command::Command(const QStringList& arguments) {
    start(qEnvironmentVariable("ESTAFETTE", QCoreApplication::applicationDirPath() + "/estafette"), arguments);
}

Command::~Command() {
    crash();
}

void Command::crash() {
    kill();
    waitForFinished();
}

std::string Command::nextLine() {
    const bool inTime = QTest::qWaitFor([this] { return canReadLine() || state() == NotRunning; }, patienceMs);
    if (!canReadLine())
        throw std::runtime_error(arguments().join(' ').toStdString() +
                                 (inTime ? " ended, saying: " : " is silent, after saying: ") +
                                 readAllStandardError().toStdString());
    return readLine().trimmed().toStdString();
}

Node Command::ask(const std::string& json) {
    write(QByteArray::fromStdString(doubleQuoted(json) + '\n'));
    return parseJson(nextLine());
}

int Command::finish() {
    closeWriteChannel();
    waitForFinished();
    return exitStatus() == NormalExit ? exitCode() : -1;
}

Following::Following(const std::string& link, const Path& copy)
    : Command({"follow", qs(link), qs(pathText(copy))}), file(copy) {
    EXPECT_THAT(nextLine(), testing::StartsWith("Following"));
}

void Following::awaitCopyOf(const Path& original) const {
    await("the spare",
          [&] { return Store(file, Store::Access::read).serial() == Store(original, Store::Access::read).serial(); });
}

void Served::awaitNotice(const std::string& part) {
    await(part, [&] { return (notices += readAllStandardError().toStdString()).find(part) != std::string::npos; });
}

Served::Served(const Path& campaign, int port, const QString& host, const QStringList& options)
    : Command(QStringList{"serve", qs(pathText(campaign)), "--commands", "--listen", host, "--port", qs(port)} +
              options) {
    while (address.isEmpty()) {
        const QString line = qs(nextLine());
        if (line.startsWith("Seat")) codes[line.section(' ', 1, 1).toStdString()] = line.section(' ', -1);
        if (line.startsWith("Check words")) words = line.section(": ", 1);
        if (line.startsWith("Serving")) address = line.section(' ', -1);
    }
}

void join(QWidget& window, const QString& address, const QString& code, const QString& words) {
    window.show();
    type(window, "address", address);
    type(window, "code", code);
    click(window, "join");
    awaitText(window, "check-words", words.toStdString());
    click(window, "same-words");
    static_cast<void>(shown(window, "clock"));
    QTest::qWait(1);  // For the layout to settle.
}

}  // namespace estafette::test
