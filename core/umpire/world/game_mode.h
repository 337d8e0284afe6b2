#pragma once

#include <functional>
#include "core/common/base/declared.h"
#include "core/seat/knowledge/view.h"
#include "core/umpire/world/world.h"

namespace estafette {

class Play;
struct BattleClosed;

/// A kind of game. It owns its clock, its verdict and its part of a view, and its commands are those whose Capability
/// it has. Each is in a folder of core/umpire/modes/, and is Declared there.
class GameMode {
public:
    virtual ~GameMode() = default;

    [[nodiscard]] virtual std::string key() const = 0;
    /// A scenario goes to the first mode that claims it, so one that claims any must be the last.
    [[nodiscard]] virtual int place() const { return 0; }
    [[nodiscard]] virtual bool claims(const Node& scenario, const Rules& rules) const = 0;
    [[nodiscard]] virtual Capabilities capabilities(const Rules& rules) const = 0;
    /// Why a command that needs this is refused.
    [[nodiscard]] virtual Message lacks(Capability capability) const = 0;

    virtual void open(Play& play) const = 0;
    /// Draws the consequences of whatever has just changed. With nothing changed it does nothing, so that no seat can
    /// tell that another has acted.
    virtual void settle(Play& /*play*/) const {}
    /// Has the program play the seats that are handed to it.
    virtual void runStaffs(Play& play) const = 0;
    /// The umpire's command that takes a game on when nobody attends to it.
    [[nodiscard]] virtual Node nextCommand(const World& world) const = 0;
    [[nodiscard]] virtual Time hourOf(const World& world) const { return world.almanac.now; }
    /// When new house rules come into force.
    [[nodiscard]] virtual Time nextBreak(const Play& play) const;

    /// Who would win, and why, if it ended now.
    [[nodiscard]] virtual Verdict verdict(const World& world, const Rules& rules) const = 0;
    virtual void end(Play& play) const;
    /// `view.seat` is its reader: a seat, the public display, or none for the umpire.
    virtual void addTo(View& /*view*/, const World& /*world*/, const Rules& /*rules*/) const {}

    // How its tables keep time, if it has battles.
    [[nodiscard]] virtual Time tableLimit(const World& world) const { return world.almanac.now; }
    /// How far a result takes a table that has got to `time`.
    [[nodiscard]] virtual Time foughtTo(const Play& /*play*/, Time time, bool /*ends*/) const { return time; }
    /// Those that must be fought before the game can go on.
    [[nodiscard]] virtual std::vector<const Battle*> battlesAwaited(const World& /*world*/,
                                                                    const Rules& /*rules*/) const {
        return {};
    }
    /// Carries out a command for that battle's tables, and whatever follows from it elsewhere.
    virtual void atTable(Play& /*play*/, const BattleId& /*battle*/, const std::function<void()>& command) const {
        command();
    }
    /// After a result or a settlement that has left the battle open.
    virtual void leaveOpen(Play& /*play*/, const BattleId& /*battle*/) const {}
    virtual void closeBattle(Play& /*play*/, const BattleClosed& /*how*/) const {}
    /// The umpire has put this pawn into the game.
    virtual void takeTheField(Play& /*play*/, const PawnId& /*pawn*/) const {}
};

/// Gives the rules their mode and its capabilities.
void chooseMode(Rules& rules, const Node& scenario);
[[nodiscard]] const GameMode& modeOf(const Rules& rules);
void settle(Play& play);

}  // namespace estafette
