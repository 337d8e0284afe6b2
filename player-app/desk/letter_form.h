#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

#include "core/seat/knowledge/commands.h"
#include "player-app/connection/connection.h"
#include "player-app/kit/forms/place_edit.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// Writes a letter to another general or, to a subordinate, a directive.
class LetterForm : public QWidget {
    Q_OBJECT

public:
    explicit LetterForm(Connection& connection);

    /// Keeps whatever was being written.
    void open(const GeneralId& to);
    [[nodiscard]] bool hasAddressees() const { return to_->count() > 0; }
    /// Takes a click on the map, if a directive is being written.
    bool aim(const Target& target, bool onTheWay);
    [[nodiscard]] bool hasDraft() const {
        return connection_.drafts()[Connection::letterKey].kind == Node::Kind::table;
    }

signals:
    void closed();

private:
    void listGenerals();
    void showRows();
    [[nodiscard]] bool isDirective() const;
    [[nodiscard]] SendLetter written() const;
    void keepDraft();
    void restoreDraft();
    void send();

    Connection& connection_;
    QFormLayout* form_;
    QComboBox* to_;
    QLabel* ride_;
    QComboBox* kind_;
    PlaceEdit* goal_;
    PlaceEdit* roads_;
    QComboBox* attitude_;
    QPlainTextEdit* words_;
    QCheckBox* duplicate_;
    QLabel* trouble_;
};

}  // namespace estafette
