#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include "player-app/connection/connection.h"
#include "player-app/kit/forms/place_edit.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// What a general does besides ordering pawns: riding and, for an army, moving divisions and trains.
class CommandForms : public QWidget {
    Q_OBJECT

public:
    explicit CommandForms(Connection& connection);

    /// Takes a click on the map as the place to ride to.
    void aim(const Target& target);

private:
    /// A titled form, with a button that sends `command` and a line for the answer.
    QWidget* group(const QString& title, QFormLayout* form, const QString& action, const char* name,
                   const std::function<Node()>& command);
    void listChoices();

    Connection& connection_;
    QComboBox* rider_;
    QComboBox* refuge_;
    PlaceEdit* place_;
    QComboBox* division_;
    QComboBox* corps_;
    QComboBox* from_;
    QComboBox* to_;
    QSpinBox* count_;
    QWidget* transfers_ = nullptr;
    QWidget* trains_ = nullptr;
};

}  // namespace estafette
