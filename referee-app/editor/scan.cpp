#include "referee-app/editor/scan.h"

#include <QImageReader>
#include <QPainter>

#include "player-app/map/backdrop.h"
#include "referee-app/report/figures.h"

namespace estafette::editor {

Scan scanFrom(const QString& path, Km widthKm) {
    constexpr int mostMegapixels = 150;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (1e-6 * size.width() * size.height() > mostMegapixels)
        refuse("workshop.vast-scan", path.toStdString(), size.width(), size.height(), mostMegapixels);
    if (std::max(size.width(), size.height()) > Backdrop::longestSide)
        reader.setScaledSize(
            size.scaled(Backdrop::longestSide, Backdrop::longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), 8 * mostMegapixels));
    const QImage read = reader.read();
    if (read.isNull()) refuse("workshop.no-scan", path.toStdString(), reader.errorString().toStdString());
    QImage opaque(read.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), read);
    return {std::make_shared<const std::string>(report::encoded(opaque, "jpeg", 75).toBase64().toStdString()),
            {{0, 0}, {widthKm, widthKm * opaque.height() / opaque.width()}}};
}

}  // namespace estafette::editor
