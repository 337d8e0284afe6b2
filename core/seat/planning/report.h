#pragma once

#include <vector>

#include "core/seat/knowledge/picture.h"

namespace estafette {

/// "fresh", "tired" or "very tired".
[[nodiscard]] Message conditionOf(const Rules& rules, const Pawn& pawn);
/// Its rations and ammunition.
[[nodiscard]] Message supplyOf(const Picture& picture, const Pawn& pawn);

/// A TO has just ended, and the seat has a superior.
[[nodiscard]] bool isReportDue(const Picture& picture);

/// How any battles ended, and the first four of the report's five headings; the fifth, requests, is the general's own.
[[nodiscard]] std::vector<Message> draftReport(const Picture& picture);
/// Whether that line of a report says how a battle ended.
[[nodiscard]] bool isOutcome(const Message& line);
/// What the report's sketch map shows.
[[nodiscard]] Tidings sketchOf(const Picture& picture);

}  // namespace estafette
