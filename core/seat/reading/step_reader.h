#pragma once

#include "core/seat/reading/places.h"

namespace estafette::reading {

/// What one clause of an order asks of a pawn.
struct Clause {
    std::vector<Step> steps;
    Stance stance = Stance::none;
    bool stays = false;  ///< After its steps, until that hour if there is one.
    std::optional<Time> until;
    bool retires = false;   ///< Its march is a withdrawal.
    bool verbless = false;  ///< As "to Gorze".
};

/// Reads the clauses that tell a pawn to do something.
class StepReader {
public:
    StepReader(Words& words, const Picture& picture, const Gazetteer& places, const Pawn& pawn)
        : words_(words), picture_(picture), places_(places), pawn_(pawn) {}

    /// The pawn will then be `here`, or somewhere unknown. With `toThem`, "them" is the guns.
    [[nodiscard]] std::optional<Clause> take(std::optional<Point> here, bool toThem);
    /// "via Ars", "forced", "by rail": one of those that say how a march is made.
    bool takeManner(Step& step);

private:
    [[nodiscard]] std::optional<Clause> toGuns(bool toThem);
    [[nodiscard]] std::optional<Clause> hunt();
    [[nodiscard]] std::optional<Clause> work();
    [[nodiscard]] std::optional<Clause> fight();
    [[nodiscard]] std::optional<Clause> rest();
    [[nodiscard]] std::optional<Clause> journey();

    [[nodiscard]] std::optional<std::string> takeKindOfWork();
    [[nodiscard]] std::optional<Target> takeCrossing();
    [[nodiscard]] std::string takeWorkToMake(bool byEngineers);
    bool takeStartingPoint();
    [[nodiscard]] Step huntNear(const std::optional<Target>& spot) const;
    [[nodiscard]] bool takeGoal(Step& step, bool needsPreposition, bool hasVerb);
    void takeMannersAfter(Step& step);
    /// Marches there first, unless it will be there.
    void goFirstTo(const Target& place, Clause& clause) const;
    bool takeSite(Clause& clause, std::string_view preposition = "place-at");

    Words& words_;
    const Picture& picture_;
    const Gazetteer& places_;
    const Pawn& pawn_;
    std::optional<Point> here_;
};

}  // namespace estafette::reading
