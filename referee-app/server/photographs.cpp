#include "referee-app/server/photographs.h"

#include <QBuffer>
#include <QImageReader>

#include "core/common/base/digest.h"
#include "core/common/base/limits.h"
#include "core/common/formats/jpeg.h"
#include "core/umpire/battle/table_facts.h"

namespace estafette {
namespace {

/// Each is noted under this by its id, with a digest, since the album may give an erased one's id to another.
std::string photographsKey(const BattleId& battle, int sector) {
    return "photograph/" + battle.text + '/' + std::to_string(sector) + '/';
}

}  // namespace

std::int64_t keepPhotograph(const Host& host, const Battle& battle, const Sector& sector, const std::string& jpeg) {
    constexpr int longestSide = 2048;
    Store& store = *host.store();
    if (photographsOf(store, battle.id, sector.number, false).size() >= limits::photographsOfATable)
        refuse("photo.too-many", limits::photographsOfATable);
    QByteArray bytes = QByteArray::fromStdString(jpeg);
    QBuffer given(&bytes);
    QImageReader reader(&given, "jpeg");
    reader.setAutoDetectImageFormat(false);
    const bool fair = reader.size().isValid() && std::max(reader.size().width(), reader.size().height()) <= longestSide;
    const QImage picture = fair && !isCutShortJpeg(jpeg) ? reader.read() : QImage();
    QBuffer bare;
    if (picture.isNull() || !picture.save(&bare, "jpeg", 80)) refuse("photo.no-picture");
    const Annotation note{
        .time = sector.time,
        .battle = battle.id,
        .text =
            worded(msg("photo.caption", sectorName(*host.map(), battle, sector), when(sector.time)), deviceLanguage()),
        .jpeg = bare.data().toStdString()};
    // One whose answer was lost is sent again.
    for (const Annotation& kept : photographsOf(store, battle.id, sector.number, true)) {
        if (kept.jpeg == note.jpeg) return kept.id;
    }
    const std::int64_t id = store.annotate(note);
    store.setSettings({{photographsKey(battle.id, sector.number) + std::to_string(id), hexText(sha256(note.jpeg))}});
    return id;
}

std::vector<Annotation> photographsOf(const Store& store, const BattleId& battle, int sector, bool pictures) {
    std::vector<Annotation> found;
    for (const auto& [id, digest] : store.settingsUnder(photographsKey(battle, sector))) {
        for (Annotation& note : store.album(std::stoll(id))) {
            if (hexText(sha256(note.jpeg)) != digest) continue;
            if (!pictures) note.jpeg.clear();
            found.push_back(std::move(note));
        }
    }
    std::ranges::sort(found, std::greater(), &Annotation::id);
    return found;
}

}  // namespace estafette
