#pragma once

#include <QCheckBox>
#include <QElapsedTimer>

#include "player-app/connection/connection.h"
#include "player-app/kit/sheets/troop_list.h"

namespace estafette {

/// A player's hand at a table that its players run. It works on the units that are chosen in his roster.
class TableControls : public QWidget {
    Q_OBJECT

public:
    TableControls(Connection& connection, TroopList& roster);

    /// It is hidden unless he plays some of the sheet's troops.
    void showSheet(const BattleId& battle, const SectorView& sheet);
    /// Says whether the click was a move, or with Ctrl put the plan right.
    bool clickPlan(Point at, Qt::KeyboardModifiers keys);

private:
    [[nodiscard]] std::vector<const TroopView*> chosen() const;
    [[nodiscard]] bool isHisTurn() const;
    [[nodiscard]] bool isMoving() const;
    [[nodiscard]] bool isFiring() const;
    [[nodiscard]] QString mainCaption() const;
    [[nodiscard]] int seconds() const;
    [[nodiscard]] Node command(const char* verb) const;
    void refresh();
    void showClock();
    void act(const Node& given);
    void goOn();
    void move(const char* heading, std::optional<Point> to);
    void object();

    Connection& connection_;
    TroopList& roster_;
    BattleId battle_;
    SectorView sheet_;
    QElapsedTimer phase_;
    QLabel* advice_;
    QLabel* clock_;
    QComboBox* formation_;
    QCheckBox* rough_;
    QCheckBox* road_;
    QComboBox* target_;
    QCheckBox* flank_;
    QWidget* moves_;
    QWidget* charges_;
    std::map<std::string, QPushButton*> tending_;
    QPushButton* object_;
    QPushButton* takeBack_;
    QPushButton* main_;
};

}  // namespace estafette
