#include "referee-app/tables/phase_forms.h"

#include <QDoubleSpinBox>
#include <QGridLayout>

#include <QBoxLayout>
#include <QCoreApplication>
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

QCheckBox* tickBox(const QString& text, const char* name) {
    return ui::named(new QCheckBox(text), name);
}

QComboBox* coverChoice(const char* name) {
    QComboBox* box = ui::choice(name);
    box->addItems({QObject::tr("In the open"), QObject::tr("In cover"), QObject::tr("In fieldworks")});
    return box;
}

void showCover(QComboBox& box, const TroopView* target) {
    box.setCurrentIndex(!target || !target->cover ? 0 : target->works ? 2 : 1);
}

QWidget* inAColumn(QWidget* form, std::initializer_list<QWidget*> widgets) {
    form->setLayout(ui::column(widgets));
    form->layout()->setContentsMargins(0, 0, 0, 0);
    return form;
}

class MoveForm : public PhaseForm {
    Q_DECLARE_TR_FUNCTIONS(MoveForm)

public:
    explicit MoveForm(const Table& table) : PhaseForm(table) {
        ui::Choices formations{{tr("Keeps its formation"), {}}};
        for (const std::string& name : namesOf<Formation>())
            formations.emplace_back(tr("Changes to %1").arg(qs(msg("formation." + name))), qs(name));
        ui::offer(formation_, formations);
        cover_->addItems({tr("Keeps its cover if it stands"), tr("Ends in cover"), tr("Ends in the open")});
        const auto go = [this](const QString& text, const char* heading) {
            return ui::button(text, heading, [this, heading] { order(heading); });
        };
        moves_ =
            ui::boxed(ui::column({ui::boxed(ui::row({formation_, atEnd_})), ui::boxed(ui::row({rough_, road_, cover_})),
                                  ui::boxed(ui::row({go(tr("&Advances"), "forward"), go(tr("Goes bac&k"), "back"),
                                                     go(tr("&Stands"), "nowhere")}))}));
        const auto charge = [this](const QString& text, const char* name, bool flank) {
            return ui::button(text, name, [this, flank] {
                emit asked(table_.command("charge")
                               .set("unit", actor_)
                               .set("target", target_)
                               .set("flank", flank)
                               .set("cover", targetCover_->currentIndex() > 0)
                               .set("works", targetCover_->currentIndex() > 1));
            });
        };
        charges_ = ui::boxed(ui::row({charge(tr("Charges the front"), "charge", false),
                                      charge(tr("Flank or rear"), "charge-flank", true), targetCover_}));
        inAColumn(this, {who_, moves_, charges_});
    }

    void showPicked(const SectorView& /*sector*/, const Picked& picked) override {
        units_ = picked.units;
        actor_ = picked.actor ? picked.actor->name : "";
        target_ = picked.target ? picked.target->name : "";
        moves_->setEnabled(!units_.empty());
        charges_->setEnabled(picked.actor && picked.target);
        for (QCheckBox* box : {atEnd_, rough_, road_}) box->setChecked(false);
        cover_->setCurrentIndex(0);
        showCover(*targetCover_, picked.target);
        formation_->setCurrentIndex(0);
        who_->setText(
            picked.actor && picked.target
                ? tr("%1 against %2. A charge goes straight, and halts an inch short.").arg(qs(actor_), qs(target_))
            : picked.actor    ? tr("%1. To charge, now click its target.").arg(qs(actor_))
            : !units_.empty() ? tr("%1 units.").arg(units_.size())
                              : tr("Click a unit, or a pawn for all its units, to note a move or see its allowance. "
                                   "You need not enter every move."));
    }

private:
    void order(const char* heading) {
        emit asked(table_.command("move")
                       .set("units", Node::list({units_.begin(), units_.end()}))
                       .set("heading", heading)
                       .set("formation", formation_->currentIndex() > 0 ? Node(ui::chosen(formation_)) : Node())
                       .set("at_end", atEnd_->isChecked())
                       .set("rough", rough_->isChecked())
                       .set("road", road_->isChecked())
                       .set("cover", cover_->currentIndex() > 0 ? Node(cover_->currentIndex() == 1) : Node()));
    }

    QLabel* who_ = ui::paragraph();
    QComboBox* formation_ = ui::choice("formation");
    QCheckBox* atEnd_ = tickBox(tr("at the end"), "at-end");
    QCheckBox* rough_ = tickBox(tr("Rough ground"), "rough");
    QCheckBox* road_ = tickBox(tr("On a road"), "road");
    QComboBox* cover_ = ui::choice("ends-in-cover");
    QComboBox* targetCover_ = coverChoice("charged-cover");
    QWidget* moves_;
    QWidget* charges_;
    std::vector<std::string> units_;
    std::string actor_;
    std::string target_;
};

class FireForm : public PhaseForm {
    Q_DECLARE_TR_FUNCTIONS(FireForm)

public:
    explicit FireForm(const Table& table) : PhaseForm(table) {
        ui::Choices rows;
        for (const std::string& name : namesOf<Activity>())
            rows.emplace_back(tr("Target is %1").arg(qs(msg("activity." + name))), qs(name));
        ui::offer(activity_, rows);
        ui::Choices faces{{tr("Keep the best die"), {}}};
        for (int face = 0; face < d10; ++face) faces.emplace_back(tr("Keep the %1").arg(face), qs(face));
        ui::offer(keep_, faces);
        options_ = ui::boxed(ui::column(
            {ui::boxed(ui::row({activity_, cover_, keep_})), ui::boxed(ui::row({flank_, column_, moved_}))}));
        inAColumn(this, {who_, options_, aim_, ui::boxed(ui::row({short_, long_}))});
        for (const QCheckBox* box : {flank_, column_, moved_})
            connect(box, &QCheckBox::clicked, this, &FireForm::showAim);
        for (const QComboBox* box : {activity_, cover_}) connect(box, &QComboBox::activated, this, &FireForm::showAim);
    }

    void showPicked(const SectorView& /*sector*/, const Picked& picked) override {
        const bool both = picked.actor && picked.target;
        for (QWidget* widget : std::initializer_list<QWidget*>{options_, short_, long_}) widget->setEnabled(both);
        who_->setText(both ? tr("%1 at %2. Now click the range.").arg(qs(picked.actor->name), qs(picked.target->name))
                      : picked.actor ? tr("%1 fires. Now click its target.").arg(qs(picked.actor->name))
                                     : tr("Click the firer, then its target, then the range."));
        range_ = picked.actor ? picked.actor->range : 0;
        shortRange_ = picked.actor ? picked.actor->shortRange : 0;
        short_->setText(range_ > 0 ? tr("&Short: to %1 inches").arg(shortRange_) : tr("&Short range"));
        long_->setText(range_ > 0 ? tr("&Long: to %1 inches").arg(range_) : tr("&Long range"));
        aim_->clear();
        if (!both) return;
        long_->setEnabled(range_ > shortRange_);
        firer_ = picked.actor->name;
        target_ = picked.target->name;
        ui::choose(activity_, qs(nameOf(picked.target->activity)));
        keep_->setCurrentIndex(0);
        showCover(*cover_, picked.target);
        column_->setChecked(picked.target->formation == Formation::march);
        moved_->setChecked(picked.actor->moved);
        flank_->setChecked(false);
        showAim();
    }

private:
    [[nodiscard]] Node shot(const char* verb, Inches inches) const {
        return table_.command(verb)
            .set("firer", firer_)
            .set("target", target_)
            .set("inches", inches)
            .set("activity", ui::chosen(activity_))
            .set("cover", cover_->currentIndex() > 0)
            .set("works", cover_->currentIndex() > 1)
            .set("flank", flank_->isChecked())
            .set("column", column_->isChecked())
            .set("moved", moved_->isChecked())
            .set("keep", keep_->currentIndex() > 0 ? Node(keep_->currentData().toInt()) : Node());
    }

    void showAim() {
        const Node answer = table_.umpire.ask(shot("aim", shortRange_));
        const int longRange = table_.umpire.campaign().host().rules().charts.modifiers.longRange;
        aim_->setText(answer["ok"].isTrue() ? tr("%1 Long range is %2.").arg(qs(answer["text"].text), qs(longRange))
                                            : qs(refusalIn(answer)));
    }

    QLabel* who_ = ui::paragraph();
    QComboBox* activity_ = ui::choice("activity");
    QComboBox* keep_ = ui::choice("keep");
    QCheckBox* moved_ = tickBox(tr("Firer moved"), "firer-moved");
    QComboBox* cover_ = coverChoice("in-cover");
    QCheckBox* flank_ = tickBox(tr("Flank or rear"), "in-flank");
    QCheckBox* column_ = tickBox(tr("March column"), "in-column");
    QLabel* aim_ = ui::named(ui::hint(), "aim");
    QPushButton* short_ = ui::mainButton({}, "short-range", [this] { emit asked(shot("fire", shortRange_)); });
    QPushButton* long_ = ui::mainButton({}, "long-range", [this] { emit asked(shot("fire", range_)); });
    QWidget* options_;
    std::string firer_;
    std::string target_;
    Inches range_ = 0;
    Inches shortRange_ = 0;
};

class MeleeForm : public PhaseForm {
    Q_DECLARE_TR_FUNCTIONS(MeleeForm)

public:
    explicit MeleeForm(const Table& table) : PhaseForm(table) {
        melees_->setMaximumHeight(110);
        inAColumn(this, {melees_, pursue_, fight_});
    }

    void showPicked(const SectorView& sector, const Picked& /*picked*/) override {
        melees_->refill([&] {
            for (const MeleeView& melee : sector.melees) {
                if (!melee.fought) melees_->add(qs(melee.unit), {qs(melee.text)});
            }
        });
        if (!melees_->currentItem()) melees_->setCurrentItem(melees_->topLevelItem(0));
        fight_->setEnabled(melees_->currentItem() != nullptr);
    }

private:
    ui::List* melees_ = ui::named(new ui::List({}, tr("No melee is left to fight in this turn.")), "melees");
    QCheckBox* pursue_ = tickBox(tr("Cavalry that wins pursues even if it is held"), "pursue");
    QPushButton* fight_ = ui::mainButton(MeleeForm::tr("&Fight this round"), "fight", [this] {
        emit asked(table_.command("melee")
                       .set("unit", melees_->currentKey().toStdString())
                       .set("pursue", pursue_->isChecked()));
    });
};

class RallyForm : public PhaseForm {
    Q_DECLARE_TR_FUNCTIONS(RallyForm)

public:
    explicit RallyForm(const Table& table) : PhaseForm(table) { inAColumn(this, {who_, rally_, rebuild_, resupply_}); }

    void showPicked(const SectorView& /*sector*/, const Picked& picked) override {
        const TroopView* troop = picked.target ? picked.target : picked.actor;
        unit_ = troop ? troop->name : "";
        who_->setText(troop ? qs(unit_) : tr("Click a unit that is running, has BP to rebuild, or needs ammunition."));
        rally_->setEnabled(troop && !troop->steady && troop->bp > 0);
        rebuild_->setEnabled(troop && troop->mayRebuild);
        resupply_->setEnabled(troop && troop->ammunition < troop->boxes);
    }

private:
    QPushButton* verb(const QString& text, const char* name) {
        return ui::button(text, name, [this, name] { emit asked(table_.command(name).set("unit", unit_)); });
    }

    QLabel* who_ = ui::paragraph();
    QPushButton* rally_ = verb(tr("Its commander has reached it: r&ally"), "rally");
    QPushButton* rebuild_ = verb(tr("It is at rest and out of range: rebui&ld"), "rebuild");
    QPushButton* resupply_ = verb(tr("A cai&sson has reached it"), "resupply");
    std::string unit_;
};

}  // namespace

PhaseForm* moveForm(const Table& table) {
    return new MoveForm(table);
}
PhaseForm* fireForm(const Table& table) {
    return new FireForm(table);
}
PhaseForm* meleeForm(const Table& table) {
    return new MeleeForm(table);
}
PhaseForm* rallyForm(const Table& table) {
    return new RallyForm(table);
}

}  // namespace estafette
