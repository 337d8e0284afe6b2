#include "referee-app/printing/turn_pack.h"

#include <QRegularExpression>
#include <ranges>

#include "core/seat/knowledge/brief.h"
#include "player-app/kit/map/map_painter.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/sheets/troop_list.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

QString readerOf(const View& view) {
    return qs(view.findGeneral(view.seat)->name);
}

QString packFooter(const View& view) {
    return QObject::tr("For %1 only. %2, %3.").arg(readerOf(view), qs(view.title), momentOf(view));
}

/// Nothing, if it has no rows.
void addTable(Printout& out, const QString& heading, std::vector<Printout::Column> columns,
              const std::vector<QStringList>& rows) {
    if (rows.empty()) return;
    out.heading(heading);
    out.table(std::move(columns));
    for (const QStringList& row : rows) out.row(row);
}

void addLetters(Printout& out, const TurnPack& pack) {
    const View& view = pack.view;
    out.heading(QObject::tr("New letters"));
    if (pack.lettersRead >= view.inbox.size()) return out.paragraph(QObject::tr("None."));
    for (const DispatchView& letter : view.inbox | std::views::drop(pack.lettersRead)) {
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
    std::vector<QStringList> rows;
    for (const EntryView& entry : view.journal) {
        if (entry.time >= since) rows.push_back({qs(entry.time, view.time), qs(entry.text)});
    }
    for (const TrainView& train : view.trains) {
        if (train.state == TrainState::done) continue;
        rows.push_back(
            {{},
             QObject::tr("Train to %1, leaving at %2 and unloaded at %3: %4")
                 .arg(qs(train.to), qs(train.leaves, view.time), qs(train.unloaded, view.time), qs(train.cargo))});
    }
    for (const WorkView& work : view.works) {
        if (!work.done && !work.abandoned) rows.push_back({{}, labelled(capitalised(qs(work.name)), qs(work.odds))});
    }
    addTable(out, QObject::tr("Journal"), {{QObject::tr("When"), 1}, {QObject::tr("What"), 6}}, rows);
    if (!view.report) return;
    out.heading(QObject::tr("Your report to %1: strike out, or add, what you like")
                    .arg(qs(view.findGeneral(view.report->to)->name)));
    out.paragraph(qs(view.report->text.value_or(view.report->draft)));
}

void addTroops(Printout& out, const View& view) {
    std::vector<QStringList> rows;
    rows.reserve(view.pawns.size());
    for (const PawnView& pawn : view.pawns) {
        const QString duty = pawn.engaged && pawn.stance == Stance::none
                                 ? QObject::tr("Engaged: choose attack, hold or withdraw")
                                 : capitalised(qs(pawn.doing));
        rows.push_back(
            {qs(pawn.name), qs(pawn.where), capitalised(qs(pawn.condition)), capitalised(qs(pawn.supply)), duty});
    }
    addTable(out, QObject::tr("Your troops"),
             {{QObject::tr("Pawn"), 2},
              {QObject::tr("Where"), 2},
              {QObject::tr("State"), 1},
              {QObject::tr("Supply"), 2},
              {QObject::tr("Doing"), 2.5}},
             rows);
}

void addEnemy(Printout& out, const View& view) {
    std::vector<ContactView> contacts = view.contacts;
    std::ranges::stable_sort(contacts, std::greater(), &ContactView::seen);
    std::vector<QStringList> rows;
    rows.reserve(contacts.size());
    for (const ContactView& contact : contacts)
        rows.push_back({qs(contact.seen, view.time), qs(contact.where), capitalised(qs(contact.note))});
    if (rows.empty() && view.has(Capability::marches)) rows.push_back({{}, QObject::tr("None is known."), {}});
    addTable(out, QObject::tr("The enemy"),
             {{QObject::tr("Seen"), 1}, {QObject::tr("Where"), 3}, {QObject::tr("What"), 3}}, rows);
}

/// A row for each general's pawns that were heard of together.
void addFriends(Printout& out, const Map& map, const View& view) {
    std::map<std::pair<GeneralId, Time>, QStringList> heard;
    for (const FriendView& other : view.friends)
        heard[{other.seat, other.seen}].append(labelled(qs(other.name), qs(map.describe({other.x, other.y}))));
    std::vector<QStringList> rows;
    for (const auto& [key, pawns] : heard) {
        const GeneralView* general = view.findGeneral(key.first);
        rows.push_back({general ? qs(general->name) : QString(), qs(key.second, view.time), pawns.join('\n')});
    }
    addTable(out, QObject::tr("Friends, as last heard of"),
             {{QObject::tr("General"), 1.4}, {QObject::tr("When"), 1}, {QObject::tr("Where"), 5}}, rows);
}

void addGoals(Printout& out, const View& view) {
    if (!view.cup) return;
    std::vector<QStringList> rows;
    for (const auto* items : {&view.cup->secrets, &view.cup->due, &view.cup->notes}) {
        for (const ItemView& item : *items) rows.push_back({qs(item.name), qs(item.text)});
    }
    addTable(out, QObject::tr("Goals"), {{{}, 1}, {{}, 4.5}}, rows);
}

void addBriefing(Printout& out, const View& view) {
    out.heading(QObject::tr("Briefing"));
    for (const QString& paragraph : qs(view.briefing).split("\n\n")) out.paragraph(paragraph);
    if (view.has(Capability::marches)) out.paragraph(qs(view.terms));
    std::vector<QStringList> places;
    places.reserve(view.landmarks.size());
    for (const LandmarkView& landmark : view.landmarks) places.push_back({qs(landmark.text)});
    addTable(out, QObject::tr("Places that matter"), {{{}, 1}}, places);
    if (view.variants.empty()) return;
    out.heading(QObject::tr("Variants"));
    out.paragraph(qs(view.variants));
}

/// Wherever he is going, or has been told to go.
Box aimsOf(const Map& map, const View& view) {
    Box box;
    for (const PawnView& pawn : view.pawns) {
        if (!pawn.route.empty()) box.include(pawn.route.back());
        for (const Point stop : pawn.stops) box.include(stop);
    }
    for (const LandmarkView& landmark : view.landmarks) {
        if (landmark.kind == LandmarkKind::objective || landmark.kind == LandmarkKind::exit)
            box.include({landmark.x, landmark.y});
    }
    QString told = view.sheets.empty() ? QString() : qs(view.sheets.front().directive);
    for (const PawnView& pawn : view.pawns) told += '\n' + qs(pawn.awaited);
    for (const Place& place : map.places) {
        if (told.contains(qs(place.name)) &&
            told.contains(QRegularExpression("(?<![\\w-])" + QRegularExpression::escape(qs(place.name)) + "(?![\\w-])",
                                             QRegularExpression::UseUnicodePropertiesOption)))
            box.include(place.at);
    }
    return box;
}

Viewport viewportFor(const Box& box, QSizeF size) {
    return {between(box.low, box.high, 0.5),
            std::min(size.width() / (box.high.x - box.low.x), size.height() / (box.high.y - box.low.y)), size};
}

void paintMapIn(QPainter& painter, const QRectF& area, const Ground& ground, const View& view, const Box& box) {
    painter.save();
    painter.translate(area.topLeft());
    paintMap(painter, ground, {.view = view, .onPaper = true}, viewportFor(box, area.size()));
    painter.restore();
}

void addOrderSheet(Printout& out, const View& view) {
    out.title(QObject::tr("Order sheet of %1: %2").arg(readerOf(view), momentOf(view)));
    out.paragraph(QObject::tr(
        "A pawn with no new order keeps its old one. You may write: march to a place (by way of "
        "others, forced, or off road), rest, scout, or any other order that the rules allow; and when to start."));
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
    // By post a turn is a day, and every dawn would seem to be the first.
    const bool dawn = view.time == view.clock.dawnOf(view.time);
    return qs(dateOf(view.time)) + ", " + (dawn ? qs(clockText(view.time)) : tableTime(view.clock, view.time));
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

void paintSeatsMap(QPainter& painter, const QRectF& area, const Ground& ground, const View& view, bool withAims) {
    const Box near = theatreOf(view, withAims ? 12 : 5);
    const Box aims = withAims ? aimsOf(*ground.map, view) : Box{};
    paintMapIn(painter, area, ground, view,
               aims.empty() ? near : boxOf({near.low, near.high, aims.grown(4).low, aims.grown(4).high}));
}

void addMap(Printout& out, const Ground& ground, const View& view) {
    constexpr Km margin = 5;
    const QRectF area = out.rest();
    const Box near = theatreOf(view, view.seat ? 14 : 4);
    const Box aims = view.seat ? aimsOf(*ground.map, view) : Box{};
    if (aims.empty()) return paintMapIn(out.painter(), area, ground, view, near);
    const Box all = boxOf({near.low, near.high, aims.grown(margin).low, aims.grown(margin).high});
    if (viewportFor(all, area.size()).scale > 0.6 * viewportFor(near, area.size()).scale)
        return paintMapIn(out.painter(), area, ground, view, all);
    // His aims are far off, and have a map of their own beside that of his troops.
    const double half = area.width() / 2;
    paintMapIn(out.painter(), area.adjusted(0, 0, -half - 4, 0), ground, view, near);
    paintMapIn(out.painter(), area.adjusted(half + 4, 0, 0, 0), ground, view, all);
}

void addSituation(Printout& out, const Ground& ground, const TurnPack& pack) {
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
    if (pack.lettersRead == 0 && !view.briefing.empty()) addBriefing(out, view);
    addLetters(out, pack);
    addTroops(out, view);
    addEnemy(out, view);
    addStaffNotes(out, view);
    addFriends(out, *ground.map, view);

    addGoals(out, view);
}

void printTurnPacks(QIODevice& device, const Ground& ground, const std::vector<TurnPack>& packs) {
    if (packs.empty()) return;
    Printout out(device, QPageLayout::Landscape, QObject::tr("Turn packs"), packFooter(packs.front().view));
    for (const TurnPack& pack : packs) {
        const View& view = pack.view;
        if (&pack != &packs.front()) out.newSheet(packFooter(view));
        addSituation(out, ground, pack);
        if (!view.over && view.has(Capability::marches)) {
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
