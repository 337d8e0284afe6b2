#pragma once

#include <map>
#include <string>

#include "core/base/field.h"
#include "core/world/play.h"

/// The umpire's last word: changes that no rule makes. Each gives what the log is to say of it.
namespace estafette {

using Override = Message (*)(Play&, const Field&);

/// By verb.
[[nodiscard]] const std::map<std::string, Override>& overrides();

Message relocate(Play& play, const Field& command);
Message editUnit(Play& play, const Field& command);
Message addContact(Play& play, const Field& command);
Message eraseContact(Play& play, const Field& command);

Message delayDispatch(Play& play, const Field& command);
Message loseDispatch(Play& play, const Field& command);
Message editDispatch(Play& play, const Field& command);
Message rerollDispatch(Play& play, const Field& command);
Message forgeDispatch(Play& play, const Field& command);

/// Refuses anything but a seat's id.
[[nodiscard]] GeneralId seatNamed(const World& world, const Field& name);

}  // namespace estafette
