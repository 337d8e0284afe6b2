#include "referee-app/report/figures.h"

#include <QBuffer>
#include <QPainter>

#include "player-app/kit/map/map_painter.h"
#include "player-app/kit/sheets/plan.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/report/chart_painter.h"

namespace estafette::report {
namespace {

QImage drawn(int height, double fineness, const std::function<void(QPainter&, const QRectF&)>& draw) {
    const QSizeF size(figureWidth, height);
    QImage image((size * fineness).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(fineness, fineness);
    draw(painter, {QPointF(), size});
    return image;
}

QImage mapImage(const Copy& copy, const debrief::MapFigure& figure, double fineness) {
    constexpr double closest = 42;  // Pixels to the km.
    const Box box = (figure.area.empty() ? copy.ground.map->bounds() : figure.area).grown(3);
    const Point extent = box.high - box.low;
    const int height = std::clamp(qRound(figureWidth * extent.y / extent.x), 380, figure.seat ? 400 : 520);
    return drawn(height, fineness, [&](QPainter& painter, const QRectF& rect) {
        const double scale = std::min({(rect.width() - 30) / extent.x, (rect.height() - 30) / extent.y, closest});
        paintMap(painter, copy.ground, sceneOf(tableauOf(copy.chronicle, figure.moment, figure.seat, figure.since)),
                 {between(box.low, box.high, 0.5), scale, rect.size()});
    });
}

}  // namespace

Scene sceneOf(debrief::Tableau tableau) {
    Scene scene{std::move(tableau.view)};
    scene.errors = std::move(tableau.errors);
    for (debrief::Callout& callout : tableau.callouts) scene.callouts.emplace_back(callout.at, std::move(callout.text));
    return scene;
}

bool isFigure(const debrief::Block& block) {
    return std::visit([](const auto& one) { return requires { one.caption; }; }, block);
}

Figure figureOf(const Copy& copy, const debrief::Block& block, double fineness) {
    if (const auto* map = std::get_if<debrief::MapFigure>(&block))
        return {mapImage(copy, *map, fineness), qs(map->caption)};
    if (const auto* plan = std::get_if<debrief::PlanFigure>(&block)) {
        const auto draw = [&](QPainter& painter, const QRectF& rect) {
            paintPlan(painter, copy.ground, {plan->sheet, copy.chronicle.almanac.sides, {}, false},
                      PlanLayout(plan->sheet.frame.value_or(Frame{}), rect));
        };
        return {drawn(540, fineness, draw), qs(plan->caption)};
    }
    if (const auto* chart = std::get_if<debrief::Chart>(&block)) {
        const auto draw = [&](QPainter& painter, const QRectF& rect) {
            paintChart(painter, rect, *chart, copy.chronicle);
        };
        return {drawn(290, fineness, draw), qs(chart->caption), true};
    }
    const auto& photograph = std::get<debrief::Photograph>(block);
    return {QImage::fromData(QByteArray::fromStdString(photograph.jpeg), "jpeg"), qs(photograph.caption), false, true};
}

qsizetype shareOf(const Copy& copy, qsizetype forAllMaps) {
    const auto isMap = [](const debrief::Block& block) {
        return isFigure(block) && !std::holds_alternative<debrief::Photograph>(block);
    };
    return forAllMaps / std::max<qsizetype>(1, std::ranges::count_if(copy.document.blocks, isMap));
}

QImage squeezed(const Figure& figure, qsizetype bytes, int quality) {
    QImage image = figure.image;
    if (figure.lineArt || figure.photograph) return image;
    for (double share = 0.9; share > 0.2 && encoded(image, "jpeg", quality).size() > bytes; share *= 0.9)
        image = figure.image.scaledToWidth(qRound(figure.image.width() * share), Qt::SmoothTransformation);
    return image;
}

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer bytes;
    image.save(&bytes, format, quality);
    return bytes.data();
}

}  // namespace estafette::report
