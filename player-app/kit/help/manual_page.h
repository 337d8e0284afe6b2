#pragma once

#include <QDir>
#include <QTextBrowser>

namespace estafette::help {

/// One page of Markdown, set for reading. It loads nothing but the manual's own pictures.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(const QDir& folder);

    void showMarkdown(const QString& markdown);
    /// As a link names it: "the-fit".
    void showHeading(const QString& anchor);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    QDir folder_;
};

}  // namespace estafette::help
