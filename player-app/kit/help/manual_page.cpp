#include "player-app/kit/help/manual_page.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "core/common/text/text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette::help {
namespace {

void setBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const int level = format.headingLevel();
    if (level > 0) {
        format.setTopMargin(level == 1 ? 0 : 18);
        QTextCharFormat letters;
        letters.setFont(theme::serif(level == 1 ? 34 : level == 2 ? 25 : 20));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.setCharFormat(letters);
    }
    const bool code = format.hasProperty(QTextFormat::BlockCodeFence);
    if (!code && !cursor.currentTable()) format.setBottomMargin(block.textList() ? 4 : 9);
    if (code) format.setBackground(theme::paper);
    format.setNonBreakableLines(false);
    cursor.setBlockFormat(format);
}

void setTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCellFormat cell = table.cellAt(row, column).format().toTableCellFormat();
            cell.setBackground(row % 2 == 0 ? QColor(0xf3, 0xec, 0xda) : QColor(Qt::transparent));
            table.cellAt(row, column).setFormat(cell);
        }
    }
}

}  // namespace

ManualPage::ManualPage(const QDir& folder) : folder_(folder) {
    setOpenLinks(false);
    setFont(theme::sans(14));
    document()->setDocumentMargin(18);
}

void ManualPage::showMarkdown(const QString& markdown) {
    document()->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) setBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) setTable(*table);
    }
    edit.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ManualPage::showHeading(const QString& anchor) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            folded(block.text().toStdString()) == folded(anchor.toStdString()))
            return verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    constexpr int widest = 700;
    if (type != QTextDocument::ImageResource) return {};
    QImage picture(folder_.filePath("images/" + name.fileName()));
    if (picture.width() <= widest) return picture;
    picture = picture.scaledToWidth(qRound(widest * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

}  // namespace estafette::help
