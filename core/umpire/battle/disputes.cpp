// Objections, and taking back.
#include "core/common/text/text.h"
#include "core/umpire/battle/giver.h"
#include "core/umpire/commands/command_spec.h"

namespace estafette {
namespace {

void announce(Play& play, const Giver& giver, const Sector& sector, const Message& words) {
    if (sector.byPlayers) record(play, giver.battle(), {.calls = {{sector.number, sector.time, {}, words}}});
}

/// Each gives what it has done, in words.
Message pickUpDice(Play& play, const Giver& giver, const Sector& sector) {
    Battle draft = giver.battle();
    std::erase_if(draft.dice, [&](const LyingDie& die) { return die.sector == sector.number; });
    Recording how{msg("players.dice-picked-up")};
    if (sector.byPlayers) how.calls = {{sector.number, sector.time, {}, how.cause}};
    record(play, draft, how);
    return how.cause;
}

Message undoDeed(Play& play, const Giver& giver, int sector) {
    const auto deed = deedInDispute(giver.battle(), sector);
    if (deed.empty()) refuse("table.no-slip");
    Message cause = msg("table.corrected", deed.front()->what);
    for (std::size_t left = deed.size(); left-- > 0;)
        play.emit(TakenBack{giver.battleId, sector, left == 0 ? cause : Message{}});
    bookToPawns(play, giver.battleId);
    return cause;
}

void takeBackLast(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const Sector& sector = giver.sector();
    const int number = sector.number;
    if (seat && !mayTakeBack(play.world(), giver.battle(), sector, seat)) refuse("players.no-take-back");
    if (command.find("during") && command["during"].text() != stepOf(sector)) refuse("players.moved-on");
    const Message cause =
        hasDiceLying(giver.battle(), number) ? pickUpDice(play, giver, sector) : undoDeed(play, giver, number);
    if (seat && giver.battle().objectionAt(number)) {
        play.emit(TableObjected{giver.battleId, {number}, msg("players.agreed", play.general(seat).name)});
        announce(play, giver, *giver.battle().findSector(number),
                 msg("players.agreed", play.world().almanac.nameOf(giver.side)));
    }
    if (!seat) play.answer.set("text", worded(cause, play.asker));
}

void object(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const Sector& sector = giver.sector();
    const Objection* standing = giver.battle().objectionAt(sector.number);
    const Message table = sectorName(play.map, giver.battle(), sector);
    const std::string& name = play.general(seat).name;
    if (command.flagOr("withdraw")) {
        if (!standing || !play.world().almanac.areFriends(play.general(standing->seat).side, giver.side))
            refuse("players.no-objection");
        return play.emit(TableObjected{giver.battleId, {sector.number}, msg("players.withdrawn", table, name)});
    }
    if (standing) refuse("players.stopped");
    const Objection objection{sector.number, seat, trimmed(command.textOr("why")), command.flagOr("concede")};
    if (objection.why.empty() && !objection.concedes) refuse("players.say-why");
    play.emit(
        TableObjected{giver.battleId, objection, msg("history.about", table, describe(play.world(), objection, true))});
}

void answerObjection(Play& play, const Field& command) {
    const Giver giver(surroundingsOf(play), {}, command);
    const int number = giver.sector().number;
    if (!giver.battle().objectionAt(number)) refuse("players.no-objection");
    const bool takesBack = command.flagOr("take_back");
    if (takesBack) takeBackLast(play, {}, command);
    const Message ruling =
        msg(takesBack ? "players.upheld" : "players.play-on", verbatim(trimmed(command.textOr("text"))));
    const Sector sector = *giver.battle().findSector(number);
    play.emit(TableObjected{
        giver.battleId, {number}, msg("history.about", sectorName(play.map, giver.battle(), sector), ruling)});
    announce(play, giver, sector, ruling);
}

const Declared<CommandSpec> correctCommand(
    {.verb = "correct",
     .topic = Topic::table,
     .rank = 69,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = inAPhase(sectorFields()),
     .handler = takeBackLast,
     .about = "Takes back the last of these commands, or of `place`, in that table's turn; or else real dice that lie "
              "there, if any do. A seat may take back his "
              "own if it threw no die and showed him no enemy, or anything while the other side objects, which settles "
              "the objection"});

const Declared<CommandSpec> objectCommand(
    {.verb = "object",
     .topic = Topic::table,
     .rank = 78,
     .by = bySeat,
     .needs = Capability::troops,
     .fields = sectorFields({field::line("why").optional(), field::flag("concede"), field::flag("withdraw")}),
     .handler = object,
     .about = "Stops the table and calls the umpire. Both sides read `why`. `concede` offers to give up the field, and "
              "`withdraw` lifts his own side's objection"});

const Declared<CommandSpec> ruleCommand(
    {.verb = "rule",
     .topic = Topic::table,
     .rank = 79,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = sectorFields({field::flag("take_back"), field::line("text").optional()}),
     .handler = answerObjection,
     .about = "Answers an objection, and lets the table go on. `take_back` does a `correct` first"});

}  // namespace
}  // namespace estafette
