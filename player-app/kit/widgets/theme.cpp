#include "player-app/kit/widgets/theme.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QIcon>
#include <QPalette>
#include <array>

#include "core/common/base/built_in.h"

namespace estafette::theme {
namespace {

/// A ligature, or another form of f, could not be searched for or copied in a PDF.
constexpr QFont::StyleStrategy plainLetters = QFont::PreferNoShaping;

}  // namespace

QColor sideColour(int side) {
    // Red against blue stays apart for most colour-blind eyes; the blocks differ in shape as well.
    static constexpr std::array colours{QColor(0xb5, 0x32, 0x28), QColor(0x1f, 0x45, 0x85), QColor(0x2f, 0x6e, 0x45),
                                        QColor(0x73, 0x41, 0x86), QColor(0x99, 0x62, 0x12)};
    return colours.at(static_cast<std::size_t>(side) % colours.size());
}

QFont serif(int pixels) {
    QFont font(QStringList{"EB Garamond 08", "EB Garamond", "Garamond", "Georgia", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
    font.setStyleStrategy(plainLetters);
    font.setPixelSize(pixels);
    return font;
}

QFont ableToShow(const QString& text, QFont font) {
    const QFontMetricsF metrics(font);
    const auto isBlank = [&](QChar letter) {
        return letter > u'ÿ' && letter.isLetter() && metrics.boundingRect(letter).isEmpty();
    };
    if (std::ranges::any_of(text, isBlank)) font.setFamilies({"DejaVu Serif"});
    return font;
}

QFont sans(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setStyleStrategy(plainLetters);
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

void apply(QApplication& application, const QString& name) {
    QApplication::setOrganizationName("Estafette");
    QApplication::setApplicationName(name);
    QApplication::setApplicationVersion(QString::fromStdString(std::string(built_in::version())));
    QApplication::setDesktopFileName("estafette-" + name.toLower());
    QApplication::setWindowIcon(QIcon(":/icons/estafette-" + name.toLower() + ".png"));
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xec, 0xe4, 0xd2), QColor(0xf1, 0xec, 0xdf));
    palette.setColor(QPalette::Base, QColor(0xff, 0xfc, 0xf4));
    palette.setColor(QPalette::AlternateBase, QColor(0xf7, 0xf2, 0xe4));
    palette.setColor(QPalette::Highlight, QColor(0xe6, 0xd3, 0x9c));
    palette.setColor(QPalette::PlaceholderText, faintInk);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x96, 0x8d, 0x7d));
    }
    QApplication::setPalette(palette);
    application.setStyleSheet(R"(
        QPushButton[main="true"] { background: #2f5d3a; color: white; font-weight: bold; border: 1px solid #1f4027;
                                   border-radius: 4px; padding: 6px 14px; }
        QPushButton[main="true"]:hover, QPushButton[main="true"]:focus { background: #3d7a4c; border-color: #f2b71e; }
        QPushButton[main="true"]:checked { background: #dfe9d8; color: #1f4027; }
        QPushButton[choice="true"] { background: #fbe9b0; font-weight: bold; border: 1px solid #b8962f; border-radius: 4px; padding: 6px; }
        QPushButton[choice="true"]:hover, QPushButton[choice="true"]:focus { border-color: #2b241b; }
        QPushButton[choice="true"]:checked { background: #2f5d3a; color: white; }
        QPushButton[main="true"]:disabled { background: #d8d1bf; color: #7d7565; border-color: #bdb5a1; }
    )");
    // Windows has other fonts for menus and lists. This sets them aside, until the style is next changed.
    QApplication::setFont(QApplication::font());
}

}  // namespace estafette::theme
