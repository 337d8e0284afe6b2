#include "tests/core/debrief/auditor.h"

#include <gmock/gmock.h>

#include "core/cup/terms.h"
#include "core/debrief/phrases.h"
#include "core/operations/victory.h"

namespace estafette::test {
namespace {

using std::ranges::any_of;

std::string partOf(const Message& claim, std::size_t index) {
    return worded(claim.arguments.at(index));
}

/// In digits or in words.
double figureOf(const Message& number) {
    if (number.key.starts_with("number.") && std::isdigit(number.key[7])) return std::stod(number.key.substr(7));
    std::string digits = worded(number);
    std::erase(digits, ',');
    return std::stod(digits);
}
double figureOf(const Message& claim, std::size_t index) {
    return figureOf(claim.arguments.at(index));
}

/// The items of "a, b and c".
std::vector<Message> itemsOf(const Message& list) {
    if (list == Message{}) return {};
    if (!list.key.starts_with("debrief.and") && (!list.key.starts_with("join.") || isVerbatim(list))) return {list};
    std::vector<Message> items;
    for (const Message& part : list.arguments) std::ranges::move(itemsOf(part), std::back_inserter(items));
    return items;
}

int menOf(const Battle& battle, const SideId& side, int nach_paris::Troop::* figure = &nach_paris::Troop::menLost) {
    int men = 0;
    for (const auto& [name, one] : battle.troops) men += !side || one.troop.side == side ? one.troop.*figure : 0;
    return men;
}

bool anyPawnCalled(const World& world, const std::string& name, const std::function<bool(const Pawn&)>& test) {
    return any_of(world.pawns | std::views::values, [&](const Pawn& pawn) { return pawn.name == name && test(pawn); });
}

const General& seatCalled(const World& world, const std::string& name) {
    for (const GeneralId& seat : world.commanders) {
        if (world.generals.at(seat).name == name) return world.generals.at(seat);
    }
    throw std::runtime_error("no seat is held by " + name + " at " + isoText(world.almanac.now));
}

template <class Item>
int countOf(const History<Item>& items, const std::function<bool(const Item&)>& test) {
    int count = 0;
    for (const Item& item : items) count += test(item) ? 1 : 0;
    return count;
}

}  // namespace

Auditor::Auditor(const Witness& witness, const debrief::Chronicle& chronicle)
    : witness_(witness), chronicle_(chronicle), map_(*witness.game.host().map()) {
    learnOutcome();
    learnDays();
    learnHappenings();
    learnBattles();
    learnGenerals();
    learnIntelligence();
    learnTurningPoints();
    // These explain the report, and say nothing of the game.
    for (const char* key :
         {"edition", "what-bp-is", "about-losses", "key", "seal-is", "first-seal", "any-tool", "written-by"})
        checks_["debrief." + std::string(key)] = [](const Message&) {};
}

void Auditor::on(const Words& keys, const Check& check) {
    for (const std::string& key : keys) {
        for (const char* form : {"", "-one", "-side"}) checks_["debrief." + key + form] = check;
    }
}

SideId Auditor::sideCalled(const Message& name) const {
    const auto& sides = witness_.last().almanac.sides;
    return sides.at(std::ranges::find(sides, worded(name), &Side::name) - sides.begin()).id;
}

std::vector<const Battle*> Auditor::battles() const {
    std::vector<const Battle*> his = witness_.battles();
    std::erase_if(
        his, [&](const Battle* battle) { return menOf(*battle, chronicle_.edition, &nach_paris::Troop::fullBp) == 0; });
    return his;
}

const Battle& Auditor::battleCalled(const Message& name) const {
    const auto& actions = chronicle_.actions;
    const Battle& battle = *witness_.last().findBattle(
        actions.at(std::ranges::find(actions, worded(name), &debrief::Action::name) - actions.begin()).id);
    EXPECT_THAT(worded(name), testing::HasSubstr(battle.title.empty() ? map_.nearestPlace(battle.at).name : ""));
    return battle;
}

Time Auditor::timeOf(const Message& hourAndDay) const {
    const Almanac& almanac = witness_.last().almanac;
    for (Time time = almanac.start; time <= almanac.end.plus(minutesPerDay);
         time = time.plus(chronicle_.clock.tickMinutes)) {
        if (debrief::hourAndDay(time) == hourAndDay) return time;
    }
    throw std::runtime_error("no such time: " + worded(hourAndDay));
}

Time Auditor::timeOf(const Message& clock, Time from) const {
    while (clockText(from) != worded(clock) && when(from) != clock) from = from.plus(chronicle_.clock.tickMinutes);
    return from;
}

const World& Auditor::worldAt(Time time) const {
    return std::prev(witness_.before.upper_bound(time))->second;
}

bool Auditor::isNear(const Message& place, Point point) const {
    return distance(map_.findPlace(worded(place))->at, point) <= distance(map_.nearestPlace(point).at, point) + 0.03;
}

int Auditor::bpUnder(const World& world) const {
    int bp = 0;
    for (const auto& [id, pawn] : world.pawns) bp += world.commanderOf(pawn) == seat_ ? lastingBpOf(pawn) : 0;
    return bp;
}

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

void Auditor::learnOutcome() {
    const World& last = witness_.last();
    on({"in-play"}, [&](const Message& claim) { EXPECT_EQ(timeOf(claim.arguments.at(0)), last.almanac.now); });
    on({"if-it-ended"},
       [&](const Message& claim) { EXPECT_EQ(partOf(claim, 0), witness_.game.view().standing->text); });
    on({"scored", "scored-nothing"}, [&](const Message& claim) {
        const View view = witness_.game.view();
        const auto& scores = (view.verdict ? view.verdict : view.standing)->scores;
        double points = 0;
        for (const Message& reason :
             claim.arguments.size() > 1 ? itemsOf(claim.arguments[1]) : std::vector<Message>{}) {
            if (reason.key.starts_with("victory."))
                points += figureOf(reason, 0);
            else
                points = std::nan("");
        }
        // A card's reasons are its own, and the cup's tests check them.
        if (!std::isnan(points)) {
            EXPECT_NEAR(points, std::ranges::find(scores, sideCalled(claim.arguments[0]), &ScoreView::side)->points,
                        0.11);
        }
    });
    on({"no-battle"}, [&](const Message&) { EXPECT_THAT(battles(), testing::IsEmpty()); });
    on({"battles-fought"}, [&](const Message& claim) { EXPECT_EQ(figureOf(claim, 0), battles().size()); });
    on({"fighting-cost"}, [&](const Message& claim) { checkCost(claim.arguments.at(0), battles()); });
    on({"only-battle", "costliest"}, [&](const Message& claim) {
        const Battle& battle = battleCalled(claim.arguments.at(0));
        checkEnding(claim.arguments.at(1), battle);
        EXPECT_EQ(claim.key.starts_with("debrief.only"), battles().size() == 1);
        for (const Battle* other : battles())
            EXPECT_LE(menOf(*other, chronicle_.edition), menOf(battle, chronicle_.edition));
    });
    on({"began-with", "began-off-map"}, [&](const Message& claim) {
        int bp = 0;
        Point middle;
        for (const auto& [id, pawn] : witness_.first().pawns) {
            if (pawn.side != sideCalled(claim.arguments.at(0))) continue;
            bp += lastingBpOf(pawn);
            middle = middle + pawn.at() * lastingBpOf(pawn);
        }
        if (last.almanac.oneOff) return;  // Its first world is seen only once it has been fought.
        EXPECT_EQ(claim.arguments.size() > 1 ? figureOf(claim, 2) : 0, bp);
        if (bp == 0) return;
        EXPECT_TRUE(isNear(claim.arguments[3], middle * (1.0 / bp)));
        for (const Message& chief : itemsOf(claim.arguments[1]))
            EXPECT_FALSE(seatCalled(witness_.first(), worded(chief)).superior);
    });
    on({"seed-later"}, [&](const Message&) { EXPECT_FALSE(last.almanac.isOver()); });
    on({"seed-is"}, [&](const Message& claim) { EXPECT_EQ(partOf(claim, 0), last.seed); });
    on({"no-rulings"}, [&](const Message&) { EXPECT_THAT(witness_.game.log(), Not(testing::HasSubstr("Reason:"))); });
    on({"no-dispatches"}, [&](const Message&) {
        EXPECT_EQ(countOf<Dispatch>(last.dispatches,
                                    [&](const Dispatch& one) { return shows(last.generals.at(one.from).side); }),
                  0);
    });
    on({"timed"}, [log = witness_.game.log()](const Message& claim) {
        const Message& line = claim.arguments.at(1);
        const std::string words = worded(line);
        if (!words.starts_with("The umpire steps in")) {
            EXPECT_NE(log.find(words), std::string::npos);
        }
    });
    on({"term"}, [&](const Message& claim) {
        const std::vector<ItemView> notes = witness_.game.view().cup.value().notes;
        EXPECT_TRUE(any_of(
            notes, [&](const ItemView& one) { return one.name == partOf(claim, 0) && one.text == partOf(claim, 1); }));
    });
    on({"goal-so-far"}, [&](const Message& claim) {
        const cup::Terms& card = *witness_.game.host().rules().card;
        EXPECT_EQ(card.goal(last.cup.secrets.at(sideCalled(claim.arguments.at(0))).pledges.at("goal").front()).name,
                  partOf(claim, 1));
    });
}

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
    for (const Dispatch& one : witness_.last().dispatches) {
        if (one.left < dawn_ || (one.left >= dusk_ && !lastDay) || one.forged || one.fate == Fate::handed) continue;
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
                const auto isIt = [&](const Paper& paper) {
                    return paper.directive && paper.directive->goal && paper.fromName == partOf(claim, 0) &&
                           paper.toName == worded(name) && paper.written >= dawn_ && paper.written < dusk_ &&
                           isNear(item.arguments.at(1), paper.directive->goal->at);
                };
                EXPECT_TRUE(any_of(witness_.last().knowledge | std::views::values, [&](const Knowledge& one) {
                    return countOf<Paper>(one.outbox, isIt) > 0;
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
    on({"took"}, [&](const Message& claim) {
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

void Auditor::learnBattles() {
    const auto hadTroopsIn = [&](const SideId& side, const std::string& name) {
        return any_of(witness_.all(), [&](const World* world) {
            return any_of(world->pawns | std::views::values, [&](const Pawn& pawn) {
                const bool there =
                    any_of(pawn.units, [&](const Unit& unit) { return battle_->troops.contains(unit.name); });
                return there && pawn.side == side && (world->almanac.oneOff || pawn.engaged) &&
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
        EXPECT_EQ(figureOf(claim, 1), menOf(*battle_, sideCalled(claim.arguments.at(0)), &nach_paris::Troop::men));
    });
    on({"attacked"}, [&](const Message& claim) {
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
                       (one.troop.bpLost > 0 || one.troop.nerve != nach_paris::Nerve::steady);
            })) << worded(name);
        }
    });
    on({"won", "undecided", "goes-on"}, [&](const Message& claim) { checkEnding(claim, *battle_); });
}

void Auditor::learnGenerals() {
    const World& last = witness_.last();
    on({"served-under", "commanded-for"}, [&](const Message& claim) {
        const World& first = witness_.first();
        if (last.almanac.oneOff) return;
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
        if (last.almanac.oneOff) return;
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
        for (const Message& item : last.almanac.oneOff ? std::vector<Message>{} : itemsOf(claim.arguments.at(0))) {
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
                  countOf<Paper>(his.outbox, [](const Paper& one) { return one.kind != PaperKind::note; }));
        EXPECT_EQ(figureOf(claim, 1), countOf<Letter>(his.inbox, [](const Letter& one) { return !one.captured; }));
    });
    on({"he-captured"}, [&](const Message& claim) {
        EXPECT_EQ(figureOf(claim, 0), countOf<Letter>(last.knowledge.at(seat_).inbox, &Letter::captured));
    });
    on({"his-lost"}, [&](const Message& claim) {
        EXPECT_EQ(figureOf(claim, 0), countOf<Dispatch>(last.dispatches, [&](const Dispatch& one) {
                      return one.paper.from == seat_ && one.isLost() && one.ended && !one.forged;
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

void Auditor::enter(const debrief::Heading& heading) {
    const World& last = witness_.last();
    battle_ = nullptr;
    inBouts_.clear();
    if (std::ranges::count(chronicle_.actions, heading.text, &debrief::Action::name) > 0)
        battle_ = &battleCalled(argument(heading.text));
    if (!heading.text.starts_with("Day ") || heading.level == 1) return;
    const Time dawn =
        chronicle_.clock.dawnOf(last.almanac.start).plus((std::stoi(heading.text.substr(4)) - 1) * minutesPerDay);
    EXPECT_THAT(heading.text, testing::EndsWith(worded(dateOf(dawn))));
    dawn_ = std::max(dawn, last.almanac.start);
    dusk_ = std::min(dawn.plus(minutesPerDay), last.almanac.now);
}

void Auditor::check(const Message& claim) {
    const Almanac& almanac = witness_.last().almanac;
    const bool headline = almanac.verdict && claim == almanac.verdict->headline;
    // What the scenario or the umpire wrote, and the rules, are quoted and not claimed.
    const bool quoted = claim.key.empty() || isVerbatim(claim) || claim == chronicle_.variants ||
                        claim.key.starts_with("victory.terms");
    if (headline || quoted) return;
    SCOPED_TRACE(worded(claim));
    kinds.insert(claim.key);
    if (claim.key.starts_with("cup.")) {
        EXPECT_NE(witness_.game.log().find(worded(claim)), std::string::npos);
        return;
    }
    try {
        if (!checks_.contains(claim.key)) throw std::runtime_error("nothing checks a claim of the kind " + claim.key);
        checks_.at(claim.key)(claim);
    } catch (const std::exception& fault) {
        ADD_FAILURE() << fault.what();
    }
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
            EXPECT_EQ(cell(row, 2) + cell(row, 3), cell(row, 4));
            if (!last.almanac.oneOff) {
                EXPECT_EQ(cell(row, 4), bpLostBy(last, side));
            }
            continue;
        }
        const std::array figures{cell(row, 2), cell(row, 3), cell(row, 4)};
        EXPECT_LE(figures[1], figures[0]);
        if (row[1] != "In all") {
            std::ranges::transform(sums[row[0]], figures, sums[row[0]].begin(), std::plus());
            continue;
        }
        EXPECT_EQ(figures, sums[row[0]]);
        EXPECT_EQ(figures[0], menOf(*battle_, side, &nach_paris::Troop::men));
        EXPECT_THAT((std::array{figures[1], inBouts_[side]}), testing::Each(menOf(*battle_, side)));
    }
}

void Auditor::audit(const debrief::Document& document) {
    for (const debrief::Block& block : document.blocks) {
        if (const auto* heading = std::get_if<debrief::Heading>(&block)) enter(*heading);
        if (const auto* table = std::get_if<debrief::Table>(&block)) check(*table);
        const auto* prose = std::get_if<debrief::Prose>(&block);
        if (!prose || prose->voice == debrief::Prose::Voice::code) continue;
        EXPECT_FALSE(prose->claims.empty()) << prose->text;
        for (const Message& claim : prose->claims) check(claim);
    }
}

}  // namespace estafette::test
