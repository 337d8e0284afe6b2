#include "referee-app/printing/night_copy.h"

#include <QCoreApplication>

#include "player-app/kit/sheets/briefing.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

class NightPrinter {
    Q_DECLARE_TR_FUNCTIONS(NightPrinter)

public:
    NightPrinter(QIODevice& device, const Ground& ground, const NightCopy& game)
        : ground_(ground), game_(game), view_(game.truth),
          footer_(tr("For the umpire only. %1, %2.").arg(qs(view_.title), momentOf(view_))),
          out_(device, QPageLayout::Landscape, qs(view_.title), footer_) {}

    void print(const PrintProgress& progress) {
        front();
        tables();
        out_.setFooter(footer_);
        out_.newPage();
        out_.title(tr("The true map"));
        addMap(out_, ground_, view_);
        out_.newPage();
        troops();
        generals();
        couriers();
        staffWork();
        for (int i = 0; i < std::ssize(game_.seats); ++i) {
            progress(i, static_cast<int>(game_.seats.size()));
            seat(game_.seats[i]);
        }
    }

private:
    void front() {
        out_.title(tr("%1, as it stood at %2").arg(qs(view_.title), momentOf(view_)));
        out_.paragraph(tr("These pages hold every secret: the tables' layouts, the true map, every unit and order, the "
                          "couriers on the road, and then what each general knows."),
                       true);
        out_.heading(tr("To carry on"));
        out_.paragraph(
            tr("Open the first of these files in the referee app. Any of the others will do in its place, on "
               "any machine, with the same seat cards."));
        out_.paragraph(game_.files.join('\n'));
        out_.paragraph(tr("You need print these pages only if you must go on without a computer."));
        out_.paragraph(tr("Seal on the dice: %1").arg(game_.seal));
        out_.heading(tr("Weather"));
        for (const std::string& sky : view_.skies) out_.paragraph(capitalised(qs(sky)));
        out_.heading(tr("Battles"));
        for (const BattleReport& past : view_.fought) out_.paragraph(labelled(qs(past.name), qs(past.outcome)));
        for (const BattleView& battle : view_.battles) {
            for (const SectorView& sector : battle.sectors) {
                out_.paragraph(qs(sector.name) + ". " + whereTheTableIs(view_, sector));
                if (sector.play && !sector.play->objection.empty())
                    out_.paragraph(tr("Still to be settled: %1").arg(qs(sector.play->objection)));
                for (const MeleeView& melee : sector.melees) out_.paragraph(tr("In melee: %1").arg(qs(melee.text)));
            }
        }
        out_.paragraph(
            view_.battles.empty()
                ? tr("None is open.")
                : tr("Before a table is cleared, have its players put the plan right and photograph the table, from "
                     "their phones. Then close for the night again, and these pages will have both."));
        if (!view_.standing || !view_.has(Capability::marches)) return;
        out_.heading(tr("If it ended now"));
        out_.paragraph(qs(view_.standing->text));
    }

    void tables() {
        for (const BattleView& battle : view_.battles) {
            for (const SectorView& sector : battle.sectors) {
                out_.setFooter(combatFooter(view_, sector, tr("the umpire")));
                out_.newPage();
                const auto taken = game_.photographs.find({battle.id, sector.number.value_or(0)});
                addCombatSheet(out_, ground_, view_, sector, tr("the umpire"),
                               taken == game_.photographs.end() ? std::vector<Photograph>{} : taken->second);
            }
        }
    }

    [[nodiscard]] static QString kilometres(Km x, Km y) {
        return tr("%L1 km east, %L2 km north").arg(shownDistance(x), 0, 'f', 1).arg(shownDistance(y), 0, 'f', 1);
    }

    void troops() {
        out_.heading(tr("Troops"));
        out_.table({{tr("Unit"), 4},
                    {tr("Kind"), 3},
                    {tr("Men"), 0.8},
                    {tr("BP"), 1},
                    {tr("Fatigue"), 0.8},
                    {tr("Ammunition"), 1},
                    {tr("Rations"), 1}});
        for (const PawnView& pawn : view_.pawns) {
            out_.band(tr("%1, under %2, at %3 (%4). Marched today: %5 TT. Order: %6.")
                          .arg(qs(pawn.name), qs(view_.findGeneral(pawn.seat)->name), qs(pawn.where),
                               kilometres(pawn.x, pawn.y), qs(pawn.marchedToday),
                               pawn.order.empty() ? tr("none") : qs(pawn.order).left(2000)));
            for (const UnitView& unit : pawn.units) {
                out_.row({qs(unit.name), qs(unit.particulars.empty() ? unit.kind : unit.kind + "; " + unit.particulars),
                          qs(unit.men), tr("%1 of %2").arg(unit.bp).arg(unit.fullBp), qs(unit.fatigue),
                          qs(unit.ammunition), unit.hungry ? tr("hungry") : qs(unit.rations)});
            }
        }
        if (!view_.toCome.empty()) out_.heading(tr("Still to come"));
        for (const EntryView& arrival : view_.toCome) out_.paragraph(qs(when(arrival.time)) + "  " + qs(arrival.text));
    }

    void generals() {
        out_.heading(tr("Generals"));
        out_.table({{tr("General"), 3}, {tr("Rides with"), 3}, {tr("At"), 4}});
        for (const GeneralView& general : view_.generals) {
            const PawnView* with = view_.findPawn(general.with);
            out_.row({titleOf(general), with ? qs(with->name) : tr("nobody"),
                      qs(ground_.map->describe({general.x, general.y}))});
        }
    }

    void couriers() {
        out_.heading(tr("Couriers on the road"));
        for (const CourierView& courier : view_.couriers) {
            if (!courier.riding) continue;
            out_.paragraph(tr("%1 to %2, due at %3. %4.")
                               .arg(qs(courier.from), qs(courier.to), qs(courier.due, view_.time), qs(courier.fate)),
                           true);
            out_.paragraph(qs(courier.text));
        }
        if (std::ranges::none_of(view_.couriers, &CourierView::riding)) out_.paragraph(tr("None."));
    }

    void staffWork() {
        if (view_.stations.size() + view_.trains.size() + view_.works.size() + view_.sites.size() > 0)
            out_.heading(view_.has(Capability::rail) ? tr("Railways and works") : tr("Works"));
        for (const StationView& station : view_.stations) {
            out_.paragraph(
                tr("Trains of %1 at %2: %3.")
                    .arg(qs(view_.sides.at(view_.sideIndex(station.side)).name), qs(station.name), qs(station.trains)));
        }
        for (const auto* trains : {&view_.trains, &view_.empties}) {
            for (const TrainView& train : *trains) {
                if (train.state == TrainState::done) continue;
                out_.paragraph(tr("%1, from %2 at %3, unloaded at %4 at %5: %6.")
                                   .arg(qs(train.name), qs(train.from), qs(train.leaves, view_.time), qs(train.to),
                                        qs(train.unloaded, view_.time), qs(train.cargo)));
            }
        }
        for (const WorkView& work : view_.works) {
            if (work.done || work.abandoned) continue;
            out_.paragraph(
                tr("%1: %2 TT done, and the secret die is %3. %4")
                    .arg(capitalised(qs(work.name)), qs(work.ticks), qs(work.roll.value_or(0)), qs(work.odds)));
        }
        for (const SiteView& site : view_.sites) out_.paragraph(capitalised(qs(site.text)));
        if (!view_.landmarks.empty()) out_.heading(tr("Objectives, depots and fortresses"));
        for (const LandmarkView& landmark : view_.landmarks) out_.paragraph(qs(landmark.text));
    }

    /// With the letters of the last day.
    void seat(const View& his) {
        const auto old = std::ranges::count_if(
            his.inbox, [&](const DispatchView& letter) { return letter.received < his.time.plus(-minutesPerDay); });
        out_.newSheet(tr("What %1 knows: these pages may be handed to him.").arg(qs(his.findGeneral(his.seat)->name)));
        addSituation(out_, ground_, {his, static_cast<std::size_t>(old)});
    }

    const Ground& ground_;
    const NightCopy& game_;
    const View& view_;
    QString footer_;
    Printout out_;
};

}  // namespace

void printNightCopy(QIODevice& device, const Ground& ground, const NightCopy& game, const PrintProgress& progress) {
    NightPrinter(device, ground, game).print(progress);
}

}  // namespace estafette
