#pragma once

#include <QLineEdit>

#include "core/common/formats/node.h"

namespace estafette {

/// A field for the faces of real dice, to be used in order by the next command.
[[nodiscard]] QLineEdit* diceEdit();

/// As a command's `rolls`.
[[nodiscard]] Node diceIn(const QLineEdit& edit);
/// The same, and empties the field.
[[nodiscard]] Node takeDice(QLineEdit& edit);

}  // namespace estafette
