#include "referee-app/umpire/dice_edit.h"

#include <QRegularExpressionValidator>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

QLineEdit* diceEdit() {
    auto* edit = ui::named(new QLineEdit, "real-dice");
    edit->setPlaceholderText(QObject::tr("Real dice"));
    edit->setAccessibleName(edit->placeholderText());
    edit->setToolTip(
        asHtml(QObject::tr("To throw your own dice, type their faces here first, such as 10 3. They are used in order. "
                           "Left empty, Estafette rolls.")));
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression("([0-9]{1,3}[ ,]+)*[0-9]{0,3}"), edit));
    edit->setFixedWidth(90);
    return edit;
}

Node diceIn(const QLineEdit& edit) {
    Node faces = Node::list();
    for (const QString& face : edit.text().replace(',', ' ').split(' ', Qt::SkipEmptyParts))
        faces.items.emplace_back(face.toInt());
    return faces;
}

Node takeDice(QLineEdit& edit) {
    Node faces = diceIn(edit);
    edit.clear();
    return faces;
}

}  // namespace estafette
