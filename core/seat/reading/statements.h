#pragma once

#include "core/seat/reading/choices.h"
#include "core/seat/reading/names.h"
#include "core/seat/reading/order_reader.h"

namespace estafette::reading {

/// How a line names the pawns that it is for, the narrowest last.
enum class Breadth : std::uint8_t { everyone, arm, byName };

/// What one passage says: all of it, or if it has a `problem`, none.
struct Statements {
    struct ForPawn {
        Written written;
        Breadth breadth = Breadth::byName;
        bool others = false;  ///< It is only for a pawn that no other line names.
    };

    std::vector<ForPawn> orders;
    std::vector<Node> commands;  ///< All else.
    std::set<PawnId> named;      ///< Even if it has a problem.
    std::optional<Message> problem;
};

/// How a line begins: as nothing new, with a name, with a name and a colon, or as a letter.
enum class Opening : std::uint8_t { none, loose, firm, letter };

/// Reads one seat's passages, by the names that it knows.
class StatementReader {
public:
    StatementReader(const Picture& picture, std::span<const PromptView> prompts);

    [[nodiscard]] Opening openingOf(const std::string& line) const;
    [[nodiscard]] Statements read(const std::string& passage) const;
    /// It names an hour, a place or a pawn, or takes something back.
    [[nodiscard]] bool bearsOnOrders(const std::string& passage) const;

private:
    struct Subject {
        std::vector<const Pawn*> pawns;
        Breadth breadth = Breadth::byName;
        bool others = false;
    };
    struct Heading {
        enum class Kind : std::uint8_t { letter, either, directive };
        Kind kind = Kind::letter;
        std::vector<GeneralId> to;
        bool duplicate = false;
    };

    [[nodiscard]] std::optional<Subject> takeSubject(Words& words) const;
    [[nodiscard]] std::optional<Heading> takeHeading(Words& words) const;
    std::optional<std::string> takeStranger(Words& words) const;
    [[nodiscard]] std::optional<Heading> readHeading(Words& words) const;
    [[nodiscard]] std::vector<GeneralId> takeAddressees(Words& words) const;
    [[nodiscard]] std::optional<Time> takeStart(Words& words) const;
    [[nodiscard]] bool takeHimself(Words& words) const;
    [[nodiscard]] bool namesOwnPawn(Words words, std::size_t start) const;
    [[nodiscard]] Opening openingAt(Words& words) const;

    void statement(Words& words, Statements& said) const;
    void dispatch(const Heading& heading, Words& words, Statements& said) const;

    [[nodiscard]] Node ride(Words& words) const;
    [[nodiscard]] std::optional<Node> armyBusiness(Words& words) const;
    [[nodiscard]] std::optional<Node> pawnBusiness(const Pawn& pawn, Words& words) const;

    const Picture& picture_;
    std::span<const PromptView> prompts_;
    Gazetteer places_;
    Roll pawns_;
    Roll seats_;
};

}  // namespace estafette::reading
