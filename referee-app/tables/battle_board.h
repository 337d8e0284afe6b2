#pragma once

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/tables/table.h"

namespace estafette {

/// Each table's TT and who is waiting for whom; then the battles that are over.
class BattleBoard : public QWidget {
    Q_OBJECT

public:
    BattleBoard(Umpire& umpire, std::shared_ptr<const Ground> ground);

signals:
    void chosen(estafette::Point at);
    void visited(const estafette::BattleId& battle, int sector);

private:
    [[nodiscard]] Table current() const;
    void fill();
    void enableButtons();

    Umpire& umpire_;
    std::shared_ptr<const Ground> ground_;
    ui::List* list_;
    QLabel* shortages_;
    QPushButton* visit_;
    QPushButton* settle_;
    QPushButton* result_;
    QPushButton* story_;
};

}  // namespace estafette
