#include "referee-app/printing/turn_pack.h"

#include <ranges>

#include "core/knowledge/brief.h"
#include "player-app/common/qt_text.h"
#include "player-app/map/map_painter.h"
#include "player-app/table/sheet_printer.h"
#include "player-app/table/troop_list.h"

namespace estafette {
namespace {

QString readerOf(const View& view) {
    return qs(view.findGeneral(view.seat)->name);
}

QString packFooter(const View& view) {
    return QObject::tr("For %1 only. %2, %3.").arg(readerOf(view), qs(view.title), momentOf(view));
}

void addLetters(Printout& out, const TurnPack& pack) {
    const View& view = pack.view;
    out.heading(QObject::tr("New letters"));
    if (pack.lettersRead >= view.inbox.size()) return out.paragraph(QObject::tr("None."));
    for (const LetterView& letter : view.inbox | std::views::drop(pack.lettersRead)) {
        const QString heading =
            letter.captured == true
                ? QObject::tr("Taken from an enemy courier: %1 to %2. Written at %3, received at %4.")
                : QObject::tr("%1 to %2. Written at %3, received at %4.");
        out.paragraph(heading.arg(qs(letter.fromName), qs(letter.toName), qs(letter.sent, view.time),
                                  qs(letter.received.value_or(view.time), view.time)),
                      true);
        out.paragraph(qs(letter.text));
    }
}

void addStaffNotes(Printout& out, const View& view) {
    const Time since = view.clock.turnAt(view.clock.after(view.time, -1)).start;
    QStringList lines;
    for (const EntryView& entry : view.journal) {
        if (entry.time >= since) lines.append(qs(entry.time, view.time) + "  " + qs(entry.text));
    }
    for (const TrainView& train : view.trains) {
        if (train.state == TrainState::done) continue;
        lines.append(
            QObject::tr("Train to %1, leaving at %2 and unloaded at %3: %4")
                .arg(qs(train.to), qs(train.leaves, view.time), qs(train.unloaded, view.time), qs(train.cargo)));
    }
    for (const WorkView& work : view.works) {
        if (!work.done && !work.abandoned) lines.append(labelled(capitalised(qs(work.name)), qs(work.odds)));
    }
    if (!lines.isEmpty()) out.heading(QObject::tr("Journal"));
    out.paragraph(lines.join('\n'));
    if (!view.report) return;
    out.heading(QObject::tr("Your report to %1: strike out, or add, what you like")
                    .arg(qs(view.findGeneral(view.report->to)->name)));
    out.paragraph(qs(view.report->text.value_or(view.report->draft)));
}

void addFriends(Printout& out, const Map& map, const View& view) {
    QStringList lines;
    for (const FriendView& other : view.friends) {
        lines.append(QObject::tr("%1: %2 (%3)")
                         .arg(qs(other.name), qs(map.describe({other.x, other.y})), qs(other.seen, view.time)));
    }
    if (!lines.isEmpty()) out.heading(QObject::tr("Friends, as last heard of"));
    out.paragraph(lines.join("; "));
}

void addOrderSheet(Printout& out, const View& view) {
    out.title(QObject::tr("Order sheet of %1: %2").arg(readerOf(view), momentOf(view)));
    out.paragraph(
        QObject::tr("A pawn with no new order keeps its old one. You may write: march to a place (by way of "
                    "others, forced, or off road), rest, go by rail, work, scout or hunt; and when to start."));
    if (!view.pawns.empty())
        out.table({{QObject::tr("Pawn"), 2.4},
                   {QObject::tr("Its order now"), 2},
                   {QObject::tr("New order"), 4},
                   {QObject::tr("On contact"), 1}});
    for (const PawnView& pawn : view.pawns) {
        const QString order = qs(!pawn.awaited.empty() ? pawn.awaited : pawn.order.empty() ? pawn.doing : pawn.order);
        out.row({qs(pawn.name) + '\n' + labelled(qs(pawn.where), qs(pawn.strength)),
                 capitalised(order).left(300),
                 {},
                 QObject::tr("☐ attack\n☐ hold\n☐ withdraw")},
                52);
    }
    QStringList colleagues;
    for (const GeneralView& general : view.generals) {
        if (general.seat && general.id != view.seat) colleagues.append(qs(general.name));
    }
    if (colleagues.isEmpty()) return;
    out.heading(QObject::tr("Letters"));
    out.paragraph(QObject::tr("You may write to: %1.").arg(colleagues.join(", ")));
    out.table({{QObject::tr("To"), 1.4}, {QObject::tr("Words"), 7}, {QObject::tr("Two couriers"), 1}});
    do {
        out.row({{}, {}, "☐"}, 56);
    } while (out.rest().height() > 56);
}

}  // namespace

QString momentOf(const View& view) {
    return qs(dateOf(view.time)) + ", " + tableTime(view.clock, view.time);
}

Box theatreOf(const View& view, Km margin) {
    Line points;
    for (const PawnView& pawn : view.pawns) points.push_back({pawn.x, pawn.y});
    for (const ContactView& contact : view.contacts) points.push_back({contact.x, contact.y});
    for (const GeneralView& general : view.generals) {
        if (!view.seat || general.id == view.seat || general.subordinate) points.push_back({general.x, general.y});
    }
    return boxOf(points.empty() ? Line{Point{}} : points).grown(margin);
}

void addMap(Printout& out, const Sheet& ground, const View& view) {
    const QRectF area = out.rest();
    const Box box = theatreOf(view, view.seat ? 14 : 4);
    const double scale = std::min(area.width() / (box.high.x - box.low.x), area.height() / (box.high.y - box.low.y));
    QPainter& painter = out.painter();
    painter.save();
    painter.translate(area.topLeft());
    paintMap(painter, ground, {view}, {between(box.low, box.high, 0.5), scale, area.size()});
    painter.restore();
}

void startSheet(Printout& out, const QString& footer) {
    out.setFooter(QObject::tr("This side is blank."));
    if (out.pages() % 2 == 1) out.newPage();
    out.setFooter(footer);
    out.newPage();
}

void addSituation(Printout& out, const Sheet& ground, const TurnPack& pack) {
    const View& view = pack.view;
    out.title(QObject::tr("%1: %2").arg(readerOf(view), momentOf(view)));
    QStringList skies;
    for (const std::string& sky : view.skies) skies.append(qs(sky));
    out.paragraph(QObject::tr("Weather: %1. Solid blocks are yours, hollow ones friends as last heard of, and black "
                              "discs the enemy.")
                      .arg(skies.join("; ")));
    addMap(out, ground, view);
    out.newPage();
    if (view.verdict) out.heading(qs(view.verdict->text));
    for (const BriefItem& item : catchUpBrief(view, false)) {
        out.paragraph(qs(item.lead), true);
        out.paragraph(qs(item.text));
    }
    if (pack.lettersRead == 0 && !view.briefing.empty()) {
        out.heading(QObject::tr("Briefing"));
        out.paragraph(qs(view.briefing));
        if (!view.oneOff) out.paragraph(qs(view.terms));
        for (const LandmarkView& landmark : view.landmarks) out.paragraph(qs(landmark.text));
    }
    addLetters(out, pack);
    addStaffNotes(out, view);
    addFriends(out, *ground.map, view);
}

void printTurnPacks(QIODevice& device, const Sheet& ground, const std::vector<TurnPack>& packs) {
    if (packs.empty()) return;
    Printout out(device, QPageLayout::Landscape, QObject::tr("Turn packs"), packFooter(packs.front().view));
    for (const TurnPack& pack : packs) {
        const View& view = pack.view;
        if (&pack != &packs.front()) startSheet(out, packFooter(view));
        addSituation(out, ground, pack);
        if (!view.over && !view.oneOff) {
            out.newPage();
            addOrderSheet(out, view);
        }
        for (const BattleView& battle : view.battles) {
            for (const SectorView& sheet : battle.sectors) {
                if (!sheet.handedOut) continue;
                out.setFooter(combatFooter(view, sheet, readerOf(view)));
                out.newPage();
                addCombatSheet(out, ground, view, sheet, readerOf(view));
            }
        }
    }
}

}  // namespace estafette
