#include <map>
#include <ranges>

#include "player-app/kit/sheets/printout.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/report/formats.h"

namespace estafette::report {
namespace {

constexpr int bodyPixels = 15;
constexpr double bookMargin = 30;
constexpr int qtQuality = 94;  ///< Of the JPEGs in its PDFs.

using Room = std::map<const debrief::Heading*, double>;

/// How much of its page each heading must have left below it, so that it stays with what it heads.
Room roomUnderHeadings(const debrief::Document& document) {
    constexpr double forFigure = 390;
    constexpr double forHeading = 60;
    Room room;
    double forNext = 0;
    for (std::size_t i = document.blocks.size(); i-- > 0;) {
        const auto* heading = std::get_if<debrief::Heading>(&document.blocks[i]);
        if (heading == nullptr) {
            forNext = 0;
            continue;
        }
        const auto next = document.blocks | std::views::drop(i + 1) | std::views::take(3);
        const double forText = heading->level == 1 ? 170 : 110;
        room[heading] = std::max(forNext, std::ranges::any_of(next, isFigure) ? forFigure : forText);
        forNext = room[heading] + forHeading;
    }
    return room;
}

class PdfSetter {
public:
    PdfSetter(QIODevice& file, const debrief::Document& document, qsizetype eachMap)
        : out_(file, QPageLayout::Portrait, qs(document.title), qs(document.title + ". " + document.subtitle)),
          eachMap_(eachMap), room_(roomUnderHeadings(document)) {
        out_.narrow(bookMargin);
        out_.setLeading(1.12);
        out_.write(qs(document.title), theme::serif(40), 0, 0);
        out_.write(qs(document.subtitle), slanted(theme::serif(18)), 0, 0, theme::faintInk);
        rule();
    }

    void set(const debrief::Heading& heading) {
        if (heading.newPage) out_.newPage();
        const bool chapter = heading.level == 1;
        out_.write(qs(heading.text), theme::serif(chapter ? 28 : 20), chapter ? 18 : 12, room_.at(&heading),
                   chapter ? theme::ink : theme::warning);
        if (chapter) rule();
    }

    void set(const debrief::Prose& prose) {
        using Voice = debrief::Prose::Voice;
        QFont font = theme::serif(prose.voice == Voice::lead ? 22 : bodyPixels);
        if (prose.voice == Voice::umpire) font = slanted(font);
        if (prose.voice == Voice::code) {
            font = QFont(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo"});
            font.setStyleHint(QFont::Monospace);
            font.setPixelSize(11);
        }
        out_.write(qs(prose.text), font, 4, 0);
    }

    void set(const debrief::Table& table) {
        if (out_.rest().height() < 90) out_.newPage();
        out_.setTextSize(10);
        out_.writeIn(out_.rest().adjusted(0, 4, 0, 0));
        std::vector<Printout::Column> columns;
        for (std::size_t i = 0; i < table.headings.size(); ++i)
            columns.push_back({qs(table.headings[i]), i + 1 == table.firstFigure ? 4.5 : 1, i >= table.firstFigure});
        out_.table(columns);
        for (const auto& row : table.rows) {
            QStringList cells;
            for (const std::string& cell : row) cells.append(qs(cell));
            out_.row(cells);
        }
    }

    void set(const debrief::Register& list) {
        if (list.minute) return;
        out_.setLeading(1);
        for (const auto& item : list.items) {
            out_.write(qs(item.head), theme::sans(8, true), -1, 14);
            out_.write(qs(item.text).replace('\n', " / "), theme::sans(8), -3, 0);
        }
    }

    /// It shrinks a little sooner than leave a hole at the foot of a page.
    void set(const Figure& figure) {
        constexpr double forCaption = 44;
        constexpr double tallest = 470;
        QSizeF size = QSizeF(figure.image.size()).scaled(out_.rest().width(), tallest, Qt::KeepAspectRatio);
        if (0.78 * size.height() + forCaption > out_.rest().height()) out_.newPage();
        const QRectF rest = out_.rest();
        size.scale(rest.width(), std::min(size.height(), rest.height() - forCaption), Qt::KeepAspectRatio);
        const QRectF frame({rest.center().x() - size.width() / 2, rest.top() + 5}, size);
        out_.painter().setRenderHint(QPainter::LosslessImageRendering, figure.lineArt);
        out_.painter().drawImage(frame, squeezed(figure, eachMap_, qtQuality));
        out_.writeIn(rest.adjusted(0, size.height() + 7, 0, 0));
        out_.write(figure.caption, slanted(theme::serif(12)), 0, 0, theme::faintInk);
    }

    void set(const debrief::ReplayPlace& /*place*/) {}

private:
    static QFont slanted(QFont font) {
        font.setItalic(true);
        return font;
    }

    void rule() {
        const QRectF rest = out_.rest();
        out_.painter().setPen(QPen(theme::faintInk, 0.6));
        out_.painter().drawLine(rest.topLeft(), rest.topRight());
        out_.writeIn(rest.adjusted(0, 5, 0, 0));
    }

    Printout out_;
    qsizetype eachMap_;
    Room room_;
};

}  // namespace

void printPdf(QIODevice& file, const Copy& copy) {
    PdfSetter setter(file, copy.document, shareOf(copy, 10'000'000));
    setBlocks(copy, 1.4, setter);
}

}  // namespace estafette::report
