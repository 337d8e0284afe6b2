#include "referee-app/report/publish.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QSaveFile>
#include <QUrl>

#include "referee-app/report/formats.h"

namespace estafette::report {
namespace {

/// Each picture is named after its content, so that two editions in one folder never show each other's.
void publishMarkdown(const Copy& copy, const QFileInfo& file) {
    const QString folder = file.completeBaseName() + "-pictures";
    std::map<QString, QByteArray> pictures;
    const QByteArray text = markdownOf(copy, [&](const QByteArray& bytes, const QString& extension) {
        const QString name =
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12) + '.' + extension;
        pictures[name] = bytes;
        return QString::fromLatin1(QUrl::toPercentEncoding(folder)) + '/' + name;
    });
    file.dir().mkdir(folder);
    QDir beside(file.dir().filePath(folder));
    for (const auto& [name, bytes] : pictures) writeWhole(beside.filePath(name), bytes);
    writeWhole(file.filePath(), text);
    // An earlier report of this name may have shown what this one must not.
    const QString ours = QString("[0-9a-f]").repeated(12);
    for (const QString& name : beside.entryList({ours + ".jpg", ours + ".png"}, QDir::Files)) {
        if (!pictures.contains(name)) beside.remove(name);
    }
}

}  // namespace

void requireReportName(const QString& path) {
    if (!QStringList{"html", "htm", "pdf", "md"}.contains(QFileInfo(path).suffix().toLower()))
        refuse("debrief.no-format", path.toStdString());
    if (!QFileInfo(path).dir().exists()) refuse("debrief.not-written", path.toStdString(), msg("debrief.no-folder"));
}

void writeWhole(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        refuse("debrief.not-written", path.toStdString(), file.errorString().toStdString());
}

void publish(const debrief::Chronicle& chronicle, const Sheet& ground, const QString& path,
             const debrief::Progress& progress) {
    requireReportName(path);
    const Copy copy{chronicle, ground, storyOf(chronicle, *ground.map), progress};
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "md") return publishMarkdown(copy, QFileInfo(path));
    if (format != "pdf") return writeWhole(path, htmlOf(copy));
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    printPdf(pdf, copy);
    writeWhole(path, pdf.data());
}

std::string photographFrom(const QString& path) {
    constexpr int mostMegapixels = 250;
    constexpr int longestSide = 1600;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (1e-6 * size.width() * size.height() > mostMegapixels)
        refuse("debrief.vast-photograph", path.toStdString(), size.width(), size.height(), mostMegapixels);
    if (std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImageReader::setAllocationLimit(4 * mostMegapixels);
    const QImage read = reader.read();
    if (read.isNull()) refuse("debrief.no-photograph", path.toStdString(), reader.errorString().toStdString());
    QImage bare(read.size(), QImage::Format_RGB32);
    bare.fill(Qt::white);
    QPainter(&bare).drawImage(bare.rect(), read);
    return encoded(bare, "jpeg", 82).toStdString();
}

}  // namespace estafette::report
