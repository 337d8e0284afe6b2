#pragma once

#include <QStackedWidget>
#include <set>

#include "player-app/desk/letter_form.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// Inbox and outbox, the letter chosen, and the way to write one.
class LettersPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit LettersPanel(Connection& connection);

    [[nodiscard]] int unread() const { return static_cast<int>(connection_.view().inbox.size() - read_.size()); }
    bool aim(const Target& target, bool onTheWay) { return form_->aim(target, onTheWay); }

signals:
    void unreadChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listLetters();
    void showLetter();
    void write(const GeneralId& to);
    [[nodiscard]] const DispatchView* chosen() const;

    Connection& connection_;
    std::set<int> read_;  ///< Places in the inbox.
    QTabWidget* boxes_;
    ui::List* inbox_;
    ui::List* outbox_;
    ui::Page* page_;
    QPushButton* write_;
    QPushButton* reply_;
    LetterForm* form_;
};

}  // namespace estafette
