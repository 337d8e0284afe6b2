#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/seat/knowledge/knowledge.h"
#include "core/seat/knowledge/steps.h"

/// What a seat may ask for.
namespace estafette {

struct GiveOrder {
    PawnId pawn;
    std::vector<Step> steps;
    Stance onContact = Stance::none;
    bool duplicate = false;
    ESTAFETTE_FIELDS(pawn, steps, onContact, duplicate)
};

struct TakeStance {
    PawnId pawn;
    Stance stance = Stance::hold;
    std::optional<Target> toward;
};

/// A letter, or with a directive, an instruction.
struct SendLetter {
    GeneralId to;
    std::string text;
    std::optional<Directive> directive;
    bool duplicate = false;
    ESTAFETTE_FIELDS(to, text, directive, duplicate)
};

struct DeclareReady {
    bool ready = true;
};

/// Moves units to another pawn, or to a new one.
struct Regroup {
    PawnId pawn;
    std::optional<std::vector<std::string>> units;  ///< None: all of them.
    PawnId into;                                    ///< None: a new pawn.
    std::string name;                               ///< For a new pawn.
};

/// Sends a general to a pawn, or else to a place.
struct Ride {
    GeneralId general;  ///< None: the seat himself.
    PawnId pawn;
    Target target;
};

struct TransferDivision {
    PawnId pawn;
    GeneralId to;
    bool duplicate = false;
};

struct MoveTrains {
    std::string from;
    std::string to;
    int count = 0;
};

struct AmendReport {
    Amendments amendments;
};

/// A continuing order, on a combat sheet.
struct DrawArrow {
    PawnId pawn;
    std::vector<Target> to;  ///< None rubs it out.
};

/// Has the automated general play the seat, or takes it back.
struct HandToStaff {
    bool automated = true;
};

/// Answers one of a cup game's prompts.
struct Choose {
    std::string choice;
    std::vector<std::string> picks;
};

using SeatCommand = std::variant<GiveOrder, TakeStance, SendLetter, DeclareReady, Regroup, Ride, TransferDivision,
                                 MoveTrains, AmendReport, DrawArrow, HandToStaff, Choose>;

/// Text that a player typed, within the limit for a letter.
[[nodiscard]] std::string readWords(const Field& command, const char* key = "text");

/// Refuses any key but these and the ones that every command may have.
void allowCommandKeys(const Field& command, std::vector<std::string> keys);

[[nodiscard]] std::vector<std::string> seatVerbs();
/// `verb` is one of seatVerbs().
[[nodiscard]] SeatCommand readSeatCommand(const std::string& verb, const Field& command, const Gazetteer& gazetteer);
[[nodiscard]] GiveOrder readOrder(const Field& command, const Gazetteer& gazetteer);

}  // namespace estafette
