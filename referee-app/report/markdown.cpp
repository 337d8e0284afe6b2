#include <QRegularExpression>

#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/report/formats.h"

namespace estafette::report {
namespace {

/// On one line, with nothing that Markdown, or a blog's templates, would read as markup.
QString plainLine(QString text) {
    static const QRegularExpression special(R"(([\\`*_\[\]#|~!$^]))");
    static const QRegularExpression opening(R"(\A(\d*)([-+=.)]))");
    text = text.simplified().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(special, R"(\\1)").replace('{', "&#123;").replace("://", ":&#47;/");
    return text.replace(opening, R"(\1\\2)");
}

class MarkdownSetter {
public:
    MarkdownSetter(const debrief::Document& document, const PictureKeeper& keep, qsizetype eachMap)
        : keep_(keep), eachMap_(eachMap) {
        add("# " + plainLine(qs(document.title)));
        add('*' + plainLine(qs(document.subtitle)) + '*');
    }

    void set(const debrief::Heading& heading) {
        add(QString(heading.level + 1, '#') + ' ' + plainLine(qs(heading.text)));
    }

    void set(const debrief::Prose& prose) {
        using Voice = debrief::Prose::Voice;
        if (prose.voice == Voice::code) return add("    " + qs(prose.text).simplified());
        if (prose.voice == Voice::lead) return add("**" + plainLine(qs(prose.text)) + "**");
        add(linesOf(prose.text, prose.voice == Voice::umpire ? "> " : ""));
    }

    void set(const debrief::Table& table) {
        QStringList rules;
        for (std::size_t i = 0; i < table.headings.size(); ++i) rules.append(i < table.firstFigure ? "---" : "--:");
        QStringList rows{rowOf(table.headings), "| " + rules.join(" | ") + " |"};
        for (const auto& row : table.rows) rows.append(rowOf(row));
        add(rows.join('\n'));
    }

    void set(const debrief::Register& list) {
        if (list.minute) return;
        QStringList items;
        for (const auto& item : list.items)
            items.append("- **" + plainLine(qs(item.head)) + "**  \n" + linesOf(item.text, "  "));
        add(items.join('\n'));
    }

    void set(const Figure& figure) {
        const QString link =
            keep_(encoded(squeezed(figure, eachMap_, 85), figure.lineArt ? "png" : "jpeg", figure.lineArt ? -1 : 85),
                  figure.lineArt ? "png" : "jpg");
        const QString caption = plainLine(figure.caption);
        add("![" + caption + "](" + link + ')');
        if (!caption.isEmpty()) add('*' + caption + '*');
    }

    void set(const debrief::ReplayPlace& /*place*/) {}

    [[nodiscard]] QByteArray text() const { return (blocks_.join("\n\n") + '\n').toUtf8(); }

private:
    void add(const QString& block) { blocks_.append(block); }

    static QString linesOf(const std::string& text, const QString& indent) {
        QStringList lines;
        for (const QString& line : qs(text).split('\n')) {
            if (!line.trimmed().isEmpty()) lines.append(indent + plainLine(line));
        }
        return lines.join("  \n");
    }

    static QString rowOf(const std::vector<std::string>& cells) {
        QString row = "|";
        for (const std::string& cell : cells) row += ' ' + plainLine(qs(cell)) + " |";
        return row;
    }

    const PictureKeeper& keep_;
    qsizetype eachMap_;
    QStringList blocks_;
};

}  // namespace

QByteArray markdownOf(const Copy& copy, const PictureKeeper& keep) {
    MarkdownSetter setter(copy.document, keep, shareOf(copy, 9'000'000));
    setBlocks(copy, 1.5, setter);
    return setter.text();
}

}  // namespace estafette::report
