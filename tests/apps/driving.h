#pragma once

#include <QApplication>
#include <QProcess>
#include <QTest>
#include <QWidget>

#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/widgets/qt_text.h"
#include "tests/core/expectations.h"

/// Using the programs as a person would. Whatever does not come about in time throws.
namespace estafette::test {

void await(const std::string& what, const std::function<bool()>& condition);

/// Waits for there to be one.
template <class Window>
QWidget& openWindow() {
    QWidget* found = nullptr;
    await("a window", [&] {
        for (QWidget* window : QApplication::topLevelWidgets()) found = qobject_cast<Window*>(window) ? window : found;
        return found != nullptr;
    });
    return *found;
}

/// Waits for a widget of that name to be on show and enabled.
[[nodiscard]] QWidget* shown(QWidget& window, const QString& name);
template <class Widget>
[[nodiscard]] Widget& the(QWidget& window, const QString& name) {
    return dynamic_cast<Widget&>(*shown(window, name));
}
/// Of a label, button, page or list.
[[nodiscard]] std::string textOf(QWidget& window, const QString& name);
void awaitText(QWidget& window, const QString& name, const std::string& part);

void click(QWidget& window, const QString& name);
void type(QWidget& window, const QString& name, const QString& text);
void pick(QWidget& window, const QString& combo, const QString& part);
void clickRow(QWidget& window, const QString& list, const QString& part);
/// Onto another row or, if none is named, out of the list.
void dragRow(QWidget& window, const QString& list, const QString& part, const QString& onto);
void clickTab(QWidget& window, const QString& part);
/// In the window's menu bar or, if one is named, in that button's menu.
void chooseFromMenu(QWidget& window, const QString& part, const QString& button = {});
void clickPawn(QWidget& window, const std::string& id);
/// With the right button, which means the ground even under a block.
void clickGround(QWidget& window, Point point);
/// Leaves a picture in the folder that ESTAFETTE_PICTURES names, if it is set.
void photograph(QWidget& window, const std::string& name);
[[nodiscard]] const View& viewIn(QWidget& window);

/// The `estafette` command, running.
class Command : public QProcess {
public:
    explicit Command(const QStringList& arguments);
    ~Command() override;

    [[nodiscard]] std::string nextLine();
    /// Sends a line of JSON, with 'single quotes', and gives the answer.
    Node ask(const std::string& json);
    /// Closes its input and gives its exit status.
    [[nodiscard]] int finish();
    void crash();
};

/// `estafette serve` on loopback, and what it printed.
struct Served : Command {
    explicit Served(const Path& campaign, int port = 0, const QString& host = "127.0.0.1",
                    const QStringList& options = {});

    [[nodiscard]] int port() const { return address.section(':', -1).toInt(); }
    /// Waits for it to say so on standard error.
    void awaitNotice(const std::string& part);

    std::map<std::string, QString> codes;
    QString words;
    QString address;
    std::string notices;
};

/// `estafette follow`, once it has caught up.
struct Following : Command {
    Following(const std::string& link, const Path& copy);

    /// Until it has all that is in the host's file.
    void awaitCopyOf(const Path& original) const;

    Path file;
};

/// Fills in the join page, compares the check words, and waits for the desk.
void join(QWidget& window, const QString& address, const QString& code, const QString& words);

}  // namespace estafette::test
