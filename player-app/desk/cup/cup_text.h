#pragma once

#include "core/seat/knowledge/view.h"
#include "player-app/kit/widgets/page.h"

/// A cup view's lists, as paragraphs. The view must have a cup.
namespace estafette {

using Paragraphs = std::vector<ui::Page::Paragraph>;

/// Each in its side's colour, under a heading if there are any.
void addItems(Paragraphs& text, const View& view, const QString& heading, const std::vector<ItemView>& items);
/// The tracks, and who is due.
[[nodiscard]] Paragraphs tracksText(const View& view);
/// The score, who holds what, and the formations that are not fresh.
[[nodiscard]] Paragraphs standingText(const View& view);

}  // namespace estafette
