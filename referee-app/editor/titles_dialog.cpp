#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/common/text/text.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/editor/dialogs.h"

namespace estafette::editor {

void askTitles(QWidget* parent, Workbench& bench) {
    const std::array labels{QObject::tr("The map"), QObject::tr("The rules of the campaign"),
                            QObject::tr("The charts for battles")};
    std::array<workshop::TitlePage, 3> pages;
    Problems().attempt({}, [&] { pages = bench.draft().titlePages(); });
    std::array<std::pair<QLineEdit*, QPlainTextEdit*>, 3> boxes;
    auto* form = new QFormLayout;
    form->addRow(ui::hint(QObject::tr(
        "The credits are printed in the report. Keep those of any work that you still use, and add your own.")));
    for (std::size_t i = 0; i < pages.size(); ++i) {
        auto* title = ui::named(new QLineEdit(qs(pages.at(i).title)), ("title-" + std::to_string(i)).c_str());
        auto* credits =
            ui::named(new QPlainTextEdit(qs(pages.at(i).credits)), ("credits-" + std::to_string(i)).c_str());
        credits->setTabChangesFocus(true);
        form->addRow(labels.at(i), title);
        form->addRow(QObject::tr("Credits"), credits);
        boxes.at(i) = {title, credits};
    }
    openDialog(parent, QObject::tr("Titles and credits"), ui::boxed(form), QObject::tr("Keep them"), [&bench, boxes] {
        std::array<workshop::TitlePage, 3> typed;
        std::ranges::transform(boxes, typed.begin(), [](const auto& box) {
            return workshop::TitlePage{trimmed(box.first->text().toStdString()),
                                       trimmed(box.second->toPlainText().toStdString())};
        });
        const bool kept = bench.edit([&](workshop::Draft& draft) { draft.retitle(typed); });
        if (kept) emit bench.stepped();
        return kept;
    })->resize(680, 480);
}

}  // namespace estafette::editor
