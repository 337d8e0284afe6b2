#include "referee-app/by_post/matters_panel.h"

#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/by_post/post_dialogs.h"

#include "referee-app/umpire/command_dialog.h"

namespace estafette::post {

MattersPanel::MattersPanel(Umpire& umpire, Postman& postman)
    : umpire_(umpire), postman_(postman), list_(ui::named(new ui::List({}, tr("Nothing needs you.")), "post-matters")),
      text_(ui::named(ui::paragraph(), "matter-text")),
      first_(ui::button({}, "matter-first", [this] { act(&Item::first); })),
      second_(ui::button({}, "matter-second", [this] { act(&Item::second); })) {
    list_->setFixedHeight(86);
    list_->setWordWrap(true);
    QWidget* words = ui::scrolling(ui::boxed(ui::column({text_, nullptr})));
    words->setFixedHeight(84);
    setLayout(ui::column(
        {ui::title(tr("What needs you"), 17), list_, words, ui::boxed(ui::row({first_, second_, nullptr}))}));
    layout()->setContentsMargins(0, 0, 0, 0);
    connect(list_, &QTreeWidget::currentItemChanged, this, &MattersPanel::showChosen);
}

MattersPanel::Item MattersPanel::itemFor(const Matter& matter) {
    const std::string name = umpire_.view().findGeneral(matter.seat)->name;
    const Correspondent one =
        postman_.office().ledger().correspondent(matter.seat).value_or(Correspondent{matter.seat});
    const auto dismiss = [this, matter] { postman_.office().dismiss(matter); };
    const std::string own =
        matter.kind == Concern::bounce ? matter.text : postman_.office().ownWords(one, matter.text).text;
    Item item{qs(matter.id),
              qs(msg("post.why-" + nameOf(matter.kind), verbatim(name), verbatim(matter.from), verbatim(one.address))),
              qs(own).left(2000),
              {},
              {tr("Set it aside"), dismiss}};
    if (matter.kind == Concern::bounce) {
        item.first = {tr("Change his address…"), [this] { askPlayers(umpire_, postman_, window()); }};
    } else if (matter.kind == Concern::question) {
        item.first = {tr("Answer in his next turn…"), [=, this] {
                          askForm(umpire_, "send", Node::table({{"to", matter.seat.text}}), window(),
                                  [=, this] { (dismiss(), refresh()); });
                      }};
    } else {
        item.first = {tr("Take it as his orders…"),
                      [=, this] { askPasted(umpire_, postman_, window(), matter.seat, qs(matter.text), dismiss); }};
    }
    return item;
}

MattersPanel::Item MattersPanel::itemFor(const Outgoing& unsure) {
    const auto mark = [this, unsure](Posting state) { return [=, this] { postman_.office().mark(unsure, state); }; };
    return {qs(unsure.id),
            tr("A message to %1 may not have gone.").arg(qs(umpire_.view().findGeneral(unsure.seat)->name)),
            tr("The line broke before the server had answered. Ask him whether it came."),
            {tr("It did not: let it go again"), mark(Posting::waiting)},
            {tr("It came"), mark(Posting::gone)}};
}

void MattersPanel::refresh() {
    items_.clear();
    for (const Matter& matter : postman_.office().matters()) items_.push_back(itemFor(matter));
    for (const Outgoing& one :
         postman_.doing().isEmpty() ? postman_.office().ledger().unsent() : std::vector<Outgoing>{}) {
        if (one.state == Posting::leaving) items_.push_back(itemFor(one));
    }
    if (const QStringList& left = postman_.left(); !left.isEmpty())
        items_.push_back({"left",
                          tr("Messages left in the mailbox: %1").arg(left.size()),
                          left.join('\n'),
                          {},
                          {tr("Set it aside"), [this] { postman_.left().clear(); }}});
    list_->refill([this] {
        for (const Item& item : items_) list_->add(item.key, {item.title})->setToolTip(0, asHtml(item.title));
    });
    if (!chosen() && !items_.empty()) list_->choose(items_.front().key);
    showChosen();
}

const MattersPanel::Item* MattersPanel::chosen() const {
    const auto found = std::ranges::find(items_, list_->currentKey(), &Item::key);
    return found == items_.end() ? nullptr : &*found;
}

void MattersPanel::showChosen() {
    const Item item = chosen() ? *chosen() : Item{};
    text_->setText((item.title + '\n' + item.text).trimmed());
    for (const auto& [button, deed] : {std::pair(first_, item.first), {second_, item.second}}) {
        button->setText(deed.caption);
        button->setVisible(static_cast<bool>(deed.act));
    }
}

void MattersPanel::act(Deed Item::* deed) {
    if (chosen()) std::function((*chosen().*deed).act)();
    emit postman_.changed();
}

}  // namespace estafette::post
