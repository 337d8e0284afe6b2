#pragma once

#include <QCheckBox>
#include <QElapsedTimer>
#include <QTimer>

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/tables/table.h"

/// The middle of the play screen: one form for each kind of phase.
namespace estafette {

/// Whom the umpire has clicked.
struct Picked {
    std::vector<std::string> units;  ///< Of one side.
    const TroopView* actor = nullptr;
    const TroopView* target = nullptr;
};

class PhaseForm : public QWidget {
    Q_OBJECT

public:
    explicit PhaseForm(Table table) : table_(std::move(table)) {}
    /// `picked` is good only during the call.
    virtual void showPicked(const SectorView& sector, const Picked& picked) = 0;

signals:
    /// Without its dice.
    void asked(const estafette::Node& command);

protected:
    Table table_;
};

/// Moves and charges, with the stopwatch.
[[nodiscard]] PhaseForm* moveForm(const Table& table);
[[nodiscard]] PhaseForm* fireForm(const Table& table);
[[nodiscard]] PhaseForm* meleeForm(const Table& table);
[[nodiscard]] PhaseForm* rallyForm(const Table& table);

}  // namespace estafette
