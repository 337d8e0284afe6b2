#include "player-app/kit/sheets/combat_sheet_printer.h"

#include <QCoreApplication>

#include "player-app/kit/sheets/briefing.h"
#include "player-app/kit/sheets/printout.h"
#include "player-app/kit/sheets/scenery_names.h"
#include "player-app/kit/sheets/scenery_painter.h"
#include "player-app/kit/sheets/troop_list.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

class CombatSheetPrinter {
    Q_DECLARE_TR_FUNCTIONS(CombatSheetPrinter)

public:
    CombatSheetPrinter(Printout& out, const View& view, const SectorView& sheet, const QString& reader)
        : view_(view), sheet_(sheet), reader_(reader), otherRules_(!sheet.assisted || sheet.goesByOwnRules()),
          out_(out) {}

    void print(const Ground& ground, const std::vector<Photograph>& photographs) {
        if (sheet_.frame) {
            plan(ground);
            out_.newPage();
        }
        timetable();
        orderOfBattle();
        out_.newPage();
        supply();
        for (const Photograph& photograph : photographs) show(photograph);
    }

private:
    void plan(const Ground& ground) {
        constexpr double sideWidth = 200;
        const Time time = sheet_.time.value_or(view_.time);
        out_.title(tr("%1: combat sheet for %2").arg(qs(sheet_.name), reader_));
        const QString table = qs(sheet_.table.value_or(ClubTable{}).name);
        out_.paragraph(tr("%1, %2. Fought by %3%4. Weather: %5.")
                           .arg(qs(dateOf(time)), tableTime(view_.clock, time),
                                qs(msg("method." + (sheet_.method ? sheet_.method : usualMethod).text)),
                                table.isEmpty() ? table : tr(", on %1").arg(table), qs(sheet_.weather)));
        const QRectF rest = out_.rest();
        const QRectF area = rest.adjusted(0, 4, -sideWidth - 12, -62);
        const PlanLayout layout(sheet_.frame.value_or(Frame{}), area);
        paintPlan(out_.painter(), ground, {sheet_, view_.sides, {}}, layout);
        const auto model = modelOf(*ground.map, sheet_);
        double below = layout.table().bottom() + 20;
        below += paintSceneryKey(out_.painter(), *model, {layout.table().left(), below, layout.table().width(), 0},
                                 Ink::colour);
        out_.writeIn({layout.table().left(), below, layout.table().width(), rest.bottom() - below});
        out_.setTextSize(10);
        out_.paragraph(scaleCaption(sheet_) + ' ' + groundCaption(*ground.map, *model));
        out_.writeIn(
            {rest.right() - sideWidth, layout.table().top() - 10, sideWidth, rest.bottom() - layout.table().top()});
        if (sheet_.phase.value_or(Phase::initiative) != Phase::initiative) {
            out_.heading(tr("The turn in hand"));
            out_.paragraph(whereTheTableIs(view_, sheet_));
            for (const MeleeView& melee : sheet_.melees) out_.paragraph(tr("In melee: %1").arg(qs(melee.text)));
        }
        out_.heading(tr("In command"));
        for (const std::string& chief : sheet_.chiefs) out_.paragraph(qs(chief));
        out_.heading(tr("Figures needed"));
        for (const std::string& line : sheet_.figuresNeeded) out_.paragraph(qs(line));
        out_.heading(tr("Bring"));
        out_.paragraph(thingsToBring(view_, sheet_));
        out_.heading(tr("The plan"));
        out_.paragraph(planLegend());
        out_.paragraph(tr("Draw an arrow for each further move that you plan."));
        out_.setTextSize(11);
    }

    void show(const Photograph& photograph) {
        out_.newPage();
        out_.title(photograph.caption);
        const QImage picture = QImage::fromData(photograph.jpeg, "jpeg");
        const QRectF room = out_.rest();
        out_.painter().drawImage(
            QRectF(room.topLeft(), QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio)), picture);
    }

    void timetable() {
        const auto lines = timetableOf(sheet_, view_.clock);
        out_.heading(tr("Arrival timetable"));
        if (lines.empty()) return out_.paragraph(tr("All your units in this battle start on the table."));
        out_.table({{tr("When"), 1.1}, {tr("Pawn"), 2}, {tr("Units"), 4}, {tr("Where"), 3}});
        for (const QStringList& line : lines) out_.row(line);
    }

    [[nodiscard]] QString whereIs(const TroopView& troop) const {
        if (troop.arrives) return absenceOf(troop);
        if (!troop.at || !sheet_.frame) return qs(troop.state);
        constexpr double inchCm = 2.54;
        const ClubTable table = sheet_.table.value_or(ClubTable{});
        const Frame& frame = *sheet_.frame;
        const Point at = (frame.toTable(*troop.at) + Point{frame.width / 2, frame.depth / 2}) *
                         (table.widthCm / frame.width / (sheet_.inCm ? 1 : inchCm));
        const QString place =
            QString("%1 (%2, %3)").arg(qs(squareOf(frame, table, *troop.at)), qs(qRound(at.x)), qs(qRound(at.y)));
        return troop.state.empty() ? place : place + ", " + qs(troop.state);
    }

    /// Each column is as wide as it needs to be, up to a point.
    [[nodiscard]] std::vector<Printout::Column> ownColumns() const {
        constexpr qsizetype widest = 26;
        std::vector<Printout::Column> columns{{tr("No."), 4}, {tr("Unit"), widest}};
        for (std::size_t i = 0; i < sheet_.ownRules->columns.size(); ++i) {
            qsizetype letters = qs(sheet_.ownRules->columns[i]).size();
            for (const ContingentView& one : sheet_.contingents) {
                for (const TroopView& troop : one.troops) letters = std::max(letters, qs(troop.cells.at(i)).size());
            }
            columns.push_back({qs(sheet_.ownRules->columns[i]), static_cast<double>(std::min(letters, widest) + 2)});
        }
        columns.push_back({tr("Square"), 20});
        return columns;
    }

    [[nodiscard]] QStringList cellsOf(const TroopView& troop) const {
        QStringList cells{numberOf(troop), qs(troop.shownName())};
        if (sheet_.goesByOwnRules()) {
            for (const std::string& cell : troop.cells) cells.append(qs(cell));
            return cells << whereIs(troop);
        }
        if (!troop.particulars.empty()) cells.back() += '\n' + qs(troop.particulars);
        const bool ranged = troop.range > 0 && !otherRules_;
        return cells << qs(troop.kind) << qs(troop.stands) << tr("%1 of %2").arg(troop.bp).arg(troop.fullBp)
                     << (troop.fatigue > 0 ? qs(troop.fatigue) : QString())
                     << (ranged ? tr("%1, %2 in").arg(qs(troop.weapon), QLocale().toString(troop.range))
                                : qs(troop.weapon))
                     << whereIs(troop);
    }

    void orderOfBattle() {
        out_.heading(tr("Order of battle, with each pawn's units in their order of march"));
        if (sheet_.frame) {
            out_.paragraph(
                sheet_.inCm
                    ? tr("After each square are the centimetres from the table's left edge and from its near edge.")
                    : tr("After each square are the inches from the table's left edge and from its near edge."));
        }
        sheet_.goesByOwnRules() ? out_.table(ownColumns())
                                : out_.table({{tr("No."), 0.4},
                                              {tr("Unit"), 3.4},
                                              {tr("Kind"), 1.5},
                                              {tr("Stands"), 0.7},
                                              {tr("BP"), 0.7},
                                              {tr("Fatigue"), 0.8},
                                              {tr("Weapon"), 2.1},
                                              {tr("Square"), 2.2}});
        for (const ContingentView& one : sheet_.contingents) {
            out_.band(one.retreatBy.empty() ? headingOf(one)
                                            : tr("%1. Line of retreat: %2").arg(headingOf(one), qs(one.retreatBy)));
            for (const TroopView& troop : one.troops) out_.row(cellsOf(troop));
        }
    }

    /// Those already spent are struck through.
    void boxes(const QRectF& cell, int left, int all) {
        const double pitch = std::min(17.0, cell.width() / std::max(1, all));
        QPainter& painter = out_.painter();
        painter.setPen(QPen(Qt::black, 0.7));
        for (int i = 0; i < all; ++i) {
            painter.setBrush(i < all - left ? QBrush(Qt::darkGray) : QBrush(Qt::NoBrush));
            painter.drawRect(QRectF(cell.left() + i * pitch, cell.center().y() - 6, pitch * 0.72, 12));
        }
    }

    void supply() {
        out_.title(tr("Supply sheet for %1").arg(reader_));
        out_.paragraph(
            !view_.has(Capability::supply)
                ? tr("Keep this from the enemy. Tick losses, and give the sheet to the umpire. No ammunition is "
                     "counted.")
                : tr("Keep this from the enemy. Tick one box for each shot; dark ones are spent. A unit with none left "
                     "cannot fire until a caisson reaches it. Tick losses too, and give the sheet to the umpire."));
        out_.table({{tr("No."), 0.4},
                    {tr("Unit"), 3.6},
                    {!view_.has(Capability::supply) ? QString() : tr("Ammunition"), 3},
                    {sheet_.goesByOwnRules() ? tr("Lost: %1").arg(qs(sheet_.ownRules->points))
                     : otherRules_           ? tr("Stands lost")
                                             : tr("BP lost"),
                     2.6}});
        for (const ContingentView& one : sheet_.contingents) {
            out_.band(qs(one.name));
            for (const TroopView& troop : one.troops) {
                const auto cells = out_.row({numberOf(troop), qs(troop.shownName()),
                                             troop.range > 0 || troop.boxes == 0 ? QString() : tr("no firearms")},
                                            19);
                if (troop.range > 0) boxes(cells[2], troop.ammunition, troop.boxes);
                boxes(cells[3], otherRules_ ? troop.otherStands : troop.bp,
                      otherRules_ ? troop.otherStands : troop.fullBp);
            }
        }
    }

    const View& view_;
    const SectorView& sheet_;
    QString reader_;
    bool otherRules_;
    Printout& out_;
};

}  // namespace

void printCombatSheet(QIODevice& device, const Ground& ground, const View& view, const SectorView& sheet,
                      const QString& reader, const std::vector<Photograph>& photographs) {
    Printout out(device, QPageLayout::Landscape, qs(sheet.name), combatFooter(view, sheet, reader));
    addCombatSheet(out, ground, view, sheet, reader, photographs);
}

void addCombatSheet(Printout& out, const Ground& ground, const View& view, const SectorView& sheet,
                    const QString& reader, const std::vector<Photograph>& photographs) {
    CombatSheetPrinter(out, view, sheet, reader).print(ground, photographs);
}

QString combatFooter(const View& view, const SectorView& sheet, const QString& reader) {
    return QObject::tr("%1. For %2 only. %3")
        .arg(qs(sheet.name), reader, !sheet.assisted ? QString() : qs(view.chartsNotice));
}

QString thingsToBring(const View& view, const SectorView& sheet) {
    if (sheet.goesByOwnRules()) return qs(sheet.ownRules->bring);
    if (view.idiom.isPlain())
        return QObject::tr("Your figures, a tape measure, dice, your order sheet, and these sheets.");
    return QObject::tr(
        "Your figures, a tape measure, your badge, a d10 and a d30, an angle gauge, your order sheet, and these "
        "sheets.");
}

}  // namespace estafette
