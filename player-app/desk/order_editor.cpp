#include "player-app/desk/order_editor.h"

#include <QBoxLayout>

#include "core/common/formats/codec.h"
#include "core/seat/knowledge/command_writer.h"
#include "core/seat/knowledge/wording.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

/// Without the steps that are still blank.
GiveOrder written(GiveOrder order) {
    std::erase_if(order.steps, [](const Step& step) { return !StepForm::isComplete(step); });
    return order;
}

std::optional<GiveOrder> draftOrderFrom(const Node& kept) {
    try {
        const auto order = codec::decode<GiveOrder>(kept);
        return order.pawn && !order.steps.empty() ? std::optional(order) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

}  // namespace

OrderEditor::OrderEditor(Connection& connection)
    : connection_(connection), steps_(ui::named(new ui::List({}, {}), "steps")), form_(new StepForm(connection)),
      remove_(ui::button(tr("Remove step"), "remove-step", [this] { removeStep(); })),
      onContact_(ui::named(new QComboBox, "on-contact")), duplicate_(new QCheckBox(tr("Two couriers"))),
      outcome_(ui::named(ui::paragraph(), "preview")), trouble_(ui::named(ui::warning(), "order-trouble")),
      send_(ui::mainButton(tr("&Send order"), "send-order", [this] { send(written(draft())); })),
      discard_(ui::button(tr("D&iscard"), "discard-order", [this] { discard(pawn_); })) {
    onContact_->addItems(
        {tr("On contact: ask me"), tr("On contact: attack"), tr("On contact: hold"), tr("On contact: withdraw")});
    duplicate_->setToolTip(tr("Send it in duplicate, in case one is caught"));
    steps_->setFixedHeight(64);
    QPushButton* halt = ui::button(tr("Halt"), "halt", [this] { send({.pawn = pawn_}); });
    halt->setToolTip(tr("Order the pawn to stop where it is"));
    QPushButton* then = ui::button(tr("The&n…"), "add-step", [this] { addStep(); });
    then->setToolTip(tr("Add another step to the order"));

    QBoxLayout* fields = ui::column({steps_, form_, ui::boxed(ui::row({then, remove_, nullptr})),
                                     ui::boxed(ui::row({onContact_, duplicate_})), trouble_, outcome_, nullptr});
    fields->setSpacing(5);
    setLayout(ui::column({ui::scrolling(ui::boxed(fields)), ui::boxed(ui::row({send_, discard_, nullptr, halt}))}));
    layout()->setContentsMargins(0, 0, 0, 0);

    typing_.setSingleShot(true);
    typing_.setInterval(150);
    connect(&typing_, &QTimer::timeout, this, &OrderEditor::askPreview);
    connect(form_, &StepForm::edited, this, &OrderEditor::readForm);
    connect(onContact_, &QComboBox::activated, this, &OrderEditor::readForm);
    connect(duplicate_, &QCheckBox::clicked, this, &OrderEditor::readForm);
    connect(&connection, &Connection::viewChanged, this, [this] { typing_.start(); });
    connect(&connection, &Connection::orderAccepted, this, &OrderEditor::discard);
    for (const Node& kept : connection.drafts().items) {
        if (const auto order = draftOrderFrom(kept)) drafts_[order->pawn] = *order;
    }
    connect(steps_, &QTreeWidget::currentItemChanged, this, [this] {
        step_ = steps_->currentKey().toUInt();
        form_->showStep(pawn_, draft().steps.at(step_));
    });
}

GiveOrder& OrderEditor::draft() {
    return drafts_.try_emplace(pawn_, GiveOrder{pawn_, {Step{.kind = StepKind::march}}}).first->second;
}

bool OrderEditor::hasDraft(const PawnId& pawn) const {
    return drafts_.contains(pawn) && !written(drafts_.at(pawn)).steps.empty();
}

void OrderEditor::open(const PawnId& pawn) {
    pawn_ = pawn;
    step_ = draft().steps.size() - 1;
    showDraft();
}

void OrderEditor::showDraft() {
    form_->showStep(pawn_, draft().steps.at(step_));
    onContact_->setCurrentIndex(static_cast<int>(draft().onContact));
    duplicate_->setChecked(draft().duplicate);
    listSteps();
    send_->setEnabled(false);
    outcome_->clear();
    askPreview();
}

void OrderEditor::listSteps() {
    const auto& steps = draft().steps;
    steps_->refill([&] {
        for (int i = 0; std::cmp_less(i, steps.size()); ++i) {
            const QString text =
                StepForm::isComplete(steps[i])
                    ? capitalised(qs(describe(*connection_.ground()->map, connection_.view().clock, Order{{steps[i]}})))
                    : tr("Where to?");
            steps_->add(qs(i), {qs(i + 1) + ". " + text});
        }
    });
    steps_->choose(QString::number(step_));
    steps_->setVisible(steps.size() > 1);
    remove_->setVisible(steps.size() > 1);
    discard_->setEnabled(hasDraft(pawn_));
    connection_.keepDraft(Connection::orderKey(pawn_), hasDraft(pawn_) ? codec::encode(draft()) : Node());
    emit draftsChanged();
}

void OrderEditor::readForm() {
    draft().steps.at(step_) = form_->step();
    draft().onContact = static_cast<Stance>(onContact_->currentIndex());
    draft().duplicate = duplicate_->isChecked();
    const QSignalBlocker leaveTheFormAlone(steps_);
    listSteps();
    ++previews_;
    send_->setEnabled(false);
    typing_.start();
}

void OrderEditor::addStep() {
    draft().steps.insert(draft().steps.begin() + static_cast<std::ptrdiff_t>(++step_), Step{.kind = StepKind::march});
    showDraft();
}

void OrderEditor::removeStep() {
    draft().steps.erase(draft().steps.begin() + static_cast<std::ptrdiff_t>(step_));
    step_ = std::min(step_, draft().steps.size() - 1);
    showDraft();
}

void OrderEditor::discard(const PawnId& pawn) {
    drafts_.erase(pawn);
    open(pawn_);
}

void OrderEditor::askPreview() {
    typing_.stop();
    const int asked = ++previews_;
    if (!hasDraft(pawn_)) {
        ui::say(trouble_, {});
        outcome_->setText(
            tr("Click a place on the map. You will see the route and the time before you send anything."));
        emit previewed({});
        return;
    }
    connection_.ask(toNode(written(draft())).set("do", "preview"), this, [this, asked](const Node& answer) {
        if (asked == previews_) showPreview(answer);
    });
}

void OrderEditor::showPreview(const Node& answer) {
    const Preview preview = previewFrom(answer["preview"]);
    QStringList outcome;
    QString steps;
    for (const auto& step : preview.steps) steps += capitalised(qs(step)) + ".\n";
    if (preview.km > 0) outcome.append(tr("%L1 km in all.").arg(preview.km, 0, 'f', 1));
    for (const auto& note : preview.notes) outcome.append(qs(note));
    QStringList timetable;
    for (const TrainView& train : preview.trains) {
        const Time now = connection_.view().time;
        timetable.append(tr("%1. Leaves %2, unloaded %3: %4")
                             .arg(QString::number(timetable.size() + 1), qs(train.leaves, now), qs(train.unloaded, now),
                                  qs(train.cargo)));
    }
    QStringList trouble{qs(refusalIn(answer))};
    for (const auto& warning : preview.warnings) trouble.append(qs(warning));
    outcome_->setText(steps + outcome.join(' ') +
                      (timetable.isEmpty() ? QString() : "\n\n" + tr("Trains") + '\n' + timetable.join('\n')));
    ui::say(trouble_, trouble.join('\n').trimmed());
    send_->setEnabled(answer["ok"].isTrue());
    emit previewed(preview);
}

void OrderEditor::send(const GiveOrder& order) {
    setEnabled(false);
    connection_.ask(toNode(order), this, [this](const Node& answer) {
        setEnabled(true);
        if (!answer["ok"].isTrue()) ui::say(trouble_, qs(refusalIn(answer)));
    });
}

}  // namespace estafette
