#include "core/common/text/text.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/battle/tactical_system.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

// What the umpire does at a table, under any rules.

void nextPhase(Play& play, const Field& command) {
    const World& world = play.world();
    const Battle before = battleIn(world, command);
    Battle draft = before;
    Sector& sector = draft.sector(sectorIn(draft, command).number);
    if (!sector.isMidTurn()) requireTurnToPlay(world, play.rules, sector);
    const Message name = sectorName(play.map, draft, sector);
    const Message ended = msg("phase." + nameOf(sector.sequence.phase));
    const auto seconds = command.find("seconds");
    const auto [words, turnEnds, phaseGoesOn] =
        systemOf(sector.method).endPhase(play, draft, sector, seconds ? seconds->whole() : 0);
    play.answer.set("text", worded(words, play.asker)).set("phase", nameOf(sector.sequence.phase));
    if (phaseGoesOn) return record(play, draft, {msg("table.done", words), sector.number});
    if (!turnEnds) return record(play, draft, {msg("table.phase-ends", name, ended, words), sector.number});
    marchOn(play.rules, draft, sector);
    endTurn(play.rules, draft, sector, nextTurn(world, play.rules, sector.time));
    record(play, draft, {msg("table.turn-ends", name, clockText(sector.time))});
    tire(play, before);
    handBack(play, before.id, {sector.number});
}

/// In a single battle that has not begun, a blank BP follows the commander's new quality.
void rateTroops(Play& play, const General& general) {
    for (const auto& [id, pawn] : play.world().pawns) {
        const Battle* battle = play.world().battleOf(id);
        if (pawn.general != general.id || !battle || battle->clock() > battle->opened) continue;
        std::vector<Unit> units = pawn.units;
        for (Unit& unit : units) {
            if (unit.rolled && unit.lastingBp == unit.fullBp)
                unit.fullBp = unit.lastingBp =
                    play.rules.charts.profile(unit.nation, unit.type).kind.bp[general.quality];
        }
        play.emit(UnitsChanged{id, std::move(units), {}});
    }
}

void rateGeneral(Play& play, const Field& command) {
    const auto found = play.world().generals.find({command["general"].word()});
    if (found == play.world().generals.end()) refuse("table.no-general", excerpt(command["general"].word()));
    const General& general = found->second;
    const auto set = command.find("quality");
    const Roll roll = set ? Roll{} : play.rollByKey("quality " + general.id.text, d10, play.realDice);
    const Quality quality = set ? set->choice<Quality>() : play.rules.charts.qualityFor(roll.face % d10);
    const Message cause = msg(set ? "table.quality-set" : "table.quality-rolled", general.name,
                              msg("quality." + nameOf(quality)), describe(Roll{roll.face % d10, roll.typed}));
    if (!set) play.note({play.now(), msg("roll.quality", general.name), {{roll.face % d10, roll.typed}}});
    play.emit(GeneralRated{general.id, quality, cause});
    if (!play.rules.has(Capability::marches)) rateTroops(play, general);
    play.answer.set("text", worded(cause, play.asker)).set("quality", nameOf(quality));
}

void placeUnits(Play& play, const Field& command) {
    Battle draft = battleIn(play.world(), command);
    const int sector = sectorIn(draft, command).number;
    std::vector<std::string> names;
    for (const Field& entry : command["positions"].members())
        names.push_back(draft.pawns.contains({entry.name()}) ? play.pawn({entry.name()}).name : entry.name());
    readPositions(play, draft, {sector}, command);
    record(play, draft, {msg("table.placed", listOf(names)), sector});
    // Once the table has caught up, no later turn of this TO will take the news to the map.
    if (draft.sector(sector).time >= tableLimit(play.world(), play.rules)) placePawns(play, draft.id, {sector});
}

void takeBackLast(Play& play, const Field& command) {
    const Battle& battle = battleIn(play.world(), command);
    const int sector = sectorIn(battle, command).number;
    const TakeBack* takeBack = battle.lastTakeBack(sector);
    if (!takeBack) refuse("table.no-slip");
    const Message cause = msg("table.corrected", takeBack->what);
    play.emit(TakenBack{battle.id, sector, cause});
    bookToPawns(play, battle.id);
    play.answer.set("text", worded(cause, play.asker));
}

const Declared<CommandSpec> phaseCommand(
    {.verb = "phase",
     .topic = Topic::table,
     .rank = 60,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = sectorFields({field::whole("seconds", 0, 24 * 3600).optional()}),
     .handler = nextPhase,
     .about = "Ends the phase in hand or, under other rules, the TT. `seconds` is how long the first move took. "
              "Initiative dice go by the sides' ids, in alphabetical order. Answers with the new `phase`"});

const Declared<CommandSpec> qualityCommand({.verb = "quality",
                                            .topic = Topic::battle,
                                            .rank = 53,
                                            .by = byUmpire,
                                            .needs = Capability::troops,
                                            .fields = {field::name("general"),
                                                       field::choice("quality", namesOf<Quality>()).optional()},
                                            .handler = rateGeneral,
                                            .about = "Sets it, or else rolls it. Answers with `quality` and `text`"});

const Declared<CommandSpec> placeCommand({.verb = "place",
                                          .topic = Topic::battle,
                                          .rank = 54,
                                          .by = byUmpire | byAssistant,
                                          .needs = Capability::troops,
                                          .fields = sectorFields({field::table("positions")}),
                                          .handler = placeUnits,
                                          .about = "`positions` go from a pawn's id or a unit's name to a place"});

const Declared<CommandSpec> correctCommand(
    {.verb = "correct",
     .topic = Topic::table,
     .rank = 69,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = sectorFields(),
     .handler = takeBackLast,
     .about = "Takes back the last of these commands, or of `place`, in that table's turn"});

}  // namespace

}  // namespace estafette
