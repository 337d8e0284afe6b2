#pragma once

#include <QLineEdit>

#include "player-app/common/clock_bar.h"
#include "player-app/cup/chit_panel.h"
#include "player-app/cup/prompt_list.h"
#include "player-app/cup/turn_track.h"
#include "referee-app/chair/chair.h"

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace estafette {

/// The umpire's screen for a cup game. Players may look at it: secrets are only on the tabs that say so.
class CupRoom : public QWidget {
    Q_OBJECT

public:
    /// `seats` is the list of seats and their codes.
    CupRoom(Chair& chair, QWidget* seats);

    /// Makes at random whatever choices are awaited, if `atRandom`.
    void draw(bool atRandom = false);

private:
    [[nodiscard]] QTabWidget* boards(QWidget* seats);
    void give(Node command);
    void showView();

    Chair& chair_;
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
[[nodiscard]] PromptList* umpiresPrompts(Chair& chair, const QCheckBox* alone = nullptr);

}  // namespace estafette
