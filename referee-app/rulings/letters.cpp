#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "core/seat/knowledge/command_writer.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/rulings/fields.h"
#include "referee-app/rulings/rulings.h"
#include "referee-app/umpire/dice_edit.h"

namespace estafette {
namespace {

QPlainTextEdit* addWords(CommandDialog& dialog) {
    auto* words = ui::named(new QPlainTextEdit, "ruled-words");
    words->setTabChangesFocus(true);
    dialog.form().addRow(words);
    return words;
}

class CourierForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CourierForm)

public:
    CourierForm(CommandDialog& dialog, const Umpire& umpire, int first)
        : QObject(&dialog), form_(dialog.form()),
          goal_(ui::named(new PlaceEdit(*umpire.ground()->map, PlaceEdit::Holds::one, tr("A place; or blank, to halt")),
                          "ruled-place")) {
        const View& view = umpire.view();
        for (const CourierView& courier : view.couriers) {
            if (!courier.riding) continue;
            riding_.push_back(courier);
            which_->addItem(tr("%1 to %2: %3, due at %4")
                                .arg(qs(courier.from), qs(courier.to), qs(courier.fate), qs(courier.due, view.time)),
                            courier.number);
        }
        ui::choose(which_, first);
        ui::offer(what_, {{tr("He is delayed, or hastened"), "delay"},
                          {tr("He is lost"), "lose"},
                          {tr("He is captured"), "capture"},
                          {tr("What he carries is changed"), "edit_dispatch"},
                          {tr("His die is thrown by hand"), "reroll"}});
        ticks_->setRange(-1000, 1000);
        ticks_->setValue(1);
        form_.addRow(tr("&Courier"), which_);
        form_.addRow(tr("&What happens"), what_);
        form_.addRow(tr("&TT later (or earlier, below 0)"), ticks_);
        form_.addRow(tr("His d10, and a second if he is caught"), dice_);
        words_ = addWords(dialog);
        form_.addRow(tr("It now says: &march to"), goal_);
        connect(which_, &QComboBox::currentIndexChanged, this, &CourierForm::showCourier);
        connect(what_, &QComboBox::currentIndexChanged, this, &CourierForm::showRows);
        showCourier();
    }

    [[nodiscard]] Node command() const {
        const std::string verb = ui::chosen(what_);
        Node made = Node::table({{"do", verb}, {"dispatch", courier().number}});
        if (verb == "delay") return made.set("tt", ticks_->value());
        if (verb == "capture") return made.set("do", "lose").set("captured", true);
        if (verb == "reroll") return made.set("rolls", diceIn(*dice_));
        if (verb == "lose") return made;
        if (!courier().pawn) return made.set("text", words_->toPlainText().toStdString());
        const auto goal = goal_->target();
        return made.set("steps", goal ? Node::list({Node::table({{"march", toNode(*goal)}})}) : Node::list());
    }

private:
    [[nodiscard]] const CourierView& courier() const { return riding_.at(which_->currentIndex()); }

    void showCourier() {
        words_->setPlainText(qs(courier().text));
        showRows();
    }

    void showRows() {
        const std::string verb = ui::chosen(what_);
        form_.setRowVisible(ticks_, verb == "delay");
        form_.setRowVisible(dice_, verb == "reroll");
        form_.setRowVisible(goal_, verb == "edit_dispatch" && courier().pawn);
        words_->setReadOnly(verb != "edit_dispatch" || courier().pawn);
    }

    QFormLayout& form_;
    std::vector<CourierView> riding_;
    QComboBox* which_ = ui::choice("ruled-courier");
    QComboBox* what_ = ui::choice("ruled-fate");
    QSpinBox* ticks_ = ui::named(new QSpinBox, "ruled-ticks");
    QLineEdit* dice_ = ui::named(diceEdit(), "ruled-dice");
    QPlainTextEdit* words_ = nullptr;
    PlaceEdit* goal_;
};

}  // namespace

void askCourier(Umpire& umpire, int number, QWidget* parent) {
    if (std::ranges::none_of(umpire.view().couriers, &CourierView::riding))
        return ui::complain(parent, QObject::tr("No courier is on the road."));
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("A courier on the road"),
                                     QObject::tr("Neither the sender nor the reader is told that you stepped in."));
    const auto* form = new CourierForm(*dialog, umpire, number);
    dialog->setMinimumWidth(680);
    offerRuling(*dialog, QObject::tr("Do it"), [form] { return form->command(); });
}

void askForgery(Umpire& umpire, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Forge a letter"),
        QObject::tr("Its reader cannot tell it from a true one, and its supposed author knows nothing of it."));
    QComboBox* from = addSeatChoice(*dialog, umpire.view(), QObject::tr("&Signed"), "ruled-from");
    QComboBox* to = addSeatChoice(*dialog, umpire.view(), QObject::tr("&Addressed to"), "ruled-to");
    to->setCurrentIndex(std::min(1, to->count() - 1));
    QComboBox* captor = addSeatChoice(*dialog, umpire.view(), QObject::tr("&Captured by"), "ruled-captor");
    captor->insertItem(0, QObject::tr("Nobody: it is delivered"));
    captor->setCurrentIndex(0);
    auto* ticks = ui::named(new QSpinBox, "ruled-ticks");
    ticks->setRange(-1, 1000);
    ticks->setSpecialValueText(QObject::tr("As long as the ride takes"));
    ticks->setValue(-1);
    dialog->form().addRow(QObject::tr("&TT until it is read"), ticks);
    QPlainTextEdit* words = addWords(*dialog);
    dialog->setMinimumWidth(560);
    offerRuling(*dialog, QObject::tr("Send it"), [=] {
        return Node::table({{"do", "forge"},
                            {"from", ui::chosen(from)},
                            {"to", ui::chosen(to)},
                            {"captor", captor->currentIndex() > 0 ? Node(ui::chosen(captor)) : Node()},
                            {"tt", ticks->value() >= 0 ? Node(ticks->value()) : Node()},
                            {"text", words->toPlainText().toStdString()}});
    });
}

void askNote(Umpire& umpire, const GeneralId& seat, QWidget* parent) {
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("A note from the umpire"),
                                     QObject::tr("He reads this at once: no courier carries it."));
    QComboBox* to = addSeatChoice(*dialog, umpire.view(), QObject::tr("&To"), "ruled-seat");
    ui::choose(to, qs(seat.text));
    QPlainTextEdit* words = addWords(*dialog);
    offerRuling(
        *dialog, QObject::tr("Send"),
        [to, words] { return toNode(SendLetter{{ui::chosen(to)}, words->toPlainText().toStdString()}); }, false);
    words->setFocus();
}

}  // namespace estafette
