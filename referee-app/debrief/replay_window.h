#pragma once

#include <QDialog>
#include <QTimer>

#include "core/umpire/debrief/tableau.h"
#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/widgets/widgets.h"

class QSlider;

namespace estafette {

/// The campaign played over again for the whole club to watch: the true map beside any general's.
class ReplayWindow : public QDialog {
    Q_OBJECT

public:
    ReplayWindow(debrief::Chronicle chronicle, const std::shared_ptr<const Ground>& ground, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addChoices();
    void addKeys();
    void showMoment();
    void togglePlay();
    void step();
    void jumpTo(const debrief::Highlight& highlight);

    debrief::Chronicle chronicle_;
    std::vector<debrief::Highlight> highlights_;
    MapWidget* truth_;
    MapWidget* belief_;
    QLabel* clock_;
    QLabel* story_;
    QComboBox* general_;
    QComboBox* jump_;
    QSlider* slider_;
    QPushButton* play_;
    QTimer playing_;
};

}  // namespace estafette
