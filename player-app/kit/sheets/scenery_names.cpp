#include "player-app/kit/sheets/scenery_names.h"

#include <QObject>
#include <set>

#include "core/seat/scenery/pieces_needed.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

/// Spots on which a piece's tag cannot be taken for another's, the best first.
Line spotsOn(const Piece& piece, const TableModel& model) {
    const Box box = boxOf(piece.line);
    Raster<std::uint8_t> grid =
        Raster<std::uint8_t>::over(box, std::max(distance(box.low, box.high) / 36, model.lattice.step));
    grid.inside({&piece.line, 1}, [](std::uint8_t& one) { one = 1; });
    std::vector<std::pair<Km, Point>> spots;
    grid.within(box, [&](std::uint8_t inside, Point at) {
        const bool hill = piece.kind == PieceKind::hill;
        if (inside == 0 || (hill ? model.levelAt(at) != piece.level : model.coverAt(at) != Covering::wood)) return;
        Km room = nearestOn(piece.line, at).gap;
        for (const Piece& other : hill ? model.contours : SharedList<Piece>{}) {
            if (isWithin(other.line, at, room)) room = nearestOn(other.line, at).gap;
        }
        spots.emplace_back(hill && model.coverAt(at) != Covering::open ? -room / 4 : -room, at);
    });
    std::ranges::stable_sort(spots, {}, [](const auto& one) { return one.first; });
    Line best;
    for (const auto& one : spots) best.push_back(one.second);
    if (best.empty()) best.push_back(piece.line.front());
    return best;
}

void nameBeside(Letterer& letterer, const Piece& piece, const PlanLayout& layout, const Label& label) {
    const QRectF rect = layout.toScreen(piece.line).boundingRect() & layout.table();
    const double half = std::min(rect.width(), rect.height()) / 2;
    for (const double gap : {half + 3, half + 12, half + 26, half + 40}) {
        if (letterer.beside(rect.center(), gap, label)) return;
    }
}

QFont slanting(const QString& text, int pixels) {
    QFont font = theme::serif(pixels);
    font.setItalic(true);
    return theme::ableToShow(text, font);
}

}  // namespace

void nameVillages(Letterer& letterer, const TableModel& model, const PlanLayout& layout) {
    for (const Piece& one : model.scenery) {
        if (one.kind == PieceKind::farm) letterer.reserve(layout.toScreen(one.line).boundingRect());
    }
    for (const Piece& one : model.scenery) {
        if (one.kind == PieceKind::village && !one.name.empty())
            nameBeside(letterer, one, layout, {qs(one.name), theme::serif(15), Qt::black});
    }
}

namespace {

QColor inkedAs(QRgb colour, Ink ink) {
    return ink != Ink::colour ? QColor(Qt::black) : QColor(colour);
}

void nameWithin(Letterer& letterer, const Piece& piece, const TableModel& model, const PlanLayout& layout,
                const Label& label) {
    static_cast<void>(std::ranges::any_of(spotsOn(piece, model),
                                          [&](Point at) { return letterer.centred(layout.toScreen(at), label); }));
}

void numberPieces(Letterer& letterer, const TableModel& model, const PlanLayout& layout, Ink ink) {
    for (const SharedList<Piece>& pieces : {model.contours, model.scenery}) {
        for (const Piece& one : pieces) {
            if (one.number > 0)
                nameWithin(letterer, one, model, layout,
                           {qs(tagOf(one)), theme::sans(10, true),
                            inkedAs(one.kind == PieceKind::hill ? 0x6a4218 : 0x2f5225, ink)});
        }
    }
}

}  // namespace

void nameTheRest(Letterer& letterer, const TableModel& model, const PlanLayout& layout, Ink ink) {
    numberPieces(letterer, model, layout, ink);
    std::set<std::string> written;
    for (const PieceKind kind :
         {PieceKind::farm, PieceKind::name, PieceKind::river, PieceKind::stream, PieceKind::wood}) {
        for (const Piece& one : model.scenery) {
            if (one.kind != kind) continue;
            const QString name = qs(one.name);
            if (kind == PieceKind::farm && (one.invented || !name.isEmpty()))
                nameBeside(letterer, one, layout, {qs(tagOf(one)), theme::serif(12), Qt::black});
            if (kind == PieceKind::farm || name.isEmpty() || !written.insert(one.name).second) continue;
            if (kind == PieceKind::wood)
                nameWithin(letterer, one, model, layout, {name, slanting(name, 12), inkedAs(0x2f5225, ink)});
            const QPointF middle = layout.toScreen(pointAlong(one.line, lengthOf(one.line) / 2));
            const Label label{name, slanting(name, 13), inkedAs(kind == PieceKind::name ? 0x5a3512 : 0x2f6690, ink)};
            if (kind == PieceKind::wood || (kind == PieceKind::name && letterer.centred(middle, label))) continue;
            static_cast<void>(letterer.beside(middle, 7, label) || letterer.beside(middle, 18, label));
        }
    }
}

void nameLevels(QPainter& painter, const TableModel& model, const PlanLayout& layout, const QRectF& part) {
    const QRectF room = part & layout.table();
    Letterer letterer(painter, room, Qt::white);
    const auto write = [&](Point at, const Message& tag) {
        const int level = model.levelAt(at);
        const Message words = level == 0 ? msg("scenery.cloth") : msg("scenery.key-hill", level);
        return letterer.centred(layout.toScreen(at),
                                {qs(joined("comma", tag.key.empty() ? std::vector{words} : std::vector{tag, words})),
                                 theme::sans(6, true), Qt::black});
    };
    const Km inch = model.lattice.inch;
    const QRectF inner = room.adjusted(4, 4, -4, -4);
    for (const Piece& hill : model.contours) {
        // Its higher side is on the left.
        std::vector<std::pair<Point, Point>> edge;
        const Line points = sampled(hill.line, inch / 2);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Point way = heading(points[i - 1], points[i]) * (inch * 0.9);
            if (inner.contains(layout.toScreen(points[i]))) edge.emplace_back(points[i], Point{-way.y, way.x});
        }
        std::ranges::rotate(edge, edge.begin() + std::ssize(edge) / 2);
        for (const int side : {1, -1}) {
            static_cast<void>(std::ranges::any_of(edge, [&](const auto& one) {
                const Point at = one.first + one.second * side;
                return model.levelAt(at) == (side > 0 ? hill.level : hill.level - 1) &&
                       write(at, side > 0 && !hill.hollow ? tagOf(hill) : Message());
            }));
        }
    }
    if (letterer.written().empty()) write(layout.toMap(room.center()), {});
}

QString groundCaption(const Map& map, const TableModel& model) {
    const bool invented =
        std::ranges::any_of(model.contours, &Piece::invented) || std::ranges::any_of(model.scenery, &Piece::invented);
    const Line corners = model.lattice.frame.outline();
    const auto isMeasured = [&](Point at) { return map.heights().areMeasuredAt(at); };
    const QString heights =
        std::ranges::all_of(corners, isMeasured) ? QObject::tr("The hills are simplified from measured heights.")
        : std::ranges::any_of(corners, isMeasured) || isMeasured(model.lattice.frame.centre)
            ? QObject::tr("The hills are simplified from measured heights, but part of the table lies beyond those.")
        : map.heights().areUnknown() ? QObject::tr("The map has no heights.")
                                     : QObject::tr("The hills are approximate.");
    return invented ? heights + ' ' + QObject::tr("A star marks what the program has invented.") : heights;
}

}  // namespace estafette
