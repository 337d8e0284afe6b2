#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

void Auditor::checkMarches(const Message& claim) const {
    const bool none = claim.key == "debrief.nobody-marched";
    const SideId side = sideCalled(claim.arguments.at(none ? 0 : 1));
    std::map<PawnId, Km> walked;  // In a straight line from TT to TT, and not by rail.
    Km most = 0;                  // That the one named can have gone, at its pace, in the TT in which it moved.
    for (const auto& [time, after] : witness_.after) {
        if (time < dawn_ || time >= dusk_) continue;
        for (const auto& [id, was] : witness_.before.at(time).pawns) {
            const auto is = after.pawns.find(id);
            if (was.side != side || (is != after.pawns.end() && is->second.at() == was.at())) continue;
            if (!none && was.name == partOf(claim, 2)) most += paceOf(witness_.game.host().rules(), was);
            if (is == after.pawns.end() || was.aboard || is->second.aboard || was.engaged || is->second.engaged)
                continue;
            walked[id] += distance(was.at(), is->second.at());
        }
    }
    if (none) {
        EXPECT_THAT(walked, testing::IsEmpty());
        return;
    }
    EXPECT_GE(figureOf(claim, 0), walked.size());
    EXPECT_TRUE(any_of(today(), [&](const World* world) {
        return anyPawnCalled(*world, partOf(claim, 2),
                             [&](const Pawn& pawn) { return isNear(claim.arguments[4], pawn.at()); });
    }));
    for (const auto& [id, km] : walked) EXPECT_LE(km, figureOf(claim, 3) + 0.06) << id.text;
    EXPECT_LE(figureOf(claim, 3), most + 0.06);
}

void Auditor::checkCouriers(const Message& claim) const {
    std::map<std::string, int> real;
    int rode = 0;
    const bool lastDay = dusk_ == witness_.last().almanac.now;
    for (const Courier& one : witness_.last().couriers) {
        if (one.left < dawn_ || (one.left >= dusk_ && !lastDay) || one.forged || !one.isRidden()) continue;
        ++rode;
        const bool late = one.fate == Fate::late || one.fate == Fate::detour;
        ++real[!one.ended ? "riding" : one.altered ? "ruled-on" : late ? "late" : nameOf(one.fate)];
    }
    real.erase(nameOf(Fate::onTime));
    EXPECT_EQ(figureOf(claim, 0), rode);
    std::map<std::string, int> said;
    for (const Message& item : claim.arguments.size() > 1 ? itemsOf(claim.arguments[1]) : std::vector<Message>{}) {
        const std::string kind = item.key.substr(std::string("debrief.were-").size());
        said[kind.ends_with("-one") ? kind.substr(0, kind.size() - 4) : kind] = static_cast<int>(figureOf(item, 0));
    }
    EXPECT_EQ(said, real);
}

void Auditor::learnDays() {
    const auto checkSky = [&](const Message& sky, Time time) {
        const auto& weather = worldAt(time).almanac.weather;
        EXPECT_TRUE(any_of(weather | std::views::values, [&](const Weather& one) { return one.result == worded(sky); }))
            << isoText(time);
    };
    on({"sky-all-day"}, [=, this](const Message& claim) {
        for (Time time = dawn_; time < dusk_ && !chronicle_.clock.turnAt(time).isNight();
             time = chronicle_.clock.after(time, 1))
            checkSky(claim.arguments.at(0), time);
    });
    on({"sky-changes"}, [=, this](const Message& claim) {
        checkSky(claim.arguments.at(0), dawn_);
        for (const Message& change : itemsOf(claim.arguments.at(2)))
            checkSky(change.arguments.at(0), timeOf(change.arguments.at(1), dawn_));
    });
    on({"directed"}, [&](const Message& claim) {
        for (const Message& item : itemsOf(claim.arguments.at(1))) {
            for (const Message& name : itemsOf(item.arguments.at(0))) {
                const auto isIt = [&](const Dispatch& dispatch) {
                    return dispatch.directive && dispatch.directive->goal && dispatch.fromName == partOf(claim, 0) &&
                           dispatch.toName == worded(name) && dispatch.written >= dawn_ && dispatch.written < dusk_ &&
                           isNear(item.arguments.at(1), dispatch.directive->goal->at);
                };
                EXPECT_TRUE(any_of(witness_.last().knowledge | std::views::values, [&](const Knowledge& one) {
                    return countOf<Dispatch>(one.outbox, isIt) > 0;
                })) << worded(name);
            }
        }
    });
    on({"marched", "nobody-marched"}, [&](const Message& claim) { checkMarches(claim); });
    on({"couriers-rode", "all-on-time"}, [&](const Message& claim) { checkCouriers(claim); });
    on({"day-ended"}, [&](const Message& claim) {
        const World& world = worldAt(timeOf(claim.arguments.at(0), chronicle_.clock.after(dawn_, 1)));
        for (const Message& item : itemsOf(claim.arguments.at(1))) {
            for (const Message& name : itemsOf(item.arguments.at(0)))
                EXPECT_TRUE(isNear(item.arguments.at(1), seatCalled(world, worded(name)).at)) << worded(name);
        }
    });
    on({"in-sight", "first-sighting"}, [&](const Message& claim) {
        const Time time = timeOf(claim.arguments.at(2), dawn_);
        const World& world = worldAt(time);
        const auto& contacts = world.knowledge.at(seatCalled(world, partOf(claim, 0)).id).contacts;
        EXPECT_TRUE(any_of(contacts | std::views::values,
                           [&](const Contact& one) { return isNear(claim.arguments[1], one.at); }));
        for (const auto& [earlier, then] : witness_.before) {
            for (const auto& [seat, knows] : then.knowledge)
                EXPECT_TRUE(earlier >= time || !shows(then.generals.at(seat).side) || knows.contacts.empty());
        }
    });
}

void Auditor::learnHappenings() {
    const auto checkTaken = [&](const Message& claim, const std::vector<const World*>& worlds) {
        const auto held = [&](const GeneralId& id, std::size_t name) {
            return any_of(worlds,
                          [&](const World* world) { return world->generals.at(id).name == partOf(claim, name); });
        };
        EXPECT_TRUE(any_of(witness_.last().generals | std::views::keys,
                           [&](const GeneralId& id) { return held(id, 0) && held(id, 2); }));
    };
    on({"general-taken"}, [=, this](const Message& claim) { checkTaken(claim, today()); });
    on({"he-was-taken"}, [=, this](const Message& claim) {
        const Time time = timeOf(claim.arguments.at(3));
        checkTaken(claim, witness_.between(chronicle_.clock.after(time, -1), chronicle_.clock.after(time, 1)));
    });
    on({"destroyed"}, [&](const Message& claim) {
        for (const Message& name : itemsOf(claim.arguments.at(1))) {
            EXPECT_TRUE(any_of(witness_.last().fallenPawns | std::views::values, [&](const FallenPawn& one) {
                return one.pawn.name == worded(name) && one.pawn.side == sideCalled(claim.arguments[0]);
            })) << worded(name);
        }
    });
    on({"left-by"}, [&](const Message& claim) {
        std::pair<double, double> gone;
        for (const Departure& one : worldAt(dusk_).departures | std::views::drop(worldAt(dawn_).departures.size())) {
            if (one.exit == partOf(claim, 3) && one.pawn.side == sideCalled(claim.arguments[1]))
                gone = {gone.first + 1, gone.second + lastingBpOf(one.pawn)};
        }
        EXPECT_EQ(std::pair(figureOf(claim, 0), figureOf(claim, 2)), gone);
    });
    on({"took", "took-later"}, [&](const Message& claim) {
        for (const Message& place : itemsOf(claim.arguments.at(1))) {
            EXPECT_TRUE(any_of(witness_.between(dawn_, chronicle_.clock.after(dusk_, 1)), [&](const World* world) {
                return world->holders.contains(worded(place)) &&
                       world->holders.at(worded(place)) == sideCalled(claim.arguments[0]);
            })) << worded(place);
        }
    });
    const auto wasOpenToday = [&](const Battle& battle) {
        EXPECT_LT(battle.opened, dusk_);
        EXPECT_TRUE(any_of(today(), [&](const World* world) { return world->battles.contains(battle.id); }));
    };
    on({"lesser-fights"}, [=, this](const Message& claim) {
        for (const Message& one : itemsOf(claim.arguments.at(0))) wasOpenToday(battleCalled(one.arguments.at(0)));
    });
    on({"battle-began", "battle-resumed"}, [=, this](const Message& claim) {
        const Battle& battle = battleCalled(claim.arguments.at(0));
        wasOpenToday(battle);
        if (claim.arguments.at(4).key == "debrief.end-open") return;
        checkEnding(claim.arguments[4], battle);
        if (claim.key == "debrief.battle-began")
            checkCost(claim.arguments[3] == Message{} ? Message{} : claim.arguments[3].arguments.at(0), {&battle});
    });
}

}  // namespace estafette::test
