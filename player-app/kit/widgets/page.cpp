#include "player-app/kit/widgets/page.h"

#include <QScrollBar>

namespace estafette::ui {

Page::Page(const QString& whenEmpty) {
    setPlaceholderText(whenEmpty);
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { atEnd_ = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (follow_ && atEnd_) bar->setValue(bar->maximum());
    });
}

void Page::write(const std::vector<Paragraph>& paragraphs, bool follow) {
    follow_ = follow;
    // A log only grows, and laying out thousands of lines afresh would be slow.
    if (std::ranges::mismatch(written_, paragraphs).in1 != written_.end()) {
        clear();
        written_.clear();
    }
    if (written_.size() == paragraphs.size()) return;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    QTextBlockFormat block;
    block.setBottomMargin(spacing_);
    for (std::size_t i = written_.size(); i < paragraphs.size(); ++i) {
        if (i > 0) cursor.insertBlock();
        cursor.setBlockFormat(block);
        QTextCharFormat format;
        format.setForeground(paragraphs[i].colour);
        format.setFontWeight(QFont::Bold);
        if (!paragraphs[i].lead.isEmpty()) cursor.insertText(paragraphs[i].lead + "  ", format);
        format.setFontWeight(QFont::Normal);
        cursor.insertText(QString(paragraphs[i].text).replace('\n', QChar::LineSeparator), format);
    }
    cursor.endEditBlock();
    if (written_.empty() && !follow) moveCursor(QTextCursor::Start);
    written_ = paragraphs;
}

}  // namespace estafette::ui
