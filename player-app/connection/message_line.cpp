#include "player-app/connection/message_line.h"

namespace estafette {

MessageLine::~MessageLine() = default;

}  // namespace estafette
