#pragma once

#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "referee-app/printing/turn_pack.h"

namespace estafette {

struct NightCopy {
    View truth;
    std::vector<View> seats;
    QStringList files;  ///< The campaign, and the backups just made of it.
    QString seal;
    std::map<std::pair<BattleId, int>, std::vector<Photograph>> photographs;  ///< By table.
};

/// For the umpire, when the hall closes: each table's layout, and enough of the game to carry on by hand.
void printNightCopy(QIODevice& device, const Ground& ground, const NightCopy& game, const PrintProgress& progress);

}  // namespace estafette
