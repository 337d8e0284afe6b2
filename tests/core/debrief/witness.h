#pragma once

#include <ranges>

#include "tests/support/game.h"

namespace estafette::test {

/// Plays a campaign a TT at a time and keeps the world as it stood at each, so that a report can be checked against a
/// record that owes nothing to the code that writes it.
class Witness {
public:
    explicit Witness(Game& played) : game(played) {}

    /// `meddle` may give any commands before each TT.
    void watch(const std::function<void()>& meddle, int mostTicks = 1000) {
        for (; !game.world().almanac.isOver() && mostTicks > 0; --mostTicks) {
            meddle();
            ordered.push_back(game.world());
            settle();
            if (game.world().almanac.isOver()) break;
            const Time time = game.world().almanac.now;
            before.insert_or_assign(time, game.world());
            game.must("advance", "", "'tt':1");
            after.insert_or_assign(time, game.world());
        }
        settle();
        before.insert_or_assign(game.world().almanac.now, game.world());
    }

    [[nodiscard]] const World& first() const { return before.begin()->second; }
    [[nodiscard]] const World& last() const { return game.world(); }

    /// Each world that was seen from one time up to another, in order.
    [[nodiscard]] std::vector<const World*> between(Time from, Time to) const {
        std::vector<const World*> worlds;
        for (const auto& [time, world] : before) {
            if (time >= from && time <= to) worlds.push_back(&world);
            if (time >= from && time < to && after.contains(time)) worlds.push_back(&after.at(time));
        }
        return worlds;
    }
    [[nodiscard]] std::vector<const World*> all() const {
        std::vector<const World*> worlds = between(before.begin()->first, last().almanac.now);
        for (const World& world : ordered) worlds.push_back(&world);
        return worlds;
    }

    /// Those in which a man or a BP was lost, or the field was won.
    [[nodiscard]] std::vector<const Battle*> battles() const {
        std::vector<const Battle*> fought;
        for (const Battle& battle : last().pastBattles) fought.push_back(&battle);
        for (const auto& entry : last().battles) fought.push_back(&entry.second);
        std::erase_if(fought, [](const Battle* battle) {
            return !battle->holds && std::ranges::none_of(battle->troops | std::views::values,
                                                          [](const Combatant& one) { return one.troop.menLost > 0; });
        });
        return fought;
    }

    Game& game;
    std::map<Time, World> before;  ///< Each TT.
    std::map<Time, World> after;   ///< The same TT, and before its battles are settled.

    std::vector<World> ordered;  ///< Once each TT's commands are given.

private:
    void settle() {
        for (bool waited = true; waited;) {
            waited = false;
            if (game.world().battles.empty()) return;
            for (const BattleView& battle : game.view().battles) {
                if (battle.waiting == true || !game.host().rules().has(Capability::marches))
                    waited = game.ask("settle", "", "'battle':'" + battle.id.text + "'")["ok"].isTrue() || waited;
            }
        }
    }
};

}  // namespace estafette::test
