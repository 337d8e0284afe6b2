#include "core/umpire/operations/couriers.h"

#include <ranges>

#include "core/common/text/text.h"
#include "core/seat/knowledge/step_spec.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/chain.h"
#include "core/seat/planning/dry_run.h"
#include "core/seat/planning/obedience.h"
#include "core/seat/planning/retreat.h"
#include "core/seat/planning/telegraph.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/operations/transfers.h"
#include "core/umpire/world/club_tables.h"
#include "core/umpire/world/hindsight.h"

namespace estafette {
namespace {

bool isSafeRide(const Play& play, const Courier& courier) {
    const Km safe = play.rules.couriers.safeRearKm;
    const SideId& side = play.general(courier.from).side;
    return safe > 0 && std::ranges::none_of(play.world().pawns | std::views::values, [&](const Pawn& pawn) {
               return !play.world().almanac.areFriends(pawn.side, side) &&
                      nearestOn(pawn.column, Line{courier.origin, courier.destination}).gap <= safe;
           });
}

/// Sender, addressee, and how many have left the one for the other in this TT.
std::string purposeOf(const World& world, const Courier& courier) {
    const auto addressee = [](const Courier& one) { return one.to ? one.to.text : "pawn " + one.dispatch.pawn.text; };
    int ordinal = 0;
    for (const Courier& other : std::views::reverse(world.couriers)) {
        if (other.left > courier.left) continue;  // He is being rolled for again.
        if (other.left < courier.left) break;
        if (!other.forged && other.from == courier.from && addressee(other) == addressee(courier)) ++ordinal;
    }
    return "courier\n" + courier.from.text + '\n' + addressee(courier) + '\n' + std::to_string(ordinal);
}

bool isHunted(const World& world, const Courier& courier) {
    const PawnId& addressee = courier.to ? world.generals.at(courier.to).with : courier.dispatch.pawn;
    return std::ranges::any_of(world.hunts | std::views::values, [&](const Hunt& hunt) {
        return hunt.quarry && (hunt.quarry == addressee || hunt.quarry == world.generals.at(courier.from).with);
    });
}

}  // namespace

void settleFate(Play& play, Courier& courier, RealDice& real) {
    const std::string& sender = play.general(courier.from).name;
    // One who is rolled for again is hunted, or not, as he was when he left.
    if (courier.rolls.empty()) courier.hunted = isHunted(play.world(), courier);
    courier.rolls.clear();
    courier.fate = Fate::onTime;
    const CourierRules& rules = play.rules.couriers;
    const std::string purpose = purposeOf(play.world(), courier);
    Ticks ride = rules.rideTime(distance(courier.origin, courier.destination));
    const int face =
        courier.rolls.emplace_back(play.roll(purpose, msg("roll.courier", sender, courier.toName), d10, real)).face;
    const bool intercepted = face >= (courier.hunted ? rules.huntedFrom : rules.interceptedFrom);
    if (intercepted && isSafeRide(play, courier)) {
        courier.fate = Fate::detour;
        ride += rules.safeRearLate;
    } else if (intercepted) {
        const Message what = msg("roll.intercepted", sender, courier.toName);
        const int second = courier.rolls.emplace_back(play.roll(purpose + "\nintercepted", what, d10, real)).face;
        courier.fate = second <= rules.capturedUpTo ? Fate::captured : Fate::destroyed;
    } else if (face >= rules.lateFrom) {
        courier.fate = Fate::late;
        ride += rules.late;
    }
    courier.due = play.rules.clock.after(courier.left, ride);
}

namespace {

/// Sends it by telegraph, if it can go so.
bool wire(const Play& play, Courier& courier) {
    const SideId& side = play.general(courier.from).side;
    const auto war = [&] {
        std::vector<Line> enemies;
        for (const Pawn& pawn : play.world().pawns | std::views::values) {
            if (!play.world().almanac.areFriends(pawn.side, side)) enemies.push_back(pawn.column);
        }
        return std::pair(play.trueOverlay(side, {}), enemies);
    };
    if (!courier.to || !isWired(play.map, play.rules, courier.origin, courier.destination, war)) return false;
    courier.fate = Fate::wired;
    courier.due = play.rules.clock.after(courier.left, play.rules.couriers.telegraph);
    return true;
}

/// Real dice that the couriers did not use go to the steps that roll, one each.
Order withDice(Order order, RealDice real) {
    for (Step& step : order.steps) {
        if (step.spec().die == 0 || !step.rolls.empty() || real.empty() || real.front() > step.spec().die) continue;
        step.rolls.push_back(real.front());
        real.erase(real.begin());
    }
    return order;
}

void takeOrder(Play& play, const PawnId& pawn, const Order& order) {
    const Order& present = play.pawn(pawn).order;
    if (order.isLaterThan(present)) {
        play.emit(OrderTaken{pawn, order, OrderSource::general});
    } else if (present.isLaterThan(order)) {
        play.emit(OrderIgnored{pawn, order.written});
    }
}

/// Starts the order's next leg. Each copy is rolled for, and the last takes along the real dice that are left.
void passOrderOn(Play& play, const Dispatch& dispatch, const GeneralId& holder, RealDice real, bool duplicate) {
    const auto pawn = play.world().pawns.find(dispatch.pawn);
    if (pawn == play.world().pawns.end() || !dispatch.order) return;
    const Picture picture = play.picture(pawn->second);
    // The pawn may have passed to another command while the order was on its way.
    const auto leg = nextLeg(picture, holder, pawn->second);
    if (!leg) return;
    if (leg->kind == Leg::Kind::atOnce) {
        takeOrder(play, dispatch.pawn, withDice(*dispatch.order, real));
        return;
    }
    const int copies = duplicate ? 2 : 1;
    for (int copy = 1; copy <= copies; ++copy) {
        Courier courier{.dispatch = dispatch,
                        .from = holder,
                        .to = leg->to ? leg->to->id : GeneralId{},
                        .toName = leg->to ? leg->to->name : pawn->second.name,
                        .origin = play.general(holder).at,
                        .destination = leg->destination,
                        .left = play.now(),
                        .due = play.rules.clock.after(play.now(), leg->ticks)};
        if (leg->kind == Leg::Kind::beside) {
            courier.fate = Fate::handed;
        } else if (wire(play, courier)) {
            copy = copies;
        } else {
            // A face that no d10 has, and all after it, are meant for a work.
            const auto forWorks = std::ranges::find_if(real, [](int face) { return face > d10; });
            RealDice forCouriers(real.begin(), forWorks);
            real.erase(real.begin(), forWorks);
            settleFate(play, courier, forCouriers);
            real.insert(real.begin(), forCouriers.begin(), forCouriers.end());
        }
        if (copy == copies) courier.spareDice = real;
        play.emit(CourierSent{std::move(courier)});
    }
}

/// A report's marks go on the reader's map; the page is kept without them.
Dispatch filed(Dispatch dispatch) {
    dispatch.tidings.reset();
    return dispatch;
}

GeneralId nearestEnemySeat(const Play& play, const Courier& courier) {
    if (courier.captor) return courier.captor;  // A forgery is planted on a general of the umpire's choice.
    const Point middle = between(courier.origin, courier.destination, 0.5);
    const General* nearest = nullptr;
    for (const auto& [id, general] : play.world().generals) {
        if (!general.seat || play.world().almanac.areFriends(general.side, play.general(courier.from).side)) continue;
        if (!nearest || distance(general.at, middle) < distance(nearest->at, middle)) nearest = &general;
    }
    return nearest ? nearest->id : GeneralId{};
}

bool waitsAtATable(const Play& play, const Courier& courier) {
    const PawnId& id = courier.dispatch.pawn;
    if (!courier.dispatch.order || courier.isLost() || !standsOnATable(play.world(), id)) return false;
    if (!courier.to) return true;
    const auto next = nextLeg(play.picture(play.pawn(id)), courier.to, play.pawn(id));
    return next && next->kind == Leg::Kind::atOnce;
}

/// A captor can read the page, and no more.
Dispatch asCaptured(const Dispatch& dispatch) {
    return {.kind = dispatch.kind,
            .from = dispatch.from,
            .to = dispatch.to,
            .fromName = dispatch.fromName,
            .toName = dispatch.toName,
            .written = dispatch.written,
            .lines = dispatch.lines,
            .words = dispatch.words};
}

}  // namespace

Dispatch blankDispatch(const Picture& picture, DispatchKind kind) {
    return {.kind = kind,
            .from = picture.self.id,
            .fromName = picture.self.name,
            .written = picture.almanac.now,
            .writtenAt = picture.self.at};
}

void receiveDispatch(Play& play, const GeneralId& seat, const Dispatch& dispatch, bool captured, Time received) {
    play.alerted.insert(seat);
    play.emit(DispatchReceived{seat, {filed(dispatch), received, captured}});
    if (dispatch.tidings) takeTidings(play, seat, *dispatch.tidings, &dispatch);
    if (!captured) passOnOutcomes(play, seat, dispatch);
    if (dispatch.transferTo) carryOutTransfer(play, dispatch);
}

void sendDispatch(Play& play, const Dispatch& dispatch, bool duplicate) {
    const Point origin = play.general(dispatch.from).at;
    const General& addressee = play.general(dispatch.to);
    play.emit(DispatchWritten{filed(dispatch)});
    if (play.rules.march.together(origin, addressee.at)) {
        receiveDispatch(play, dispatch.to, dispatch, false, play.now());
        return;
    }
    for (int copy = 0; copy < (duplicate ? 2 : 1); ++copy) {
        Courier courier{dispatch, dispatch.from, dispatch.to, addressee.name, origin, addressee.at, play.now()};
        if (copy > 0) courier.dispatch.lines.insert(courier.dispatch.lines.begin(), msg("letter.duplicate"));
        if (wire(play, courier)) return play.emit(CourierSent{std::move(courier)});
        settleFate(play, courier, play.realDice);
        play.emit(CourierSent{std::move(courier)});
    }
}

Dispatch writeOrder(Play& play, const GeneralId& seat, const GiveOrder& command, const Line& route) {
    const Picture picture = play.picture(seat);
    const Pawn& pawn = picture.pawn(command.pawn);
    Dispatch dispatch = blankDispatch(picture, DispatchKind::order);
    dispatch.pawn = pawn.id;
    dispatch.toName = pawn.name;
    const Order order{command.steps, command.onContact, play.now(),
                      static_cast<int>(picture.knowledge.outbox.size()) + 1, command.contingencies};
    dispatch.order = order;
    dispatch.passes = placesPassed(play.map, route);
    dispatch.lines.push_back(msg("order.paper", pawn.name, describe(play.map, play.rules.clock, order)));
    play.emit(DispatchWritten{dispatch});
    return dispatch;
}

void sendUmpiresNote(Play& play, const GeneralId& to, const std::string& text, std::vector<Message> lines) {
    if (!play.world().knowledge.contains(to)) refuse("host.no-seat", excerpt(to.text), Message{});
    const Dispatch dispatch{.to = to,
                            .fromName = english(msg("letter.umpire")),
                            .toName = play.general(to).name,
                            .written = play.now(),
                            .lines = std::move(lines),
                            .words = text};
    receiveDispatch(play, to, dispatch, false, play.now());
}

void deliverDispatches(Play& play) {
    for (const auto& [seat, knowledge] : play.world().knowledge) {
        if (knowledge.ahead.empty()) continue;
        const Time hour = hourKnownTo(play.world(), play.rules, seat);
        if (knowledge.ahead.front().time > hour) continue;
        play.emit(NewsCaughtUp{seat, hour});
        play.alerted.insert(seat);
    }
    for (const int i : std::set(play.world().riding)) {
        if (play.world().couriers.at(i).due > play.now()) continue;
        const Courier courier = play.world().couriers.at(i);
        const GeneralId captor = courier.fate == Fate::captured ? nearestEnemySeat(play, courier) : GeneralId{};
        const GeneralId reader = courier.isLost() ? captor : courier.dispatch.order ? GeneralId{} : courier.to;
        if (reader && play.world().timeFor(reader) < courier.due) continue;
        if (waitsAtATable(play, courier)) continue;
        play.emit(CourierEnded{i, captor});
        if (captor) receiveDispatch(play, captor, asCaptured(courier.dispatch), true, courier.due);
        if (courier.isLost()) continue;
        if (!courier.dispatch.order) {
            receiveDispatch(play, courier.to, courier.dispatch, false, courier.due);
        } else if (courier.to) {
            passOrderOn(play, courier.dispatch, courier.to, courier.spareDice, false);
        } else if (play.world().pawns.contains(courier.dispatch.pawn)) {
            takeOrder(play, courier.dispatch.pawn, withDice(*courier.dispatch.order, courier.spareDice));
        }
    }
}

std::vector<int> couriersWaitingFor(const World& world, const PawnId& pawn) {
    std::vector<int> waiting;
    std::ranges::copy_if(world.riding, std::back_inserter(waiting), [&](int i) {
        const Courier& one = world.couriers.at(i);
        return one.dispatch.order && one.dispatch.pawn == pawn && !one.isLost() && one.due <= world.almanac.now;
    });
    return waiting;
}

void dropOrdersOvertaken(Play& play, const Pawn& pawn) {
    std::set<Time> told;
    for (const int i : couriersWaitingFor(play.world(), pawn.id)) {
        const Order order = play.world().couriers.at(i).dispatch.order.value_or(Order{});
        const Picture picture = play.picture(pawn);
        const auto first = std::ranges::find_if(order.steps, &Step::goesSomewhere);
        if (first != order.steps.end() && first->kind == marchStep &&
            leadsAway(picture, pawn, *first, enemiesInSight(picture)))
            continue;
        play.emit(CourierEnded{i, {}});
        if (told.insert(order.written).second)
            play.tell(pawn, msg("journal.order-overtaken", pawn.name, describe(play.map, play.rules.clock, order)));
    }
}

bool recallOrder(Play& play, const GeneralId& seat, const GiveOrder& order) {
    std::vector<int> waiting;
    for (const int i : play.world().riding) {
        const Courier& one = play.world().couriers.at(i);
        if (one.from == seat && one.left == play.now() && one.dispatch.order && one.dispatch.pawn == order.pawn &&
            one.dispatch.written == play.now())
            waiting.push_back(i);
    }
    if (waiting.empty()) return false;
    const Dispatch dispatch = writeOrder(play, seat, order, DryRun(play.picture(seat), order).preview.route);
    for (const int i : waiting) {
        CourierAltered event{i, play.world().couriers.at(i)};
        event.courier.dispatch = dispatch;
        play.emit(std::move(event));
    }
    return true;
}

void issueOrder(Play& play, const GeneralId& seat, const GiveOrder& order, bool byUmpire) {
    const Dispatch dispatch = writeOrder(play, seat, order, DryRun(play.picture(seat), order).preview.route);
    if (byUmpire)
        return play.emit(OrderTaken{order.pawn, withDice(*dispatch.order, play.realDice), OrderSource::umpire});
    const bool bigDice = std::ranges::any_of(order.steps, [](const Step& step) { return step.spec().die > d10; });
    passOrderOn(play, dispatch, seat, bigDice ? std::exchange(play.realDice, {}) : play.takeD10s(), order.duplicate);
}

}  // namespace estafette
