#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/text/message.h"
#include "core/umpire/world/dice.h"
#include "core/umpire/world/troop.h"

namespace estafette::nach_paris {

struct Throw {
    int face = 0;
    bool real = false;
    std::string key;  ///< Of a real die: the same whenever that throw is made, and no other's.
};

/// Dice that read 0 to 9. Each is a function of the key, of who throws it and of how many he has thrown before, so
/// taking a throw back gives no second chance.
class Dice {
public:
    /// For a game that is only looked at.
    Dice() = default;
    /// Real dice are used first, in order, and then any that were kept for the same throw; a 10 is read as 0.
    Dice(std::string_view seed, std::string occasion, std::vector<int> real = {}, const KeptDice* kept = nullptr);

    [[nodiscard]] Throw roll(std::string_view who, int ordinal);
    [[nodiscard]] const std::vector<Throw>& thrown() const { return thrown_; }

private:
    [[nodiscard]] Throw next(std::string_view who, int ordinal);

    std::uint64_t key_ = 0;
    std::string occasion_;
    std::vector<int> real_;
    const KeptDice* kept_ = nullptr;
    std::vector<Throw> thrown_;
};

[[nodiscard]] Message argument(const Throw& die);

ESTAFETTE_ENUM(Deed, advances, withdraws, charges, isHalted, fallsBack, runs, isRouted, isDestroyed, rushesForward,
               pursues, rallies, disperses, rebuilds, runsDry, isResupplied, isRiddenDown, isHarried, isCutOff)
ESTAFETTE_ENUM(Cause, none, shells, rifles, melee)

/// Something that befell one unit, told without a word of the enemy's that its own general may not hear.
struct Tale {
    std::size_t troop = 0;
    Deed deed = Deed::advances;
    Cause cause = Cause::none;
};

/// What the day and the generals bring to a table.
struct Conditions {
    Inches sight = farAway;
    double road = 1;
    double offRoad = 1;
    std::map<SideId, Quality> chiefs;
    std::map<SideId, std::string> sideNames;
    bool countsAmmunition = true;  ///< The supply sheet is the campaign's rule, and not the article's.
};

/// A table in play. The rules are functions of it, which refuse what may not be done. Troops are neither added nor
/// removed: one at 0 BP is out of the game.
class Game {
public:
    Game(const Charts& figures, std::vector<Troop> onTable, Sequence turn, Conditions day, Dice cup);

    const Charts& charts;
    std::vector<Troop> troops;
    Sequence sequence;
    Conditions conditions;
    Dice dice;
    bool lenient = false;        ///< The umpire waives the sequence of play.
    bool talkative = true;       ///< Whether `lines` is written.
    std::vector<Message> lines;  ///< For the umpire: every die and modifier.
    std::vector<Tale> tales;

    /// Refuses an unknown name, offering the nearest.
    [[nodiscard]] Troop& troop(const std::string& name);
    [[nodiscard]] std::size_t indexOf(const Troop& troop) const { return &troop - troops.data(); }
    [[nodiscard]] const Profile& profile(const Troop& troop) const { return *profiles_[indexOf(troop)]; }
    [[nodiscard]] bool isMounted(const Troop& troop) const {
        return profile(troop).arm == Arm::cavalry && troop.formation != Formation::dismounted;
    }
    /// In a melee of which a round has been fought.
    [[nodiscard]] bool isLocked(const Troop& troop) const;
    [[nodiscard]] Inches inchesBetween(const Troop& one, const Troop& other) const {
        return distance(one.at, other.at) / charts.scale.inchKm;
    }

    [[nodiscard]] Throw roll(Troop& troop);
    void lose(Troop& troop, int bp, Cause cause = Cause::none);
    void tell(const Troop& troop, Deed deed, Cause cause = Cause::none) {
        tales.push_back({indexOf(troop), deed, cause});
    }
    template <class... Arguments>
    void say(const char* key, const Arguments&... arguments) {
        if (talkative) lines.push_back(msg(key, arguments...));
    }
    /// Refuses what the sequence of play forbids, unless the umpire waives it.
    void forbid(const char* why, const Troop& troop) const;
    /// Refuses a unit that is out of the game.
    static void requireAlive(const Troop& troop);

private:
    std::vector<const Profile*> profiles_;
};

}  // namespace estafette::nach_paris
