#pragma once

#include <QPageLayout>
#include <QPainter>
#include <QPdfWriter>
#include <functional>
#include "player-app/kit/sheets/paper_size.h"

namespace estafette {

/// A PDF, written from the top down in screen pixels, that turns its own pages. No text is read as markup.
class Printout {
public:
    struct Column {
        QString heading;
        double share = 1;      ///< Of the width, against the other columns.
        bool figures = false;  ///< Set to the right.
    };

    Printout(QIODevice& device, QPageLayout::Orientation orientation, const QString& title, QString footer,
             QPageSize::PageSizeId paper = paperSize());

    static constexpr int dpi = 96;
    /// Within the margins.
    [[nodiscard]] static QRectF roomOn(const QPageLayout& page);

    [[nodiscard]] QPainter& painter() { return painter_; }
    /// What is left of the column in hand.
    [[nodiscard]] QRectF rest() const { return rest_; }
    /// Goes on in another part of this page. A new page has the full width again.
    void writeIn(const QRectF& part) { rest_ = part; }
    void setTextSize(int pixels) { pixels_ = pixels; }
    /// From the next page on.
    void setFooter(const QString& footer) { footer_ = footer; }
    void newPage();
    /// Goes on to the front of a fresh sheet, so that printing on both sides never puts two seats on one.
    void newSheet(const QString& footer);
    [[nodiscard]] int pages() const { return pages_; }

    /// `toKeep` is the room that must be left under it on the same page.
    void write(const QString& text, const QFont& font, double above, double toKeep, const QColor& colour = Qt::black);
    void title(const QString& text);
    void heading(const QString& text);
    void paragraph(const QString& text, bool bold = false);
    /// Its headings are repeated on each page that its rows run on to.
    void table(std::vector<Column> columns);
    /// Gives the cells, for whatever else is to be drawn in them.
    std::vector<QRectF> row(const QStringList& cells, double leastHeight = 0);
    /// Across the table, in bold.
    void band(const QString& text);

private:
    void makeRoom(double height);
    void drawHeadings();
    void startPage();
    [[nodiscard]] double heightOf(const QString& text, double width);
    std::vector<QRectF> drawCells(const QStringList& cells, double leastHeight, bool headings);

    QPdfWriter writer_;
    QPainter painter_;
    QString footer_;
    QRectF page_;
    QRectF rest_;
    std::vector<Column> columns_;
    int pixels_ = 11;

    int pages_ = 0;
};

}  // namespace estafette
