#pragma once

#include "core/common/commands/field_spec.h"
#include "core/seat/knowledge/picture.h"
#include "core/seat/knowledge/targets.h"

namespace estafette {

/// An order as a command has it.

struct GiveOrder {
    PawnId pawn;
    std::vector<Step> steps;
    Stance onContact = Stance::none;
    bool duplicate = false;
    std::vector<Contingency> contingencies;
};

[[nodiscard]] FieldSpecs orderFields();
/// A list of any of the steps that are Declared.
[[nodiscard]] FieldSpec stepsField(Offering offering);
/// Each kind of step, for the pawns that can take it. `pawnField` is the one that names them, if any does.
void offerSteps(const Offer& offer, FormField& field, const std::string& pawnField);

[[nodiscard]] std::vector<Step> readSteps(const Picture& picture, const Field& list);
[[nodiscard]] GiveOrder readOrder(const Picture& picture, const Field& command);
[[nodiscard]] Node toNode(const GiveOrder& order);

/// Of its order, what it has still to do, as it would be given afresh.
[[nodiscard]] Order orderLeft(const Pawn& pawn, Time now);

}  // namespace estafette
