#pragma once

#include "referee-app/editor/canvas.h"

namespace estafette::editor {

/// What clicks on the map do: the tool in hand, the line that it has begun, and the shape that is selected.
class Pencil : public QObject {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t {
        select,
        place,
        road,
        rail,
        station,
        river,
        wood,
        hill,
        ridge,
        farm,
        region,
        frontier,
        neutral,
        level,
        lettering,
        scale,
        fit
    };

    explicit Pencil(Workbench& bench);

    [[nodiscard]] Canvas* canvas() const { return canvas_; }
    [[nodiscard]] const workshop::Shape* selected() const;
    [[nodiscard]] std::size_t selection() const { return selected_.value_or(0); }
    void select(std::optional<std::size_t> shape);
    /// Drops any line that was begun.
    void take(Tool tool);
    void dropLine();

signals:
    void selectionChanged();
    /// It would like a name.
    void made();
    /// The two points for the scale are so far apart, as the map stands.
    void measured(double km);

private:
    /// One point of one shape.
    struct Handle {
        std::size_t shape = 0;
        std::size_t line = 0;
        std::size_t point = 0;
    };

    [[nodiscard]] const workshop::MapDraft& map() const { return *bench_.draft().map; }
    /// What the tool in hand draws, unless that is a place or a way.
    [[nodiscard]] FeatureKind kindDrawn() const;
    [[nodiscard]] bool drawsAPoint() const { return tool_ == Tool::farm || tool_ == Tool::lettering; }
    [[nodiscard]] Point snapped(Point point) const;
    [[nodiscard]] std::optional<Handle> handleAt(Point point) const;
    void click(Point at);
    void addPlace(Point at);
    void goOnWithFit(Point at);
    void goOnWithWay(Point at);
    void endWay();
    void finish();
    void paintOutlines(QPainter& painter) const;
    void paint(QPainter& painter) const;

    Workbench& bench_;
    Canvas* canvas_;
    Tool tool_ = Tool::select;
    Line line_;
    std::optional<std::size_t> selected_;
    std::optional<Handle> held_;
};

}  // namespace estafette::editor
