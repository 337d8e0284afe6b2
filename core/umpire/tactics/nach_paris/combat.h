#pragma once

#include <vector>

#include "core/umpire/tactics/nach_paris/game.h"

/// The one chart that fire and melee share.
namespace estafette::nach_paris {

ESTAFETTE_ENUM(Factor, weapon, longRange, cover, works, column, flank, mounted, stands)

struct Modifier {
    Factor factor = Factor::weapon;
    int by = 0;
};

class Modifiers {
public:
    void add(bool applies, Factor factor, int by) {
        if (applies && by != 0) all_.push_back({factor, by});
    }
    void addCover(const Charts& charts, bool cover, bool works) {
        add(cover && !works, Factor::cover, charts.modifiers.cover);
        add(cover && works, Factor::works, charts.modifiers.works);
    }
    [[nodiscard]] int total() const;
    /// "long range -1, in cover -1", or "no modifiers".
    [[nodiscard]] Message words() const;

private:
    std::vector<Modifier> all_;
};

/// A cell of the chart.
struct Cell {
    Activity row = Activity::halted;
    bool counterBattery = false;
    std::size_t column = 0;
    int margin = 0;  ///< The modified roll less the target's BP.
    Outcome outcome = Outcome::none;
    int bp = 0;  ///< That it costs.
};

[[nodiscard]] Cell lookUp(const Charts& charts, int modifiedRoll, int targetBp, Activity row, bool counterBattery);

/// "7 less BP 6 is +1, on the advancing row". The players hear only the roll and the row.
[[nodiscard]] Voiced describe(const Cell& cell, int targetBp);

/// Books the cell's result against the unit, and says what became of it.
void suffer(Game& game, Troop& target, const Cell& cell, Cause cause);

/// "+1", "0" or "-2".
[[nodiscard]] std::string withSign(int number);

}  // namespace estafette::nach_paris
