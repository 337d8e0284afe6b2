#pragma once

#include "referee-app/chair/chair.h"

/// The umpire's printing.
namespace estafette {

[[nodiscard]] std::vector<GeneralId> paperSeats(Chair& chair);

/// With no question asked: a PDF for each paper seat, in a folder beside the campaign.
void printPacksNow(Chair& chair, QWidget* parent);
/// The same packs in one PDF for the printer, each on a fresh sheet, and in another folder.
void printPacksAsOne(Chair& chair, QWidget* parent);
/// `onScreen` is the part of the map that the umpire is looking at.
void askTiledMap(Chair& chair, const Box& onScreen, QWidget* parent);

/// Backs the campaign up, and prints the tables' layouts and the whole game.
void closeForTheNight(Chair& chair, QWidget* parent);

}  // namespace estafette
