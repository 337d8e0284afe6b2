#include <QCryptographicHash>
#include <QObject>

#include "core/common/formats/codec.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/report/formats.h"
#include "referee-app/report/page_script.h"

namespace estafette::report {
namespace {

QByteArray asText(const QString& text) {
    return text.toHtmlEscaped().toUtf8();
}

QByteArray element(const QByteArray& tag, const std::string& text, const QByteArray& attributes = {}) {
    return '<' + tag + attributes + '>' + asText(qs(text)) + "</" + tag + ">\n";
}

/// Deflated and in base 64, it is a tenth of the size and cannot be mistaken for markup.
QByteArray dataElement(const QByteArray& json, const QByteArray& attributes = {}) {
    constexpr int lengthBytes = 4;  // Qt's own, before the zlib stream.
    return "<script type=\"application/octet-stream\"" + attributes + '>' +
           qCompress(json).mid(lengthBytes).toBase64() + "</script>\n";
}

class HtmlSetter {
public:
    explicit HtmlSetter(const Copy& copy) : copy_(copy), eachMap_(shareOf(copy, 5'000'000)) {}

    void set(const debrief::Heading& heading) {
        if (heading.level > 1) return add(element("h3", heading.text));
        addChapter(qs(heading.text));
    }

    void set(const debrief::Prose& prose) {
        static const std::array<QByteArray, 4> classes{"plain", "lead", "umpire", "code"};
        add(element("p", prose.text, " class=\"" + classes.at(static_cast<std::size_t>(prose.voice)) + '"'));
    }

    void set(const debrief::Table& table) {
        const auto addRow = [&](const QByteArray& tag, const std::vector<std::string>& cells) {
            add("<tr>");
            for (std::size_t i = 0; i < cells.size(); ++i)
                add(element(tag, cells[i], i < table.firstFigure ? "" : " class=\"number\""));
            add("</tr>");
        };
        add("<table>");
        addRow("th", table.headings);
        for (const auto& row : table.rows) addRow("td", row);
        add("</table>\n");
    }

    void set(const debrief::Register& list) {
        add("<details>" + element("summary", list.title) +
            dataElement(QByteArray::fromStdString(codec::text(list.items))) + "<div></div></details>\n");
    }

    void set(const Figure& figure) {
        QByteArray bytes = encoded(figure.image, figure.lineArt ? "png" : "jpeg", figure.lineArt ? -1 : 75);
        if (!figure.lineArt && !figure.photograph && bytes.size() > eachMap_)
            bytes = encoded(squeezed(figure, eachMap_, 55), "jpeg", 55);
        add("<figure><img alt=\"" + asText(figure.caption) + "\" src=\"data:image/" +
            (figure.lineArt ? "png" : "jpeg") + ";base64," + bytes.toBase64() + "\">" +
            element("figcaption", figure.caption.toStdString()) + "</figure>\n");
    }

    void set(const debrief::ReplayPlace& /*place*/) {
        replayData_ = dataElement(QByteArray::fromStdString(replayJson(copy_.chronicle)), " id=\"chronicle\"") +
                      dataElement(groundJson(copy_), " id=\"ground\"");
        addChapter(QObject::tr("Replay"));
        add("<div id=\"replay\"><p>" + asText(QObject::tr("The replay needs a browser that runs scripts.")) +
            "</p></div>\n");
    }

    [[nodiscard]] QByteArray page() const {
        const debrief::Document& document = copy_.document;
        const QByteArray script = pageScript();
        return "<!doctype html>\n<html lang=\"" + QByteArray::fromStdString(nameOf(readersLanguage())) +
               "\"><head><meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
               "style-src 'unsafe-inline'; script-src 'sha256-" +
               QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64() + "'\">\n" +
               element("title", document.title) + "<style>" + pageStyle() + "</style></head>\n<body><header>" +
               element("h1", document.title) + element("p", document.subtitle) + "<nav>" + contents_ +
               "</nav></header>\n<main>\n" + body_ + "</main>\n" + replayData_ + "<script type=\"module\">" + script +
               "</script></body></html>\n";
    }

private:
    void add(const QByteArray& html) { body_ += html; }

    void addChapter(const QString& title) {
        const QByteArray id = "chapter-" + QByteArray::number(++chapters_);
        contents_ += element("a", title.toStdString(), " href=\"#" + id + '"');
        add(element("h2", title.toStdString(), " id=\"" + id + '"'));
    }

    const Copy& copy_;
    qsizetype eachMap_ = 0;  ///< Bytes.
    QByteArray contents_;
    QByteArray body_;
    QByteArray replayData_;
    int chapters_ = 0;
};

}  // namespace

QByteArray htmlOf(const Copy& copy) {
    HtmlSetter setter(copy);
    setBlocks(copy, 1.4, setter);
    return setter.page();
}

}  // namespace estafette::report
