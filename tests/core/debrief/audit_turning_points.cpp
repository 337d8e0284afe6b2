#include "core/umpire/debrief/phrases.h"
#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

void Auditor::learnTurningPoints() {
    const World& last = witness_.last();
    // When, after the lost one was written, its pawn first held another order or its general another directive.
    const auto nextOrder = [&]() -> std::optional<Time> {
        const Dispatch& dispatch = lost_->dispatch;
        const auto standing = [&](const World& world) {
            const Delivery* directive = dispatch.directive ? world.knowledge.at(dispatch.to).directive() : nullptr;
            const auto pawn = world.pawns.find(dispatch.pawn);
            return directive                   ? std::pair(directive->dispatch.written, 0)
                   : pawn == world.pawns.end() ? std::pair(dispatch.written, 0)
                                               : std::pair(pawn->second.order.written, pawn->second.order.serial);
        };
        for (const World* world : witness_.between(dispatch.written, last.almanac.now)) {
            if (standing(*world).first > dispatch.written) return world->almanac.now;
        }
        return std::nullopt;
    };
    on({"title-lost", "title-read", "title-unseen", "title-late"},
       [](const Message&) {});  // The sentences under each say the same.
    on({"lost-order"}, [&](const Message& claim) {
        lost_ = nullptr;
        for (const Courier& one : last.couriers) {
            const Dispatch& dispatch = one.dispatch;
            if (one.isLost() && dispatch.written == timeOf(claim.arguments.at(0)) &&
                dispatch.fromName == partOf(claim, 1) && dispatch.toName == partOf(claim, 2) &&
                debrief::gistOf(dispatch) == partOf(claim, 3))
                lost_ = &one;
        }
        if (!lost_) throw std::runtime_error("no such order was lost");
    });
    on({"courier-taken", "courier-lost"}, [&](const Message& claim) {
        const auto isIt = [&](const Courier& one) {
            return one.dispatch.written == lost_->dispatch.written && one.dispatch.toName == lost_->dispatch.toName &&
                   one.isLost() && static_cast<bool>(one.captor) == (claim.key == "debrief.courier-taken") &&
                   isNear(claim.arguments.at(0), between(one.origin, one.destination, 0.5));
        };
        EXPECT_GT(countOf<Courier>(last.couriers, isIt), 0);
    });
    on({"no-next-order"}, [=, this](const Message&) {
        EXPECT_FALSE(nextOrder()) << lost_->dispatch.toName << ", written " << isoText(lost_->dispatch.written)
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
        const auto isIt = [&](const Delivery& one) {
            return one.captured && one.received == time && one.dispatch.fromName == partOf(claim, 2) &&
                   one.dispatch.toName == partOf(claim, 3) && debrief::gistOf(one.dispatch) == partOf(claim, 4);
        };
        EXPECT_GT(countOf<Delivery>(last.knowledge.at(seatCalled(worldAt(time), partOf(claim, 1)).id).inbox, isIt), 0);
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
