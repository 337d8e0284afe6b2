#include "player-app/kit/sheets/printout.h"

#include <QTextLayout>

#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

/// Drawn this much finer than a screen, so that letters are not spaced to whole pixels.
constexpr int fineness = 6;
constexpr double pageMargin = 40;
constexpr double padding = 3;
constexpr int wrapped = Qt::TextWordWrap;

QFont forPaper(QFont font) {
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// So that no word of a cell is cut off at its edge.
QFont smallEnough(QFont font, const QString& text, double width) {
    constexpr int smallest = 7;
    for (const QString& word : text.simplified().split(' ')) {
        while (font.pixelSize() > smallest && QFontMetricsF(font).horizontalAdvance(word) > width)
            font.setPixelSize(font.pixelSize() - 1);
    }
    return font;
}

}  // namespace

Printout::Printout(QIODevice& device, QPageLayout::Orientation orientation, const QString& title, QString footer,
                   QPageSize::PageSizeId paper)
    : writer_(&device), footer_(std::move(footer)) {
    writer_.setPageLayout({QPageSize(paper), orientation, {}});
    writer_.setResolution(dpi * fineness);
    writer_.setTitle(title);
    writer_.setCreator("Estafette");
    painter_.begin(&writer_);
    painter_.scale(fineness, fineness);
    page_ = roomOn(writer_.pageLayout());
    startPage();
}

QRectF Printout::roomOn(const QPageLayout& page) {
    return QRectF(page.fullRectPixels(dpi)).adjusted(pageMargin, pageMargin * 0.8, -pageMargin, -pageMargin - 6);
}

void Printout::startPage() {
    rest_ = page_;
    painter_.setFont(forPaper(theme::sans(9)));
    painter_.setPen(theme::faintInk);
    const QRectF foot(page_.left(), page_.bottom() + 6, page_.width(), 26);
    painter_.drawText(foot.adjusted(0, 0, -30, 0), wrapped, footer_);
    painter_.drawText(foot, Qt::AlignRight, QString::number(++pages_));
}

void Printout::newPage() {
    writer_.newPage();
    startPage();
}

void Printout::newSheet(const QString& footer) {
    setFooter(QObject::tr("This side is blank."));
    if (pages_ % 2 == 1) newPage();
    setFooter(footer);
    newPage();
}

double Printout::heightOf(const QString& text, double width) {
    return painter_.boundingRect(QRectF(0, 0, width, page_.height()), wrapped, text).height();
}

void Printout::write(const QString& text, const QFont& font, double above, double toKeep, const QColor& colour) {
    if (!std::exchange(columns_, {}).empty()) above += 2 * padding;
    if (rest_.top() > page_.top()) rest_.setTop(rest_.top() + above);
    // Line by line, since one letter may be longer than a page.
    QTextLayout lines(QString(text).replace('\n', QChar::LineSeparator), forPaper(theme::ableToShow(text, font)),
                      painter_.device());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    lines.setTextOption(option);
    lines.beginLayout();
    for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine())
        line.setLineWidth(rest_.width());
    lines.endLayout();
    for (int i = 0; i < lines.lineCount(); ++i) {
        const QTextLine line = lines.lineAt(i);
        if (line.height() + toKeep > rest_.height()) newPage();
        painter_.setPen(colour);
        line.draw(&painter_, rest_.topLeft());
        rest_.setTop(rest_.top() + line.height());
    }
    rest_.setTop(rest_.top() + padding);
}

void Printout::title(const QString& text) {
    write(text, theme::serif(26), 10, 0);
}

void Printout::heading(const QString& text) {
    write(text, theme::serif(pixels_ + 7), 7, 4.0 * pixels_);
}

void Printout::paragraph(const QString& text, bool bold) {
    if (!text.isEmpty()) write(text, theme::sans(pixels_, bold), 1, 0);
}

void Printout::table(std::vector<Column> columns) {
    columns_ = std::move(columns);
    drawHeadings();
}

void Printout::drawHeadings() {
    QStringList headings;
    for (const Column& column : columns_) headings.append(column.heading);
    if (!headings.join("").isEmpty()) drawCells(headings, 0, true);
}

void Printout::makeRoom(double height) {
    if (height <= rest_.height()) return;
    newPage();
    drawHeadings();
}

std::vector<QRectF> Printout::drawCells(const QStringList& cells, double leastHeight, bool headings) {
    double shares = 0;
    for (const Column& column : columns_) shares += column.share;
    const QFont font = forPaper(theme::sans(pixels_, headings));
    painter_.setFont(font);
    double height = leastHeight;
    for (int i = 0; i < cells.size(); ++i)
        height =
            std::max(height, heightOf(cells[i], rest_.width() * columns_.at(i).share / shares - 2 * padding) + padding);
    if (!headings) makeRoom(height);
    painter_.setFont(font);
    std::vector<QRectF> rects;
    double left = rest_.left();
    for (int i = 0; i < std::ssize(columns_); ++i) {
        const double width = rest_.width() * columns_[i].share / shares;
        rects.emplace_back(left + padding, rest_.top(), width - 2 * padding, height);
        painter_.setPen(Qt::black);
        painter_.setFont(smallEnough(font, cells.value(i), rects.back().width()));
        painter_.drawText(rects.back(),
                          wrapped | Qt::AlignVCenter | (columns_[i].figures ? Qt::AlignRight : Qt::AlignLeft),
                          cells.value(i));
        left += width;
    }
    painter_.setFont(font);
    rest_.setTop(rest_.top() + height);
    painter_.setPen(headings ? QPen(Qt::black, 0.9) : QPen(QColor(170, 170, 170), 0.4));
    painter_.drawLine(rest_.topLeft(), rest_.topRight());
    return rects;
}

std::vector<QRectF> Printout::row(const QStringList& cells, double leastHeight) {
    return drawCells(cells, leastHeight, false);
}

void Printout::band(const QString& text) {
    const QFont font = forPaper(theme::sans(pixels_, true));
    painter_.setFont(font);
    const double height = heightOf(text, rest_.width() - 2 * padding) + 2 * padding;
    makeRoom(height + 4.0 * pixels_);
    const QRectF strip(rest_.left(), rest_.top(), rest_.width(), height);
    painter_.fillRect(strip, QColor(236, 233, 225));
    painter_.setFont(font);
    painter_.setPen(Qt::black);
    painter_.drawText(strip.adjusted(padding, 0, -padding, 0), wrapped | Qt::AlignVCenter, text);
    rest_.setTop(strip.bottom());
}

}  // namespace estafette
