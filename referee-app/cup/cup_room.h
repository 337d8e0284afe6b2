#pragma once

#include <QLineEdit>

#include "player-app/desk/cup/chit_panel.h"
#include "player-app/desk/cup/prompt_list.h"
#include "player-app/desk/cup/turn_track.h"
#include "player-app/kit/widgets/clock_bar.h"
#include "referee-app/umpire/umpire.h"

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace estafette {

/// The umpire's screen for a cup game. Players may look at it: secrets are only on the tabs that say so.
class CupRoom : public QWidget {
    Q_OBJECT

public:
    /// `seats` is the list of seats and their codes.
    CupRoom(Umpire& umpire, QWidget* seats);

    /// Makes at random whatever choices are awaited, if `atRandom`.
    void draw(bool atRandom = false);

private:
    [[nodiscard]] QTabWidget* boards(QWidget* seats);
    void give(Node command);
    void showView();

    Umpire& umpire_;
    ClockBar* clock_;
    QLineEdit* dice_;
    QPushButton* undo_;
    QPushButton* main_;
    QLabel* stage_;
    TurnTrack* track_;
    QCheckBox* alone_;
    PromptList* prompts_;
    ChitPanel* chit_;
};

/// The choices of both sides, folded away where a player is to make them, or has. So are secret ones, until `alone` is
/// ticked.
[[nodiscard]] PromptList* umpiresPrompts(Umpire& umpire, const QCheckBox* alone = nullptr);

}  // namespace estafette
