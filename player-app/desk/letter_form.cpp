#include "player-app/desk/letter_form.h"

#include <QBoxLayout>

#include "core/common/formats/codec.h"
#include "core/seat/knowledge/command_writer.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

LetterForm::LetterForm(Connection& connection)
    : connection_(connection), form_(new QFormLayout), to_(ui::named(new QComboBox, "letter-to")), ride_(ui::hint()),
      kind_(ui::named(new QComboBox, "letter-kind")),
      goal_(ui::named(
          new PlaceEdit(*connection.ground()->map, PlaceEdit::Holds::one, tr("Click the map, or type a place")),
          "directive-goal")),
      roads_(new PlaceEdit(*connection.ground()->map, PlaceEdit::Holds::several, tr("Any road; or Shift-click"))),
      attitude_(new QComboBox), words_(ui::named(new QPlainTextEdit, "letter-words")),
      duplicate_(new QCheckBox(tr("Two couriers"))), trouble_(ui::warning()) {
    kind_->addItem(tr("Plain letter"));
    kind_->addItem(tr("Directive: march"), static_cast<int>(Task::march));
    kind_->addItem(tr("Directive: rest"), static_cast<int>(Task::rest));

    attitude_->addItems({tr("Aggressive"), tr("Cautious")});
    words_->setPlaceholderText(tr("Your words. The enemy will read them if he catches the courier."));
    words_->setTabChangesFocus(true);
    duplicate_->setToolTip(tr("Send it in duplicate, in case one is caught"));
    to_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->addRow(tr("Wri&te to"), to_);
    form_->addRow(ride_);
    form_->addRow(tr("&Kind"), kind_);
    form_->addRow(tr("Where"), goal_);
    form_->addRow(tr("By wa&y of"), roads_);
    form_->addRow(tr("Attitude"), attitude_);
    setLayout(
        ui::column({ui::boxed(form_), words_, trouble_,
                    ui::boxed(ui::row({ui::mainButton(tr("&Send"), "send-letter", [this] { send(); }), duplicate_,
                                       nullptr, ui::button(tr("Back"), "close-letter", [this] { emit closed(); })}))}));
    layout()->setContentsMargins(0, 0, 0, 0);
    for (QComboBox* box : {to_, kind_}) connect(box, &QComboBox::currentIndexChanged, this, &LetterForm::showRows);
    connect(&connection, &Connection::viewChanged, this, &LetterForm::listGenerals);
    listGenerals();
    restoreDraft();
    for (QComboBox* box : {to_, kind_, attitude_}) connect(box, &QComboBox::activated, this, &LetterForm::keepDraft);
    for (PlaceEdit* edit : {goal_, roads_}) connect(edit, &PlaceEdit::changed, this, &LetterForm::keepDraft);
    connect(words_, &QPlainTextEdit::textChanged, this, &LetterForm::keepDraft);
    connect(duplicate_, &QCheckBox::clicked, this, &LetterForm::keepDraft);
}

void LetterForm::keepDraft() {
    const SendLetter dispatch = written();
    const bool blank = dispatch.text.empty() && !(dispatch.directive && dispatch.directive->goal);
    connection_.keepDraft(Connection::letterKey, blank ? Node() : codec::encode(dispatch));
}

void LetterForm::restoreDraft() {
    SendLetter dispatch;
    try {
        dispatch = codec::decode<SendLetter>(connection_.drafts()[Connection::letterKey]);
    } catch (const Refusal&) {
        return;
    }
    if (dispatch.to) ui::choose(to_, qs(dispatch.to.text));
    words_->setPlainText(qs(dispatch.text));
    duplicate_->setChecked(dispatch.duplicate);
    if (!dispatch.directive) return;
    ui::choose(kind_, static_cast<int>(dispatch.directive->task));
    attitude_->setCurrentIndex(static_cast<int>(dispatch.directive->attitude));
    if (dispatch.directive->goal) goal_->setTargets({*dispatch.directive->goal});
    roads_->setTargets(dispatch.directive->roads);
}

void LetterForm::listGenerals() {
    const View& view = connection_.view();
    const QVariant chosen = to_->currentData();
    to_->clear();
    for (const GeneralView& general : view.generals) {
        if (general.seat && general.id != view.seat) to_->addItem(titleOf(general), qs(general.id.text));
    }
    const GeneralView* self = view.findGeneral(view.seat);
    to_->setCurrentIndex(std::max(0, to_->findData(chosen.isValid() || !self ? chosen : qs(self->superior.text))));
    showRows();
}

void LetterForm::open(const GeneralId& to) {
    if (const int index = to_->findData(qs(to.text)); index >= 0) to_->setCurrentIndex(index);
    to ? words_->setFocus() : to_->setFocus();
}

bool LetterForm::isDirective() const {
    return form_->isRowVisible(kind_) && kind_->currentData().isValid();
}

void LetterForm::showRows() {
    const GeneralView* to = connection_.view().findGeneral({to_->currentData().toString().toStdString()});
    ride_->setText(to ? qs(to->ride) : QString());
    form_->setRowVisible(kind_, to && to->subordinate);
    for (QWidget* field : std::initializer_list<QWidget*>{goal_, roads_, attitude_})
        form_->setRowVisible(field, isDirective());
}

bool LetterForm::aim(const Target& target, bool onTheWay) {
    if (!isVisible() || !isDirective()) return false;
    std::vector<Target> targets = onTheWay ? roads_->targets() : std::vector<Target>{};
    targets.push_back(target);
    (onTheWay ? roads_ : goal_)->setTargets(targets);
    keepDraft();
    return true;
}

SendLetter LetterForm::written() const {
    SendLetter dispatch{{to_->currentData().toString().toStdString()},
                        words_->toPlainText().toStdString(),
                        {},
                        duplicate_->isChecked()};
    if (isDirective()) {
        dispatch.directive = {static_cast<Task>(kind_->currentData().toInt()),
                              static_cast<Attitude>(attitude_->currentIndex()), goal_->target(), roads_->targets()};
    }
    return dispatch;
}

void LetterForm::send() {
    setEnabled(false);
    connection_.ask(toNode(written()), this, [this](const Node& answer) {
        setEnabled(true);
        ui::say(trouble_, qs(refusalIn(answer)));
        if (!answer["ok"].isTrue()) return;
        words_->clear();
        goal_->clear();
        roads_->clear();
        keepDraft();
        emit closed();
    });
}

}  // namespace estafette
