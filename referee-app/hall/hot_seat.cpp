#include "referee-app/hall/hot_seat.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QStackedWidget>
#include <QTime>

#include "core/common/base/digest.h"
#include "player-app/desk/desk.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {

namespace {

/// For a forgotten password. It is said on the screen meanwhile, for the whole room to see.
constexpr std::chrono::minutes forgottenWait(15);

/// A backup is the same campaign, so whichever of them is opened on this computer is covered too.
QString coverSetting(Umpire& umpire) {
    return "covers/" + qs(umpire.campaign().store().setting("campaign"));
}

std::string coverTerms(Umpire& umpire) {
    return QSettings()
        .value(coverSetting(umpire), qs(umpire.campaign().store().setting("cover")))
        .toString()
        .toStdString();
}

std::string lockOf(const std::string& salt, const QString& password) {
    return hexText(sha256(salt + password.toStdString()));
}

bool keepCover(Umpire& umpire, const std::string& terms, QWidget* parent) {
    try {
        umpire.campaign().store().setSettings({{"cover", terms}});
    } catch (const Refusal& refusal) {
        ui::complain(parent, qs(refusal.reason()));
        return false;
    }
    QSettings settings;
    terms.empty() ? settings.remove(coverSetting(umpire)) : settings.setValue(coverSetting(umpire), qs(terms));
    settings.sync();
    return true;
}

}  // namespace

bool HotSeat::isLent(Umpire& umpire) {
    return !coverTerms(umpire).empty();
}

HotSeat::HotSeat(Umpire& umpire)
    : umpire_(umpire), terms_(parseJson(coverTerms(umpire))),
      cover_(new Cover([this](const QString&) { return qs(terms_["lock"].text); })), pages_(new QStackedWidget),
      covering_(ui::mainButton(tr("Cover the screen (F12)"), "cover", [this] { cover(); })),
      pin_(ui::button(tr("PIN…"), "choose-pin", [this] { cover_->askNewPin(qs(atDesk_.text)); })),
      returns_(ui::button(tr("I am the umpire…"), "umpire-returns", [this] { askUmpire(); })),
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
        names.emplace_back(qs(umpire.server().hall().nameOf({seat.text})), qs(seat.text));
    cover_->offer(names);
    covering_->setShortcut(Qt::Key_F12);
    pages_->addWidget(cover_);
    QBoxLayout* all = ui::column({pages_, ui::boxed(ui::row({covering_, pin_, returns_, lifting_, nullptr}))});
    all->setStretch(0, 1);
    all->setSpacing(0);
    all->setContentsMargins(6, 0, 0, 6);
    setLayout(all);
    connect(cover_, &Cover::chosen, this, [this](const QString& key) { open({key.toStdString()}); });
    cover();
}

void HotSeat::open(const GeneralId& seat) {
    if (!connections_.contains(seat)) {
        LocalConnection* connection = connections_[seat] = new LocalConnection(umpire_, seat, {});
        auto* desk = new Desk(*connection);
        desk->showCatchUp();
        connection->setParent(desk);  // As its youngest child, it is deleted after every panel that uses it.
        pages_->addWidget(desk);
    }
    connections_.at(seat)->setWatched(true);
    pages_->setCurrentWidget(qobject_cast<QWidget*>(connections_.at(seat)->parent()));
    atDesk_ = seat;
    covering_->show();
    pin_->show();
    returns_->hide();
}

void HotSeat::cover() {
    for (const auto& entry : connections_) entry.second->setWatched(false);
    pages_->setCurrentWidget(cover_);
    covering_->hide();
    pin_->hide();
    returns_->show();
}

void HotSeat::askUmpire() {
    auto* dialog = new CommandDialog(umpire_, this, tr("Back to the umpire"),
                                     tr("This shows the true map. Players must look away."));
    auto* typed = ui::named(new QLineEdit, "umpire-password");
    typed->setEchoMode(QLineEdit::Password);
    QLabel* wrong = ui::named(ui::warning(), "wrong-password");
    dialog->form().addRow(tr("&Password"), typed);
    const std::string salt = terms_.find("salt") ? terms_["salt"].text : umpire_.campaign().host().seal();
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
        keepCover(umpire_, {}, window());
        return true;
    });
}

void askHotSeat(Umpire& umpire, QWidget* parent, const std::function<void()>& begin) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Share this screen"),
        QObject::tr(
            "These seats take turns at this machine, behind a cover screen. Everyone else plays on as before."));
    auto* list = ui::named(new QListWidget, "sharing-seats");
    for (const GeneralId& seat : umpire.server().seating().seats()) {
        const GeneralView* general = umpire.view().findGeneral(seat);
        if (!general) continue;
        auto* item = new QListWidgetItem(titleOf(*general), list);
        item->setData(Qt::UserRole, qs(seat.text));
        item->setCheckState(umpire.server().seating().isTaken(seat) ? Qt::Unchecked : Qt::Checked);
    }
    auto* password = ui::named(new QLineEdit, "new-password");
    password->setPlaceholderText(QObject::tr("Needed to get back to the true map"));
    dialog->form().addRow(list);
    password->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    dialog->form().addRow(QObject::tr("&Password"), password);
    dialog->offerTo(QObject::tr("Cover the screen"), [&umpire, dialog, list, password, begin] {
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
                umpire,
                jsonText(Node::table({{"seats", seats}, {"salt", salt}, {"lock", lockOf(salt, password->text())}})),
                dialog))
            return false;

        begin();
        return true;
    });
}

}  // namespace estafette
