#pragma once

#include "player-app/kit/map/scene.h"
#include "player-app/kit/sheets/printout.h"

namespace estafette {

/// What one seat is handed. It is made from his view and from nothing else.
struct TurnPack {
    View view;
    std::size_t lettersRead = 0;  ///< Those in his inbox that an earlier pack has brought him.
};

/// Each pack starts a page: the map, where things stand, new letters, a blank order sheet, and any combat sheets.
void printTurnPacks(QIODevice& device, const Ground& ground, const std::vector<TurnPack>& packs);

/// The first three parts of a pack, from the top of a fresh page.
void addSituation(Printout& out, const Ground& ground, const TurnPack& pack);

/// Fills the rest of the page with the part of the map that the view's troops are in, and a seat's aims.
void addMap(Printout& out, const Ground& ground, const View& view);

/// The part of the map that a seat's troops are in or, `withAims`, that and wherever he is going.
void paintSeatsMap(QPainter& painter, const QRectF& area, const Ground& ground, const View& view, bool withAims);

/// Round the pawns, generals and contacts of a view.
[[nodiscard]] Box theatreOf(const View& view, Km margin);

/// "16 August 1870, 07:00, TO2 TT1"
[[nodiscard]] QString momentOf(const View& view);

}  // namespace estafette
