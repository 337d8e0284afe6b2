#include "player-app/kit/widgets/cover.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QSettings>

#include "core/common/base/digest.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

Cover::Cover(Tenancy tenancy) : tenancy_(std::move(tenancy)), buttons_(new QGridLayout) {
    QWidget* card = ui::boxed(ui::column(
        {nullptr, ui::title(tr("Whose turn is it at this screen?"), 38),
         ui::paragraph(tr("Choose your own seat. When you have done, press Cover the screen before you get up.")),
         ui::boxed(buttons_), nullptr}));
    card->setFixedWidth(760);
    setLayout(ui::row({nullptr, card, nullptr}));
}

void Cover::offer(const ui::Choices& seats) {
    if (std::exchange(offered_, seats) == seats) return;
    for (QPushButton* old : buttons_->parentWidget()->findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    constexpr int abreast = 3;
    for (int i = 0; i < std::ssize(seats); ++i) {
        const auto& seat = seats[i];
        QPushButton* button = ui::button(asCaption(seat.first), "", [this, key = seat.second] { challenge(key); });
        button->setObjectName("uncover " + seat.second);
        button->setMinimumHeight(44);
        buttons_->addWidget(button, i / abreast, i % abreast);
    }
}

QString Cover::digestOf(const QString& key, const QString& pin) const {
    return qs(hexText(sha256((tenancy_(key) + '\n' + key + '\n' + pin).toStdString())));
}

QString Cover::pinSetting(const QString& key) const {
    return "pins/" + digestOf(key, {});
}

bool Cover::hasPin(const QString& key) const {
    return QSettings().contains(pinSetting(key));
}

void Cover::askPin(const QString& words, const std::function<void(const QString&)>& take) {
    auto* dialog = ui::named(new QInputDialog(window()), "pin");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("PIN"));
    dialog->setLabelText(asHtml(words));
    dialog->setTextEchoMode(QLineEdit::Password);
    connect(dialog, &QInputDialog::textValueSelected, this, take);
    dialog->open();
}

void Cover::askNewPin(const QString& key) {
    askPin(tr("Choose a PIN, which the cover will ask for before it shows your seat.\nLeave it empty to have none."),
           [this, key](const QString& pin) {
               pin.isEmpty() ? QSettings().remove(pinSetting(key))
                             : QSettings().setValue(pinSetting(key), digestOf(key, pin));
           });
}

void Cover::challenge(const QString& key) {
    const auto seat = std::ranges::find(offered_, key, &ui::Choices::value_type::second);
    if (seat == offered_.end()) return;
    if (hasPin(key))
        return askPin(tr("%1, type your PIN when nobody else is looking.").arg(seat->first),
                      [this, key](const QString& pin) { tryPin(key, pin); });
    ui::confirm(this, tr("Are you %1, and is nobody else looking?").arg(seat->first), tr("Yes, uncover it"),
                [this, key] { emit chosen(key); });
}

void Cover::tryPin(const QString& key, const QString& pin) {
    constexpr std::chrono::seconds wait(5);
    if (barred_[key].hasExpired() && QSettings().value(pinSetting(key)) == digestOf(key, pin)) return emit chosen(key);
    barred_[key].setRemainingTime(wait);
    ui::complain(window(), tr("That is not it, or it came too soon after a wrong one. Wait %1 seconds. If it is "
                              "forgotten, ask the umpire.")
                               .arg(wait.count()));
}

}  // namespace estafette
