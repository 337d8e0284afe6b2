#pragma once

#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/tables/table.h"

namespace estafette::post {

/// The battles for which the day has stopped, and the ways to have them fought.
class ClubNightPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClubNightPanel(Umpire& umpire);

    /// Says whether any battle waits.
    bool refresh();

signals:
    void visited(const estafette::BattleId& battle, int sector);
    void leftToTheProgram(const estafette::BattleId& battle);

private:
    [[nodiscard]] Table table() const;
    [[nodiscard]] Node forecast() const;
    void describe();
    void print();
    void askHour();
    bool playTo(Time wanted, QWidget* asker);

    Umpire& umpire_;
    QComboBox* battles_;
    ui::Page* about_;
    QPushButton* onward_;
    std::optional<Time> next_;  ///< When the next battle begins.
    QString described_;
};

}  // namespace estafette::post
