#pragma once

#include <QDir>
#include <QLineEdit>
#include <QWidget>

#include "core/common/text/language.h"
#include "player-app/kit/widgets/widgets.h"

class QApplication;

namespace estafette::help {

class ManualPage;

/// The pages of docs/, in the reader's language where they have been translated, and the glossary.
class Manual : public QWidget {
    Q_OBJECT

public:
    /// At the page that is about `widget`, or about whatever holds it.
    static void openFor(QWidget* widget);
    /// `page` is a file's name in docs/, without ".md".
    template <class Widget>
    static Widget* covers(const char* page, Widget* widget) {
        widget->setProperty("manual", page);
        return widget;
    }
    /// From now on, F1 opens it in any window.
    static void answerF1(QApplication& application);
    [[nodiscard]] static QPushButton* button();

private:
    explicit Manual(QWidget* parent);

    [[nodiscard]] QString markdownOf(const QString& page, Language language = readersLanguage()) const;
    void listPages();
    void showPage();
    void follow(const QUrl& link);
    void findNext();

    QDir folder_;
    QStringList offered_;
    QLineEdit* search_;
    ui::List* pages_;
    ManualPage* text_;
};

}  // namespace estafette::help
