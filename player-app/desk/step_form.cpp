#include "player-app/desk/step_form.h"

#include "core/seat/knowledge/wording.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

StepForm::StepForm(const Connection& connection)
    : connection_(connection), form_(new QFormLayout(this)), kind_(ui::choice("step-kind")),
      to_(ui::named(
          new PlaceEdit(*connection.ground()->map, PlaceEdit::Holds::one, tr("Click the map, or type a place")),
          "step-to")),
      via_(ui::named(
          new PlaceEdit(*connection.ground()->map, PlaceEdit::Holds::several, tr("Quickest road; or Shift-click")),
          "step-via")),
      forced_(ui::named(new QCheckBox(tr("Forced")), "step-forced")),
      offRoad_(ui::named(new QCheckBox(tr("Off road")), "step-off-road")),
      leave_(ui::named(new QCheckBox(tr("Leave the map")), "step-leave")),
      manner_(ui::boxed(ui::row({forced_, offRoad_, leave_, nullptr}))), ticks_(ui::choice("step-ticks")),
      work_(ui::choice("step-work")), on_(ui::choice("step-on")), contact_(ui::choice("step-contact")),
      start_(ui::choice("step-start")) {
    forced_->setToolTip(StepForm::tr("March on past the day's limits, at a cost in BP"));
    offRoad_->setToolTip(StepForm::tr("Go straight across country, at a slower pace"));
    const Clock& clock = connection.view().clock;
    for (Ticks ticks = 1; ticks * clock.tickMinutes <= minutesPerDay; ++ticks) {
        ticks_->addItem(StepForm::tr("%1 (%2 TT)").arg(qs(duration(clock, ticks)), qs(ticks)), ticks);
    }
    for (const WorkKindView& kind : connection.view().workKinds)
        work_->addItem(labelled(qs(kind.work), qs(kind.name)), qs(kind.work));
    on_->addItems({StepForm::tr("The nearest bridge, or else the track"), StepForm::tr("A road or field bridge"),
                   StepForm::tr("The railway")});
    form_->setContentsMargins(0, 0, 0, 0);
    form_->setVerticalSpacing(4);
    form_->addRow(StepForm::tr("&Do"), kind_);
    form_->addRow(StepForm::tr("Where &to"), to_);
    form_->addRow(StepForm::tr("By wa&y of"), via_);
    form_->addRow(QString(), manner_);
    form_->addRow(StepForm::tr("For"), ticks_);
    form_->addRow(StepForm::tr("Wor&k"), work_);
    form_->addRow(StepForm::tr("On"), on_);
    form_->addRow(StepForm::tr("&Column"), contact_);
    form_->addRow(StepForm::tr("Starting"), start_);

    connect(this, &StepForm::edited, this, &StepForm::showRows);
    for (QComboBox* box : {kind_, ticks_, work_, on_, contact_, start_})
        connect(box, &QComboBox::activated, this, &StepForm::edited);
    for (PlaceEdit* edit : {to_, via_}) connect(edit, &PlaceEdit::changed, this, &StepForm::edited);
    for (QCheckBox* box : {forced_, offRoad_, leave_}) connect(box, &QCheckBox::clicked, this, &StepForm::edited);
    connect(&connection, &Connection::viewChanged, this, [this] { listChoices(step()); });
}

void StepForm::listChoices(const Step& step) {
    const View& view = connection_.view();
    const QStringList kinds{tr("March"),
                            tr("Rest"),
                            tr("Go by rail"),
                            tr("Engineering work"),
                            tr("Fire the charges"),
                            tr("Deep reconnaissance"),
                            tr("Hunt a column")};
    const PawnView* pawn = view.findPawn(pawn_);
    kind_->clear();
    for (int i = 0; i < kinds.size(); ++i) {
        const auto kind = static_cast<StepKind>(i);
        if (kind == step.kind || (pawn && std::ranges::count(pawn->can, kind) > 0)) kind_->addItem(kinds[i], i);
    }
    ui::choose(kind_, static_cast<int>(step.kind));

    contact_->clear();
    contact_->addItem(view.contacts.empty() ? tr("You know of no enemy column")
                                            : tr("Click a black disc, or choose here"));
    for (const ContactView& contact : view.contacts) {
        contact_->addItem(tr("Seen at %1, at %2").arg(qs(contact.seen, view.time), qs(contact.where)),
                          qs(contact.id.text));
    }
    ui::choose(contact_, qs(step.contact.text));

    start_->clear();
    start_->addItem(tr("As soon as it can"));
    for (Time time = view.clock.after(view.time, 1); time <= view.time.plus(2 * minutesPerDay);
         time = view.clock.after(time, 1)) {
        start_->addItem(tr("%1 (%2)").arg(qs(time, view.time), qs(view.clock.tickName(time))), time.minutes);
    }
    ui::choose(start_, step.notBefore ? step.notBefore->minutes : QVariant());
}

void StepForm::showRows() {
    const Step now = step();
    const View& view = connection_.view();
    const auto isExit = [&](const LandmarkView& one) {
        return one.kind == LandmarkKind::exit && one.place == now.target.place;
    };
    const auto isCharges = [&](const WorkKindView& kind) {
        return kind.work == now.work && kind.effect == Effect::charges;
    };
    form_->setRowVisible(to_, now.goesSomewhere() && now.kind != StepKind::hunt);
    form_->setRowVisible(via_, now.followsRoute());
    form_->setRowVisible(manner_, now.followsRoute());
    offRoad_->setVisible(now.kind == StepKind::march);
    leave_->setVisible(now.kind == StepKind::march && (now.leave || std::ranges::any_of(view.landmarks, isExit)));
    form_->setRowVisible(ticks_, now.kind == StepKind::rest);
    form_->setRowVisible(work_, now.kind == StepKind::work);
    form_->setRowVisible(on_, std::ranges::any_of(view.workKinds, isCharges));
    form_->setRowVisible(contact_, now.kind == StepKind::hunt);
}

void StepForm::showStep(const PawnId& pawn, const Step& step) {
    pawn_ = pawn;
    listChoices(step);
    to_->setTargets(step.goesSomewhere() && step.kind != StepKind::hunt && isComplete(step) ? std::vector{step.target}
                                                                                            : std::vector<Target>{});
    via_->setTargets(step.via);
    forced_->setChecked(step.forced);
    offRoad_->setChecked(step.offRoad);
    leave_->setChecked(step.leave);
    ui::choose(ticks_, step.ticks > 0 ? step.ticks : connection_.view().clock.ticksPerTurn);
    ui::choose(work_, qs(step.work));
    on_->setCurrentIndex(static_cast<int>(step.on));
    showRows();
}

bool StepForm::isComplete(const Step& step) {
    if (step.kind == StepKind::hunt) return static_cast<bool>(step.contact);
    return !step.goesSomewhere() || !step.target.place.empty() || step.target.at != Point{};
}

Step StepForm::step() const {
    const View& view = connection_.view();
    Step step{.kind = static_cast<StepKind>(kind_->currentData().toInt())};
    if (step.goesSomewhere()) step.target = to_->target().value_or(Target{});
    if (step.followsRoute()) {
        step.via = via_->targets();
        step.forced = forced_->isChecked();
        step.offRoad = step.kind == StepKind::march && offRoad_->isChecked();
        step.leave = step.kind == StepKind::march && leave_->isChecked();
    }
    if (step.kind == StepKind::rest) step.ticks = ticks_->currentData().toInt();
    if (step.kind == StepKind::work && work_->count() > 0) {
        const WorkKindView& kind = view.workKinds.at(work_->currentIndex());
        step.work = kind.work;
        step.workName = kind.name;
        if (kind.effect == Effect::charges) step.on = static_cast<Structure>(on_->currentIndex());
    }
    for (const ContactView& contact : view.contacts) {
        if (step.kind != StepKind::hunt || contact.id.text != ui::chosen(contact_)) continue;
        step.contact = contact.id;
        step.target = {{}, {contact.x, contact.y}};
    }
    if (start_->currentIndex() > 0) step.notBefore = Time{start_->currentData().toInt()};
    return step;
}

Target StepForm::nearestStation(Point point) const {
    const Place& nearest = *std::ranges::min_element(connection_.ground()->map->places, {}, [&](const Place& place) {
        return place.station ? distance(place.at, point) : farAway;
    });
    return {nearest.name, nearest.at};
}

void StepForm::aim(const Target& target, bool onTheWay) {
    Step aimed = step();
    const auto& contacts = connection_.view().contacts;
    if (!aimed.goesSomewhere()) return;
    if (aimed.kind == StepKind::hunt) {
        if (contacts.empty()) return;
        aimed.contact = std::ranges::min_element(contacts, {}, [&](const ContactView& one) {
                            return distance({one.x, one.y}, target.at);
                        })->id;
    } else if (aimed.kind == StepKind::rail) {
        aimed.target = nearestStation(target.at);
    } else if (onTheWay) {
        aimed.via.push_back(target);
    } else {
        aimed.target = target;
    }
    showStep(pawn_, aimed);
    emit edited();
}

}  // namespace estafette
