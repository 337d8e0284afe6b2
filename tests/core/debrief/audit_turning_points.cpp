#include "core/debrief/phrases.h"
#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

void Auditor::learnTurningPoints() {
    const World& last = witness_.last();
    // When, after the lost one was written, its pawn first held another order or its general another directive.
    const auto nextOrder = [&]() -> std::optional<Time> {
        const Paper& paper = lost_->paper;
        const auto standing = [&](const World& world) {
            const Letter* directive = paper.directive ? world.knowledge.at(paper.to).directive() : nullptr;
            const auto pawn = world.pawns.find(paper.pawn);
            return directive                   ? std::pair(directive->paper.written, 0)
                   : pawn == world.pawns.end() ? std::pair(paper.written, 0)
                                               : std::pair(pawn->second.order.written, pawn->second.order.serial);
        };
        for (const World* world : witness_.between(paper.written, last.almanac.now)) {
            if (standing(*world).first > paper.written) return world->almanac.now;
        }
        return std::nullopt;
    };
    on({"title-lost", "title-read", "title-unseen", "title-late"},
       [](const Message&) {});  // The sentences under each say the same.
    on({"lost-order"}, [&](const Message& claim) {
        lost_ = nullptr;
        for (const Dispatch& one : last.dispatches) {
            const Paper& paper = one.paper;
            if (one.isLost() && paper.written == timeOf(claim.arguments.at(0)) && paper.fromName == partOf(claim, 1) &&
                paper.toName == partOf(claim, 2) && debrief::gistOf(paper) == partOf(claim, 3))
                lost_ = &one;
        }
        if (!lost_) throw std::runtime_error("no such order was lost");
    });
    on({"courier-taken", "courier-lost"}, [&](const Message& claim) {
        const auto isIt = [&](const Dispatch& one) {
            return one.paper.written == lost_->paper.written && one.paper.toName == lost_->paper.toName &&
                   one.isLost() && static_cast<bool>(one.captor) == (claim.key == "debrief.courier-taken") &&
                   isNear(claim.arguments.at(0), between(one.origin, one.destination, 0.5));
        };
        EXPECT_GT(countOf<Dispatch>(last.dispatches, isIt), 0);
    });
    on({"no-next-order"}, [=, this](const Message&) {
        EXPECT_FALSE(nextOrder()) << lost_->paper.toName << ", written " << isoText(lost_->paper.written)
                                  << ", had another by " << isoText(nextOrder().value_or(Time{}));
    });
    on({"next-order"}, [=, this](const Message& claim) {
        const Time said = timeOf(claim.arguments.at(0));
        EXPECT_GE(nextOrder().value_or(said), said);
    });
    on({"meanwhile"}, [&](const Message& claim) {
        EXPECT_LE(distance(battleCalled(claim.arguments.at(0)).at, lost_->destination), figureOf(claim, 1) + 0.01);
    });
    on({"letter-read"}, [&](const Message& claim) {
        const Time time = timeOf(claim.arguments.at(0));
        const auto isIt = [&](const Letter& one) {
            return one.captured && one.received == time && one.paper.fromName == partOf(claim, 2) &&
                   one.paper.toName == partOf(claim, 3) && debrief::gistOf(one.paper) == partOf(claim, 4);
        };
        EXPECT_GT(countOf<Letter>(last.knowledge.at(seatCalled(worldAt(time), partOf(claim, 1)).id).inbox, isIt), 0);
    });
    on({"passed-unseen"}, [&](const Message& claim) {
        const World& world = worldAt(timeOf(claim.arguments.at(0)));
        const auto isUnseen = [&](const Pawn& pawn) {
            return std::ranges::none_of(world.watches | std::views::values,
                                        [&](const auto& seen) { return seen.contains(pawn.id); });
        };
        EXPECT_TRUE(anyPawnCalled(world, partOf(claim.arguments[1], 0), [&](const Pawn& one) {
            return isUnseen(one) && anyPawnCalled(world, partOf(claim.arguments[2], 0), [&](const Pawn& other) {
                       return isUnseen(other) && nearestOn(one.column, other.column).gap <= figureOf(claim, 3);
                   });
        }));
    });
    on({"came-late"}, [&](const Message& claim) {
        const Battle& battle = battleCalled(claim.arguments.at(0));
        // A side knows the field only by where its own troops stood.
        const Point field =
            chronicle_.edition ? std::ranges::find(chronicle_.actions, battle.id, &debrief::Action::id)->at : battle.at;
        const Time ended = timeOf(claim.arguments.at(1));
        EXPECT_TRUE(any_of(witness_.between(ended, chronicle_.clock.after(ended, chronicle_.clock.ticksPerTurn)),
                           [&](const World* world) {
                               int bp = 0;
                               for (const auto& [id, pawn] : world->pawns) {
                                   const bool his = world->generals.at(world->commanderOf(pawn)).name ==
                                                    partOf(claim.arguments[3], 0);
                                   if (his && !battle.contingents.contains(id) &&
                                       distance(pawn.at(), field) <= figureOf(claim, 5) + 0.02)
                                       bp += lastingBpOf(pawn);
                               }
                               return bp >= figureOf(claim, 2);
                           }));
    });
}

}  // namespace estafette::test
