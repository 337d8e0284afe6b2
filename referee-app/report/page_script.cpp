#include "referee-app/report/page_script.h"

#include <QFile>
#include <QPainter>

#include "player-app/kit/map/gazetteer.h"
#include "player-app/kit/map/ground_painter.h"

namespace estafette::report {
namespace {

QByteArray webFile(const QString& path) {
    QFile file(":/web/" + path);
    if (!file.open(QIODevice::ReadOnly)) throw std::logic_error(path.toStdString() + " is not compiled in");
    return file.readAll();
}

}  // namespace

QByteArray pageScript() {
    return webFile("replay.js");
}

QByteArray pageStyle() {
    return webFile("report.css");
}

QByteArray groundJson(const Copy& copy) {
    constexpr double mostPixels = 2800;
    constexpr double fineness = 1.5;
    const Box theatre = copy.chronicle.theatre(0, copy.chronicle.lastMoment());
    const Box box = (theatre.empty() ? copy.ground.map->bounds() : theatre).grown(25);
    const Point extent = box.high - box.low;
    const double scale = mostPixels / fineness / std::max(extent.x, extent.y);
    const QSizeF size(extent.x * scale, extent.y * scale);
    QImage image((size * fineness).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(fineness, fineness);
    paintGround(painter, copy.ground, {between(box.low, box.high, 0.5), scale, size});
    painter.end();
    Node ground = gazetteerOf(*copy.ground.map, box);
    ground.set("picture", "data:image/jpeg;base64," + encoded(image, "jpeg", 65).toBase64().toStdString());
    return QByteArray::fromStdString(jsonText(ground));
}

}  // namespace estafette::report
