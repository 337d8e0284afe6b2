#pragma once

#include "core/seat/knowledge/view.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/widgets.h"

/// Parts of a view that a general and the umpire are shown in the same form.
namespace estafette {

[[nodiscard]] ui::List* trainList();
void listTrains(ui::List& list, const View& view);

[[nodiscard]] ui::List* workList();
void listWorks(ui::List& list, const View& view);

/// The directive, the day's orders, and where they conflict.
[[nodiscard]] std::vector<ui::Page::Paragraph> sheetText(const OrderSheetView& sheet);
/// Each side's points, and what they are for.
[[nodiscard]] std::vector<ui::Page::Paragraph> scoreText(const VerdictView& verdict, bool withPoints);

}  // namespace estafette
