#include "core/umpire/debrief/phrases.h"
#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

int Auditor::bpUnder(const World& world) const {
    int bp = 0;
    for (const auto& [id, pawn] : world.pawns) bp += world.commanderOf(pawn) == seat_ ? lastingBpOf(pawn) : 0;
    return bp;
}

void Auditor::learnGenerals() {
    const World& last = witness_.last();
    on({"served-under", "commanded-for"}, [&](const Message& claim) {
        const World& first = witness_.first();
        if (!chronicle_.has(Capability::marches)) return;
        const General& his = seatCalled(first, partOf(claim, 0));
        seat_ = his.id;
        EXPECT_EQ(his.side, sideCalled(claim.arguments.at(1)));
        EXPECT_EQ(claim.arguments.size() > 2 ? partOf(claim, 2) : "",
                  his.superior ? first.generals.at(first.commanderOf(his.superior)).name : "");
    });
    on({"automated", "partly-automated"}, [&](const Message& claim) {
        const auto automated = [&](const World* world) { return world->knowledge.at(seat_).automated; };
        EXPECT_TRUE(any_of(witness_.all(), automated));
        EXPECT_EQ(claim.key == "debrief.automated", std::ranges::all_of(witness_.all(), automated));
    });
    on({"he-ended", "sentence"}, [&](const Message& claim) {
        if (!chronicle_.has(Capability::marches)) return;
        const Message& start = claim.arguments.at(0);
        const World& then = worldAt(timeOf(start.arguments.at(2)));
        EXPECT_TRUE(isNear(start.arguments[0], then.generals.at(seat_).at));
        EXPECT_EQ(figureOf(start, 1), bpUnder(then));
        if (claim.arguments.size() == 1) return;
        EXPECT_TRUE(isNear(claim.arguments[1], last.generals.at(seat_).at));
        EXPECT_EQ(figureOf(claim, 2), bpUnder(last));
    });
    on({"fought-in"}, [&](const Message& claim) {
        const auto wasIn = [&](const Battle* battle) {
            return any_of(witness_.all(), [&](const World* world) {
                return any_of(world->pawns | std::views::values, [&](const Pawn& pawn) {
                    return world->commanderOf(pawn) == seat_ && battle->contingents.contains(pawn.id);
                });
            });
        };
        double count = 0;
        for (const Message& item :
             !chronicle_.has(Capability::marches) ? std::vector<Message>{} : itemsOf(claim.arguments.at(0))) {
            count += item.key == "debrief.the" ? 1 : figureOf(item, 0);
            EXPECT_TRUE(item.key != "debrief.the" || wasIn(&battleCalled(item.arguments.at(0))));
        }
        EXPECT_LE(count, std::ranges::count_if(battles(), wasIn));
    });
}

void Auditor::learnIntelligence() {
    const World& last = witness_.last();
    on({"he-sent"}, [&](const Message& claim) {
        const Knowledge& his = last.knowledge.at(seat_);
        EXPECT_EQ(figureOf(claim, 0),
                  countOf<Dispatch>(his.outbox, [](const Dispatch& one) { return one.kind != DispatchKind::note; }));
        EXPECT_EQ(figureOf(claim, 1), countOf<Delivery>(his.inbox, [](const Delivery& one) { return !one.captured; }));
    });
    on({"he-captured"}, [&](const Message& claim) {
        EXPECT_EQ(figureOf(claim, 0), countOf<Delivery>(last.knowledge.at(seat_).inbox, &Delivery::captured));
    });
    on({"his-lost"}, [&](const Message& claim) {
        EXPECT_EQ(figureOf(claim, 0), countOf<Courier>(last.couriers, [&](const Courier& one) {
                      return one.dispatch.from == seat_ && one.isLost() && one.ended && !one.forged;
                  }));
    });
    on({"his-staleness"}, [&](const Message& claim) {
        double minutes = 0;
        int moments = 0;
        for (const auto& [time, world] : witness_.before) {
            if (chronicle_.clock.turnAt(time).isNight()) continue;
            std::vector<double> ages;
            for (const auto& [id, one] : world.knowledge.at(seat_).friends) {
                if (world.pawns.contains(id) && world.commanderOf(world.pawns.at(id)) != seat_ &&
                    world.isUnder(world.pawns.at(id).general, seat_))
                    ages.push_back(time.minutes - one.seen.minutes);
            }
            for (const double age : ages) minutes += age / static_cast<double>(ages.size());
            ++moments;
        }
        // A report that is handed over as a TT begins is in the report's picture, and not yet in ours.
        const int mean = static_cast<int>(minutes / moments);
        EXPECT_THAT(claim.arguments.at(0), testing::AnyOf(debrief::spanOf(mean + 1), debrief::spanOf(mean - 15)));
    });
    on({"wrong-enemy", "wrong-friend"}, [&](const Message& claim) {
        const World& world = worldAt(timeOf(claim.arguments.at(0)));
        const Knowledge& his = world.knowledge.at(seat_);
        Line marks;
        for (const auto& [id, one] : his.contacts) marks.push_back(one.at);
        for (const auto& [id, one] : his.friends) marks.push_back(one.at);
        EXPECT_EQ(world.generals.at(seat_).name, partOf(claim, 5));
        EXPECT_TRUE(any_of(marks, [&](Point mark) {
            return isNear(claim.arguments[2], mark) && anyPawnCalled(world, partOf(claim, 1), [&](const Pawn& pawn) {
                       const Km gap = claim.key == "debrief.wrong-enemy" ? nearestOn(pawn.column, mark).gap
                                                                         : distance(pawn.at(), mark);
                       return std::abs(gap - figureOf(claim, 3)) < 1;
                   });
        }));
    });
}

}  // namespace estafette::test
