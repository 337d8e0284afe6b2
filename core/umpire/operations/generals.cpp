#include "core/umpire/operations/generals.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/targets.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/marching.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

/// A general with no seat keeps to his own command: from another's pawn he would show his seat where it went.
bool mayRideWith(const World& world, const General& general, const Pawn& pawn) {
    const GeneralId& commander = world.commanderOf(general.id);
    return pawn.side == general.side && (commander == general.id || commander == world.commanderOf(pawn));
}

const Pawn* nearestFriend(const World& world, const General& general) {
    const Pawn* nearest = nullptr;
    for (const auto& [id, pawn] : world.pawns) {
        if (!mayRideWith(world, general, pawn) || lastingBpOf(pawn) == 0) continue;
        if (!nearest || distance(pawn.at(), general.at) < distance(nearest->at(), general.at)) nearest = &pawn;
    }
    return nearest;
}

void tellCommander(Play& play, const General& general, Message what) {
    play.alert(play.world().commanderOf(general.id), std::move(what));
}

bool isInDanger(const Play& play, const Proximity& proximity, const SideId& side, Point at) {
    return !isSheltered(play.world(), side, at) &&
           !proximity.enemiesWithin(side, {at}, play.rules.generals.fleesWithinKm).empty();
}

void flee(Play& play, const General& general) {
    RealDice given = general.errand ? general.errand->rolls : RealDice{};
    const Roll roll = play.roll("flight " + general.id.text, msg("roll.flight", general.name), d10,
                                given.empty() ? play.realDice : given);
    const Pawn* refuge = nearestFriend(play.world(), general);
    const Point headquarters = play.general(play.world().commanderOf(general.id)).at;
    if (roll.face < play.rules.generals.takenFrom) {
        play.emit(GeneralEndangered{general.id, roll, {}});
        std::optional<Errand> errand;
        if (refuge || headquarters != general.at) errand = {refuge ? refuge->id : PawnId{}, {{}, headquarters}};
        play.emit(GeneralMoved{general.id, general.at, {}, std::move(errand), true});
        tellCommander(play, general, msg("journal.flees", general.name));
        return;
    }
    const std::string taken = general.name;
    const std::string successor =
        general.successor.empty() ? english(msg("journal.successor", taken)) : general.successor;
    play.emit(GeneralEndangered{general.id, roll, successor});
    play.emit(
        GeneralMoved{general.id, refuge ? refuge->at() : headquarters, refuge ? refuge->id : PawnId{}, {}, !refuge});
    tellCommander(play, general, msg("journal.taken", taken, successor));
}

/// One who flees finds his refuge wherever it is; any other rides to where his seat believes the pawn to be.
std::optional<Point> goalOf(const Play& play, const Picture& picture, const General& general, const Errand& errand) {
    if (!errand.pawn) return errand.target.at;
    const auto pawn = play.world().pawns.find(errand.pawn);
    if (pawn != play.world().pawns.end() && (general.fleeing || picture.findPawn(errand.pawn)))
        return pawn->second.at();
    const auto heardOf = picture.knowledge.friends.find(errand.pawn);
    return heardOf == picture.knowledge.friends.end() ? std::nullopt : std::optional(heardOf->second.at);
}

Result<Route> rideTo(const Picture& picture, const General& general, Point goal) {
    const auto byRoad = planRoute(picture, Pawn{}, {.kind = marchStep, .target = {{}, goal}}, general.at);
    return byRoad ? byRoad
                  : planRoute(picture, Pawn{}, {.kind = marchStep, .target = {{}, goal}, .offRoad = true}, general.at);
}

/// He is stopped by a broken bridge, and cannot gallop through the enemy unnoticed.
Point reachedBy(const Play& play, const General& general, const Route& route) {
    constexpr Km grain = 0.1;
    const MarchRules& rules = play.rules.march;
    Km along = advanceAlong(rules, play.weatherAt(general.at), route, 0, rules.mountedKm);
    along = std::min(along, play.firstBreak({}, route, 0).value_or(farAway) - grain);
    const auto held = play.proximity();
    const Proximity& proximity = *held;
    for (Km passed = grain; passed < along && !general.fleeing; passed += grain) {
        if (isInDanger(play, proximity, general.side, route.pointAt(passed))) return route.pointAt(passed);
    }
    return route.pointAt(along);
}

bool joins(Play& play, const General& general, const PawnId& id, Point from) {
    const auto pawn = play.world().pawns.find(id);
    if (pawn == play.world().pawns.end() || !play.rules.march.together(from, pawn->second.at())) return false;
    play.emit(GeneralMoved{general.id, pawn->second.at(), id, {}, false});
    return true;
}

void ride(Play& play, const General& general, Errand errand) {
    const Picture picture = play.picture(play.world().commanderOf(general.id));
    const auto goal = goalOf(play, picture, general, errand);
    const auto route = goal ? rideTo(picture, general, *goal) : failure("journal.errand-failed", general.name);
    const Point reached = route ? reachedBy(play, general, *route) : general.at;
    if (joins(play, general, errand.pawn, reached)) return;
    const bool there = goal && distance(reached, *goal) < hair;
    // He goes on from where he expected a pawn only if he has since learned where it is.
    if (!route || (there && errand.pawn && distance(general.at, reached) < hair)) {
        play.emit(GeneralMoved{general.id, reached, {}, {}, false});
        tellCommander(play, general, msg("journal.errand-failed", general.name));
    } else if (there && !errand.pawn) {
        play.emit(GeneralMoved{general.id, reached, {}, {}, false});
        tellCommander(play, general, msg("log.reached", general.name, describe(play.map, errand.target)));
    } else {
        play.emit(GeneralMoved{general.id, reached, {}, std::move(errand), general.fleeing});
    }
}

}  // namespace

void rideGenerals(Play& play) {
    if (play.rules.clock.turnAt(play.now()).isNight()) return;
    for (const auto& [id, general] : play.world().generals) {
        if (general.errand) ride(play, general, *general.errand);
    }
}

void leaveOtherCommands(Play& play) {
    const World& world = play.world();
    for (const auto& [id, general] : world.generals) {
        const auto pawn = world.pawns.find(general.with);
        if (pawn == world.pawns.end() || pawn->second.general == id || mayRideWith(world, general, pawn->second))
            continue;
        const Message news =
            msg("journal.stays-behind", general.name, pawn->second.name, play.map.describe(general.at));
        play.emit(GeneralMoved{id, general.at, {}, {}, false});
        tellCommander(play, general, news);
    }
}

void endangerLoneGenerals(Play& play) {
    const auto held = play.proximity();
    const Proximity& proximity = *held;
    for (const auto& [id, general] : play.world().generals) {
        if (general.with) continue;
        const bool danger = isInDanger(play, proximity, general.side, general.at);
        if (danger && !general.fleeing) flee(play, general);
        if (!danger && general.fleeing && !general.errand) play.emit(GeneralMoved{id, general.at, {}, {}, false});
    }
}

void destroyPawn(Play& play, const PawnId& id) {
    std::vector<GeneralId> riders;
    for (const auto& [rider, general] : play.world().generals) {
        if (general.with == id) riders.push_back(rider);
    }
    play.alert(play.pawn(id), msg("log.destroyed", play.pawn(id).name));
    play.emit(PawnDestroyed{id});
    for (const GeneralId& rider : riders) flee(play, play.general(rider));
}

namespace {

/// A pawn beside him he joins at once.
void sendRiding(Play& play, const GeneralId& seat, const Field& command) {
    const auto to = command.find("to");
    if (to.has_value() == command.find("pawn").has_value()) refuse("ride.pawn-or-to");
    const Picture picture = play.picture(seat);
    const General& general = picture.general({command.wordOr("general", seat.text)});
    if (general.fleeing) refuse("ride.fleeing", general.name);
    if (general.with && play.pawn(general.with).aboard) refuse("ride.aboard", general.name);
    const Errand errand{{command.wordOr("pawn")}, to ? readTarget(*to, play.map) : Target{}, play.takeD10s()};
    const auto goal = goalOf(play, picture, general, errand);
    if (!goal) refuse("ride.unknown-pawn", picture.self.name, excerpt(errand.pawn.text));
    const bool beside = joins(play, general, errand.pawn, general.at);
    if (!beside) {
        if (const auto route = rideTo(picture, general, *goal); !route) throw Refusal(route.error());
        play.emit(GeneralMoved{general.id, general.at, {}, errand, false});
    }
    const Pawn* own = picture.findPawn(errand.pawn);
    const Message where = !errand.pawn ? describe(play.map, errand.target)
                                       : argument(own ? own->name : picture.knowledge.friends.at(errand.pawn).name);
    Dispatch note = blankDispatch(picture, DispatchKind::note);
    note.toName = general.name;
    note.lines.push_back(msg("ride.note", general.name, where));
    play.emit(DispatchWritten{std::move(note)});
}

void offerRiders(const Offer& offer, FormField& field) {
    for (const GeneralView& general : offer.view.generals) {
        if (general.id == offer.view.seat || !general.seat)
            field.offer(general.id.text, worded(titleOfGeneral(general)));
    }
}

void offerRefuges(const Offer& offer, FormField& field) {
    offer::pawns(offer, field);
    for (const FriendView& other : offer.view.friends) {
        const GeneralView* seat = offer.view.findGeneral(other.seat);
        field.offer(other.id.text, seat ? worded(msg("offer.with", other.name, seat->name)) : other.name);
    }
}

const Declared<CommandSpec> rideCommand(
    {.verb = "ride",
     .topic = Topic::seat,
     .rank = 14,
     .by = bySeat,
     .needs = Capability::marches,
     .fields = {field::name("general", offerRiders).optional(), field::name("pawn", offerRefuges).optional(),
                field::place("to", offer::withoutAPawn).optional()},
     .handler = sendRiding,
     .about = "Sends himself, or a `general` under him, to a `pawn` or `to` a place",
     .listed = anyTime});

}  // namespace
}  // namespace estafette
