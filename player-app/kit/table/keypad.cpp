#include "player-app/kit/table/keypad.h"

#include <QDialog>
#include <QGridLayout>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

bool askForDie(QWidget* parent, const Node& answer, const std::function<void(Node command)>& give) {
    constexpr int faces = 10;
    constexpr int across = 5;
    const Node* die = answer.find("die");
    if (!die) return false;
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Throw a die"));
    auto* grid = new QGridLayout(dialog);
    QLabel* name = ui::named(ui::paragraph(qs((*die)["name"].text)), "die-name");
    name->setFont(theme::sans(15, true));
    name->setFixedHeight(name->fontMetrics().lineSpacing() * 3);
    grid->addWidget(name, 0, 0, 1, across);
    for (int i = 0; i < faces; ++i) {
        const int face = (i + 1) % faces;
        QPushButton* key = ui::once(ui::button(qs(face), "", [dialog, give, face, command = (*die)["command"]] {
            dialog->accept();
            give(Node(command).set("rolls", Node::list({face})));
        }));
        key->setObjectName("die-" + qs(face));
        key->setFont(theme::sans(20));
        key->setFixedSize(72, 52);
        key->setAutoDefault(false);
        key->setShortcut(QKeySequence(qs(face)));
        grid->addWidget(key, 1 + i / across, i % across);
    }
    grid->addWidget(ui::hint(QObject::tr("Click its face, or type it. Esc leaves it for now.")), 3, 0, 1, across);
    dialog->open();
    return true;
}

}  // namespace estafette
