#include "player-app/desk/cup/prompt_form.h"

#include <QBoxLayout>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

PromptForm::PromptForm(PromptView prompt, const QString& whose, const QString& folded) : prompt_(std::move(prompt)) {
    constexpr std::size_t fewOptions = 4;
    setObjectName("prompt " + qs(prompt_.seat.text) + ' ' + qs(prompt_.id));
    setProperty("prompt", true);
    setStyleSheet(
        QString(
            "QFrame[prompt=\"true\"] { background: #fffcf4; border: 1px solid #cbc1aa; border-left: 5px solid %1; }")
            .arg(prompt_.awaited  ? theme::gold.name()
                 : prompt_.chosen ? theme::good.name()
                                  : "#cbc1aa"));
    QLabel* title = ui::paragraph(whose.isEmpty() ? qs(prompt_.title) : tr("%1: %2").arg(whose, qs(prompt_.title)));
    title->setFont(theme::sans(13, true));
    const bool single = prompt_.least == 1 && prompt_.most == 1;
    QWidget* field = !single ? list() : prompt_.options.size() <= fewOptions ? buttons() : dropDown();
    QLabel* hint = ui::hint();
    const QString state = prompt_.chosen    ? tr("Chosen; it can still be changed.")
                          : prompt_.awaited ? QString()
                                            : tr("Optional.");
    QWidget* body = ui::boxed(ui::column({hint, field}));
    ui::say(hint, (state + ' ' + qs(prompt_.hint)).trimmed());
    body->layout()->setSpacing(3);
    setLayout(ui::column({title, body}));
    layout()->setContentsMargins(8, 5, 6, 6);
    layout()->setSpacing(3);
    if (folded.isEmpty()) return;
    QPushButton* open = ui::button(prompt_.chosen ? tr("Change…") : tr("Choose…"), "unfold", [] {});
    QBoxLayout* line = ui::row({ui::hint(folded), open});
    line->setStretch(0, 1);
    QWidget* lid = ui::boxed(line);
    layout()->addWidget(lid);
    body->hide();
    connect(open, &QPushButton::clicked, this, [lid, body] {
        lid->hide();
        body->show();
    });
}

bool PromptForm::isChosen(const std::string& key) const {
    return prompt_.chosen && std::ranges::count(*prompt_.chosen, key) > 0;
}

QWidget* PromptForm::buttons() {
    QBoxLayout* all = ui::column({});
    all->setSpacing(3);
    for (const OptionView& option : prompt_.options) {
        QPushButton* button = ui::button(asCaption(isChosen(option.key) ? "✓ " + qs(option.text) : qs(option.text)),
                                         "option", [this, key = option.key] { emit answered({key}); });
        button->setToolTip(asHtml(qs(option.text)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        all->addWidget(button);
    }
    return ui::boxed(all);
}

QWidget* PromptForm::dropDown() {
    QComboBox* box = ui::choice("options");
    for (const OptionView& option : prompt_.options) {
        box->addItem(qs(option.text), qs(option.key));
        if (isChosen(option.key)) box->setCurrentIndex(box->count() - 1);
    }
    box->setAccessibleName(qs(prompt_.title));
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 30);
    QBoxLayout* line =
        ui::row({box, ui::button(tr("Choose"), "choose", [this, box] { emit answered({ui::chosen(box)}); })});
    line->setStretch(0, 1);
    return ui::boxed(line);
}

QBoxLayout* PromptForm::movers(QListWidget* items) {
    const auto shift = [items](int step) {
        const int from = items->currentRow();
        if (from < 0 || from + step < 0 || from + step >= items->count()) return;
        items->insertItem(from + step, items->takeItem(from));
        items->setCurrentRow(from + step);
    };
    items->setDragDropMode(QAbstractItemView::InternalMove);
    items->setCurrentRow(0);
    return ui::row({ui::button(tr("Earlier"), "earlier", [shift] { shift(-1); }),
                    ui::button(tr("Later"), "later", [shift] { shift(1); })});
}

QWidget* PromptForm::list() {
    constexpr int mostRows = 9;
    auto* items = ui::named(new QListWidget, "picks");
    items->setAccessibleName(qs(prompt_.title));
    items->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::vector<OptionView> options = prompt_.options;
    if (prompt_.ordered && prompt_.chosen)
        std::ranges::stable_sort(options, {},
                                 [&](const OptionView& one) { return std::ranges::find(*prompt_.chosen, one.key); });
    for (const OptionView& option : options) {
        auto* item = new QListWidgetItem(qs(option.text), items);
        item->setData(Qt::UserRole, qs(option.key));
        if (!prompt_.ordered) item->setCheckState(isChosen(option.key) ? Qt::Checked : Qt::Unchecked);
    }
    items->setFixedHeight(items->sizeHintForRow(0) * std::min(items->count(), mostRows) + 6);
    const auto picks = [this, items] {
        std::vector<std::string> keys;
        for (int row = 0; row < items->count(); ++row) {
            if (prompt_.ordered || items->item(row)->checkState() == Qt::Checked)
                keys.push_back(items->item(row)->data(Qt::UserRole).toString().toStdString());
        }
        return keys;
    };
    QPushButton* done = ui::button({}, "choose", [this, picks] { emit answered(picks()); });
    const auto count = [this, picks, done] {
        const auto picked = static_cast<int>(picks().size());
        done->setText(prompt_.ordered                     ? tr("In this order")
                      : picked == 0 && prompt_.least == 0 ? tr("Choose none")
                                                          : tr("Choose these (%1)").arg(picked));
        done->setEnabled(picked >= prompt_.least && picked <= prompt_.most);
    };
    connect(items, &QListWidget::itemChanged, this, count);
    // A click anywhere on a row ticks it; one on its box has done so by the time that it is reported.
    connect(items, &QListWidget::itemPressed, this,
            [this](const QListWidgetItem* item) { pressedState_ = item->checkState(); });
    connect(items, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
        if (!prompt_.ordered) item->setCheckState(pressedState_ == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
    count();
    QBoxLayout* line = prompt_.ordered ? movers(items) : ui::row({});
    line->addWidget(done, 1);
    QBoxLayout* all = ui::column({items, ui::boxed(line)});
    all->setSpacing(3);
    return ui::boxed(all);
}

}  // namespace estafette
