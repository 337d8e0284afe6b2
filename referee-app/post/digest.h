#pragma once

#include <span>

#include "core/seat/knowledge/knowledge.h"
#include "core/seat/knowledge/view.h"

/// A general's journal, cut down to what a letter has room for.
namespace estafette::post {

/// What the entries say, with those of one moment that differ only in their pawn made into one.
[[nodiscard]] std::vector<EntryView> inFewLines(std::span<const Entry> entries);

/// The same for entries about his battles, with each battle's losses taken out and given in one line.
[[nodiscard]] std::vector<EntryView> battleNews(std::span<const Entry> entries);

}  // namespace estafette::post
