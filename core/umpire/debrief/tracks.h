#pragma once

#include <map>

#include "core/umpire/debrief/chronicle.h"

namespace estafette::debrief {

/// Writes down, moment by moment, where the pawns were and what each seat had on its map. It reads the world only
/// through the Pictures of the seats that the edition is for.
class Tracks {
public:
    Tracks(Chronicle& chronicle, const Map& map, const Rules& rules)
        : chronicle_(chronicle), map_(map), rules_(rules) {}

    /// Learns which pawns some contacts really are. A side's edition must not be told.
    void unmask(const std::map<PawnId, ContactId>& watches);
    /// Gives it a counter, though it may be gone before the next moment.
    void know(const Pawn& pawn);
    void addMoment(const World& world, Time time);

private:
    struct Seat {
        std::size_t index = 0;
        std::map<std::pair<bool, std::string>, std::size_t> marks;  ///< By whether it is an enemy, and its id.
    };

    [[nodiscard]] int counterFor(const Counter& blank);
    [[nodiscard]] Seat& seatOf(const Picture& picture);
    void notePawn(const Picture& picture, const Pawn& pawn, std::set<int>& present);
    void noteMarks(const Picture& picture);

    Chronicle& chronicle_;
    const Map& map_;
    const Rules& rules_;
    std::map<PawnId, int> counters_;
    std::map<GeneralId, Seat> seats_;
    std::map<ContactId, PawnId> unmasked_;
};

}  // namespace estafette::debrief
