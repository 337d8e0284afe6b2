#pragma once

#include <QPlainTextEdit>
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

    [[nodiscard]] std::string reportText() const;
    /// It came too late for its turn.
    void setAside(const Node& draft);
    void keepLate(const std::string& text);
    void send();

    static constexpr const char* lateKey = "late-report";

    Connection& connection_;
    QLabel* about_;
    FormWidget* form_;
    QLabel* trouble_;
    QPlainTextEdit* late_;
    std::optional<std::string> taken_;  ///< The report, as it was shown once the host had all that he typed.
    QTimer typing_;
    std::optional<Time> shownFor_;
};

}  // namespace estafette
