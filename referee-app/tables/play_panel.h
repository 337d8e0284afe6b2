#pragma once

#include <QStackedWidget>
#include <QTableWidget>
#include <array>

#include "player-app/kit/sheets/troop_list.h"
#include "player-app/kit/widgets/page.h"
#include "referee-app/tables/phase_forms.h"
#include "referee-app/tables/stopwatch.h"

namespace estafette {

/// A table in play: the phases, both rosters, and between them the form for the phase in hand.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayPanel(Table table);

    void refresh();

signals:
    /// The table waits for the map, and the umpire would go back to it.
    void caughtUp();

private:
    [[nodiscard]] static bool isToPlay(const SectorView& sector);
    [[nodiscard]] QWidget* middle();
    [[nodiscard]] QLayout* phaseStrip();
    void drawChart();
    void askShots();
    void showPhase(const SectorView& sector);
    void timeTheMove(const SectorView& sector);
    void pick(std::size_t roster);
    void showPicked();
    void forgetPicked();
    void act(Node command);
    void showAnswer(const Node& answer);

    Table table_;
    std::vector<QLabel*> phases_;
    QPushButton* next_;
    QPushButton* correct_;
    QPushButton* volley_;
    QCheckBox* dice_;
    Stopwatch* watch_;
    QLabel* advice_;
    QStackedWidget* forms_;
    ui::Page* said_;
    QTableWidget* chart_;
    QLabel* notice_;
    std::array<QLabel*, 2> names_;
    std::array<TroopList*, 2> rosters_;
    std::optional<std::size_t> actors_;  ///< The roster that was clicked first.
    std::optional<std::pair<Time, Phase>> shown_;
    std::vector<ui::Page::Paragraph> lines_;
    PawnId drawn_;
};

}  // namespace estafette
