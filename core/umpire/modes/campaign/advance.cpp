#include <algorithm>
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/modes/campaign/turn.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/turn/staffs.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

void callTime(Play& play) {
    std::vector<std::string> late;
    for (const GeneralId& seat : play.world().commanders) {
        if (!play.general(seat).seat || play.world().knowledge.at(seat).ready) continue;
        late.push_back(play.general(seat).name);
        play.emit(SeatNotified{seat, msg("journal.deadline")});
    }
    if (!late.empty()) play.emit(UmpireRuled{"deadline", {}, msg("log.deadline", listOf(late))});
}

/// By quick settlement; one that has no turn left to play is let stand.
void settleAwaited(Play& play) {
    const auto next = [&] {
        const auto awaited = modeOf(play.rules).battlesAwaited(play.world(), play.rules);
        return awaited.empty() ? BattleId{} : awaited.front()->id;
    };
    std::set<BattleId> tried;
    for (BattleId id = next(); id; id = next()) {
        carryOut(play, {}, Node::table({{"do", tried.insert(id).second ? "settle" : "waive"}, {"battle", id.text}}));
        runGeneralsStaffs(play);
    }
    play.answer = Node::table();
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
    const auto dice = command.find("dice");
    for (const Field& die : dice ? dice->members() : std::vector<Field>{})
        play.chosenDice[die.name()] = die.whole(0, d100);
    if (command.flagOr("deadline")) callTime(play);
    Advance read{{}, command.flagOr("until_news"), command.flagOr("override"), command.flagOr("until_contact")};
    if (const auto ticks = command.find("tt")) read.ticks = ticks->whole();
    const bool quick = command.flagOr("settle");
    if (quick) settleAwaited(play);
    const auto before = leftToPlayers(play.world());
    advance(play, read);
    // A player who has only just been engaged is first asked what his pawn is to do.
    if (quick && !(read.untilContact && !std::ranges::includes(before, leftToPlayers(play.world()))))
        settleAwaited(play);
}

const Declared<CommandSpec> advanceCommand(
    {.verb = "advance",
     .topic = Topic::turn,
     .rank = 19,
     .by = byUmpire,
     .needs = Capability::marches,
     .fields = {field::whole("tt", 1, 10'000).optional(), field::flag("until_news"), field::flag("until_contact"),
                field::flag("override"), field::flag("settle"), field::flag("deadline"),
                field::flag("preview").undrawn(), field::table("dice").undrawn()},
     .handler = doAdvance,
     .about = "Plays to the end of the TO or night, or `tt` TT. `until_news` stops when a seat has news, and "
              "`until_contact` when a pawn is newly engaged without orders for it; seats with no news are then [held "
              "back](protocol.md#a-pause). Refused while a battle is unfought at the end of a TO, unless `override`; "
              "`settle` fights such battles quickly. `deadline` tells seats that are not ready that they keep their "
              "orders. `preview` changes nothing, and answers with the `view` afterwards, `log`, `seats` and `dice` "
              "(`key`, `time`, `what`, `sides`, `face`). `dice`, from key to face, throws those by hand. `rolls` go to "
              "couriers and weather alike, the next turn's included"});

}  // namespace

}  // namespace estafette
