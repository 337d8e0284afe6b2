#include "referee-app/editor/pencil.h"

#include <QPainter>
#include <set>

#include "core/common/map/landscape.h"
#include "player-app/kit/map/ground_painter.h"
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/editor/scan.h"

namespace estafette::editor {
namespace {

using workshop::Draft;
using workshop::MapDraft;
using workshop::Shape;

/// A new one is a junction, which joins any way that it is on.
std::string placeOrJunction(MapDraft& map, Point at, Km reach) {
    if (const auto place = map.placeNear(at, reach)) return map.shapes[*place].name;
    const Shape junction{FeatureKind::place, {{at}}, map.unusedName(worded(msg("workshop.junction"))), "pass"};
    map.joinWaysAt(junction, reach);
    map.shapes.push_back(junction);
    return junction.name;
}

}  // namespace

Pencil::Pencil(Workbench& bench) : bench_(bench) {
    const auto grab = [this](Point at) {
        const bool picks = tool_ == Tool::select || (tool_ == Tool::level && line_.empty());
        return (held_ = picks ? handleAt(at) : std::nullopt).has_value();
    };
    const auto drop = [this](Point at) {
        const Handle held = held_.value_or(Handle{});
        bench_.edit([&](Draft& draft) { draft.editMap().movePoint(held.shape, held.line, held.point, at); });
        select(held.shape);
    };
    canvas_ = new Canvas(bench, {[this](Point at) { click(at); }, [this] { finish(); }, grab, drop,
                                 [this](QPainter& painter) { paint(painter); }});
    connect(&bench, &Workbench::stepped, this, [this] {
        dropLine();
        select({});
    });
}

const Shape* Pencil::selected() const {
    return selected_ && *selected_ < map().shapes.size() ? &map().shapes[*selected_] : nullptr;
}

void Pencil::select(std::optional<std::size_t> shape) {
    selected_ = shape;
    canvas_->update();
    emit selectionChanged();
}

void Pencil::take(Tool tool) {
    tool_ = tool;
    dropLine();
    if (tool != Tool::select) select({});
}

void Pencil::dropLine() {
    line_.clear();
    canvas_->update();
}

FeatureKind Pencil::kindDrawn() const {
    switch (tool_) {
        case Tool::hill:
        case Tool::ridge:
            return FeatureKind::hill;
        case Tool::farm:
            return FeatureKind::building;
        case Tool::river:
            return FeatureKind::river;
        case Tool::wood:
            return FeatureKind::forest;
        case Tool::frontier:
            return FeatureKind::border;
        case Tool::neutral:
            return FeatureKind::neutral;
        case Tool::level:
            return FeatureKind::relief;
        case Tool::lettering:
            return FeatureKind::label;
        default:
            return FeatureKind::region;
    }
}

/// Ways snap to places and to other ways; rivers and areas to their own kind.
Point Pencil::snapped(Point point) const {
    if (tool_ == Tool::fit) {
        const auto place = line_.size() % 2 == 1 ? map().placeNear(point, canvas_->reach()) : std::nullopt;
        return place ? map().shapes[*place].at() : point;
    }
    const bool way = tool_ == Tool::road || tool_ == Tool::rail || tool_ == Tool::place;
    if (const auto place = way || tool_ == Tool::scale ? map().placeNear(point, canvas_->reach()) : std::nullopt)
        return map().shapes[*place].at();
    const FeatureKind kind = kindDrawn();
    if (kind == FeatureKind::hill || kind == FeatureKind::relief || drawsAPoint()) return point;
    for (const Shape& shape : map().shapes) {
        if (tool_ != Tool::scale && (way ? shape.isWay() : shape.kind == kind) &&
            isWithin(shape.lines.front(), point, canvas_->reach() / 2))
            return rounded(nearestOn(shape.lines.front(), point).point);
    }
    return point;
}

std::optional<Pencil::Handle> Pencil::handleAt(Point point) const {
    if (const auto place = map().placeNear(point, canvas_->reach()); place && tool_ == Tool::select)
        return Handle{*place};
    const Shape* shape = selected();
    for (std::size_t line = 0; shape && line < shape->lines.size(); ++line) {
        for (std::size_t i = 0; i < shape->lines[line].size(); ++i) {
            if (distance(shape->lines[line][i], point) <= canvas_->reach()) return Handle{selection(), line, i};
        }
    }
    return std::nullopt;
}

void Pencil::click(Point at) {
    const auto place = map().placeNear(at, canvas_->reach());
    if (tool_ == Tool::select) return select(map().shapeNear(at, canvas_->reach()));
    if (tool_ == Tool::place || tool_ == Tool::station) {
        if (!place) return addPlace(snapped(at));
        if (tool_ == Tool::station) bench_.edit([&](Draft& draft) { draft.editMap().shapes[*place].station ^= true; });
        return select(place);
    }
    if (tool_ == Tool::road || tool_ == Tool::rail) return goOnWithWay(snapped(at));
    if (tool_ == Tool::fit) return goOnWithFit(snapped(at));
    if (const auto level = tool_ == Tool::level && line_.empty() ? map().levelNear(at, canvas_->reach()) : std::nullopt)
        return select(level);
    if (line_.empty() || distance(line_.back(), at) > canvas_->reach() / 2) line_.push_back(snapped(at));
    if (drawsAPoint()) finish();
    if (tool_ == Tool::scale && line_.size() == 2) emit measured(lengthOf(std::exchange(line_, {})));
}

void Pencil::addPlace(Point at) {
    const Shape place{FeatureKind::place,    {{at}}, map().unusedName(worded(msg("workshop.place"))), "village", {}, {},
                      tool_ == Tool::station};
    bench_.edit([&](Draft& draft) {
        MapDraft& edited = draft.editMap();
        edited.joinWaysAt(place, canvas_->reach() / 2);
        edited.shapes.push_back(place);
    });
    select(map().shapes.size() - 1);
    emit made();
}

/// A point of the scan and the place that it shows, three times.
void Pencil::goOnWithFit(Point at) {
    line_.push_back(at);
    if (line_.size() < 6) return;
    const Line clicked = std::exchange(line_, {});
    bench_.edit([&](Draft& draft) {
        Scan& scan = draft.editMap().scan;
        runAside(
            [&] { scan = fitted(scan, {clicked[0], clicked[2], clicked[4]}, {clicked[1], clicked[3], clicked[5]}); });
    });
    canvas_->frameAll();
}

/// Each place that is clicked ends one stretch, and begins the next.
void Pencil::goOnWithWay(Point at) {
    if (!line_.empty() && distance(line_.back(), at) < canvas_->reach() / 2) return;
    line_.push_back(at);
    if (line_.size() == 1 || !map().placeNear(at, hair)) return;
    endWay();
    line_ = {at};
}

void Pencil::endWay() {
    const Line line = std::exchange(line_, {});
    if (line.size() < 2 || line.front() == line.back()) return;
    bench_.edit([&](Draft& draft) {
        MapDraft& edited = draft.editMap();
        const std::string from = placeOrJunction(edited, line.front(), canvas_->reach() / 4);
        const std::string to = placeOrJunction(edited, line.back(), canvas_->reach() / 4);
        edited.shapes.push_back(
            {tool_ == Tool::rail ? FeatureKind::rail : FeatureKind::road, {line}, {}, {}, from, to});
    });
    select(map().shapes.size() - 1);
}

void Pencil::finish() {
    if (tool_ == Tool::road || tool_ == Tool::rail) return endWay();
    if (tool_ == Tool::fit) return;
    constexpr double usualRise = 40;
    Shape shape{kindDrawn(), {line_}};
    if (shape.kind == FeatureKind::hill) shape.figure = usualRise;
    if (tool_ == Tool::ridge) shape.width = 1.5;
    if (line_.size() < (shape.isArea() ? 3U : drawsAPoint() || tool_ == Tool::level ? 1U : 2U)) return;
    if (tool_ == Tool::level)
        shape.figure = bench_.ground() ? std::round(Landscape(*bench_.ground()->map).heightAt(line_.front())) : 0;
    if (tool_ == Tool::lettering) shape.name = map().unusedName(worded(msg("workshop.lettering")));
    if (shape.isArea()) shape.lines.front().push_back(line_.front());
    if (tool_ == Tool::region) shape.name = map().unusedName(worded(msg("workshop.region")));
    line_.clear();
    bench_.edit([&](Draft& draft) { draft.editMap().shapes.push_back(shape); });
    select(map().shapes.size() - 1);
    emit made();
}

void Pencil::paintOutlines(QPainter& painter) const {
    const Viewport& viewport = canvas_->viewport();
    painter.setBrush(Qt::NoBrush);
    std::set<std::pair<long, long>> written;  // One height to each patch of the screen.

    for (const Shape& shape : map().shapes) {
        // The players' map does not show regions, or what its heights are made from, and there is none until there is a
        // place.
        const bool level = shape.kind == FeatureKind::relief;
        const bool hill = shape.kind == FeatureKind::hill || level;
        if (level ? tool_ != Tool::level
                  : shape.kind != FeatureKind::region && shape.kind != FeatureKind::neutral && !hill && bench_.ground())
            continue;
        painter.setPen(hill ? roundPen(QColor(0x8a, 0x5a, 0x2a), 1, Qt::DashLine)
                            : roundPen(QColor(0x73, 0x41, 0x86), 1.6, Qt::DashLine));
        painter.drawPolyline(viewport.toScreen(shape.lines.front()));
        if (!level) continue;
        const QPointF at = viewport.toScreen(shape.at());
        painter.drawEllipse(at, 1, 1);
        if (written.emplace(std::lround(at.x() / 70), std::lround(at.y() / 40)).second)
            painter.drawText(at + QPointF(4, -3), qs(argument(shape.figure.value_or(0)).text));
    }
}

void Pencil::paint(QPainter& painter) const {
    const Viewport& viewport = canvas_->viewport();
    paintOutlines(painter);
    const auto mark = [&](const Line& line, const QColor& colour) {
        painter.setPen(roundPen(colour, 2.5));
        painter.drawPolyline(viewport.toScreen(line));
        for (const QPointF point : viewport.toScreen(line))
            painter.drawEllipse(point, line.size() == 1 ? 9 : 3, line.size() == 1 ? 9 : 3);
    };
    for (const Line& line : selected() ? selected()->lines : std::vector<Line>{}) mark(line, theme::gold);
    if (canvas_->isDragging()) mark({canvas_->pointer()}, theme::warning);
    if (tool_ == Tool::fit) {
        for (std::size_t i = 0; i < line_.size(); i += 2)
            mark({line_[i], i + 1 < line_.size() ? line_[i + 1] : snapped(canvas_->pointer())}, theme::warning);
        return;
    }
    if (tool_ == Tool::select || !canvas_->underMouse()) return mark(line_, theme::warning);
    Line onward = line_;
    onward.push_back(snapped(canvas_->pointer()));
    mark(onward, theme::warning);
}

}  // namespace estafette::editor
