#pragma once

#include "player-app/connection/connection.h"
#include "player-app/kit/forms/form_widget.h"

namespace estafette {

/// Writes a letter to another general or, to a subordinate, a directive.
class LetterForm : public QWidget {
    Q_OBJECT

public:
    explicit LetterForm(Connection& connection);

    /// What was being written to another is never sent to this one.
    void open(const GeneralId& to);
    bool aim(const Target& target, bool onTheWay) { return isVisible() && form_->aim(target, onTheWay); }
    [[nodiscard]] bool hasDraft() const {
        return connection_.drafts()[Connection::letterKey].kind == Node::Kind::table;
    }

signals:
    void closed();

private:
    void send();

    Connection& connection_;
    FormWidget* form_;
    QLabel* trouble_;
};

}  // namespace estafette
