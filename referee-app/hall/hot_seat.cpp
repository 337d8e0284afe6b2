#include "referee-app/hall/hot_seat.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QStackedWidget>
#include <QTime>

#include "core/base/digest.h"
#include "player-app/common/qt_text.h"
#include "player-app/desk/desk.h"
#include "referee-app/chair/command_dialog.h"

namespace estafette {

namespace {

/// For a forgotten password. It is said on the screen meanwhile, for the whole room to see.
constexpr std::chrono::minutes forgottenWait(15);

/// A backup is the same campaign, so whichever of them is opened on this computer is covered too.
QString coverSetting(Chair& chair) {
    return "covers/" + qs(chair.campaign().store().setting("campaign"));
}

std::string coverTerms(Chair& chair) {
    return QSettings()
        .value(coverSetting(chair), qs(chair.campaign().store().setting("cover")))
        .toString()
        .toStdString();
}

std::string lockOf(const std::string& salt, const QString& password) {
    return hexText(sha256(salt + password.toStdString()));
}

bool keepCover(Chair& chair, const std::string& terms, QWidget* parent) {
    try {
        chair.campaign().store().setSettings({{"cover", terms}});
    } catch (const Refusal& refusal) {
        ui::complain(parent, qs(refusal.reason()));
        return false;
    }
    QSettings settings;
    terms.empty() ? settings.remove(coverSetting(chair)) : settings.setValue(coverSetting(chair), qs(terms));
    settings.sync();
    return true;
}

}  // namespace

bool HotSeat::isLent(Chair& chair) {
    return !coverTerms(chair).empty();
}

HotSeat::HotSeat(Chair& chair)
    : chair_(chair), terms_(parseJson(coverTerms(chair))),
      cover_(new Cover([this](const QString&) { return qs(terms_["lock"].text); })), pages_(new QStackedWidget),
      covering_(ui::mainButton(tr("Cover the screen (F12)"), "cover", [this] { cover(); })),
      pin_(ui::button(tr("PIN…"), "choose-pin", [this] { cover_->askNewPin(qs(atDesk_.text)); })),
      umpire_(ui::button(tr("I am the umpire…"), "umpire-returns", [this] { askUmpire(); })),
      lifting_(ui::named(ui::banner(), "lifting")) {
    forgotten_.setObjectName("forgotten");
    forgotten_.setParent(this);
    forgotten_.setSingleShot(true);
    forgotten_.setInterval(forgottenWait);
    connect(&forgotten_, &QTimer::timeout, this, [this] {
        unlocked_ = true;
        ui::say(lifting_, tr("The umpire's password is no longer asked for."));
    });
    ui::Choices names;
    for (const Node& seat : terms_["seats"].items)
        names.emplace_back(qs(chair.server().hall().nameOf({seat.text})), qs(seat.text));
    cover_->offer(names);
    covering_->setShortcut(Qt::Key_F12);
    pages_->addWidget(cover_);
    QBoxLayout* all = ui::column({pages_, ui::boxed(ui::row({covering_, pin_, umpire_, lifting_, nullptr}))});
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
    atDesk_ = seat;
    covering_->show();
    pin_->show();
    umpire_->hide();
}

void HotSeat::cover() {
    for (const auto& entry : links_) entry.second->setWatched(false);
    pages_->setCurrentWidget(cover_);
    covering_->hide();
    pin_->hide();
    umpire_->show();
}

void HotSeat::askUmpire() {
    auto* dialog = new CommandDialog(chair_, this, tr("Back to the umpire"),
                                     tr("This shows the true map. Players must look away."));
    auto* typed = ui::named(new QLineEdit, "umpire-password");
    typed->setEchoMode(QLineEdit::Password);
    QLabel* wrong = ui::named(ui::warning(), "wrong-password");
    dialog->form().addRow(tr("&Password"), typed);
    const std::string salt = terms_.find("salt") ? terms_["salt"].text : chair_.campaign().host().seal();
    const auto opens = [this, salt](const QString& password) {
        return unlocked_ || terms_["lock"].text == lockOf(salt, password);
    };
    dialog->form().setRowVisible(typed, !opens({}));
    dialog->form().addRow(wrong);
    QPushButton* forgotten = ui::button(tr("I have forgotten it"), "forgotten-password", [this, dialog] {
        if (!forgotten_.isActive()) {
            forgotten_.start();
            ui::say(lifting_, tr("Somebody has asked for the true map without the password. It can be opened from %1. "
                                 "Fetch the umpire if it was not he.")
                                  .arg(QTime::currentTime().addMSecs(forgotten_.interval()).toString("hh:mm")));
        }
        dialog->reject();
    });
    dialog->form().addRow(forgotten);
    dialog->form().setRowVisible(forgotten, !opens({}));
    connect(dialog, &QDialog::accepted, this, &HotSeat::left);
    dialog->offerTo(tr("Show the true map"), [this, typed, wrong, opens] {
        ui::say(wrong, tr("That is not it."));
        if (!opens(typed->text())) return false;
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
    password->setPlaceholderText(QObject::tr("Needed to get back to the true map"));
    dialog->form().addRow(list);
    password->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    dialog->form().addRow(QObject::tr("&Password"), password);
    dialog->offerTo(QObject::tr("Cover the screen"), [&chair, dialog, list, password, begin] {
        if (password->text().isEmpty()) {
            ui::complain(dialog, QObject::tr("Choose a password, or any player could open the true map."));
            return false;
        }
        const std::string salt = randomSecret();
        Node seats = Node::list();
        for (int i = 0; i < list->count(); ++i) {
            if (list->item(i)->checkState() == Qt::Checked)
                seats.items.emplace_back(list->item(i)->data(Qt::UserRole).toString().toStdString());
        }
        if (!keepCover(
                chair,
                jsonText(Node::table({{"seats", seats}, {"salt", salt}, {"lock", lockOf(salt, password->text())}})),
                dialog))
            return false;

        begin();
        return true;
    });
}

}  // namespace estafette
