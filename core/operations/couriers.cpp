#include "core/operations/couriers.h"

#include <ranges>

#include "core/base/text.h"
#include "core/knowledge/wording.h"
#include "core/operations/reports.h"
#include "core/operations/transfers.h"
#include "core/planning/chain.h"
#include "core/planning/missions.h"
#include "core/planning/obedience.h"
#include "core/planning/preview.h"

namespace estafette {
namespace {

bool isSafeRide(const Play& play, const Dispatch& dispatch) {
    const Km safe = play.rules.couriers.safeRearKm;
    const SideId& side = play.general(dispatch.from).side;
    return safe > 0 && std::ranges::none_of(play.world().pawns | std::views::values, [&](const Pawn& pawn) {
               return pawn.side != side &&
                      nearestOn(pawn.column, Line{dispatch.origin, dispatch.destination}).gap <= safe;
           });
}

/// Sender, addressee, and how many have left the one for the other in this TT.
std::string purposeOf(const World& world, const Dispatch& dispatch) {
    const auto addressee = [](const Dispatch& one) { return one.to ? one.to.text : "pawn " + one.paper.pawn.text; };
    int ordinal = 0;
    for (const Dispatch& other : std::views::reverse(world.dispatches)) {
        if (other.left > dispatch.left) continue;  // He is being rolled for again.
        if (other.left < dispatch.left) break;
        if (!other.forged && other.from == dispatch.from && addressee(other) == addressee(dispatch)) ++ordinal;
    }
    return "courier\n" + dispatch.from.text + '\n' + addressee(dispatch) + '\n' + std::to_string(ordinal);
}

bool isHunted(const World& world, const Dispatch& dispatch) {
    const PawnId& addressee = dispatch.to ? world.generals.at(dispatch.to).with : dispatch.paper.pawn;
    return std::ranges::any_of(world.hunts | std::views::values, [&](const Hunt& hunt) {
        return hunt.quarry && (hunt.quarry == addressee || hunt.quarry == world.generals.at(dispatch.from).with);
    });
}

}  // namespace

void settleFate(Play& play, Dispatch& dispatch, RealDice& real) {
    const std::string& sender = play.general(dispatch.from).name;
    // One who is rolled for again is hunted, or not, as he was when he left.
    if (dispatch.rolls.empty()) dispatch.hunted = isHunted(play.world(), dispatch);
    dispatch.rolls.clear();
    dispatch.fate = Fate::onTime;
    const CourierRules& rules = play.rules.couriers;
    const std::string purpose = purposeOf(play.world(), dispatch);
    Ticks ride = rules.rideTime(distance(dispatch.origin, dispatch.destination));
    const int face =
        dispatch.rolls.emplace_back(play.roll(purpose, msg("roll.courier", sender, dispatch.toName), d10, real)).face;
    const bool intercepted = face >= (dispatch.hunted ? rules.huntedFrom : rules.interceptedFrom);
    if (intercepted && isSafeRide(play, dispatch)) {
        dispatch.fate = Fate::detour;
        ride += rules.safeRearLate;
    } else if (intercepted) {
        const Message what = msg("roll.intercepted", sender, dispatch.toName);
        const int second = dispatch.rolls.emplace_back(play.roll(purpose + "\nintercepted", what, d10, real)).face;
        dispatch.fate = second <= rules.capturedUpTo ? Fate::captured : Fate::destroyed;
    } else if (face >= rules.lateFrom) {
        dispatch.fate = Fate::late;
        ride += rules.late;
    }
    dispatch.due = play.rules.clock.after(dispatch.left, ride);
}

namespace {

/// Real dice that the couriers did not use go to the steps that roll, one each.
Order withDice(Order order, RealDice real) {
    for (Step& step : order.steps) {
        const bool rolls = step.kind == StepKind::work || step.kind == StepKind::scout;
        if (!rolls || !step.rolls.empty() || real.empty() || (step.kind == StepKind::scout && real.front() > d10))
            continue;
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
void passOrderOn(Play& play, const Paper& paper, const GeneralId& holder, RealDice real, bool duplicate) {
    const auto pawn = play.world().pawns.find(paper.pawn);
    if (pawn == play.world().pawns.end() || !paper.order) return;
    const Picture picture = play.picture(pawn->second);
    // The pawn may have passed to another command while the order was on its way.
    const auto leg = nextLeg(picture, holder, pawn->second);
    if (!leg) return;
    if (leg->kind == Leg::Kind::atOnce) {
        takeOrder(play, paper.pawn, withDice(*paper.order, real));
        return;
    }
    const int copies = duplicate ? 2 : 1;
    for (int copy = 1; copy <= copies; ++copy) {
        Dispatch dispatch{.paper = paper,
                          .from = holder,
                          .to = leg->to ? leg->to->id : GeneralId{},
                          .toName = leg->to ? leg->to->name : pawn->second.name,
                          .origin = play.general(holder).at,
                          .destination = leg->destination,
                          .left = play.now(),
                          .due = play.rules.clock.after(play.now(), leg->ticks)};
        if (leg->kind == Leg::Kind::beside) {
            dispatch.fate = Fate::handed;
        } else {
            // A face that no d10 has, and all after it, are meant for a work.
            const auto forWorks = std::ranges::find_if(real, [](int face) { return face > d10; });
            RealDice forCouriers(real.begin(), forWorks);
            real.erase(real.begin(), forWorks);
            settleFate(play, dispatch, forCouriers);
            real.insert(real.begin(), forCouriers.begin(), forCouriers.end());
        }
        if (copy == copies) dispatch.spareDice = real;
        play.emit(DispatchSent{std::move(dispatch)});
    }
}

/// A report's marks go on the reader's map; the page is kept without them.
Paper filed(Paper paper) {
    paper.tidings.reset();
    return paper;
}

GeneralId nearestEnemySeat(const Play& play, const Dispatch& dispatch) {
    if (dispatch.captor) return dispatch.captor;  // A forgery is planted on a general of the umpire's choice.
    const Point middle = between(dispatch.origin, dispatch.destination, 0.5);
    const General* nearest = nullptr;
    for (const auto& [id, general] : play.world().generals) {
        if (!general.seat || general.side == play.general(dispatch.from).side) continue;
        if (!nearest || distance(general.at, middle) < distance(nearest->at, middle)) nearest = &general;
    }
    return nearest ? nearest->id : GeneralId{};
}

/// A captor can read the page, and no more.
Paper asCaptured(const Paper& paper) {
    return {.kind = paper.kind,
            .from = paper.from,
            .to = paper.to,
            .fromName = paper.fromName,
            .toName = paper.toName,
            .written = paper.written,
            .lines = paper.lines,
            .words = paper.words};
}

}  // namespace

Paper blankPaper(const Picture& picture, PaperKind kind) {
    return {.kind = kind,
            .from = picture.self.id,
            .fromName = picture.self.name,
            .written = picture.almanac.now,
            .writtenAt = picture.self.at};
}

void receivePaper(Play& play, const GeneralId& seat, const Paper& paper, bool captured, Time received) {
    play.alerted.insert(seat);
    play.emit(LetterReceived{seat, {filed(paper), received, captured}});
    if (paper.tidings) takeTidings(play, seat, *paper.tidings, &paper);
    if (paper.transferTo) carryOutTransfer(play, paper);
}

void sendPaper(Play& play, const Paper& paper, bool duplicate) {
    const Point origin = play.general(paper.from).at;
    const General& addressee = play.general(paper.to);
    play.emit(PaperWritten{filed(paper)});
    if (play.rules.march.together(origin, addressee.at)) {
        receivePaper(play, paper.to, paper, false, play.now());
        return;
    }
    for (int copy = 0; copy < (duplicate ? 2 : 1); ++copy) {
        Dispatch dispatch{paper, paper.from, paper.to, addressee.name, origin, addressee.at, play.now()};
        if (copy > 0) dispatch.paper.lines.insert(dispatch.paper.lines.begin(), msg("letter.duplicate"));
        settleFate(play, dispatch, play.realDice);
        play.emit(DispatchSent{std::move(dispatch)});
    }
}

void sendDispatch(Play& play, const GeneralId& seat, const SendDispatch& command) {
    const Picture picture = play.picture(seat);
    const Colleague& addressee = picture.colleague(command.to);
    Paper paper = blankPaper(picture, command.directive ? PaperKind::directive : PaperKind::letter);
    paper.to = addressee.id;
    paper.toName = addressee.name;
    paper.words = command.text;
    if (command.directive) {
        if (!picture.isAbove(addressee)) refuse("directive.not-superior", addressee.name, picture.self.name);
        paper.directive = command.directive;
        paper.lines.push_back(describe(play.map, *command.directive));
    }
    sendPaper(play, paper, command.duplicate);
}

void sendUmpiresNote(Play& play, const SendDispatch& command, std::vector<Message> lines) {
    if (!play.world().knowledge.contains(command.to)) refuse("host.no-seat", excerpt(command.to.text), Message{});
    const Paper paper{.to = command.to,
                      .fromName = english(msg("letter.umpire")),
                      .toName = play.general(command.to).name,
                      .written = play.now(),
                      .lines = std::move(lines),
                      .words = command.text};
    receivePaper(play, command.to, paper, false, play.now());
}

Paper writeOrder(Play& play, const GeneralId& seat, const GiveOrder& command, const Line& route) {
    const Picture picture = play.picture(seat);
    const Pawn& pawn = picture.pawn(command.pawn);
    Paper paper = blankPaper(picture, PaperKind::order);
    paper.pawn = pawn.id;
    paper.toName = pawn.name;
    const Order order{command.steps, command.onContact, play.now(),
                      static_cast<int>(picture.knowledge.outbox.size()) + 1};
    paper.order = order;
    paper.passes = placesPassed(play.map, route);
    paper.lines.push_back(msg("order.paper", pawn.name, describe(play.map, play.rules.clock, order)));
    play.emit(PaperWritten{paper});
    return paper;
}

void giveOrder(Play& play, const GeneralId& seat, const GiveOrder& command) {
    const Picture picture = play.picture(seat);
    const Preview preview = previewOrder(picture, command);
    const bool works = std::ranges::count(command.steps, StepKind::work, &Step::kind) > 0;
    RealDice real = works ? std::exchange(play.realDice, {}) : play.takeD10s();
    passOrderOn(play, writeOrder(play, seat, aimed(picture, command), preview.route), seat, std::move(real),
                command.duplicate);
}

void imposeOrder(Play& play, const GeneralId& seat, const GiveOrder& command) {
    const Picture picture = play.picture(seat);
    const Preview preview = previewOrder(picture, command);
    const Paper paper = writeOrder(play, seat, aimed(picture, command), preview.route);
    play.emit(OrderTaken{command.pawn, withDice(paper.order.value_or(Order{}), play.realDice), OrderSource::umpire});
}

void deliverDispatches(Play& play) {
    for (const int i : std::set(play.world().riding)) {
        if (play.world().dispatches.at(i).due > play.now()) continue;
        const Dispatch dispatch = play.world().dispatches.at(i);
        const GeneralId captor = dispatch.fate == Fate::captured ? nearestEnemySeat(play, dispatch) : GeneralId{};
        const GeneralId reader = dispatch.isLost() ? captor : dispatch.paper.order ? GeneralId{} : dispatch.to;
        if (reader && play.world().timeFor(reader) < dispatch.due) continue;
        play.emit(DispatchEnded{i, captor});
        if (captor) receivePaper(play, captor, asCaptured(dispatch.paper), true, dispatch.due);
        if (dispatch.isLost()) continue;
        if (!dispatch.paper.order) {
            receivePaper(play, dispatch.to, dispatch.paper, false, dispatch.due);
        } else if (dispatch.to) {
            passOrderOn(play, dispatch.paper, dispatch.to, dispatch.spareDice, false);
        } else if (play.world().pawns.contains(dispatch.paper.pawn)) {
            takeOrder(play, dispatch.paper.pawn, withDice(*dispatch.paper.order, dispatch.spareDice));
        }
    }
}

}  // namespace estafette
