#include "player-app/desk/cup/chit_panel.h"

#include <QBoxLayout>
#include <ranges>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

ChitPanel::ChitPanel()
    : chit_(ui::named(ui::paragraph(), "chit")), allows_(ui::named(ui::paragraph(), "allows")),
      news_(ui::named(new ui::Page(tr("Arrivals, rolls and the chits already drawn are listed here.")), "cup-news")) {
    chit_->setFont(theme::sans(23));
    chit_->setAlignment(Qt::AlignCenter);
    chit_->setMinimumHeight(104);
    allows_->setFont(theme::sans(14));
    allows_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    allows_->setMinimumHeight(56);
    news_->setSpacing(3);
    QBoxLayout* all = ui::column({chit_, allows_, news_});
    all->setStretch(2, 1);
    all->setContentsMargins(0, 0, 0, 0);
    setLayout(all);
}

void ChitPanel::showView(const View& view) {
    if (!view.cup) return;
    const CupView& cup = *view.cup;
    const ItemView* chit = cup.drawn.empty() || view.verdict ? nullptr : &cup.drawn.back();
    const auto colourOf = [&](const SideId& side) {
        return side ? theme::sideColour(view.sideIndex(side)) : theme::ink;
    };
    const auto sideOf = [&](const SideId& side) {
        return side ? qs(view.sides.at(view.sideIndex(side)).name) : QString();
    };
    chit_->setStyleSheet(
        chit
            ? QString("background: %1; color: white; border-radius: 8px; padding: 4px").arg(colourOf(chit->side).name())
            : "border: 2px dashed #cbc1aa; border-radius: 8px; padding: 4px");
    chit_->setText(view.verdict ? tr("The game is over")
                   : chit       ? (sideOf(chit->side) + '\n' + qs(chit->name)).trimmed()
                                : qs(cup.stage));
    allows_->setText(qs(view.verdict ? view.verdict->text : chit ? chit->text : std::string()));
    std::vector<ui::Page::Paragraph> lines;
    for (const std::string& item : std::views::reverse(cup.news)) lines.push_back({{}, qs(item)});
    if (cup.drawn.size() > 1) lines.push_back({tr("Drawn before, the latest first"), {}, theme::faintInk});
    for (const ItemView& one : std::views::reverse(cup.drawn) | std::views::drop(1))
        lines.push_back(
            {{}, one.side ? tr("%1 (%2)").arg(qs(one.name), sideOf(one.side)) : qs(one.name), colourOf(one.side)});
    news_->write(lines);
}

}  // namespace estafette
