#pragma once

#include <QTimer>

#include "player-app/connection/connection.h"
#include "player-app/kit/forms/form_widget.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// The report that the staff have drafted, for its general to amend before it leaves. Changes are sent as he makes
/// them.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    explicit ReportForm(Connection& connection);

private:
    void showReport();

    void send();

    Connection& connection_;
    QLabel* about_;
    FormWidget* form_;
    QLabel* trouble_;
    QTimer typing_;
    std::optional<Time> shownFor_;
};

}  // namespace estafette
