#pragma once

#include <QTextBrowser>

#include "player-app/kit/widgets/theme.h"

namespace estafette::ui {

/// Text to read, in paragraphs. It is built without markup, so whatever users wrote stays text.
class Page : public QTextBrowser {
public:
    struct Paragraph {
        QString lead;  ///< In bold, before the text.
        QString text;
        QColor colour = theme::ink;

        bool operator==(const Paragraph&) const = default;
    };

    explicit Page(const QString& whenEmpty);

    /// Keeps its place; with `follow`, stays at the end if it was there.
    void write(const std::vector<Paragraph>& paragraphs, bool follow = false);
    void setSpacing(int pixels) { spacing_ = pixels; }

private:
    std::vector<Paragraph> written_;
    int spacing_ = 7;
    bool atEnd_ = true;
    bool follow_ = false;
};

}  // namespace estafette::ui
