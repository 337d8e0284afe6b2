#include "player-app/desk/stance_buttons.h"

#include <QBoxLayout>

#include "player-app/kit/widgets/widgets.h"

namespace estafette {

QWidget* stanceButtons(std::map<Stance, QPushButton*>& buttons, const std::string& prefix,
                       const std::function<void(Stance)>& take) {
    QBoxLayout* row = ui::row({});
    const auto add = [&](Stance stance, const QString& text) {
        QPushButton* button = buttons[stance] =
            ui::button(text, (prefix + nameOf(stance)).c_str(), [take, stance] { take(stance); });
        button->setProperty("choice", true);
        button->setCheckable(true);
        row->addWidget(button);
    };
    add(Stance::attack, QObject::tr("&Attack"));
    add(Stance::hold, QObject::tr("&Hold"));
    add(Stance::withdraw, QObject::tr("&Withdraw"));
    return ui::boxed(row);
}

}  // namespace estafette
