#include "referee-app/server/web_site.h"

#include <QBuffer>
#include <QFile>
#include <QImageWriter>
#include <QPainter>
#include <QRegularExpression>
#include <QUrlQuery>

#include "core/common/base/limits.h"
#include "core/common/formats/codec.h"
#include "core/common/text/glossary.h"
#include "player-app/kit/map/gazetteer.h"
#include "player-app/kit/map/ground_painter.h"

namespace estafette {
namespace {

constexpr int tilePixels = 256;
constexpr int tileFineness = 2;

/// The map's hash is in the path, so what is there never changes.
const std::map<std::string, std::string> keptForEver{{"Cache-Control", "max-age=31536000, immutable"}};

WebReply pageFile(const WebRequest& request) {
    static const QRegularExpression plainName(R"(\A/[a-z_]+\.(html|js|css|svg)\z)");

    static const std::map<QString, std::string> types{
        {"html", "text/html"}, {"js", "text/javascript"}, {"css", "text/css"}, {"svg", "image/svg+xml"}};
    const QString path = request.path == "/" ? "/index.html" : QString::fromStdString(request.path);
    const auto name = plainName.match(path);
    QFile file(":/web" + path);
    if (!name.hasMatch() || !file.open(QIODevice::ReadOnly)) return {404, "text/plain", "Not found\n"};
    WebReply found{200, types.at(name.captured(1)) + "; charset=utf-8", file.readAll()};
    // It may call any address, so as to follow the campaign to a spare machine. It runs no script but its own.
    found.headers["Content-Security-Policy"] =
        "default-src 'self'; frame-ancestors 'none'; connect-src http: https: ws: wss:";
    return found;
}

QByteArray glossaryFor(const WebRequest& request) {
    const QString tag = QUrlQuery(QString::fromStdString(request.query).mid(1)).queryItemValue("language");
    const InLanguage his(languageCalled(tag.toStdString()).value_or(Language::en));
    return QByteArray::fromStdString(codec::text(glossary()));
}

}  // namespace

WebSite::WebSite(std::shared_ptr<const Map> map, const std::string& mapHash)
    : map_(std::move(map)), groundPath_("/ground/" + QString::fromStdString(mapHash) + '/'),
      format_(QImageWriter::supportedImageFormats().contains("jpeg") ? "jpeg" : "png"), tiles_(64 * limits::megabyte) {
    painter_.setMaxThreadCount(1);
}

WebSite::~WebSite() {
    painter_.clear();
    painter_.waitForDone();
}

WebReply WebSite::refusal(const Message& reason) {
    return {403, "text/plain; charset=utf-8",
            QByteArray::fromStdString(worded(reason, Language::en) + "\n\n" + worded(reason, Language::fr) + '\n')};
}

void WebSite::answer(const WebRequest& request, const Respond& respond) {
    static const QRegularExpression tileName(R"(\A([0-9])/(-?[0-9]{1,5})/(-?[0-9]{1,5})\z)");
    if (request.method != "GET") return respond({405, "text/plain", {}, {{"Allow", "GET"}}});
    const QString path = QString::fromStdString(request.path);
    if (path == "/glossary") return respond({200, "application/json", glossaryFor(request)});
    const QString ground = path.startsWith(groundPath_) ? path.mid(groundPath_.size()) : QString();
    if (ground == "places.json") return respond({200, "application/json", gazetteer(), keptForEver});
    if (const auto tile = tileName.match(ground); tile.hasMatch())
        return sendTile(respond, path, {tile.captured(1).toInt(), tile.captured(2).toInt(), tile.captured(3).toInt()});
    respond(pageFile(request));
}

void WebSite::sendTile(const Respond& respond, const QString& path, const Tile& tile) {
    const auto picture = [this](const QByteArray& bytes) {
        return WebReply{200, "image/" + format_.toStdString(), bytes, keptForEver};
    };
    if (const QByteArray* drawn = tiles_.object(path)) return respond(picture(*drawn));
    if (std::cmp_greater(queued_, limits::connections)) return respond({503, "text/plain", {}});
    ++queued_;
    painter_.start([this, path, tile, picture, respond] {
        QMetaObject::invokeMethod(this, [this, path, picture, respond, bytes = draw(tile)] {
            --queued_;
            tiles_.insert(path, new QByteArray(bytes), bytes.size());
            respond(picture(bytes));
        });
    });
}

QByteArray WebSite::draw(const Tile& tile) {
    if (!ground_) ground_ = std::make_shared<const Ground>(map_);
    const double scale = std::ldexp(1, tile.zoom);
    const Km side = tilePixels / scale;
    QImage image(tilePixels * tileFineness, tilePixels * tileFineness, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(tileFineness, tileFineness);
    paintGround(painter, *ground_,
                {{(tile.column + 0.5) * side, -(tile.row + 0.5) * side}, scale, {tilePixels, tilePixels}});
    painter.end();
    QBuffer bytes;
    image.save(&bytes, format_.constData(), 80);
    return bytes.data();
}

QByteArray WebSite::gazetteer() const {
    return QByteArray::fromStdString(jsonText(gazetteerOf(*map_, map_->bounds())));
}

}  // namespace estafette
