#pragma once

#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/umpire/umpire.h"

namespace estafette {

/// How to join, who has, and the chosen general's order sheet.
class GeneralsPanel : public QWidget {
    Q_OBJECT

public:
    explicit GeneralsPanel(Umpire& umpire);

    void choose(const GeneralId& seat) { seats_->choose(QString::fromStdString(seat.text)); }

signals:
    void seeAs(const estafette::GeneralId& seat);

private:
    [[nodiscard]] QWidget* invitation();
    [[nodiscard]] GeneralId chosen() const { return {seats_->currentKey().toStdString()}; }
    void addSeat(const OrderSheetView& sheet);
    void listSeats();
    void showSheet();

    Umpire& umpire_;
    ui::List* seats_;
    ui::Page* sheet_;
    QPushButton* seeAs_;
    QPushButton* note_;
    QPushButton* seat_;
    QPushButton* packs_;
    QPushButton* sendBack_;
};

}  // namespace estafette
