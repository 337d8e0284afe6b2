#pragma once

#include <QTabWidget>

class QPushButton;

namespace estafette {

/// Tabs that fold down to their titles, to leave the map the room. A click on a title opens them again.
class FoldingTabs : public QTabWidget {
    Q_OBJECT

public:
    FoldingTabs();
    void fold();
    void unfold(int tab);

private:
    QPushButton* toggle_;
    bool folded_ = false;
};

}  // namespace estafette
