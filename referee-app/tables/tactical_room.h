#pragma once

#include <QTabBar>

#include "referee-app/tables/table_page.h"

namespace estafette {

/// Every sector of every open battle, each on a page that is kept, with its stopwatch, while another is looked at.
class TacticalRoom : public QWidget {
    Q_OBJECT

public:
    TacticalRoom(Umpire& umpire, std::shared_ptr<const Ground> ground);

    void visit(const BattleId& battle, int sector);
    /// The top of the umpire's list, which is on another page.
    void showUrgent(const QString& text);

signals:
    /// By the umpire's wish, or because no battle is left.
    void left();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Key = std::pair<BattleId, int>;

    void refresh();
    void showCurrent();

    Umpire& umpire_;
    std::shared_ptr<const Ground> ground_;
    QTabBar* bar_;
    QLabel* shortages_;
    QLabel* urgent_;
    QStackedWidget* pages_;
    std::vector<Key> keys_;
    std::map<Key, TablePage*> opened_;
    int revision_ = -1;
};

}  // namespace estafette
