#pragma once

#include <QString>

#include "core/seat/knowledge/view.h"

namespace estafette {

/// Picks the most pressing things in a view, to be shown whichever tab is open.
class NewsDesk {
public:
    /// A line each. It must be given every view in turn, to notice what the umpire takes back.
    [[nodiscard]] QString headlines(const View& view);

private:
    Time time_{std::numeric_limits<int>::min()};
    std::vector<DispatchView> outbox_;
    QString takenBack_;
};

}  // namespace estafette
