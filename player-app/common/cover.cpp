#include "player-app/common/cover.h"

#include <QGridLayout>

#include "player-app/common/qt_text.h"

namespace estafette {

Cover::Cover() : buttons_(new QGridLayout) {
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
        QPushButton* button = ui::button(asCaption(seat.first), "", [this, seat] {
            ui::confirm(this, tr("Are you %1, and is nobody else looking?").arg(seat.first), tr("Yes, uncover it"),
                        [this, seat] { emit chosen(seat.second); });
        });
        button->setObjectName("uncover " + seat.second);
        button->setMinimumHeight(44);
        buttons_->addWidget(button, i / abreast, i % abreast);
    }
}

}  // namespace estafette
