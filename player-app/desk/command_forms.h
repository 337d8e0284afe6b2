#pragma once

#include "player-app/connection/connection.h"
#include "player-app/kit/forms/form_widget.h"

namespace estafette {

/// Gives the widget the seat's forms of that family, now and whenever they change.
void followForms(Connection& connection, FormWidget& form, const std::string& family);

/// Every command of a general's that has no place of its own on his desk.
class CommandForms : public QWidget {
    Q_OBJECT

public:
    explicit CommandForms(Connection& connection);

    /// The first form that has a use for a click on the map takes it.
    void aim(const Target& target);

private:
    void listForms();
    void addForm(const Form& form);

    Connection& connection_;
    std::vector<FormWidget*> forms_;
};

}  // namespace estafette
