#include "referee-app/windows/seat_page.h"

#include <QBoxLayout>

#include "player-app/desk/desk.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/umpire/dice_edit.h"

namespace estafette {

SeatPage::SeatPage(Umpire& umpire, const GeneralId& seat)
    : dice_(diceEdit()), atOnce_(ui::named(new QCheckBox(tr("Orders need no courier")), "at-once")) {
    atOnce_->setToolTip(tr("Give orders as the umpire: they reach the pawn at once, and the log says so"));
    connection_ = new LocalConnection(umpire, seat, [this](Node& command) { amend(command); });
    auto* desk = new Desk(*connection_);
    connection_->setParent(desk);  // As its youngest child, it is deleted after every panel that uses it.
    QLabel* banner = ui::banner();
    ui::say(banner,
            tr("You see only what %1 knows, and act in his name.").arg(qs(umpire.view().findGeneral(seat)->name)));
    QBoxLayout* strip = ui::row(
        {ui::mainButton(umpire.view().has(Capability::cup) ? tr("Back to the &cup") : tr("Back to the true &map"),
                        "back-to-umpire", [this] { emit left(); }),
         banner, atOnce_, dice_});
    QWidget* top = ui::boxed(strip);
    atOnce_->setHidden(umpire.view().has(Capability::cup));
    strip->setContentsMargins(8, 4, 8, 0);
    QBoxLayout* all = ui::column({top, desk});
    all->setStretch(1, 1);
    all->setSpacing(0);
    all->setContentsMargins(0, 0, 0, 0);
    setLayout(all);
}

void SeatPage::amend(Node& command) {
    if (command["do"].text == "ready" || command["do"].text == "report") return;
    command.set("rolls", takeDice(*dice_));
    if (atOnce_->isChecked() && command["do"].text == "order") command.set("as", {});
}

}  // namespace estafette
