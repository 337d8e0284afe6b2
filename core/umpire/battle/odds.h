#pragma once

#include <memory>

#include "core/common/formats/field.h"
#include "core/umpire/battle/settlement.h"
#include "core/umpire/world/world.h"

namespace estafette {

/// A settlement fought again and again, with dice that owe nothing to the campaign's. It keeps its own copy of the
/// world, so it may be run a little at a time while play goes on.
class Odds {
public:
    static constexpr int usualRuns = 200;

    struct Prospect {
        SideId side;
        std::string name;
        int holds = 0;  ///< Runs.
        int engaged = 0;
        int lowMen = 0;  ///< Lost in no more than a tenth of the runs; and then the median, and nine tenths.
        int men = 0;
        int highMen = 0;
        ESTAFETTE_FIELDS(side, name, holds, engaged, lowMen, men, highMen)
    };

    /// From the keys of the `settle` command.
    Odds(World world, const Map& map, const Rules& rules, const Field& command);

    void runOnce();
    [[nodiscard]] int runs() const { return runs_; }
    /// Losses are those of the settlement alone, with the cavalry's pursuit; a cut line of retreat is not foreseen.
    [[nodiscard]] std::vector<Prospect> prospects() const;

private:
    const World world_;
    const Rules& rules_;
    const Battle& battle_;
    const Map& map_;
    Settlement settlement_;
    int runs_ = 0;
    std::map<SideId, int> wins_;
    std::map<SideId, std::vector<int>> losses_;
};

}  // namespace estafette
