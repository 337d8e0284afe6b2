#pragma once

#include "core/seat/knowledge/view.h"
#include "player-app/kit/widgets/page.h"

namespace estafette {

/// The words of a combat sheet, for a screen: who commands, what is needed, who comes on when, and the ways back.
[[nodiscard]] std::vector<ui::Page::Paragraph> sheetText(const View& view, const SectorView& sheet);
[[nodiscard]] std::vector<ui::Page::Paragraph> accountText(const std::vector<EntryView>& account);
/// "The table is at 05:30, TO1 TT4: the fire phase."
[[nodiscard]] QString whereTheTableIs(const View& view, const SectorView& sheet);

/// What has been called at a table that its players run, the newest first.
[[nodiscard]] std::vector<ui::Page::Paragraph> callsText(const SectorView& sheet);

}  // namespace estafette
