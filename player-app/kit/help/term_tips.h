#pragma once

#include <QString>

class QApplication;

namespace estafette::help {

/// What the hobby's terms in this caption mean, as rich text. Nothing if it has none.
[[nodiscard]] QString meaningsIn(const QString& caption);

/// From now on, pointing at any caption, heading, row or menu entry explains its terms.
void explainTerms(QApplication& application);

}  // namespace estafette::help
