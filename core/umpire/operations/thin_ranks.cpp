#include "core/umpire/operations/thin_ranks.h"

namespace estafette {

void countHeads(Play& play) {
    for (const auto& [id, pawn] : play.world().pawns) {
        std::vector<Unit> units = pawn.units;
        std::vector<Message> changes;
        for (Unit& unit : units) {
            const int living = menOf(play.rules, unit) + unit.stragglers;
            const int all = living + unit.menLost;
            if (unit.menLost == 0 || all == 0) continue;
            const int worth = std::max(1, (unit.fullBp * living + all - 1) / all);
            if (unit.lastingBp > worth)
                changes.push_back(msg("log.bp-change", unit.name, std::exchange(unit.lastingBp, worth), worth));
        }
        if (changes.empty()) continue;
        const Message cause = msg("log.thin-ranks", pawn.name, joined("comma", changes));
        play.emit(UnitsChanged{id, std::move(units), cause});
        play.tell(pawn, cause);
    }
}

}  // namespace estafette
