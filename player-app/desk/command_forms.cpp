#include "player-app/desk/command_forms.h"

#include <QBoxLayout>
#include <QGroupBox>
#include "core/common/commands/answer.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

void followForms(Connection& connection, FormWidget& form, const std::string& family) {
    const auto follow = [&connection, &form, family] { form.setForms(familyOf(connection.forms(), family)); };
    QObject::connect(&connection, &Connection::formsChanged, &form, follow);
    follow();
}

CommandForms::CommandForms(Connection& connection) : connection_(connection) {
    setLayout(ui::column({nullptr}));
    connect(&connection, &Connection::formsChanged, this, &CommandForms::listForms);
    listForms();
}

void CommandForms::listForms() {
    for (const Form& form : connection_.forms()) {
        auto* box = findChild<QGroupBox*>(qs(form.family) + "-box");
        if (box) box->setVisible(form.listed);
        if (!box && form.listed) addForm(form);
    }
}

void CommandForms::addForm(const Form& form) {
    auto* fields = forms_.emplace_back(new FormWidget(*connection_.ground()->map, qs(form.family)));
    followForms(connection_, *fields, form.family);
    QLabel* said = ui::named(ui::paragraph(), (form.family + "-answer").c_str());
    QPushButton* go = ui::button(asCaption(qs(form.action)), ("give-" + form.family).c_str(), [this, fields, said] {
        if (!fields->check()) return;
        connection_.ask(fields->filling().command(), said, [this, said](const Node& answer) {
            said->setStyleSheet("color: " + (answer["ok"].isTrue() ? theme::good : theme::warning).name());
            said->setText(answer["ok"].isTrue() ? tr("Ordered at %1.").arg(qs(when(connection_.view().time)))
                                                : qs(refusalIn(answer)));
        });
    });
    QBoxLayout* last = ui::row({go, said});
    last->setStretch(1, 1);
    auto* box = ui::named(new QGroupBox(asCaption(qs(form.heading))), (form.family + "-box").c_str());
    box->setLayout(ui::column({fields, ui::boxed(last)}));
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, box);
}

void CommandForms::aim(const Target& target) {
    static_cast<void>(
        std::ranges::any_of(forms_, [&](FormWidget* form) { return form->isVisible() && form->aim(target, false); }));
}

}  // namespace estafette
