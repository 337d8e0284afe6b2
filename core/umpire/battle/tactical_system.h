#pragma once

#include "core/common/base/declared.h"
#include "core/seat/knowledge/battle_view.h"
#include "core/umpire/world/world.h"

namespace estafette {

class Field;
class Play;
struct Settlement;
struct Surroundings;

/// Why a quick settlement has stopped. It is `open` if its time has run out, and the rest say how the loser came to go.
ESTAFETTE_ENUM(Issue, open, drawn, withdrawn, repulsed, carried, broken)

struct Upshot {
    Issue issue = Issue::open;
    SideId holder;

    /// An attacker who is beaten off goes in his own time.
    [[nodiscard]] bool isPursued() const { return issue == Issue::carried || issue == Issue::broken; }
};

/// A set of tactical rules. The hand-off, the combat sheets and the table's clock know it only through this. Each is in
/// a folder of core/umpire/tactics/, and is Declared there. Its name is `method.KEY` in the catalogue.
class TacticalSystem {
public:
    virtual ~TacticalSystem() = default;

    [[nodiscard]] virtual Method key() const = 0;
    [[nodiscard]] std::string place() const { return key().text; }
    /// Whether the program plays the phases of its turn. If not, the table only keeps time and enters its result.
    [[nodiscard]] virtual bool isAssisted() const = 0;
    [[nodiscard]] virtual double cmPerKm(const Charts& charts) const = 0;
    [[nodiscard]] virtual int standsOf(const Rules& rules, const Unit& unit, const Troop& troop) const = 0;
    /// Fills in a unit's weapon and state, on a roster.
    virtual void describe(const Rules& rules, const Battle& battle, const Troop& troop, Inches sight,
                          TroopView& line) const = 0;

    /// The pawns for which the phase in hand has something. It goes only by what their figures show.
    [[nodiscard]] virtual std::set<PawnId> calledOn(const Surroundings& around, const Battle& battle,
                                                    const Sector& sector) const = 0;
    /// Fills in what each of a sheet's own units may do in the phase in hand.
    virtual void prompt(const Surroundings& around, const Battle& battle, const Sector& sector, const SideId& reader,
                        SectorView& sheet) const = 0;

    // These change a draft of the battle.
    /// As its sheets are handed out.
    virtual void setUp(const Play& play, Battle& draft, const Sector& sector) const = 0;
    struct PhaseEnd {
        Message words;  ///< For the umpire.
        bool turnEnds = true;
        bool phaseGoesOn = false;
        Message called;  ///< For the players.
    };
    /// `seconds` is how long the first side took to move. It may throw DieWanted.
    virtual PhaseEnd endPhase(Play& play, Battle& draft, Sector& sector, int seconds) const = 0;
    /// Settles it quickly, turn by turn. If it is played `inEarnest`, and not for the odds, its story is written and
    /// its dice are noted.
    virtual Upshot fightOut(const World& world, const Map& map, const Rules& rules, Battle& draft,
                            const Settlement& settlement, std::string_view seed, Play* inEarnest) const = 0;
    struct Pursuit {
        SectorNumbers sectors;
        SideId winner;
        std::set<PawnId> cutOff;
        std::set<PawnId> outOfReach;
        std::set<PawnId> absent;  ///< They neither pursue nor are pursued.
    };
    /// What the beaten lose as they go.
    virtual void pursue(const World& world, const Rules& rules, Battle& draft, const Pursuit& pursuit) const = 0;
};

/// Refuses one that this version does not have.
[[nodiscard]] const TacticalSystem& systemOf(const Method& method);
[[nodiscard]] std::vector<std::string> methodKeys();
[[nodiscard]] Method readMethod(const Field& name);
[[nodiscard]] inline Message describe(const Method& method) {
    return msg("method." + method.text);
}

}  // namespace estafette
