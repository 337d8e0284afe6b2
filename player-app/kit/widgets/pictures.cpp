#include "player-app/kit/widgets/pictures.h"

#include <QFile>
#include <QImageReader>
#include <QPainter>

#include "core/common/formats/jpeg.h"
#include "core/common/text/message.h"

namespace estafette {

QImage readPicture(const QString& path, const PictureTerms& terms) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (1e-6 * size.width() * size.height() > terms.mostMegapixels)
        refuse(terms.tooLarge, path.toStdString(), size.width(), size.height(), terms.mostMegapixels);
    if (std::max(size.width(), size.height()) > terms.longestSide)
        reader.setScaledSize(size.scaled(terms.longestSide, terms.longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), 8 * terms.mostMegapixels));
    const QImage read = reader.read();
    if (read.isNull()) refuse(terms.unreadable, path.toStdString(), reader.errorString().toStdString());
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && isCutShortJpeg(file.readAll().toStdString()))
        refuse("input.named-picture", path.toStdString(), msg("input.picture-cut-short"));
    QImage opaque(read.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), read);
    return opaque;
}

}  // namespace estafette
