#pragma once

#include <QPainter>

#include "referee-app/editor/editor_window.h"
#include "tests/apps/driving.h"

/// Driving the editor.
namespace estafette::test {

inline const QColor scanTint(226, 208, 160);

/// A club's sketch map, at 40 pixels to the kilometre.
inline QImage sketch() {
    QImage picture(1200, 800, QImage::Format_RGB32);
    picture.fill(scanTint);
    QPainter pen(&picture);
    pen.setRenderHint(QPainter::Antialiasing);
    pen.setPen(QPen(QColor(150, 115, 70), 2));
    for (const QPointF hill : {QPointF(520, 140), QPointF(1020, 640), QPointF(560, 660)}) {
        for (int ring = 1; ring <= 5; ++ring) pen.drawEllipse(hill, ring * 26, ring * 17);
    }
    return picture;
}

inline void clickAt(QWidget& window, Point point, bool twice = false) {
    auto& canvas = the<editor::Canvas>(window, "canvas");
    const QPoint pixel = canvas.viewport().toScreen(point).toPoint();
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, pixel);
    if (twice) QTest::keyClick(&canvas, Qt::Key_Return);
}

inline void enter(QWidget& window, const QString& name, const QString& text) {
    type(window, name, text);
    QTest::keyClick(shown(window, name), Qt::Key_Return);
}

inline void chooseFile(QWidget& window, const QString& button, const Path& file) {
    click(window, button);
    // Key by key, it would bring up the list of completions, which takes the Return.
    auto& name = the<QLineEdit>(window, "fileNameEdit");
    name.setText(qs(pathText(file)));
    QTest::keyClick(&name, Qt::Key_Return);
}

struct EditingACopy : testing::Test {
    EditingACopy() { window.show(); }
    workshop::Draft saved() {
        click(window, "leave");
        return workshop::openDraft(folder / "own.estafette", bundled());
    }

    Scratch folder;
    editor::EditorWindow window{workshop::openDraft(bundled().scenario("first-contact"), bundled()),
                                qs(pathText(folder / "own.estafette")), bundled()};
};

}  // namespace estafette::test
