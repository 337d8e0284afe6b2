#include "referee-app/report/page_script.h"

#include <QDir>
#include <QFile>
#include <QPainter>
#include <QRegularExpression>

#include "player-app/kit/map/gazetteer.h"
#include "player-app/kit/map/ground_painter.h"

namespace estafette::report {
namespace {

QByteArray webFile(const QString& path) {
    QFile file(":/web/" + path);
    if (!file.open(QIODevice::ReadOnly)) throw std::logic_error(path.toStdString() + " is not compiled in");
    return file.readAll();
}

/// A page opened from a file may import nothing, so each module follows those that it imports. Their top-level names
/// must therefore differ.
void addModule(const QString& path, QStringList& added, QString& script) {
    static const QRegularExpression imports(R"(^import [^;]*'([^']+)';$)", QRegularExpression::MultilineOption);
    static const QRegularExpression exports("^export ", QRegularExpression::MultilineOption);
    if (added.contains(path)) return;
    added.append(path);
    QString text = QString::fromUtf8(webFile(path)).remove('\r');
    for (auto found = imports.globalMatch(text); found.hasNext();)
        addModule(QDir::cleanPath(path + "/../" + found.next().captured(1)), added, script);
    script += text.remove(imports).remove(exports);
}

}  // namespace

QByteArray pageScript() {
    QStringList added;
    QString script;
    addModule("report/main.js", added, script);
    return script.toUtf8();
}

QByteArray pageStyle() {
    return webFile("report/report.css");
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
