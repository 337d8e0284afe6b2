#include "core/umpire/turn/decide.h"

#include "core/common/text/text.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/battle/hand_off.h"
#include "core/umpire/battle/one_off.h"
#include "core/umpire/battle/stances.h"
#include "core/umpire/battle/verbs.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/operations/reports.h"
#include "core/umpire/operations/sight.h"
#include "core/umpire/operations/victory.h"
#include "core/umpire/operations/weather.h"
#include "core/umpire/rulings/rulings.h"
#include "core/umpire/turn/cup_commands.h"
#include "core/umpire/turn/seat_commands.h"
#include "core/umpire/turn/turn.h"

namespace estafette {
namespace {

GeneralId commanderOf(const Play& play, const PawnId& pawn) {
    if (!play.world().pawns.contains(pawn)) refuse("host.no-pawn", excerpt(pawn.text));
    return play.world().commanderOf(play.pawn(pawn));
}

void refuseMapCommandInOneOff(const Play& play, const SeatCommand& command) {
    const bool atTable = std::holds_alternative<TakeStance>(command) || std::holds_alternative<DrawArrow>(command) ||
                         std::holds_alternative<SendLetter>(command) || std::holds_alternative<DeclareReady>(command) ||
                         std::holds_alternative<HandToStaff>(command);
    if (play.world().almanac.oneOff && !atTable) refuse("turn.one-off");
    const bool atCup = std::holds_alternative<Choose>(command) || std::holds_alternative<HandToStaff>(command) ||
                       std::holds_alternative<DeclareReady>(command);
    if (isCupGame(play.rules) && !atCup) refuse("cup.no-map");
}

/// A seat's command, given by the umpire in his own name.
void stepIn(Play& play, const std::string& verb, const SeatCommand& command) {
    refuseMapCommandInOneOff(play, command);
    const auto* letter = std::get_if<SendLetter>(&command);
    if (const auto* order = std::get_if<GiveOrder>(&command)) {
        imposeOrder(play, commanderOf(play, order->pawn), *order);
    } else if (const auto* stance = std::get_if<TakeStance>(&command)) {
        takeStance(play, commanderOf(play, stance->pawn), *stance);
    } else if (const auto* arrow = std::get_if<DrawArrow>(&command)) {
        drawArrow(play, commanderOf(play, arrow->pawn), *arrow);
    } else if (letter && !letter->directive) {
        sendUmpiresNote(play, *letter);
    } else {
        refuse("host.needs-seat", verb);
    }
}

GeneralId seatIn(const Play& play, const Field& command) {
    return seatNamed(play.world(), command["seat"]);
}

void callTime(Play& play) {
    std::vector<std::string> late;
    for (const GeneralId& seat : play.world().commanders) {
        if (!play.general(seat).seat || play.world().knowledge.at(seat).ready) continue;
        late.push_back(play.general(seat).name);
        play.emit(SeatNotified{seat, msg("journal.deadline")});
    }
    if (!late.empty()) play.emit(UmpireRuled{"deadline", {}, msg("log.deadline", listOf(late))});
}

void doSendBack(Play& play, const Field& command) {
    allowCommandKeys(command, {"seat", "text"});
    sendSheetBack(play, seatIn(play, command), readWords(command));
}

void doDescribe(Play& play, const Field& command) {
    allowCommandKeys(command, {"seat", "contact", "text"});
    describeContact(play, seatIn(play, command), {command["contact"].word()}, command["text"].word());
}

void doEnd(Play& play, const Field& command) {
    allowCommandKeys(command, {});
    const World& world = play.world();
    world.almanac.oneOff ? endOneOff(play, BattleId(world.battles.begin()->first), {}) : endCampaign(play);
}

/// What a table has done reaches the map. Only the seats whose pawns it has moved or struck off look again: one far
/// away must not notice that a result has come in.
void doTactical(Play& play, Command command, const Field& keys) {
    std::map<PawnId, std::pair<GeneralId, Point>> before;
    const World& world = play.world();
    const auto found = world.battles.find({keys.node()["battle"].text});
    for (const PawnId& id : found == world.battles.end() ? std::set<PawnId>{} : found->second.pawns)
        before[id] = {world.commanderOf(play.pawn(id)), play.pawn(id).at()};
    command(play, keys);
    const bool stirred = std::ranges::any_of(before, [&](const auto& entry) {
        return !world.battleOf(entry.first) || play.pawn(entry.first).at() != entry.second.second;
    });
    if (stirred && !world.almanac.oneOff) {
        std::set<GeneralId> seats;
        for (const auto& entry : before) seats.insert(entry.second.first);
        for (const GeneralId& seat : updateEngagements(play, play.now())) seats.insert(seat);
        lookAround(play, {seats.begin(), seats.end()}, {});
    }
    settle(play);
    deliverDispatches(play);
}

/// By quick settlement; one that has no turn left to play is let stand.
void settleAwaited(Play& play) {
    const auto next = [&] {
        const auto awaited = battlesAwaited(play.world(), play.rules);
        return awaited.empty() ? BattleId{} : awaited.front()->id;
    };
    std::set<BattleId> tried;
    for (BattleId id = next(); id && !play.world().almanac.oneOff; id = next()) {
        const Node command = Node::table({{"battle", id.text}});
        doTactical(play, tacticalCommands().at(tried.insert(id).second ? "settle" : "waive"), Field(command));
        runStaffs(play);
    }
    play.answer = Node::table();
}

void doAutomate(Play& play, const Field& command) {
    for (const Field& seat : command["seats"].items())
        carryOutFor(play, seatNamed(play.world(), seat), HandToStaff{command.flagOr("automated", true)});
}

/// Engaged pawns that a player, and not the staff, has yet to decide for.
std::set<PawnId> leftToPlayers(const World& world) {
    std::set<PawnId> found;
    for (const auto& [id, pawn] : world.pawns) {
        if (pawn.engaged && pawn.stance == Stance::none && !world.knowledge.at(world.commanderOf(pawn)).automated)
            found.insert(id);
    }
    return found;
}

void doAdvance(Play& play, const Field& command) {
    constexpr Ticks mostTicks = 10'000;
    allowCommandKeys(command,
                     {"tt", "until_news", "until_contact", "override", "deadline", "preview", "dice", "settle"});
    const auto dice = command.find("dice");
    for (const Field& die : dice ? dice->members() : std::vector<Field>{})
        play.chosenDice[die.name()] = die.whole(0, d100);
    if (command.flagOr("deadline")) callTime(play);
    Advance read{{}, command.flagOr("until_news"), command.flagOr("override"), command.flagOr("until_contact")};
    if (const auto ticks = command.find("tt")) read.ticks = ticks->whole(1, mostTicks);
    const bool quick = command.flagOr("settle");
    if (quick) settleAwaited(play);
    const auto before = leftToPlayers(play.world());
    advance(play, read);
    // A player who has only just been engaged is first asked what his pawn is to do.
    if (quick && !(read.untilContact && !std::ranges::includes(before, leftToPlayers(play.world()))))
        settleAwaited(play);
}

void doWeather(Play& play, const Field& command) {
    allowCommandKeys(command, {"roll", "region"});
    replaceWeather(play, command["roll"].whole(0, d10), command.wordOr("region"));
}

const std::map<std::string, Command>& umpireCommands() {
    static const std::map<std::string, Command> all{{"advance", doAdvance},
                                                    {"weather", doWeather},
                                                    {"send_back", doSendBack},
                                                    {"describe", doDescribe},
                                                    {"end", doEnd}};
    return all;
}

}  // namespace

std::vector<std::string> umpireVerbs() {
    std::vector<std::string> verbs;
    for (const auto& entry : umpireCommands()) verbs.push_back(entry.first);
    for (const auto& entry : tacticalCommands()) verbs.push_back(entry.first);
    for (const auto& entry : cupCommands()) verbs.push_back(entry.first);
    for (const auto& entry : rulings()) verbs.push_back(entry.first);
    return verbs;
}

void decideForSeat(Play& play, const GeneralId& seat, const SeatCommand& command) {
    if (play.world().almanac.isOver()) refuse("turn.over");
    refuseMapCommandInOneOff(play, command);
    carryOutFor(play, seat, command);
    settle(play);
    runStaffs(play);
    unreadyAlerted(play, seat);
}

void decideForUmpire(Play& play, const std::string& verb, const Field& command) {
    if (play.world().almanac.isOver() && verb != "send" && verb != "amend_result" && verb != "restore")
        refuse("turn.over");
    const std::string reason = trimmed(readWords(command, "reason"));
    Message ruling = msg("override.reason", verbatim(reason));
    if (cupCommands().contains(verb) || (verb == "advance" && isCupGame(play.rules))) {
        commandCup(play, verb, command);
    } else if (isCupGame(play.rules) && verb != "automate" && verb != "end") {
        refuse(verb == "choose" ? "host.needs-seat" : "cup.no-map", verb);
    } else if (rulings().contains(verb)) {
        if (reason.empty()) refuse("override.needs-reason");
        ruling = msg("override.logged", rulings().at(verb)(play, command), verbatim(reason));
    } else if (verb == "automate") {
        allowCommandKeys(command, {"seats", "automated"});
        doAutomate(play, command);
    } else if (const auto own = umpireCommands().find(verb); own != umpireCommands().end()) {
        own->second(play, command);
    } else if (const auto tactical = tacticalCommands().find(verb); tactical != tacticalCommands().end()) {
        doTactical(play, tactical->second, command);
    } else {
        stepIn(play, verb, readSeatCommand(verb, command, {play.map, play.rules, play.now()}));
    }
    if (!reason.empty()) play.emit(UmpireRuled{verb, reason, ruling});
    settle(play);
    runStaffs(play);
    unreadyAlerted(play, {});
}

}  // namespace estafette
