#include "player-app/kit/map/markers.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QObject>
#include <numbers>

#include "core/seat/knowledge/wording.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

/// The nearest free spot on a spiral round the anchor; in a crowd with none, the anchor itself. A spot toward `rear`, a
/// direction on the map, counts as nearer, so that a block is not pushed in among the enemy's.
QRectF freeSpot(const std::vector<Marker>& placed, QPointF anchor, QSizeF size, Point rear) {
    const QRectF home(anchor - QPointF(size.width() / 2, size.height() / 2), size);
    std::vector<QRectF> around;
    for (const Marker& other : placed) {
        if ((other.anchor - anchor).manhattanLength() < 10 * size.width())
            around.push_back(other.rect.adjusted(-1, -1, 1, 1));
    }
    constexpr int directions = 8;
    std::pair<double, QRectF> best{farAway, home};
    for (int step = directions - 1; step < 16 * directions; ++step) {
        const int ring = step / directions;
        const double angle = (step % directions + 2) * 2 * std::numbers::pi / directions;
        const double cost = ring * (1 - 0.6 * (std::cos(angle) * rear.x + std::sin(angle) * rear.y));
        const QRectF spot = home.translated(QPointF(std::cos(angle), -std::sin(angle)) * ring * size.height() * 0.3);
        if (cost < best.first &&
            std::ranges::none_of(around, [&](const QRectF& other) { return other.intersects(spot); }))
            best = {cost, spot};
    }
    return best.second;
}

/// From the middle of the others' pawns toward the middle of that side's. None if the view has only one side's.
Point rearOf(const View& view, const SideId& side) {
    std::array<Point, 2> sums;
    std::array<double, 2> counts{};
    for (const PawnView& pawn : view.pawns) {
        const std::size_t whose = pawn.side == side ? 1 : 0;
        sums.at(whose) = sums.at(whose) + Point{pawn.x, pawn.y};
        ++counts.at(whose);
    }
    return counts[0] == 0 ? Point{} : heading(sums[0] * (1 / counts[0]), sums[1] * (1 / counts[1]));
}

std::map<SideId, Point> rearsIn(const View& view) {
    std::map<SideId, Point> rears;
    for (const PawnView& pawn : view.pawns) {
        if (!rears.contains(pawn.side)) rears[pawn.side] = rearOf(view, pawn.side);
    }
    return rears;
}

using Group = std::vector<std::size_t>;

Point placeOf(const PawnView& pawn) {
    return {pawn.x, pawn.y};
}

/// Each general's pawns that are within `reach` of the first of their group.
std::vector<Group> groupsOf(const View& view, Km reach) {
    std::vector<Group> groups;
    for (std::size_t i = 0; i < view.pawns.size(); ++i) {
        const auto near = std::ranges::find_if(groups, [&](const Group& group) {
            const PawnView& first = view.pawns[group.front()];
            return first.seat == view.pawns[i].seat && distance(placeOf(first), placeOf(view.pawns[i])) < reach;
        });
        (near == groups.end() ? groups.emplace_back() : *near).push_back(i);
    }
    return groups;
}

double widthOf(const QString& caption) {
    return QFontMetricsF(theme::sans(10, true)).horizontalAdvance(caption) + 8;
}

/// Pawns that are within `reach` of each other are drawn as a corps.
std::vector<Marker> layOut(const View& view, const Viewport& viewport, QSizeF block, QSizeF own, Km reach = 0) {
    const std::map<SideId, Point> rears = rearsIn(view);
    std::vector<Marker> markers;
    const auto add = [&](Marker::Kind kind, std::size_t index, Point at, QSizeF size, Group pawns = {}) {
        const QPointF anchor = viewport.toScreen(at);
        const bool troops = kind == Marker::Kind::pawn || kind == Marker::Kind::corps;
        if (viewport.rect().adjusted(-60, -60, 60, 60).contains(anchor))
            markers.push_back({kind, index, anchor,
                               freeSpot(markers, anchor, size, troops ? rears.at(view.pawns[index].side) : Point{}),
                               std::move(pawns)});
    };
    // First, so that nothing stands on the swords.
    for (std::size_t i = 0; i < view.battles.size(); ++i) {
        const QString name = captionOf(view, {Marker::Kind::battle, i});
        if (const auto& at = view.battles[i].at)
            add(Marker::Kind::battle, i, *at, name.isEmpty() ? QSizeF(20, 20) : QSizeF(widthOf(name), 32));
    }
    for (const Group& group : groupsOf(view, reach)) {
        Point middle;
        for (const std::size_t pawn : group)
            middle = middle + placeOf(view.pawns[pawn]) * (1.0 / static_cast<double>(group.size()));
        if (group.size() == 1) {
            add(Marker::Kind::pawn, group.front(), middle, own);
        } else {
            add(Marker::Kind::corps, group.front(), middle,
                {std::min(84.0, widthOf(captionOf(view, {Marker::Kind::corps, group.front()}))), 24}, group);
        }
    }
    // The umpire sees the pawns themselves.
    for (std::size_t i = 0; view.seat && i < view.contacts.size(); ++i) {
        add(Marker::Kind::contact, i, {view.contacts[i].x, view.contacts[i].y},
            block.height() > 24 ? QSizeF(34, 34) : QSizeF(1, 1) * (block.height() + 2));
    }
    for (std::size_t i = 0; i < view.friends.size(); ++i)
        add(Marker::Kind::friendly, i, {view.friends[i].x, view.friends[i].y}, block);
    for (std::size_t i = 0; i < view.generals.size(); ++i) {
        const GeneralView& general = view.generals[i];
        if (!general.with || (general.seat && reach == 0))
            add(Marker::Kind::general, i, {general.x, general.y}, QSizeF(0.6, 0.75) * std::min(block.width(), 26.0));
    }
    return markers;
}

/// Many markers have been pushed well away from where they belong.
bool isCrowded(const std::vector<Marker>& markers) {
    constexpr int tolerated = 3;
    return tolerated < std::ranges::count_if(
                           markers,
                           [](const Marker& marker) {
                               return marker.kind != Marker::Kind::general && marker.kind != Marker::Kind::battle &&
                                      QLineF(marker.anchor, marker.rect.center()).length() > 2 * marker.rect.height();
                           });
}

}  // namespace

std::vector<Marker> layOutMarkers(const View& view, const Viewport& viewport, bool onPaper) {
    constexpr QSizeF named(46, 29);
    constexpr double roomy = 45;  // Pixels to the km at which even a crowd is drawn near its place.
    if (viewport.scale >= 12) {
        auto markers = layOut(view, viewport, named, named);
        if (viewport.scale >= roomy || !isCrowded(markers)) return markers;
    }
    constexpr std::size_t fewPawns = 24;
    constexpr double corpsPixels = 110;
    const QSizeF small = viewport.scale >= 7 ? QSizeF(23, 17) : QSizeF(15, 11);
    auto markers = layOut(view, viewport, small, onPaper && view.seat ? named : small);
    const bool heap =
        (viewport.scale < closeScale && isCrowded(markers)) || (viewport.scale < 16 && view.pawns.size() > fewPawns);
    return !view.seat && heap ? layOut(view, viewport, small, small, corpsPixels / viewport.scale) : markers;
}

QString captionOf(const View& view, const Marker& marker) {
    constexpr std::size_t fewBattles = 8;
    if (marker.kind == Marker::Kind::battle)
        return view.battles.size() > fewBattles ? QString() : qs(view.battles[marker.index].name);
    const GeneralView* general = view.findGeneral(view.pawns[marker.index].seat);
    return qs(general ? general->name : view.pawns[marker.index].label);
}

QString ageOf(const View& view, Time seen) {
    if (seen >= view.time) return QObject::tr("now");
    return QObject::tr("%1 ago").arg(qs(duration(view.clock, view.clock.ticksBetween(seen, view.time))));
}

QString describe(const View& view, const Marker& marker) {
    switch (marker.kind) {
        case Marker::Kind::pawn: {
            const PawnView& pawn = view.pawns[marker.index];
            return qs(joined("line", {argument(pawn.name), argument(pawn.strength),
                                      listOf({pawn.condition, pawn.supply}), argument(pawn.doing)}));
        }
        case Marker::Kind::friendly: {
            const FriendView& other = view.friends[marker.index];
            return QObject::tr("%1\nLast heard of at %2 (%3)")
                       .arg(qs(other.name), qs(other.seen, view.time), ageOf(view, other.seen)) +
                   '\n' + capitalised(qs(other.state));
        }
        case Marker::Kind::contact: {
            const ContactView& contact = view.contacts[marker.index];
            return QObject::tr("Enemy at %1\nSeen at %2 (%3)")
                       .arg(qs(contact.where), qs(contact.seen, view.time), ageOf(view, contact.seen)) +
                   '\n' + capitalised(qs(contact.note));
        }
        case Marker::Kind::corps: {
            QStringList lines{captionOf(view, marker)};
            for (const std::size_t pawn : marker.pawns) lines.append(qs(view.pawns[pawn].name));
            return lines.join('\n');
        }
        case Marker::Kind::battle:
            return qs(view.battles[marker.index].name);
        case Marker::Kind::general:
            break;
    }
    const GeneralView& general = view.generals[marker.index];
    return qs(general.name + '\n' + general.command + '\n' + general.ride).trimmed();
}

}  // namespace estafette
