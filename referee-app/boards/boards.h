#pragma once

#include <QWidget>

#include "referee-app/chair/chair.h"

/// The panels under the umpire's map. Each keeps itself up to date.
namespace estafette {

/// Has a board filled whenever the campaign changes or, if it is out of sight then, when it is next seen.
void keepShown(Chair& chair, QWidget* board, const std::function<void()>& show);

/// What has happened, with each rule and roll.
[[nodiscard]] QWidget* logBoard(Chair& chair);
/// Who wrote what to whom, its die, and when it is due.
[[nodiscard]] QWidget* courierBoard(Chair& chair);

[[nodiscard]] QWidget* trainBoard(Chair& chair);
[[nodiscard]] QWidget* workBoard(Chair& chair);
/// Who has won, or who would if it ended now, and why.
[[nodiscard]] QWidget* scoreBoard(Chair& chair);

}  // namespace estafette
