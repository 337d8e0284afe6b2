#pragma once

#include "core/seat/knowledge/view.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// A battle's roster: each pawn, and under it its units with their BP, ammunition and state.
class TroopList : public ui::List {
public:
    TroopList();

    /// Those of one side, or with none, all. Units that fail `bright` are greyed.
    void showTroops(const SectorView& sheet, const SideId& side = {},
                    const std::function<bool(const TroopView&)>& bright = {});
    /// Of the current row, whether that is the pawn's or a unit's.
    [[nodiscard]] PawnId currentPawn() const;
    /// Choosing a pawn's row chooses all its units.
    [[nodiscard]] std::vector<std::string> chosenUnits() const;
    void choosePawn(const PawnId& pawn);
    /// In a list that takes several choices.
    void togglePawn(const PawnId& pawn);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

/// Blank until there is a plan.
[[nodiscard]] QString numberOf(const TroopView& troop);
/// Of one that is not on the table.
[[nodiscard]] QString absenceOf(const TroopView& troop);
/// "Division Vergé: Vergé (average), to hold"
[[nodiscard]] QString headingOf(const ContingentView& contingent);
/// A line for each pawn's units that come on together: when, who, and by which road. The earliest is first.
[[nodiscard]] std::vector<QStringList> timetableOf(const SectorView& sheet, const Clock& clock);
/// "05:30, TO1 TT4"
[[nodiscard]] QString tableTime(const Clock& clock, Time time);

}  // namespace estafette
