#pragma once

#include "player-app/connection/connection.h"

namespace estafette {

/// A box for orders in a general's own words, which shows what is understood as he types.
void askWrittenOrders(Connection& connection, QWidget* parent);

}  // namespace estafette
