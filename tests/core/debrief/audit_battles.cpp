#include "core/umpire/operations/victory.h"
#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

void Auditor::checkCost(const Message& cost, const std::vector<const Battle*>& battles) const {
    std::map<SideId, int> said;
    std::map<SideId, int> real;
    for (const Message& item : itemsOf(cost))
        said[sideCalled(item.arguments.at(0))] = static_cast<int>(figureOf(item, 1));
    for (const Side& side : witness_.last().almanac.sides) {
        for (const Battle* battle : battles) {
            if (shows(side.id) && menOf(*battle, side.id) > 0) real[side.id] += menOf(*battle, side.id);
        }
    }
    EXPECT_EQ(said, real);
}

void Auditor::checkEnding(const Message& ending, const Battle& battle) const {
    const bool open = witness_.last().battles.contains(battle.id) && !witness_.last().almanac.isOver();
    EXPECT_EQ(ending.key.ends_with("won") ? sideCalled(ending.arguments.at(0)) : SideId{}, battle.holds);
    EXPECT_EQ(ending.key.ends_with("goes-on"), open);
}

void Auditor::learnBattles() {
    const auto hadTroopsIn = [&](const SideId& side, const std::string& name) {
        return any_of(witness_.all(), [&](const World* world) {
            return any_of(world->pawns | std::views::values, [&](const Pawn& pawn) {
                const bool there =
                    any_of(pawn.units, [&](const Unit& unit) { return battle_->troops.contains(unit.name); });
                return there && pawn.side == side && (!chronicle_.has(Capability::marches) || pawn.engaged) &&
                       world->generals.at(world->commanderOf(pawn)).name == name;
            });
        });
    };
    on({"battle-opened", "renewed"}, [&](const Message& claim) {
        const Time time = timeOf(claim.arguments.at(0));
        EXPECT_TRUE(any_of(battle_->account.after(0), [&](const Note& note) {
            return note.time >= time && note.time <= chronicle_.clock.turnAt(time).end;
        }));
    });
    on({"brought"}, [&](const Message& claim) {
        EXPECT_EQ(figureOf(claim, 1), menOf(*battle_, sideCalled(claim.arguments.at(0)), &Troop::men));
    });
    on({"surrendered"}, [&](const Message& claim) {
        for (const Message& name : itemsOf(claim.arguments.at(0))) {
            EXPECT_TRUE(any_of(battle_->troops | std::views::values, [&](const Combatant& one) {
                return chronicle_.nameOf(one.troop.pawn) == worded(name) && one.troop.bp == 0 &&
                       one.troop.prisoners > 0;
            }));
        }
    });
    on({"pursuit"}, [&](const Message& claim) {
        EXPECT_LE(figureOf(claim, 1), menOf(*battle_, sideCalled(claim.arguments.at(0))));
    });
    on({"sector-held"}, [&](const Message& claim) {
        EXPECT_TRUE(any_of(battle_->account.after(0), [&](const Note& note) {
            return note.what.key.starts_with("sector.") && note.what.arguments.size() == 2 &&
                   note.what.arguments.at(1) == claim.arguments.at(1) &&
                   worded(note.what).find(worded(claim.arguments.at(0))) != std::string::npos;
        }));
    });
    on({"withdrew"}, [&](const Message& claim) {
        EXPECT_TRUE(any_of(battle_->troops | std::views::values, [&](const Combatant& one) {
            return one.troop.side == sideCalled(claim.arguments.at(0)) && one.troop.attitude == Stance::withdraw;
        }));
    });
    on({"attacked"}, [&](const Message& claim) {
        EXPECT_LE(figureOf(claim, 1), menOf(*battle_, sideCalled(claim.arguments.at(0)), &Troop::men));
        for (const Message& name : itemsOf(claim.arguments.at(0))) {
            const auto attacks = [&](const Battle& battle) {
                return any_of(battle.troops | std::views::values, [&](const Combatant& one) {
                    return one.troop.side == sideCalled(name) && one.troop.attitude == Stance::attack &&
                           battle_->troops.contains(one.troop.name);
                });
            };
            EXPECT_TRUE(attacks(*battle_) || any_of(witness_.all(), [&](const World* world) {
                            return any_of(world->battles | std::views::values, attacks);
                        }));
        }
    });
    on({"first-in", "came-up"}, [=, this](const Message& claim) {
        for (const Message& name : itemsOf(claim.arguments.at(0)))
            EXPECT_TRUE(hadTroopsIn(sideCalled(claim.arguments.at(1)), worded(name))) << worded(name);
    });
    on({"bout", "bout-at"}, [&](const Message& claim) {
        for (const Message& item : itemsOf(claim.arguments.at(2)))
            inBouts_[sideCalled(item.arguments.at(0))] += static_cast<int>(figureOf(item, 1));
    });
    on({"broke"}, [&](const Message& claim) {
        for (const Message& name : itemsOf(claim.arguments.at(0))) {
            EXPECT_TRUE(any_of(battle_->troops | std::views::values, [&](const Combatant& one) {
                return chronicle_.nameOf(one.troop.pawn) == worded(name) &&
                       (one.troop.bpLost > 0 || one.troop.nerve != Nerve::steady);
            })) << worded(name);
        }
    });
    on({"won", "undecided", "goes-on"}, [&](const Message& claim) { checkEnding(claim, *battle_); });
}

void Auditor::check(const debrief::Table& table) {
    const World& last = witness_.last();
    const auto cell = [](const Words& row, std::size_t column) {
        return static_cast<int>(figureOf(argument(row.at(column))));
    };
    std::map<std::string, std::array<int, 3>> sums;
    for (const Words& row : table.rows) {
        SCOPED_TRACE(testing::PrintToString(row));
        const SideId side = sideCalled(argument(row.at(0)));
        EXPECT_TRUE(shows(side));
        if (!battle_) {
            int men = 0;
            for (const Battle* battle : battles()) men += menOf(*battle, side);
            EXPECT_EQ(cell(row, 1), men);
            int scattered = 0;
            for (const FallenView& one : witness_.game.view().fallen) scattered += one.side == side ? one.scattered : 0;
            EXPECT_LE(cell(row, 5), scattered);
            EXPECT_EQ(cell(row, 2) + cell(row, 3), cell(row, 4));
            if (chronicle_.has(Capability::marches)) {
                EXPECT_EQ(cell(row, 4), bpLostBy(last, side));
            }
            continue;
        }
        const std::array figures{cell(row, 2), cell(row, 3), cell(row, 5)};
        EXPECT_LE(figures[1], figures[0]);
        if (row[1] != "In all") {
            std::ranges::transform(sums[row[0]], figures, sums[row[0]].begin(), std::plus());
            continue;
        }
        EXPECT_EQ(figures, sums[row[0]]);
        EXPECT_EQ(figures[0], menOf(*battle_, side, &Troop::men));
        EXPECT_THAT((std::array{figures[1], inBouts_[side]}), testing::Each(menOf(*battle_, side)));
    }
}

}  // namespace estafette::test
