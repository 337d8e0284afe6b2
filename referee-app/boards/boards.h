#pragma once

#include <QWidget>

#include "referee-app/umpire/umpire.h"

/// The panels under the umpire's map. Each keeps itself up to date.
namespace estafette {

/// Has a board filled whenever the campaign changes or, if it is out of sight then, when it is next seen.
void keepShown(Umpire& umpire, QWidget* board, const std::function<void()>& show);

/// What has happened, with each rule and roll.
[[nodiscard]] QWidget* logBoard(Umpire& umpire);
/// Who wrote what to whom, its die, and when it is due.
[[nodiscard]] QWidget* courierBoard(Umpire& umpire);

[[nodiscard]] QWidget* trainBoard(Umpire& umpire);
[[nodiscard]] QWidget* workBoard(Umpire& umpire);
/// Who has won, or who would if it ended now, and why.
[[nodiscard]] QWidget* scoreBoard(Umpire& umpire);

}  // namespace estafette
