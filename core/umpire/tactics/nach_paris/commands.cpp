
#include "core/common/text/text.h"
#include "core/seat/planning/orders.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/lending.h"
#include "core/umpire/tactics/nach_paris/melee.h"
#include "core/umpire/tactics/nach_paris/movement.h"
#include "core/umpire/tactics/nach_paris/recovery.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

using nach_paris::Game;

/// The game at the table where a unit is. The umpire may name any unit of the battle: it is he who sees the figures.
Game gameAround(const World& world, const Rules& rules, const Battle& battle, const Combatant& unit,
                const Field& command, DiceBox dice) {
    Game game =
        gameOf(world, rules, battle, *battle.findSector(unit.sector), allSectors(battle), always, std::move(dice));
    game.lenient = command.flagOr("anyway");
    return game;
}

/// One thing done at a table, which can be taken back.
class Action {
public:
    Action(Play& play, const Field& command, const std::string& unit)
        : play_(play), draft_(battleIn(play.world(), command)),
          actor_(combatantNamed(draft_, allSectors(draft_), unit)), sector_(draft_.sector(actor_.sector)),
          game_(gameAround(play.world(), play.rules, draft_, actor_, command, diceOf(play, play.realDice))) {}

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] Troop& actor() { return game_.troop(actor_.troop.name); }
    [[nodiscard]] Troop& other(const std::string& name, bool anywhere = false) {
        const bool loose = anywhere && (!sector_.isMidTurn() || game_.lenient);
        return game_.troop(
            combatantNamed(draft_, loose ? allSectors(draft_) : SectorNumbers{sector_.number}, name).troop.name);
    }

    /// Only the units that have come on take part. Outside a turn a shot is only being looked up, and may be anybody's.
    void requireOnTable(const Troop& troop, bool evenOutsideATurn = false) const {
        if ((evenOutsideATurn || sector_.isMidTurn()) && entranceOf(play_.rules, draft_, draft_.troops.at(troop.name)))
            game_.forbid("barred.off-table", troop);
    }

    void finish() {
        const Message words = joined("space", game_.lines);
        noteDice(play_, sector_.time, msg("roll.table", actor_.troop.name), game_.dice);
        putBack(draft_, game_);
        sector_.sequence = game_.sequence;
        noteTales(play_.world(), draft_, game_, sector_);
        record(play_, draft_, {msg(game_.lenient ? "table.allowed" : "table.done", words), sector_.number});
        play_.answer.set("text", worded(words, play_.asker));
    }

private:
    Play& play_;
    Battle draft_;
    const Combatant& actor_;
    Sector& sector_;
    Game game_;
};

nach_paris::Shot readShot(const Field& command) {
    nach_paris::Shot shot{command["inches"].node().number,
                          {},
                          command.flagOr("cover"),
                          command.flagOr("flank"),
                          command.flagOr("column")};
    shot.works = command.flagOr("works");
    shot.cover = shot.cover || shot.works;
    if (const auto activity = command.find("activity")) shot.activity = activity->choice<Activity>();
    if (const auto moved = command.find("moved")) shot.moved = moved->flag();
    if (const auto keep = command.find("keep")) shot.keep = keep->whole() % d10;
    return shot;
}

template <void (*rule)(Game&, Troop&)>
void tend(Play& play, const Field& command) {
    Action action(play, command, command["unit"].word());
    rule(action.game(), action.actor());
    play.answer.set("bp", action.actor().bp);
    action.finish();
}

void moveUnits(Play& play, const Field& command) {
    const auto names = command.wordsOf("units");
    if (names.empty()) refuse("input.blank", "units");
    nach_paris::Move order{
        .changeAtEnd = command.flagOr("at_end"), .road = command.flagOr("road"), .rough = command.flagOr("rough")};
    if (const auto heading = command.find("heading")) order.heading = heading->choice<nach_paris::Heading>();
    if (const auto formation = command.find("formation")) order.formation = formation->choice<Formation>();
    if (const auto cover = command.find("cover")) order.cover = cover->flag();
    Action action(play, command, names.front());
    Node inches = Node::table();
    for (const std::string& name : names) {
        Troop& troop = action.other(name);
        action.requireOnTable(troop);
        inches.set(name, nach_paris::move(action.game(), troop, order));
    }
    play.answer.set("inches", inches);
    action.finish();
}

void chargeUnit(Play& play, const Field& command) {
    Action action(play, command, command["unit"].word());
    Troop& target = action.other(command["target"].word());
    for (const Troop* troop : {&action.actor(), &target}) action.requireOnTable(*troop, true);
    target.works = command.flagOr("works", target.cover && target.works);
    target.cover = command.flagOr("cover", target.cover) || command.flagOr("works");
    nach_paris::charge(action.game(), action.actor(), target, command.flagOr("flank"));
    action.finish();
}

void fireUnit(Play& play, const Field& command) {
    const nach_paris::Shot shot = readShot(command);
    Action action(play, command, command["firer"].word());
    Troop& target = action.other(command["target"].word(), true);
    for (const Troop* troop : {&action.actor(), &target}) action.requireOnTable(*troop);
    const nach_paris::Volley volley = nach_paris::fire(action.game(), action.actor(), target, shot);
    play.answer.set("result", nameOf(volley.outcome))
        .set("dice", Node::list({volley.dice.begin(), volley.dice.end()}))
        .set("bp", target.bp)
        .set("ammunition", action.actor().ammunition);
    if (const auto& cell = volley.cell) {
        play.answer.set("row", cell->counterBattery ? "counter-battery" : nameOf(cell->row))
            .set("column", static_cast<int>(cell->column));
    }
    action.finish();
}

void fightMelee(Play& play, const Field& command) {
    Action action(play, command, command["unit"].word());
    nach_paris::fightMelee(action.game(), action.actor(), command.flagOr("pursue"));
    action.finish();
}

Node aimShot(const Asker& asker, const Field& command) {
    const nach_paris::Shot shot = readShot(command);
    const Battle& battle = battleIn(asker.world, command);
    const Combatant& firer = combatantNamed(battle, allSectors(battle), command["firer"].word());
    const Combatant& target = combatantNamed(battle, allSectors(battle), command["target"].word());
    Game game = gameAround(asker.world, asker.rules, battle, firer, command, {});
    const auto aimed = nach_paris::aim(game, game.troop(firer.troop.name), game.troop(target.troop.name), shot);
    const Message first = aimed.rollUnder ? msg("shot.first-under", *aimed.rollUnder) : Message{};
    const Message dice = msg("shot.best-of", aimed.dice, aimed.modifiers.words());
    return Node::table({{"dice", aimed.dice},
                        {"modifier", aimed.modifiers.total()},
                        {"row", aimed.counterBattery ? "counter-battery" : nameOf(aimed.row)},
                        {"text", worded(joined("space", {first, dice}))}});
}

FieldSpecs shotFields() {
    return {field::name("battle"),
            field::name("firer"),
            field::name("target"),
            field::number("inches", 0, 1000),
            field::choice("activity", namesOf<Activity>()).optional(),
            field::flag("cover"),
            field::flag("works"),
            field::flag("flank"),
            field::flag("column"),
            field::flag("moved", {}),
            field::whole("keep", 0, d10).optional(),
            field::flag("anyway")};
}

FieldSpecs tendingFields() {
    return {field::name("battle"), field::name("unit"), field::flag("anyway")};
}

const Declared<CommandSpec> moveCommand(
    {.verb = "move",
     .topic = Topic::table,
     .rank = 61,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = {field::name("battle"), field::names("units"),
                field::choice("heading", namesOf<nach_paris::Heading>()).optional(),
                field::choice("formation", namesOf<Formation>()).optional(), field::flag("at_end"), field::flag("road"),
                field::flag("rough"), field::flag("cover", {}), field::flag("anyway")},
     .handler = moveUnits,
     .about = "Without `cover`, a unit that stands keeps its own. Answers with `inches`, by unit"});

const Declared<CommandSpec> chargeCommand({.verb = "charge",
                                           .topic = Topic::table,
                                           .rank = 62,
                                           .by = byUmpire | byAssistant,
                                           .needs = Capability::troops,
                                           .fields = {field::name("battle"), field::name("unit"), field::name("target"),
                                                      field::flag("flank"), field::flag("cover", {}),
                                                      field::flag("works", {}), field::flag("anyway")},
                                           .handler = chargeUnit,
                                           .about = "`cover` and `works` are the target's"});

const Declared<CommandSpec> fireCommand(
    {.verb = "fire",
     .topic = Topic::table,
     .rank = 63,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = shotFields(),
     .handler = fireUnit,
     .about = "In any phase. `keep` is a face, or else the highest. Dice go to the roll for a target already hit, then "
              "the firer, then a target in cover. Answers with `result` (`none`, `halt`, `fall-back`, `run`, `rout`, "
              "`forward`), `dice`, `row`, `column`, the target's `bp` and the firer's `ammunition`"});

const Declared<CommandSpec> aimCommand(
    {.verb = "aim",
     .topic = Topic::table,
     .rank = 64,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = shotFields(),
     .handler = aimShot,
     .about = "As `fire`, but changes nothing. Answers with `dice`, `modifier`, `row`"});

const Declared<CommandSpec> meleeCommand({.verb = "melee",
                                          .topic = Topic::table,
                                          .rank = 65,
                                          .by = byUmpire | byAssistant,
                                          .needs = Capability::troops,
                                          .fields = {field::name("battle"), field::name("unit"), field::flag("pursue"),
                                                     field::flag("anyway")},
                                          .handler = fightMelee,
                                          .about = "One round. `pursue` follows up even if held"});

const Declared<CommandSpec> rallyCommand({.verb = "rally",
                                          .topic = Topic::table,
                                          .rank = 66,
                                          .by = byUmpire | byAssistant,
                                          .needs = Capability::troops,
                                          .fields = tendingFields(),
                                          .handler = tend<nach_paris::rally>,
                                          .about = "Answers with `bp`"});

const Declared<CommandSpec> rebuildCommand({.verb = "rebuild",
                                            .topic = Topic::table,
                                            .rank = 67,
                                            .by = byUmpire | byAssistant,
                                            .needs = Capability::troops,
                                            .fields = tendingFields(),
                                            .handler = tend<nach_paris::rebuild>,
                                            .about = "Answers with `bp`"});

const Declared<CommandSpec> resupplyCommand({.verb = "resupply",
                                             .topic = Topic::table,
                                             .rank = 68,
                                             .by = byUmpire | byAssistant,
                                             .needs = Capability::troops,
                                             .fields = tendingFields(),
                                             .handler = tend<nach_paris::resupply>,
                                             .about = "Answers with `bp`"});

}  // namespace
}  // namespace estafette
