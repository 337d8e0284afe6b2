#include "player-app/desk/cup/prompt_list.h"

#include <QBoxLayout>

#include "player-app/connection/connection.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

PromptList::PromptList(Discretion discretion)
    : discretion_(std::move(discretion)), none_(ui::hint(tr("There is nothing to choose just now."))),
      column_(ui::column({none_})) {
    column_->setContentsMargins(0, 0, 0, 0);
    setLayout(column_);
}

PromptList::PromptList(Connection& connection) : PromptList(Discretion()) {
    connect(&connection, &Connection::viewChanged, this, [this, &connection] { showView(connection.view()); });
    connect(this, &PromptList::chose, this,
            [this, &connection](const Node& command) { connection.give(command, this); });
    showView(connection.view());
}

PromptForm* PromptList::formFor(const View& view, const PromptView& prompt, const QString& folded) {
    auto* form = new PromptForm(prompt, discretion_ ? qs(view.findGeneral(prompt.seat)->name) : QString(), folded);
    connect(form, &PromptForm::answered, this, [this, form](const std::vector<std::string>& picks) {
        emit chose(Node::table({{"do", "choose"},
                                {"as", form->prompt().seat.text},
                                {"choice", form->prompt().id},
                                {"pick", Node::list({picks.begin(), picks.end()})},
                                {"time", isoText(time_)}}));
    });
    return form;
}

void PromptList::showView(const View& view) {
    constexpr std::size_t longList = 9;
    auto old = std::exchange(forms_, {});
    time_ = view.time;
    std::vector<PromptView> prompts = view.cup ? view.cup->prompts : std::vector<PromptView>{};
    for (const PromptView& prompt : prompts) {
        QString folded = discretion_ ? discretion_(prompt) : QString();
        if (folded.isEmpty() && !prompt.awaited && prompt.most > 1 && prompt.options.size() > longList)
            folded = tr("Optional.");
        const auto kept = std::ranges::find_if(
            old, [&](const auto& one) { return one.first->prompt() == prompt && one.second == folded; });
        forms_.emplace_back(kept == old.end() ? formFor(view, prompt, folded) : kept->first, folded);
        if (kept != old.end()) old.erase(kept);
        column_->removeWidget(forms_.back().first);
        column_->addWidget(forms_.back().first);
    }
    for (const auto& one : old) {
        one.first->hide();
        one.first->setObjectName({});
        one.first->deleteLater();
    }
    none_->setVisible(forms_.empty());
}

}  // namespace estafette
