#include "referee-app/report/publish.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

#include "core/common/base/whole_file.h"
#include "player-app/kit/widgets/pictures.h"
#include "player-app/kit/widgets/qt_text.h"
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
    makePrivateFolder(toPath(file.dir().filePath(folder)));
    QDir beside(file.dir().filePath(folder));
    for (const auto& [name, bytes] : pictures) replaceFile(toPath(beside.filePath(name)), bytes.toStdString());
    replaceFile(toPath(file.filePath()), text.toStdString());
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

void publish(const debrief::Chronicle& chronicle, const Ground& ground, const QString& path,
             const debrief::Progress& progress) {
    requireReportName(path);
    const Copy copy{chronicle, ground, storyOf(chronicle, *ground.map), progress};
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "md") return publishMarkdown(copy, QFileInfo(path));
    if (format != "pdf") return replaceFile(toPath(path), htmlOf(copy).toStdString());
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    printPdf(pdf, copy);
    replaceFile(toPath(path), pdf.data().toStdString());
}

std::string photographFrom(const QString& path) {
    constexpr int mostMegapixels = 250;
    constexpr int longestSide = 1600;
    const QImage bare =
        readPicture(path, {mostMegapixels, longestSide, "debrief.vast-photograph", "debrief.no-photograph"});
    return encoded(bare, "jpeg", 82).toStdString();
}

}  // namespace estafette::report
