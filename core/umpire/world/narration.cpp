#include "core/umpire/world/narration.h"

#include "core/seat/knowledge/wording.h"
#include "core/umpire/world/events.h"

namespace estafette {
namespace {

using Said = std::optional<Message>;

class Narrator {
public:
    Narrator(const World& world, const Map& map, const Rules& rules) : world_(world), map_(map), rules_(rules) {}

    template <class Other>
    Said operator()(const Other& event) const {
        if constexpr (requires { event.cause; }) {
            if (!event.cause.key.empty()) return event.cause;
        }
        return std::nullopt;
    }

    Said operator()(const CupNoted& event) const { return event.what; }

    Said operator()(const DayBegan& event) const { return msg("log.day", dateOf(event.dawn)); }

    Said operator()(const WeatherRolled& event) const {
        const Message where = map_.regions.empty() ? Message{} : msg("log.in-region", event.region);
        const bool first = rules_.clock.watches().turnAt(now()).to == 1;
        return msg("log.weather", rules_.clock.turnName(now()), where, describe(event.roll),
                   first ? Message{} : msg("log.after-sky", event.lastSky), estafette::describe(event.weather));
    }

    Said operator()(const CourierSent& event) const {
        const Courier& sent = event.courier;
        const Message what = sent.to ? dispatchName(sent.dispatch) : msg("paper.its-order");
        if (!sent.isRidden())
            return msg("log." + nameOf(sent.fate), name(sent.from), what, sent.toName, moment(sent.due));
        const Km km = distance(sent.origin, sent.destination);
        const Message second = sent.rolls.size() > 1 ? describe(sent.rolls[1]) : Message{};
        const Message fate = msg(
            "log.fate-" + nameOf(sent.fate),
            sent.hunted ? msg("log.hunted", describe(sent.rolls.front()), rules_.couriers.huntedFrom)
                        : describe(sent.rolls.front()),
            second, moment(sent.due), sent.fate == Fate::detour ? rules_.couriers.safeRearLate : rules_.couriers.late);
        return msg("log.sent", name(sent.from), what, sent.toName, std::round(km * 10) / 10,
                   rules_.couriers.rideTime(km), fate);
    }

    Said operator()(const CourierEnded& event) const {
        const Courier& sent = world_.couriers.at(event.courier);
        if (event.captor)
            return msg("log.captured", name(event.captor), dispatchName(sent.dispatch), sent.dispatch.fromName);
        return sent.isLost() ? Said(msg("log.lost", dispatchName(sent.dispatch), name(sent.from), sent.toName))
                             : std::nullopt;
    }

    Said operator()(const DispatchReceived& event) const {
        const Dispatch& dispatch = event.letter.dispatch;
        if (event.letter.captured) return std::nullopt;
        return msg(dispatch.written == now() ? "log.told" : "log.received", name(event.seat), dispatchName(dispatch),
                   dispatch.fromName, moment(dispatch.written));
    }

    Said operator()(const OrderTaken& event) const {
        if (event.source == OrderSource::own) return std::nullopt;
        return msg("log.order-from-" + nameOf(event.source), name(event.pawn),
                   estafette::describe(map_, rules_.clock, event.order));
    }

    Said operator()(const OrderIgnored& event) const {
        return msg("log.overtaken", name(event.pawn), moment(event.written));
    }

    Said operator()(const StepFinished& event) const {
        const Step* step = world_.pawns.at(event.pawn).step();
        if (!step->followsRoute() && step->kind != railStep) return std::nullopt;
        return msg("log.reached", name(event.pawn), estafette::describe(map_, step->target));
    }

    Said operator()(const PawnArrived& event) const {
        return msg("log.arrived", event.pawn.name, map_.describe(event.pawn.at()));
    }

    Said operator()(const PawnFellBack& event) const {
        return msg("log.fell-back", name(event.pawn), map_.describe(event.to));
    }

    Said operator()(const PawnDestroyed& event) const { return msg("log.destroyed", name(event.pawn)); }

    Said operator()(const SeatLooked& event) const {
        std::vector<std::string> found;
        for (const auto& [pawn, contact] : event.watches) {
            if (!world_.knowledge.at(event.seat).contacts.contains(contact)) found.push_back(name(pawn));
        }
        return found.empty() ? std::nullopt : Said(msg("log.sighted", name(event.seat), listOf(found)));
    }

    Said operator()(const StanceTaken& event) const {
        if (event.stance == world_.pawns.at(event.pawn).stance) {
            return event.keepOff ? Said(msg("log.closing", name(event.pawn))) : std::nullopt;
        }
        return msg("log.stance-" + nameOf(event.stance), name(event.pawn));
    }

    Said operator()(const PursuitRolled& event) const {
        return msg(event.roll.face <= event.caughtUpTo ? "log.pursued" : "log.got-away", name(event.pawn),
                   rules_.engagement.pursuitKm, describe(event.roll), event.caughtUpTo);
    }

    Said operator()(const BattleOpened& event) const {
        return msg("log.contact", battleName(map_, event.battle), names(event.battle.pawns, {}),
                   rules_.engagement.rangeKm);
    }

    Said operator()(const BattleChanged& event) const {
        const Message joiners = names(event.pawns, world_.battles.at(event.battle).pawns);
        return joiners.arguments.empty() ? std::nullopt : Said(msg("log.joined", name(event.battle), joiners));
    }

    Said operator()(const BattleClosed& event) const {
        const Battle* battle = world_.findBattle(event.battle);
        return msg("log.battle-" + nameOf(event.how), name(event.battle),
                   event.holds ? world_.almanac.nameAmong(event.holds, battle ? battle->sides() : std::set<SideId>{})
                               : std::string());
    }

    Said operator()(const GeneralMoved& event) const {
        if (!event.with || event.with == world_.generals.at(event.general).with) return std::nullopt;
        return msg("log.general-joined", name(event.general), name(event.with));
    }

    Said operator()(const GeneralEndangered& event) const {
        return msg(event.successor ? "log.general-taken" : "log.general-escaped", name(event.general),
                   describe(event.roll), rules_.generals.takenFrom, event.successor.value_or(""));
    }

private:
    [[nodiscard]] Time now() const { return world_.almanac.now; }
    [[nodiscard]] Message moment(Time time) const { return when(time, now()); }
    [[nodiscard]] const std::string& name(const GeneralId& id) const { return world_.generals.at(id).name; }
    [[nodiscard]] const std::string& name(const PawnId& id) const { return world_.pawns.at(id).name; }
    [[nodiscard]] Message name(const BattleId& id) const { return battleName(map_, world_.battles.at(id)); }

    [[nodiscard]] Message names(const std::set<PawnId>& pawns, const std::set<PawnId>& except) const {
        std::vector<std::string> all;
        for (const PawnId& pawn : pawns) {
            if (!except.contains(pawn)) all.push_back(name(pawn));
        }
        return listOf(all);
    }

    [[nodiscard]] static Message dispatchName(const Dispatch& dispatch) {
        return msg("paper." + nameOf(dispatch.kind), dispatch.toName);
    }

    const World& world_;
    const Map& map_;
    const Rules& rules_;
};

}  // namespace

std::optional<Message> narrate(const World& world, const Map& map, const Rules& rules, const Event& event) {
    return std::visit(Narrator(world, map, rules), event.what);
}

Message describe(const Roll& roll) {
    return msg(roll.typed ? "dice.real" : "dice.rolled", roll.face);
}

Message battleName(const Map& map, const Battle& battle, Point from) {
    constexpr Km anotherField = 9;
    return battle.title.empty() && distance(from, battle.at) > anotherField
               ? msg("battle.name", map.nearestPlace(from).name)
               : battleName(map, battle);
}

Message battleName(const Map& map, const Battle& battle) {
    return !battle.title.empty() ? argument(battle.title) : msg("battle.name", map.nearestPlace(battle.at).name);
}

}  // namespace estafette
