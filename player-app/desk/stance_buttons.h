#pragma once

#include <QPushButton>
#include <functional>
#include <map>

#include "core/common/formats/node.h"
#include "core/seat/knowledge/order.h"

namespace estafette {

/// Attack, Hold and Withdraw, in a row. Each is put in `buttons`, and named `prefix` and its stance.
[[nodiscard]] QWidget* stanceButtons(std::map<Stance, QPushButton*>& buttons, const std::string& prefix,
                                     const std::function<void(Stance)>& take);

[[nodiscard]] inline Node stanceCommand(const PawnId& pawn, Stance stance) {
    return Node::table({{"do", "stance"}, {"pawn", pawn.text}, {"stance", nameOf(stance)}});
}

}  // namespace estafette
