#pragma once

#include "referee-app/server/server.h"

namespace estafette {

struct Loan {
    BattleId battle;
    PawnId pawn;
    GeneralId to;
};

/// Who should play what at these tables. A division that nobody plays goes to a player of its side who has no table,
/// or else to one at its own. With `surplus`, players who still have none are given a division from whoever has most;
/// nobody loses the one that he rides with, or his last.
[[nodiscard]] std::vector<Loan> loansFor(Server& server,
                                         const std::vector<std::pair<const Battle*, const Sector*>>& tables,
                                         bool surplus);
[[nodiscard]] Node toNode(const std::vector<Loan>& loans);

}  // namespace estafette
