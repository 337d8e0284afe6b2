#pragma once

#include <QCache>
#include <QObject>
#include <QThreadPool>
#include <mutex>

#include "core/common/map/map.h"
#include "referee-app/server/listener.h"

namespace estafette {

struct Ground;

/// The browser seat's files, and the ground in tiles. It knows the map and nothing of the campaign, so it has no secret
/// to give away.
class WebSite : public QObject {
    Q_OBJECT

public:
    WebSite(std::shared_ptr<const Map> map, const std::string& mapHash);
    ~WebSite() override;

    void answer(const WebRequest& request, const Respond& respond);
    /// With that reason, in plain text.
    [[nodiscard]] static WebReply refusal(const Message& reason);

private:
    struct Tile {
        int zoom = 0;  ///< It has 2 to this power pixels to the km, before it is drawn twice as fine.
        int column = 0;
        int row = 0;  ///< Southward.
    };

    void sendTile(const Respond& respond, const QString& path, const Tile& tile);
    [[nodiscard]] QByteArray draw(const Tile& tile);
    [[nodiscard]] QByteArray gazetteer() const;

    std::shared_ptr<const Map> map_;
    QString groundPath_;
    QByteArray format_;
    QCache<QString, QByteArray> tiles_;
    int queued_ = 0;
    std::shared_ptr<const Ground> ground_;  ///< The painter's own.
    QThreadPool painter_;                   ///< One thread, so that drawing never holds up the game.
};

}  // namespace estafette
