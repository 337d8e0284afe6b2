#include "referee-app/boards/folding_tabs.h"

#include <QTabBar>

#include "player-app/kit/widgets/widgets.h"

namespace estafette {

FoldingTabs::FoldingTabs()
    : toggle_(ui::button({}, "fold-boards", [this] { folded_ ? unfold(currentIndex()) : fold(); })) {
    setObjectName("boards");
    setCornerWidget(toggle_);
    connect(this, &QTabWidget::tabBarClicked, this, [this](int tab) {
        if (tab >= 0) unfold(tab);
    });
    unfold(0);
}

void FoldingTabs::fold() {
    folded_ = true;
    toggle_->setText(tr("Show the boards"));
    setFixedHeight(std::max(tabBar()->sizeHint().height(), toggle_->sizeHint().height()) + 2);
}

void FoldingTabs::unfold(int tab) {
    constexpr int leastHeight = 210;
    folded_ = false;
    toggle_->setText(tr("Hide the boards"));
    setMaximumHeight(QWIDGETSIZE_MAX);
    setMinimumHeight(leastHeight);
    setCurrentIndex(tab);
}

}  // namespace estafette
