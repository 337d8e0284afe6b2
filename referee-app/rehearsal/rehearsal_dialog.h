#pragma once

#include <QDialog>
#include <QTimer>

#include "core/umpire/rehearsal/rehearsal.h"
#include "player-app/kit/widgets/page.h"
#include "referee-app/rehearsal/findings_charts.h"

class QProgressBar;
class QPushButton;
class QSpinBox;

namespace estafette {

/// Plays a scenario many times in the background, and shows the findings as they come.
class RehearsalDialog : public QDialog {
    Q_OBJECT

public:
    /// Refuses a faulty scenario, and otherwise starts at once.
    RehearsalDialog(Library library, Programme programme, QWidget* parent);

private:
    void start();
    void follow();

    Library library_;
    Programme programme_;
    std::unique_ptr<Rehearsal> rehearsal_;
    QTimer watch_;
    int shown_ = 0;
    QSpinBox* runs_;
    QPushButton* go_;
    QProgressBar* progress_;
    FindingsCharts* charts_;
    BattlefieldMap* map_;
    ui::Page* words_;
};

}  // namespace estafette
