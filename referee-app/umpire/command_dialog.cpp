#include "referee-app/umpire/command_dialog.h"

#include <QBoxLayout>

#include "core/common/formats/codec.h"
#include "player-app/kit/forms/form_widget.h"
#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

CommandDialog::CommandDialog(Umpire& umpire, QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), umpire_(umpire), form_(new QFormLayout(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(440);
    form_->addRow(ui::paragraph(explanation));
}

void CommandDialog::offer(const QString& action, const std::function<Node()>& command) {
    offerTo(action, [this, command] { return umpire_.give(command(), this); });
}

void CommandDialog::offerToBook(const QString& action, const std::function<Node()>& command) {
    offerTo(action, [this, command] {
        confirmBooking(command());
        return false;
    });
}

QStringList CommandDialog::consequencesOf(Node command) {
    const Node answer = umpire_.ask(command.set("preview", true));
    QStringList lines;
    for (const Node& line : answer["consequences"].items) lines.append(qs(line.text));
    if (!answer["ok"].isTrue()) ui::complain(this, qs(refusalIn(answer)));
    return answer["ok"].isTrue() && lines.isEmpty() ? QStringList{tr("Nothing else changes.")} : lines;
}

void CommandDialog::confirmBooking(const Node& command) {
    const QStringList shown = consequencesOf(command);
    if (shown.isEmpty()) return;
    auto* check =
        new CommandDialog(umpire_, this, windowTitle(), tr("Nothing is booked yet. This is what it will do:"));
    auto* page = ui::named(new ui::Page({}), "consequences");
    std::vector<ui::Page::Paragraph> text;
    for (const QString& line : shown) text.push_back({{}, line});
    page->write(text);
    page->setMinimumSize(620, 340);
    check->form().addRow(page);
    QPushButton* book = check->offerTo(tr("Book it"), [this, command, shown] {
        // A table or a player may have done something meanwhile.
        const QStringList now = consequencesOf(command);
        if (now != shown && !now.isEmpty()) confirmBooking(command);
        if (now == shown && umpire_.give(command, this)) accept();
        return true;
    });
    book->setObjectName("book");
}

void CommandDialog::offerToClose() {
    form_->addRow(ui::row({nullptr, ui::button(tr("Close"), "close", [this] { reject(); })}));
    open();
}

QPushButton* CommandDialog::offerTo(const QString& action, const std::function<bool()>& deed) {
    QPushButton* go = ui::mainButton(action, "go-ahead", [this, deed] {
        if (deed()) accept();
    });
    form_->addRow(ui::row({nullptr, go, ui::button(tr("Cancel"), "cancel", [this] { reject(); })}));
    go->setDefault(true);
    setMinimumWidth(std::max(minimumWidth(), form_->minimumSize().width()));
    open();
    return go;
}

std::vector<Form> formsOf(Umpire& umpire) {
    return codec::decode<std::vector<Form>>(umpire.ask(Node::table({{"do", "commands"}}))["commands"]);
}

void askForm(Umpire& umpire, const std::string& family, const Node& draft, QWidget* parent,
             const std::function<void()>& given) {
    const std::vector<Form> forms = familyOf(formsOf(umpire), family);
    const Form& first = forms.at(0);
    auto* dialog = new CommandDialog(umpire, parent, qs(first.heading), qs(first.hint));
    auto* fields = new FormWidget(*umpire.ground()->map, "ruling");
    fields->setForms(forms);
    fields->setDraft(draft);
    dialog->form().addRow(fields);
    dialog->setMinimumWidth(640);
    if (std::ranges::count(first.fields, FieldKind::place, &FormField::kind) > 0) {
        auto* map = new MapWidget(umpire.ground());
        map->setMinimumSize(720, 260);
        map->showView(umpire.view());
        map->select({draft["pawn"].text});
        QObject::connect(map, &MapWidget::groundClicked, fields,
                         [fields](const Target& target) { fields->aim(target, false); });
        QObject::connect(map, &MapWidget::pawnClicked, fields, [fields](const PawnId& pawn) {
            fields->setDraft(Node(fields->draft()).set("pawn", pawn.text));
        });
        dialog->form().addRow(map);
    }
    const bool previews = std::ranges::count(first.fields, "preview", &FormField::name) > 0;
    dialog->offerTo(asCaption(qs(first.action)), [&umpire, dialog, fields, previews] {
        if (!fields->check()) return false;
        if (previews) dialog->confirmBooking(fields->filling().command());
        return !previews && umpire.give(fields->filling().command(), dialog);
    });
    if (given) QObject::connect(dialog, &QDialog::accepted, parent, given);
    fields->focusFirstBlank();
}

}  // namespace estafette
