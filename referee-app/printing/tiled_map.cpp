#include "referee-app/printing/tiled_map.h"

#include <QCoreApplication>

#include "player-app/kit/map/forces_painter.h"
#include "player-app/kit/map/ground_painter.h"
#include "player-app/kit/sheets/printout.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

constexpr double pixelsInAMillimetre = Printout::dpi / 25.4;
constexpr double millimetresInAKm = 1e6;

class MapTiler {
    Q_DECLARE_TR_FUNCTIONS(MapTiler)

public:
    MapTiler(QIODevice& device, const Ground& ground, const View& view, const Tiling& tiling)
        : ground_(ground), view_(view), tiling_(tiling),
          out_(device, QPageLayout::Landscape, tr("Map at 1:%1").arg(tiling.scale), phrase(ground.map->credits),
               tiling.paper),
          page_(out_.rest()) {}

    void print(const PrintProgress& progress) {
        key();
        const QSize pages = tiling_.pages();
        for (int i = 0; i < pages.width() * pages.height(); ++i) {
            progress(i, pages.width() * pages.height());
            tile(i % pages.width(), i / pages.width());
        }
        for (const Side& side : view_.sides) counters(side);
    }

private:
    [[nodiscard]] static QString nameOfTile(int column, int row) { return qs(columnLetter(column)) + qs(row + 1); }

    [[nodiscard]] Point centreOfTile(int column, int row) const {
        const QSizeF km = tiling_.pageKm();
        const QSize pages = tiling_.pages();
        return between(tiling_.area.low, tiling_.area.high, 0.5) +
               Point{(column - (pages.width() - 1) / 2.0) * km.width(),
                     ((pages.height() - 1) / 2.0 - row) * km.height()};
    }

    void paint(const QRectF& area, const Viewport& viewport) {
        QPainter& painter = out_.painter();
        painter.save();
        painter.translate(area.topLeft());
        painter.setClipRect(viewport.rect());
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        Letterer letterer(painter, viewport.rect());
        paintGround(painter, ground_, viewport);
        paintNames(painter, letterer, *ground_.map, viewport);
        painter.restore();
    }

    void key() {
        out_.title(tr("The map at 1:%L1").arg(tiling_.scale));
        out_.paragraph(tr("Print at actual size (100%), cut along each page's frame, and join the pages as shown. A "
                          "kilometre should then measure %1 cm.")
                           .arg(millimetresInAKm / tiling_.scale / 10, 0, 'g', 3));
        const QRectF area = out_.rest();
        const QSizeF km = tiling_.pageKm();
        const QSize pages = tiling_.pages();
        const Viewport viewport{
            between(tiling_.area.low, tiling_.area.high, 0.5),
            0.98 * std::min(area.width() / km.width() / pages.width(), area.height() / km.height() / pages.height()),
            area.size()};
        paint(area, viewport);
        QPainter& painter = out_.painter();
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme::warning, 0.8));
        painter.setFont(theme::sans(std::clamp(static_cast<int>(km.height() * viewport.scale / 4), 5, 18), true));
        for (int i = 0; i < pages.width() * pages.height(); ++i) {
            QRectF frame({}, km * viewport.scale);
            frame.moveCenter(area.topLeft() + viewport.toScreen(centreOfTile(i % pages.width(), i / pages.width())));
            painter.drawRect(frame);
            painter.drawText(frame.adjusted(2, 1, 0, 0), nameOfTile(i % pages.width(), i / pages.width()));
        }
    }

    void tile(int column, int row) {
        out_.setFooter(tr("Page %1 of the map, at 1:%L2. North is up. %3")
                           .arg(nameOfTile(column, row))
                           .arg(tiling_.scale)
                           .arg(phrase(ground_.map->credits)));
        out_.newPage();
        paint(page_, {centreOfTile(column, row), page_.width() / tiling_.pageKm().width(), page_.size()});
        out_.painter().setBrush(Qt::NoBrush);
        out_.painter().setPen(QPen(Qt::black, 0.3));
        out_.painter().drawRect(page_);
    }

    /// The next cell of a sheet of counters.
    [[nodiscard]] QRectF cell() {
        const QSizeF size(92, 92);
        const int across = static_cast<int>(page_.width() / size.width());
        if (cells_ % across == 0 && cells_ > 0) out_.writeIn(out_.rest().adjusted(0, size.height(), 0, 0));
        if (out_.rest().height() < size.height()) out_.newPage();
        const QRectF next(out_.rest().topLeft() + QPointF(cells_++ % across * size.width(), 0), size);
        out_.painter().setBrush(Qt::NoBrush);
        out_.painter().setPen(QPen(Qt::gray, 0.4, Qt::DashLine));
        out_.painter().drawRect(next);
        return next;
    }

    void counter(Marker marker, const View& view, const QString& caption) {
        constexpr double enlarged = 1.7;
        const QRectF room = cell();
        QPainter& painter = out_.painter();
        painter.save();
        painter.translate(room.center().x(), room.top() + 31);
        painter.scale(enlarged, enlarged);
        marker.rect.moveCenter({});
        paintMarkers(painter, {view}, {marker});
        painter.restore();
        painter.setPen(Qt::black);
        painter.setFont(theme::sans(8));
        painter.drawText(room.adjusted(2, 60, -2, 0), Qt::AlignHCenter | Qt::TextWordWrap, caption);
    }

    void counters(const Side& side) {
        out_.setFooter(tr("Counters of %1. Keep them from the other side.").arg(qs(side.name)));
        out_.newPage();
        out_.heading(tr("Counters: %1").arg(qs(side.name)));
        cells_ = 0;
        View one{.sides = view_.sides};
        for (const PawnView& pawn : view_.pawns) {
            one.pawns = {pawn};
            one.pawns.front().engaged = false;
            if (pawn.side == side.id) counter({Marker::Kind::pawn, 0, {}, {0, 0, 46, 29}}, one, qs(pawn.name));
        }
        for (const GeneralView& general : view_.generals) {
            one.generals = {general};
            one.time = general.seen;
            if (general.side == side.id && general.seat)
                counter({Marker::Kind::general, 0, {}, {0, 0, 22, 26}}, one, qs(general.name));
        }
        constexpr int discs = 11;
        for (int i = 0; i < discs; ++i) {
            const QRectF room = cell();
            out_.painter().setBrush(Qt::black);
            out_.painter().drawEllipse(room.center(), 26, 26);
        }
    }

    const Ground& ground_;
    const View& view_;
    const Tiling& tiling_;
    Printout out_;
    QRectF page_;
    int cells_ = 0;
};

}  // namespace

QSizeF Tiling::pageKm() const {
    return Printout::roomOn({QPageSize(paper), QPageLayout::Landscape, {}}).size() / pixelsInAMillimetre * scale /
           millimetresInAKm;
}

QSize Tiling::pages() const {
    const auto count = [](Km all, Km each) {
        return static_cast<int>(std::clamp(std::ceil(all / each), 1.0, 10'000.0));
    };
    return {count(area.high.x - area.low.x, pageKm().width()), count(area.high.y - area.low.y, pageKm().height())};
}

void printTiledMap(QIODevice& device, const Ground& ground, const View& view, const Tiling& tiling,
                   const PrintProgress& progress) {
    MapTiler(device, ground, view, tiling).print(progress);
}

}  // namespace estafette
