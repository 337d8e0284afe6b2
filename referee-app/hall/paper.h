#pragma once

#include "referee-app/umpire/umpire.h"

/// The umpire's printing.
namespace estafette {

[[nodiscard]] std::vector<GeneralId> paperSeats(Umpire& umpire);

/// With no question asked: a PDF for each paper seat, in a folder beside the campaign.
void printPacksNow(Umpire& umpire, QWidget* parent);
/// The same packs in one PDF for the printer, each on a fresh sheet, and in another folder.
void printPacksAsOne(Umpire& umpire, QWidget* parent);
/// `onScreen` is the part of the map that the umpire is looking at.
void askTiledMap(Umpire& umpire, const Box& onScreen, QWidget* parent);

/// Backs the campaign up, and prints the tables' layouts and the whole game.
void closeForTheNight(Umpire& umpire, QWidget* parent);

}  // namespace estafette
