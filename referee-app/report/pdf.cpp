#include <QAbstractTextDocumentLayout>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>
#include "player-app/kit/sheets/printout.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/report/formats.h"

namespace estafette::report {
namespace {

constexpr double bookMargin = 30;
constexpr int qtQuality = 94;  ///< Of the JPEGs in its PDFs.

QFont slanted(QFont font) {
    font.setItalic(true);
    return font;
}

QTextCharFormat lettersFor(const QString& text, const QFont& font, const QColor& colour = Qt::black) {
    QTextCharFormat letters;
    letters.setFont(theme::ableToShow(text, font));
    letters.setFontHintingPreference(QFont::PreferNoHinting);
    letters.setForeground(colour);
    return letters;
}

/// QTextDocument breaks the lines and the pages. Text goes in as text, and never as markup.
class PdfSetter {
public:
    PdfSetter(const debrief::Document& document, QSizeF page, qsizetype eachMap) : eachMap_(eachMap) {
        book.setUndoRedoEnabled(false);
        book.setUseDesignMetrics(true);
        book.setDocumentMargin(0);
        // Nothing touches the line between two pages, or it would show on both.
        QTextFrameFormat frame = book.rootFrame()->frameFormat();
        frame.setTopMargin(4);
        frame.setBottomMargin(4);
        book.rootFrame()->setFrameFormat(frame);
        book.setPageSize(page);
        end_.insertText(qs(document.title), lettersFor(qs(document.title), theme::serif(40)));
        write(qs(document.subtitle), slanted(theme::serif(18)), 0, theme::faintInk);
    }

    void set(const debrief::Heading& heading) {
        const bool chapter = heading.level == 1;
        write(qs(heading.text), theme::serif(chapter ? 28 : 20), chapter ? 22 : 15,
              chapter ? theme::ink : theme::warning);
        if (heading.newPage) startPageAt(end_.block());
        if (!kept_.isValid() || heading.newPage) kept_ = end_.block();
    }

    void set(const debrief::Prose& prose) {
        using Voice = debrief::Prose::Voice;
        QFont font = theme::serif(prose.voice == Voice::lead ? 22 : 15);
        if (prose.voice == Voice::umpire) font = slanted(font);
        if (prose.voice == Voice::code) {
            font = QFont(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo"});
            font.setPixelSize(11);
        }
        write(qs(prose.text), font, 8);
        keepWithLast();
    }

    void set(const debrief::Table& table) {
        const auto columns = static_cast<int>(table.headings.size());
        QTextTableFormat format;
        format.setHeaderRowCount(1);
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellPadding(2);
        format.setTopMargin(8);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        QTextTable* grid = end_.insertTable(static_cast<int>(table.rows.size()) + 1, columns, format);
        end_.beginEditBlock();
        for (int i = 0; i < grid->rows() * columns; ++i) {
            const bool head = i < columns;
            QTextTableCell cell = grid->cellAt(i / columns, i % columns);
            QTextTableCellFormat ruled;
            ruled.setBottomBorder(head ? 1 : 0.5);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(head ? Qt::black : Qt::lightGray);
            cell.setFormat(ruled);
            QTextBlockFormat aligned;
            aligned.setAlignment(std::cmp_less(i % columns, table.firstFigure) ? Qt::AlignLeft : Qt::AlignRight);
            const auto& row = head ? table.headings : table.rows[i / columns - 1];
            const QString text = std::cmp_less(i % columns, row.size()) ? qs(row[i % columns]) : QString();
            cell.firstCursorPosition().setBlockFormat(aligned);
            cell.firstCursorPosition().insertText(text, lettersFor(text, theme::sans(10, head)));
        }
        end_.endEditBlock();
        end_.movePosition(QTextCursor::End);
        constexpr int fewRows = 16;
        const QTextBlock heading = std::exchange(kept_, {});
        if (grid->rows() > fewRows ||
            pageOf(grid->firstCursorPosition().block()) == pageOf(grid->lastCursorPosition().block()))
            return;
        if (heading.isValid()) return startPageAt(heading);
        format = grid->format();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        grid->setFormat(format);
    }

    void set(const debrief::Register& list) {
        for (const auto& item : list.minute ? decltype(list.items){} : list.items) {
            write(qs(item.head), theme::sans(8, true), 3);
            if (!kept_.isValid()) kept_ = end_.block();
            write(qs(item.text).replace('\n', " / "), theme::sans(8), 0);
            keepWithLast();
        }
    }

    void set(const Figure& figure) {
        constexpr double tallest = 440;
        const QSizeF size = QSizeF(figure.image.size()).scaled(book.pageSize().width(), tallest, Qt::KeepAspectRatio);
        QTextImageFormat picture;
        picture.setName("figure-" + QString::number(book.blockCount()));
        picture.setWidth(size.width());
        picture.setHeight(size.height());
        book.addResource(QTextDocument::ImageResource, picture.name(), squeezed(figure, eachMap_, qtQuality));
        QTextBlockFormat centred;
        centred.setAlignment(Qt::AlignHCenter);
        centred.setTopMargin(8);
        end_.insertBlock(centred);
        end_.insertImage(picture);
        if (!kept_.isValid()) kept_ = end_.block();
        write(figure.caption, slanted(theme::serif(12)), 2, theme::faintInk);
        keepWithLast();
    }

    void set(const debrief::ReplayPlace& /*place*/) {}

    QTextDocument book;

private:
    void write(const QString& text, const QFont& font, double above, const QColor& colour = Qt::black) {
        QTextBlockFormat format;
        format.setTopMargin(above);
        end_.insertBlock(format);
        end_.insertText(QString(text).replace('\n', QChar::LineSeparator), lettersFor(text, font, colour));
    }

    static void startPageAt(const QTextBlock& block) {
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
    }

    [[nodiscard]] int pageOf(const QTextBlock& block) const {
        const double top = book.documentLayout()->blockBoundingRect(block).top();
        return static_cast<int>((top + block.layout()->lineAt(0).rect().center().y()) / book.pageSize().height());
    }

    /// A heading stays with what it heads, and a figure with its caption.
    void keepWithLast() {
        if (const QTextBlock first = std::exchange(kept_, {}); first.isValid() && pageOf(first) != pageOf(end_.block()))
            startPageAt(first);
    }

    qsizetype eachMap_;
    QTextCursor end_{&book};
    QTextBlock kept_;  ///< The first of those that must share a page with the next.
};

}  // namespace

void printPdf(QIODevice& file, const Copy& copy) {
    const debrief::Document& document = copy.document;
    Printout out(file, QPageLayout::Portrait, qs(document.title), qs(document.title + ". " + document.subtitle));
    const QRectF room = out.rest().adjusted(bookMargin, 0, -bookMargin, 0);
    PdfSetter setter(document, room.size(), shareOf(copy, 10'000'000));
    setBlocks(copy, 1.4, setter);
    for (int page = 0; page < setter.book.pageCount(); ++page) {
        if (page > 0) out.newPage();
        const QRectF part({0, page * room.height()}, room.size());
        out.painter().save();
        out.painter().translate(room.topLeft() - part.topLeft());
        setter.book.drawContents(&out.painter(), part);
        out.painter().restore();
    }
}

}  // namespace estafette::report
