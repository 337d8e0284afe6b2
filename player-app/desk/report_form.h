#pragma once

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTimer>

#include "player-app/connection/connection.h"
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
    void edited();
    void send();

    Connection& connection_;
    QLabel* about_;
    QPlainTextEdit* text_;
    QLineEdit* requests_;
    QCheckBox* sketch_;
    QListWidget* copies_;
    QLabel* trouble_;
    QWidget* fields_;
    QTimer typing_;
    std::optional<Time> shownFor_;
    QString draft_;
    bool filling_ = false;
};

}  // namespace estafette
