#include "referee-app/server/web_site.h"

#include <QBuffer>
#include <QFile>
#include <QImageWriter>
#include <QPainter>
#include <QPointer>
#include <QRegularExpression>
#include <QTcpSocket>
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

struct Reply {
    QByteArray status;
    QByteArray type;
    QByteArray body;
    QByteArray headers = "Cache-Control: no-store\r\n";
};

/// The map's hash is in the path, so what is there never changes.
const QByteArray keptForEver = "Cache-Control: max-age=31536000, immutable\r\n";

void reply(QTcpSocket* socket, const Reply& with) {
    static_cast<void>(socket->readAll());  // Closing on unread bytes would reset the line.
    socket->write("HTTP/1.1 " + with.status + "\r\nContent-Type: " + with.type +
                  "\r\nContent-Length: " + QByteArray::number(with.body.size()) + "\r\n" + with.headers +
                  "X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n" + with.body);
    socket->disconnectFromHost();
}

Reply pageFile(const WebRequest& request) {
    static const QRegularExpression plainName(R"(\A/(?:[a-z]+/)?[a-z_]+\.(html|js|css|svg)\z)");
    static const QRegularExpression plainHost(R"(\A[\w.:\[\]-]+\z)");
    static const std::map<QString, QByteArray> types{
        {"html", "text/html"}, {"js", "text/javascript"}, {"css", "text/css"}, {"svg", "image/svg+xml"}};
    const QString path = request.path == "/" ? "/index.html" : QString::fromStdString(request.path);
    const auto name = plainName.match(path);
    QFile file(":/web" + path);
    if (!name.hasMatch() || !file.open(QIODevice::ReadOnly)) return {"404 Not Found", "text/plain", "Not found\n"};
    Reply found{"200 OK", types.at(name.captured(1)) + "; charset=utf-8", file.readAll()};
    // Older Safari does not count a WebSocket to the same host as 'self'.
    const QByteArray host = QByteArray::fromStdString(request.host);
    found.headers += "Content-Security-Policy: default-src 'self'; frame-ancestors 'none'; connect-src 'self'" +
                     (plainHost.match(host).hasMatch() ? " ws://" + host : QByteArray()) + "\r\n";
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

void WebSite::turnAway(QTcpSocket* socket, const Message& reason) {
    reply(socket,
          {"403 Forbidden", "text/plain; charset=utf-8",
           QByteArray::fromStdString(worded(reason, Language::en) + "\n\n" + worded(reason, Language::fr) + '\n')});
}

void WebSite::answer(QTcpSocket* socket, const WebRequest& request) {
    static const QRegularExpression tileName(R"(\A([0-9])/(-?[0-9]{1,5})/(-?[0-9]{1,5})\z)");
    if (!request.get) return reply(socket, {"405 Method Not Allowed", "text/plain", {}, "Allow: GET\r\n"});
    const QString path = QString::fromStdString(request.path);
    if (path == "/glossary") return reply(socket, {"200 OK", "application/json", glossaryFor(request)});
    const QString ground = path.startsWith(groundPath_) ? path.mid(groundPath_.size()) : QString();
    if (ground == "places.json") return reply(socket, {"200 OK", "application/json", gazetteer(), keptForEver});
    if (const auto tile = tileName.match(ground); tile.hasMatch())
        return sendTile(socket, path, {tile.captured(1).toInt(), tile.captured(2).toInt(), tile.captured(3).toInt()});
    reply(socket, pageFile(request));
}

void WebSite::sendTile(QTcpSocket* socket, const QString& path, const Tile& tile) {
    const auto picture = [this](const QByteArray& bytes) {
        return Reply{"200 OK", "image/" + format_, bytes, keptForEver};
    };
    if (const QByteArray* drawn = tiles_.object(path)) return reply(socket, picture(*drawn));
    if (std::cmp_greater(queued_, limits::connections)) return reply(socket, {"503 Busy", "text/plain", {}});
    ++queued_;
    painter_.start([this, path, tile, picture, asker = QPointer(socket)] {
        QMetaObject::invokeMethod(this, [this, path, picture, asker, bytes = draw(tile)] {
            --queued_;
            tiles_.insert(path, new QByteArray(bytes), bytes.size());
            if (asker) reply(asker, picture(bytes));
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
