#pragma once

#include <QTabWidget>

#include "player-app/desk/command_forms.h"

namespace estafette {

/// The paperwork: the order sheet, the report, trains, works, and a general's other commands.
class StaffPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit StaffPanel(Connection& connection);

    void aim(const Target& target);

private:
    CommandForms* commands_;
};

}  // namespace estafette
