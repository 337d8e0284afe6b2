#pragma once

#include <QMainWindow>

#include "referee-app/umpire/local_connection.h"

class QLabel;
class QPushButton;

namespace estafette {

/// One person's game against the automated generals: his desk, and no umpire.
class SoloWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Hands every other seat to the staff, and marks the campaign as his.
    static void prepare(const Path& file, const GeneralId& seat);
    /// None if the campaign has an umpire.
    [[nodiscard]] static GeneralId playerOf(const Store& store) { return {store.setting("solo")}; }

    explicit SoloWindow(const Path& file);
    ~SoloWindow() override;

signals:
    void wantsAnother();
    /// The campaign is no longer marked as his, and is to be opened as an umpire would.
    void wantsTheTruth();

private:
    void play(bool untilNews);
    void showView();
    void askToLiftTheFog();
    void liftTheFog();

    Campaign campaign_;
    GeneralId seat_;
    LocalConnection* connection_;
    QPushButton* untilNews_;
    QLabel* banner_;
    QPushButton* liftFog_;
    bool playing_ = false;  ///< Views arrive while a turn is being played.
};

}  // namespace estafette
