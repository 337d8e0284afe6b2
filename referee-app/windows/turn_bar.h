#pragma once

#include <QLineEdit>

#include "player-app/kit/widgets/clock_bar.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/umpire/umpire.h"

namespace estafette {

/// The top of the umpire's window: the clock, the turn's phases, and the button that says what happens next.
class TurnBar : public QWidget {
    Q_OBJECT

public:
    explicit TurnBar(Umpire& umpire);

    /// `how` holds the keys of the `advance` command.
    void advance(Node how);
    void preview();

signals:
    /// The map is waiting for this sector.
    void tableCalls(const estafette::BattleId& battle, int sector);

private:
    void showView();
    void showPhases();
    void next();
    [[nodiscard]] const BattleView* awaited() const;
    [[nodiscard]] bool hasDevice(const GeneralView& general) const;
    [[nodiscard]] QStringList unready() const;

    Umpire& umpire_;
    ClockBar* clock_;
    std::vector<QLabel*> phases_;
    QLineEdit* dice_;
    QPushButton* undo_;
    QPushButton* tick_;
    QPushButton* untilNews_;
    QPushButton* main_;
    QPushButton* weather_;
    QPushButton* preview_;
    QPushButton* replay_;
    QPushButton* deadline_;
    QLabel* undecided_;
    QLabel* trouble_;
};

}  // namespace estafette
