#include "player-app/desk/plan_dialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {
namespace {

void offerPlan(Connection& connection, QWidget* parent, const Node& plan,
               const std::function<void(const PawnId&)>& draft) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The staff's plan"));
    auto* lines = ui::named(new QListWidget, "staff-plan");
    lines->setWordWrap(true);
    for (const Node& line : plan.items) (new QListWidgetItem(qs(line["text"].text), lines))->setCheckState(Qt::Checked);

    // What cannot be a draft, such as a directive, stays in the list until it is sent or cancelled.
    const auto take = [&connection, parent, plan, draft, dialog, lines,
                       hour = isoText(connection.view().time)](bool asDrafts) {
        bool left = false;
        for (int i = 0; i < lines->count(); ++i) {
            const Node& line = plan.items[i];
            QListWidgetItem* item = lines->item(i);
            if (item->isHidden() || item->checkState() != Qt::Checked) continue;
            if (!asDrafts) {
                connection.ask(Node(line["command"]).set("turn", hour), parent,
                               [parent, text = item->text()](const Node& answer) {
                                   if (!answer["ok"].isTrue())
                                       ui::complain(parent, text + '\n' + qs(refusalIn(answer)));
                               });
            } else if (line["command"].find("steps")) {
                const PawnId pawn{line["command"]["pawn"].text};
                connection.keepDraft(Connection::orderKey(pawn), line["command"]);
                draft(pawn);
                item->setHidden(true);
            } else {
                left = true;
            }
        }
        if (!left) dialog->accept();
    };
    QPushButton* drafts =
        ui::mainButton(QObject::tr("Make the orders my &drafts"), "plan-drafts", [take] { take(true); });
    QObject::connect(drafts, &QPushButton::clicked, drafts, &QWidget::hide);
    dialog->setLayout(ui::column(
        {ui::paragraph(QObject::tr("Your staff know only what you do. Untick what you do not want. Orders to pawns can "
                                   "become drafts, for you to change and send one by one.")),
         lines,
         ui::boxed(ui::row({nullptr, drafts,
                            ui::button(QObject::tr("&Send all that is ticked"), "plan-send", [take] { take(false); }),
                            ui::button(QObject::tr("Cancel"), "cancel", [dialog] { dialog->reject(); })}))}));
    if (std::ranges::none_of(plan.items, [](const Node& line) { return line["command"].find("steps"); }))
        drafts->hide();
    dialog->resize(680, 420);
    dialog->open();
}

}  // namespace

void showStaffPlan(Connection& connection, QWidget* parent, const std::function<void(const PawnId&)>& draft) {
    connection.ask(Node::table({{"do", "plan"}}), parent, [&connection, parent, draft](const Node& answer) {
        if (!answer["ok"].isTrue()) return ui::complain(parent, qs(refusalIn(answer)));
        if (answer["plan"].items.empty())
            return ui::complain(parent, QObject::tr("Your staff would change nothing just now."));
        offerPlan(connection, parent, answer["plan"], draft);
    });
}

}  // namespace estafette
