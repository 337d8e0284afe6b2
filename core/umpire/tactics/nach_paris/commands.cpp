// Moves, charges, melees and the rally phase. Fire is in fire_commands.cpp.
#include "core/seat/knowledge/targets.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/phases.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/tactics/nach_paris/action.h"
#include "core/umpire/tactics/nach_paris/battlefield.h"
#include "core/umpire/tactics/nach_paris/melee.h"
#include "core/umpire/tactics/nach_paris/movement.h"
#include "core/umpire/tactics/nach_paris/recovery.h"

namespace estafette {
namespace {

using nach_paris::Game;

/// A caisson may come in any phase, and the enemy is not told of it.
template <void (*rule)(Game&, Troop&), bool inRallyPhase>
void tend(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const std::string unit = command["unit"].word();
    Action::take(play, giver, command, giver.own(unit).sector, [&](Action& action) {
        Troop& troop = action.own(unit);
        inRallyPhase ? action.requireItsPhase(troop, true) : action.keepQuiet();
        rule(action.game(), troop);
        play.answer.set("bp", troop.bp);
    });
}

/// Their middle goes there. They keep their places about it, unless they have just deployed. One whose move is too
/// short for that stops on the way. Without `allowed`, the plan is being put right.
void carry(const Play& play, Action& action, const std::vector<Troop*>& troops, const std::vector<Inches>& allowed,
           Point to, bool deploy, bool findCover) {
    Game& game = action.game();
    const Frame& frame = action.sector().frame;
    if (!frame.holds(to)) refuse("sector.not-on-table");
    std::vector<Combatant> copies;
    std::vector<Combatant*> units;
    copies.reserve(troops.size());
    for (const Troop* troop : troops) units.push_back(&copies.emplace_back(Combatant{*troop}));
    const Point from = centreOf(units);
    if (deploy) drawUp(play.rules.charts, units, to, to + heading(from, to));
    const Point drift = to - centreOf(units);
    Battlefield ground(play.world(), play.map, play.rules, action.draft());
    const Km inch = play.rules.charts.scale.inchKm;
    for (std::size_t i = 0; i < troops.size(); ++i) {
        Troop& troop = *troops[i];
        const Point goal = keptOn(frame, rounded(copies[i].troop.at + drift));
        const Inches way = distance(troop.at, goal) / inch;
        const Inches gone = allowed.empty() || game.lenient ? way : std::min(way, allowed[i]);
        if (allowed.empty()) game.say("move.put", troop, std::round(way));
        if (way - gone >= 1) game.say("move.stops-short", troop);
        troop.at = gone < way ? rounded(between(troop.at, goal, gone / way)) : goal;
        copies[i].troop.at = troop.at;
    }
    ground.manWorks(game, action.sector().time);
    for (Troop* troop : findCover ? troops : std::vector<Troop*>{}) ground.shelter(game, *troop, nullptr);
    game.say("move.stands-at", troops.size(),
             verbatim(squareOf(frame, tableOf(play.world().club, action.sector()), centreOf(units))));
}

void moveUnits(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const auto names = command.wordsOf("units");
    if (names.empty()) refuse("input.blank", "units");
    nach_paris::Move order{
        .changeAtEnd = command.flagOr("at_end"), .road = command.flagOr("road"), .rough = command.flagOr("rough")};
    if (const auto heading = command.find("heading")) order.heading = heading->choice<nach_paris::Heading>();
    if (const auto formation = command.find("formation")) order.formation = formation->choice<Formation>();
    if (const auto cover = command.find("cover")) order.cover = cover->flag();
    const auto to = command.find("to");
    const bool onlyNoted = order.heading == nach_paris::Heading::nowhere && !order.formation;
    const int sector = giver.own(names.front()).sector;
    const bool moved = Action::take(play, giver, command, sector, [&](Action& action) {
        Node inches = Node::table();
        std::vector<Troop*> troops;
        std::vector<Inches> allowed;
        bool deploy = false;
        for (const std::string& name : names) {
            Troop& troop = *troops.emplace_back(&action.own(name));
            action.requireOnTable(troop, to.has_value());
            if (!onlyNoted) action.requireItsPhase(troop, true);
            deploy = deploy || (troop.formation == Formation::march && order.formation == Formation::line);
            if (onlyNoted && to && !order.cover) {
                Game::requireAlive(troop);
                continue;
            }
            const Inches most = nach_paris::move(action.game(), troop, order);
            inches.set(name, most);
            if (order.heading != nach_paris::Heading::nowhere) allowed.push_back(most);
        }
        if (to) carry(play, action, troops, allowed, rounded(readTarget(*to, play.map).at), deploy, !order.cover);
        play.answer.set("inches", inches);
    });
    // Once the table has caught up, no later turn of this TO will take the news to the map.
    if (moved && to && giver.battle().findSector(sector)->time >= tableLimit(play.world(), play.rules))
        placePawns(play, giver.battleId, {sector});
}

/// The tape rules, within reason. A player's block that crossed the plan in one bound would show him what lies there.
void requireReach(Action& action, const Giver& giver, const Troop& charger, const Troop& target) {
    Game& game = action.game();
    const Inches onPlan = std::round(game.inchesBetween(charger, target));
    const Inches move = nach_paris::fullMove(game, charger, charger.formation);
    if (onPlan <= move + roughOnAPlan) return;
    if (giver.seat) refuse("players.out-of-reach", msg("shot.beyond-a-move", onPlan, move));
    game.say("shot.beyond-a-move", onPlan, move);
}

void chargeUnit(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const std::string unit = command["unit"].word();
    Action::take(play, giver, command, giver.own(unit).sector, [&](Action& action) {
        Troop& charger = action.own(unit);
        Troop& target = action.target(command["target"].word());
        for (const Troop* troop : {&charger, &target}) action.requireOnTable(*troop, true);
        if (!charger.marks.sentForward) action.requireItsPhase(charger, true);
        if (command.flagOr("deploy") && charger.formation == Formation::march)
            nach_paris::move(action.game(), charger,
                             {.heading = nach_paris::Heading::nowhere, .formation = Formation::line});
        target.works = command.flagOr("works", target.cover && target.works);
        target.cover = command.flagOr("cover", target.cover) || command.flagOr("works");
        nach_paris::charge(action.game(), charger, target, command.flagOr("flank"));
        if (!action.sector().byPlayers) return;
        requireReach(action, giver, charger, target);
        charger.at = rounded(target.at + heading(target.at, charger.at) * play.rules.charts.scale.inchKm);
    });
}

void fightMelee(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const std::string unit = command["unit"].word();
    const int sector = giver.own(unit).sector;
    const bool fought = Action::take(play, giver, command, sector, [&](Action& action) {
        Troop& troop = action.own(unit);
        action.requireItsPhase(troop, action.game().sequence.phase == Phase::melee);
        nach_paris::fightMelee(action.game(), troop, command.flagOr("pursue"));
    });
    if (fought) goOnIfNobodyIsAwaited(play, giver, sector);
}

FieldSpecs tendingFields() {
    return inAPhase({field::name("battle"), field::name("unit"), field::flag("anyway").notForSeats()});
}

const Declared<CommandSpec> moveCommand(
    {.verb = "move",
     .topic = Topic::table,
     .rank = 61,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = inAPhase({field::name("battle"), field::names("units"),
                         field::choice("heading", namesOf<nach_paris::Heading>()).optional(),
                         field::choice("formation", namesOf<Formation>()).optional(), field::flag("at_end"),
                         field::flag("road"), field::flag("rough"), field::flag("cover", {}),
                         field::place("to").optional(), field::flag("anyway").notForSeats()}),
     .handler = moveUnits,
     .about = "`to` is where their middle ends on the plan, as far as each one's move allows; with the heading "
              "`nowhere` it only puts the plan right, in any phase. Without `cover`, a unit has that of the ground "
              "where it ends, or keeps its own if it stands. Answers with `inches`, by unit"});

const Declared<CommandSpec> chargeCommand(
    {.verb = "charge",
     .topic = Topic::table,
     .rank = 62,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = inAPhase({field::name("battle"), field::name("unit"), field::name("target"), field::flag("flank"),
                         field::flag("cover", {}), field::flag("works", {}), field::flag("deploy"),
                         field::flag("anyway").notForSeats()}),
     .handler = chargeUnit,
     .about = "`cover` and `works` are the target's. `deploy` first forms a march column into line. A seat's charge is "
              "refused if the plan puts it more than 6 inches beyond a full move"});

const Declared<CommandSpec> meleeCommand({.verb = "melee",
                                          .topic = Topic::table,
                                          .rank = 65,
                                          .by = bySeat | byUmpire | byAssistant,
                                          .needs = Capability::troops,
                                          .fields = inAPhase({field::name("battle"), field::name("unit"),
                                                              field::flag("pursue"),
                                                              field::flag("anyway").notForSeats()}),
                                          .handler = fightMelee,
                                          .about = "One round. `pursue` follows up even if held"});

const Declared<CommandSpec> rallyCommand({.verb = "rally",
                                          .topic = Topic::table,
                                          .rank = 66,
                                          .by = bySeat | byUmpire | byAssistant,
                                          .needs = Capability::troops,
                                          .fields = tendingFields(),
                                          .handler = tend<nach_paris::rally, true>,
                                          .about = "Answers with `bp`"});

const Declared<CommandSpec> rebuildCommand({.verb = "rebuild",
                                            .topic = Topic::table,
                                            .rank = 67,
                                            .by = bySeat | byUmpire | byAssistant,
                                            .needs = Capability::troops,
                                            .fields = tendingFields(),
                                            .handler = tend<nach_paris::rebuild, true>,
                                            .about = "Answers with `bp`"});

const Declared<CommandSpec> resupplyCommand({.verb = "resupply",
                                             .topic = Topic::table,
                                             .rank = 68,
                                             .by = bySeat | byUmpire | byAssistant,
                                             .needs = Capability::troops,
                                             .fields = tendingFields(),
                                             .handler = tend<nach_paris::resupply, false>,
                                             .about = "Answers with `bp`"});

}  // namespace
}  // namespace estafette
