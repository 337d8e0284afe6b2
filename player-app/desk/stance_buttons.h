#pragma once

#include <QPushButton>
#include <functional>
#include <map>

#include "core/seat/knowledge/order.h"

namespace estafette {

/// Attack, Hold and Withdraw, in a row. Each is put in `buttons`, and named `prefix` and its stance.
[[nodiscard]] QWidget* stanceButtons(std::map<Stance, QPushButton*>& buttons, const std::string& prefix,
                                     const std::function<void(Stance)>& take);

}  // namespace estafette
