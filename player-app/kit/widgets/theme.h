#pragma once

#include <QColor>
#include <QFont>

class QApplication;

namespace estafette::theme {

constexpr QColor ink{0x2b, 0x24, 0x1b};
constexpr QColor faintInk{0x6b, 0x60, 0x50};
constexpr QColor paper{0xf3, 0xea, 0xd3};
constexpr QColor warning{0xa3, 0x28, 0x1c};
constexpr QColor good{0x2c, 0x66, 0x35};
constexpr QColor gold{0xf2, 0xb7, 0x1e};

/// By the side's place in the scenario.
[[nodiscard]] QColor sideColour(int side);
/// The map's and the titles' lettering.
[[nodiscard]] QFont serif(int pixels);
/// That font, unless it has a blank for a letter of the text, as Garamond's italic has for Greek and Cyrillic.
[[nodiscard]] QFont ableToShow(const QString& text, QFont font);
[[nodiscard]] QFont sans(int pixels, bool bold = false);

/// Names the program for its settings, and gives it one look on every desktop.
void apply(QApplication& application, const QString& name);

}  // namespace estafette::theme
