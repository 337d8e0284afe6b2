#include "referee-app/umpire/command_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

CommandDialog::CommandDialog(Umpire& umpire, QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), umpire_(umpire), form_(new QFormLayout(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(440);
    form_->addRow(ui::paragraph(explanation));
}

void CommandDialog::offer(const QString& action, const std::function<Node()>& command) {
    offerTo(action, [this, command] { return umpire_.give(command(), this); });
}

void CommandDialog::offerToBook(const QString& action, const std::function<Node()>& command) {
    offerTo(action, [this, command] {
        confirmBooking(command());
        return false;
    });
}

QStringList CommandDialog::consequencesOf(Node command) {
    const Node answer = umpire_.ask(command.set("preview", true));
    QStringList lines;
    for (const Node& line : answer["consequences"].items) lines.append(qs(line.text));
    if (!answer["ok"].isTrue()) ui::complain(this, qs(refusalIn(answer)));
    return answer["ok"].isTrue() && lines.isEmpty() ? QStringList{tr("Nothing else changes.")} : lines;
}

void CommandDialog::confirmBooking(const Node& command) {
    const QStringList shown = consequencesOf(command);
    if (shown.isEmpty()) return;
    auto* check =
        new CommandDialog(umpire_, this, windowTitle(), tr("Nothing is booked yet. This is what it will do:"));
    auto* page = ui::named(new ui::Page({}), "consequences");
    std::vector<ui::Page::Paragraph> text;
    for (const QString& line : shown) text.push_back({{}, line});
    page->write(text);
    page->setMinimumSize(620, 340);
    check->form().addRow(page);
    QPushButton* book = check->offerTo(tr("Book it"), [this, command, shown] {
        // A table or a player may have done something meanwhile.
        const QStringList now = consequencesOf(command);
        if (now != shown && !now.isEmpty()) confirmBooking(command);
        if (now == shown && umpire_.give(command, this)) accept();
        return true;
    });
    book->setObjectName("book");
}

void CommandDialog::offerToClose() {
    form_->addRow(ui::row({nullptr, ui::button(tr("Close"), "close", [this] { reject(); })}));
    open();
}

QPushButton* CommandDialog::offerTo(const QString& action, const std::function<bool()>& deed) {
    QPushButton* go = ui::mainButton(action, "go-ahead", [this, deed] {
        if (deed()) accept();
    });
    form_->addRow(ui::row({nullptr, go, ui::button(tr("Cancel"), "cancel", [this] { reject(); })}));
    go->setDefault(true);
    setMinimumWidth(std::max(minimumWidth(), form_->minimumSize().width()));
    open();
    return go;
}

void askWeather(Umpire& umpire, QWidget* parent) {
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("Weather"),
                                     QObject::tr("Throw a d10 for this turn's weather. A face of 0 is 10."));
    auto* region = new QComboBox;
    region->addItem(QObject::tr("Everywhere"));
    for (const auto& entry : umpire.view().weather) {
        if (umpire.view().weather.size() > 1) region->addItem(qs(entry.first));
    }
    auto* roll = ui::named(new QSpinBox, "weather-roll");
    roll->setRange(0, d10);
    roll->setValue(1);
    dialog->form().addRow(QObject::tr("&Roll"), roll);
    dialog->form().addRow(QObject::tr("Re&gion"), region);
    dialog->offer(QObject::tr("Use this roll"), [roll, region] {
        return Node::table(
            {{"do", "weather"},
             {"roll", roll->value()},
             {"region", region->currentIndex() > 0 ? Node(region->currentText().toStdString()) : Node()}});
    });
}

void askSendBack(Umpire& umpire, QWidget* parent, const GeneralId& seat) {
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("Send the sheet back"),
                                     QObject::tr("%1 is told to write his orders again, and is no longer ready. Those "
                                                 "flagged as conflicts are void, and their pawns halt.")
                                         .arg(qs(umpire.view().findGeneral(seat)->name)));
    auto* words = new QLineEdit;
    dialog->form().addRow(QObject::tr("Your &words"), words);
    dialog->offer(QObject::tr("Send it back"), [seat, words] {
        return Node::table({{"do", "send_back"}, {"seat", seat.text}, {"text", words->text().toStdString()}});
    });
}

}  // namespace estafette
