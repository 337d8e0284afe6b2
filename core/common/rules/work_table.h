#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/formats/field.h"

namespace estafette {

constexpr int d100 = 100;

/// What a work leaves on the ground. Charges become a `breach` when they are fired, which a `repair` undoes.
ESTAFETTE_ENUM(Effect, bridge, cover, charges, breach, repair)

struct WorkKind {
    std::string name;
    std::string size;  ///< On the table.
    Effect effect = Effect::cover;
    bool infantryOnly = false;
    bool heavy = false;
    std::vector<int> odds;  ///< After 1, 2, 3... TT; the last is 100.

    /// In a hundred, that it is finished after so long.
    [[nodiscard]] int chance(Ticks ticks) const;
    [[nodiscard]] Ticks ticksFor(int roll) const;
};

struct WorkTable {
    std::map<std::string, WorkKind> kinds;  ///< By letter.
    Km reachKm = 0;
};

[[nodiscard]] WorkTable readWorkTable(const Field& root);

}  // namespace estafette
