#include "player-app/desk/letter_form.h"

#include <QBoxLayout>
#include "core/common/commands/answer.h"
#include "player-app/desk/command_forms.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

LetterForm::LetterForm(Connection& connection)
    : connection_(connection), form_(new FormWidget(*connection.ground()->map, "letter")), trouble_(ui::warning()) {
    setLayout(ui::column({form_, trouble_,
                          ui::boxed(ui::row({ui::mainButton(tr("&Send"), "send-letter", [this] { send(); }), nullptr,
                                             ui::button(tr("Back"), "close-letter", [this] { emit closed(); })}))}));
    layout()->setContentsMargins(0, 0, 0, 0);
    form_->setDraft(connection.drafts()[Connection::letterKey]);
    followForms(connection, *form_, "letter");
    connect(form_, &FormWidget::edited, this, [this] {
        const Node& draft = form_->draft();
        connection_.keepDraft(Connection::letterKey, isBlank(draft["text"]) && isBlank(draft["goal"]) ? Node() : draft);
    });
}

void LetterForm::open(const GeneralId& to) {
    const auto address = [this, to] {
        if (to) form_->setDraft(Node(form_->draft()).set("do", "send").set("to", to.text));
        if (auto* first = findChild<QWidget*>(to ? "letter-text" : "letter-to")) first->setFocus();
    };
    const Node begun = form_->filling().command();
    if (!to || !hasDraft() || (begun["do"].text == "send" && begun["to"].text == to.text)) return address();
    ui::confirm(this, tr("You have begun another dispatch."), tr("Discard it, and write this one"), [this, address] {
        connection_.keepDraft(Connection::letterKey, {});
        form_->setDraft({});
        address();
    });
}

void LetterForm::send() {
    if (!form_->check()) return;
    setEnabled(false);
    connection_.ask(form_->filling().command(), this, [this](const Node& answer) {
        setEnabled(true);
        ui::say(trouble_, qs(refusalIn(answer)));
        if (!answer["ok"].isTrue()) return;
        form_->setDraft(Node::table({{"to", form_->draft()["to"]}}));
        emit closed();
    });
}

}  // namespace estafette
