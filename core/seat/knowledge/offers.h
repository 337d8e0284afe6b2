#pragma once

#include "core/common/commands/field_spec.h"
#include "core/common/map/map.h"
#include "core/common/rules/rules.h"
#include "core/seat/knowledge/view.h"

namespace estafette {

/// A form is made from its reader's own view, and so can tell him nothing more.
struct Offer {
    const View& view;
    const Map& map;
    const Rules& rules;
};

[[nodiscard]] Message titleOfGeneral(const GeneralView& general);

/// The choices that several forms have.
namespace offer {

void pawns(const Offer& offer, FormField& field);
/// All but the reader's own.
void seats(const Offer& offer, FormField& field);
/// For the umpire, each is on offer while `seat` names its general.
void contacts(const Offer& offer, FormField& field);
void stations(const Offer& offer, FormField& field);
void unitTypes(const Offer& offer, FormField& field);
/// The field is drawn only while no pawn is chosen.
inline void withoutAPawn(const Offer& /*offer*/, FormField& field) {
    field.onlyIf = Condition{"pawn", {""}};
}

}  // namespace offer

}  // namespace estafette
