#pragma once

#include <QString>

#include "referee-app/printing/seat_cards.h"
#include "referee-app/umpire/umpire.h"

class QMenu;

/// The umpire's dealings with seats and the devices that hold them.
namespace estafette {

/// If it is not, says why.
[[nodiscard]] bool doorIsOpen(Umpire& umpire, QWidget* parent);

/// "Connected", "Away", "On paper", or its unused code.
[[nodiscard]] QString stateOfSeat(const Server& server, const GeneralId& seat);

[[nodiscard]] SeatCard cardOf(Umpire& umpire, const GeneralId& seat, const QString& address);

/// Prints every seat's and assistant's card.
void askSeatCards(Umpire& umpire, QWidget* parent);

/// On the screen, to be scanned or copied.
void showSeatCard(Umpire& umpire, const GeneralId& seat, QWidget* parent);

/// What can be done with one seat, or one assistant's post.
void fillSeatMenu(QMenu& menu, Umpire& umpire, const GeneralId& seat, QWidget* parent);

/// Appoints assistants, and gives each a battle.
void askAssistants(Umpire& umpire, QWidget* parent);

}  // namespace estafette
