#include "referee-app/hall/hot_seat.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QStackedWidget>

#include "core/base/digest.h"
#include "player-app/common/qt_text.h"
#include "player-app/desk/desk.h"
#include "referee-app/chair/command_dialog.h"

namespace estafette {

namespace {

std::string lockOf(Chair& chair, const QString& password) {
    return hexText(sha256(chair.campaign().host().seal() + password.toStdString()));
}

bool keepCover(Chair& chair, const std::string& terms, QWidget* parent) {
    try {
        chair.campaign().store().setSettings({{"cover", terms}});
        return true;
    } catch (const Refusal& refusal) {
        ui::complain(parent, qs(refusal.reason()));
        return false;
    }
}

}  // namespace

bool HotSeat::isLent(Chair& chair) {
    return !chair.campaign().store().setting("cover").empty();
}

HotSeat::HotSeat(Chair& chair)
    : chair_(chair), terms_(parseJson(chair.campaign().store().setting("cover"))), cover_(new Cover),
      pages_(new QStackedWidget), covering_(ui::mainButton(tr("Cover the screen (F12)"), "cover", [this] { cover(); })),
      umpire_(ui::button(tr("I am the umpire…"), "umpire-returns", [this] { askUmpire(); })) {
    ui::Choices names;
    for (const Node& seat : terms_["seats"].items)
        names.emplace_back(qs(chair.server().hall().nameOf({seat.text})), qs(seat.text));
    cover_->offer(names);
    covering_->setShortcut(Qt::Key_F12);
    pages_->addWidget(cover_);
    QBoxLayout* all = ui::column({pages_, ui::boxed(ui::row({covering_, umpire_, nullptr}))});
    all->setStretch(0, 1);
    all->setSpacing(0);
    all->setContentsMargins(6, 0, 0, 6);
    setLayout(all);
    connect(cover_, &Cover::chosen, this, [this](const QString& key) { open({key.toStdString()}); });
    cover();
}

void HotSeat::open(const GeneralId& seat) {
    if (!links_.contains(seat)) {
        LocalLink* link = links_[seat] = new LocalLink(chair_, seat, {});
        auto* desk = new Desk(*link);
        desk->showCatchUp();
        link->setParent(desk);  // As its youngest child, it is deleted after every panel that uses it.
        pages_->addWidget(desk);
    }
    links_.at(seat)->setWatched(true);
    pages_->setCurrentWidget(qobject_cast<QWidget*>(links_.at(seat)->parent()));
    covering_->show();
    umpire_->hide();
}

void HotSeat::cover() {
    for (const auto& entry : links_) entry.second->setWatched(false);
    pages_->setCurrentWidget(cover_);
    covering_->hide();
    umpire_->show();
}

void HotSeat::askUmpire() {
    auto* dialog = new CommandDialog(chair_, this, tr("Back to the umpire"),
                                     tr("This shows the true map. Players must look away."));
    auto* typed = ui::named(new QLineEdit, "umpire-password");
    typed->setEchoMode(QLineEdit::Password);
    QLabel* wrong = ui::named(ui::warning(), "wrong-password");
    dialog->form().addRow(tr("&Password"), typed);
    dialog->form().setRowVisible(typed, terms_["lock"].text != lockOf(chair_, {}));
    dialog->form().addRow(wrong);
    connect(dialog, &QDialog::accepted, this, &HotSeat::left);
    dialog->offerTo(tr("Show the true map"), [this, typed, wrong] {
        ui::say(wrong, tr("That is not it. If it is forgotten, open the campaign's latest backup."));
        if (terms_["lock"].text != lockOf(chair_, typed->text())) return false;
        keepCover(chair_, {}, window());
        return true;
    });
}

void askHotSeat(Chair& chair, QWidget* parent, const std::function<void()>& begin) {
    auto* dialog = new CommandDialog(
        chair, parent, QObject::tr("Share this screen"),
        QObject::tr(
            "These seats take turns at this machine, behind a cover screen. Everyone else plays on as before."));
    auto* list = ui::named(new QListWidget, "sharing-seats");
    for (const GeneralId& seat : chair.server().seating().seats()) {
        const GeneralView* general = chair.view().findGeneral(seat);
        if (!general) continue;
        auto* item = new QListWidgetItem(titleOf(*general), list);
        item->setData(Qt::UserRole, qs(seat.text));
        item->setCheckState(chair.server().seating().isTaken(seat) ? Qt::Unchecked : Qt::Checked);
    }
    auto* password = ui::named(new QLineEdit, "new-password");
    password->setPlaceholderText(QObject::tr("Optional: needed to get back to the true map"));
    dialog->form().addRow(list);
    dialog->form().addRow(QObject::tr("&Password"), password);
    dialog->offerTo(QObject::tr("Cover the screen"), [&chair, dialog, list, password, begin] {
        Node seats = Node::list();
        for (int i = 0; i < list->count(); ++i) {
            if (list->item(i)->checkState() == Qt::Checked)
                seats.items.emplace_back(list->item(i)->data(Qt::UserRole).toString().toStdString());
        }
        if (!keepCover(chair, jsonText(Node::table({{"seats", seats}, {"lock", lockOf(chair, password->text())}})),
                       dialog))
            return false;
        chair.campaign().backUp();  // The way back in, if the password is forgotten.
        begin();
        return true;
    });
}

}  // namespace estafette
