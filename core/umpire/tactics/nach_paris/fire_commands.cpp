#include "core/umpire/battle/figures.h"
#include "core/umpire/battle/phases.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/tactics/nach_paris/action.h"
#include "core/umpire/tactics/nach_paris/lending.h"
#include "core/umpire/tactics/nach_paris/prompts.h"

namespace estafette {
namespace {

using nach_paris::Shot;

/// With `noted`, what is not said of the target is as the table has it.
Shot readShot(const Field& given, const Troop& target, bool noted) {
    const bool covered = noted && target.cover;
    Shot shot{.inches = given["inches"].node().number,
              .cover = given.flagOr("cover", covered),
              .flank = given.flagOr("flank"),
              .column = given.flagOr("column", noted && target.formation == Formation::march)};
    shot.works = given.flagOr("works", covered && shot.cover && target.works);
    shot.cover = shot.cover || shot.works;
    if (const auto activity = given.find("activity")) shot.activity = activity->choice<Activity>();
    if (const auto moved = given.find("moved")) shot.moved = moved->flag();
    if (const auto keep = given.find("keep")) shot.keep = keep->whole() % d10;
    return shot;
}

/// The target's BP, and the column that would give it away, are for the umpire alone.
Node shoot(Action& action, Troop& firer, Troop& target, Shot shot) {
    nach_paris::Game& game = action.game();
    // The tape rules, but the other side should hear of a wide difference.
    const Inches onPlan = std::round(game.inchesBetween(firer, target));
    if (action.sector().byPlayers && std::abs(onPlan - shot.inches) > roughOnAPlan) shot.onPlan = onPlan;
    for (const Troop* troop : {&firer, &target}) action.requireOnTable(*troop);
    const auto& weapon = game.profile(firer).weapon;
    action.requireItsPhase(firer, !weapon || game.sequence.phase == (weapon->gun ? Phase::artillery : Phase::fire));
    const nach_paris::Volley volley = nach_paris::fire(game, firer, target, shot);
    const bool stays = volley.outcome == Outcome::none || volley.outcome == Outcome::halt;
    action.draft().troops.at(firer.name).lastShot = {
        action.sector().time, game.sequence.phase, target.name, shot.inches, firer.at, target.at,
        shot.cover && stays,  shot.works && stays, shot.flank};
    Node result = Node::table({{"result", nameOf(volley.outcome)},
                               {"dice", Node::list({volley.dice.begin(), volley.dice.end()})},
                               {"ammunition", firer.ammunition}});
    if (volley.cell) result.set("row", volley.cell->counterBattery ? "counter-battery" : nameOf(volley.cell->row));
    if (game.giver) return result;
    if (volley.cell) result.set("column", static_cast<int>(volley.cell->column));
    return result.set("bp", target.bp);
}

void fireUnit(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const int sector = giver.own(command["firer"].word()).sector;
    const bool fired = Action::take(play, giver, command, sector, [&](Action& action) {
        Troop& firer = action.own(command["firer"].word());
        Troop& target = action.target(command["target"].word(), true);
        play.answer = shoot(action, firer, target, readShot(command, target, static_cast<bool>(seat)));
    });
    if (fired) goOnIfNobodyIsAwaited(play, giver, sector);
}

/// A target that an earlier shot of the same volley has destroyed is spared the rest, and they keep their ammunition.
Node fireShots(Action& action, const std::vector<Field>& shots) {
    Node results = Node::list();
    for (const Field& given : shots) {
        try {
            Troop& firer = action.own(given["firer"].word());
            Troop& target = action.target(given["target"].word(), true);
            const bool gone = target.bp == 0 && action.draft().troops.at(target.name).troop.bp > 0;
            results.items.push_back(
                gone ? Node::table({{"result", "none"}, {"dice", Node::list()}, {"ammunition", firer.ammunition}})
                     : shoot(action, firer, target, readShot(given, target, true)));
        } catch (const Refusal& refusal) {
            if (refusal.reason().key == "barred.because") throw;
            refuse("shot.in-volley", results.items.size() + 1, refusal.reason());
        }
    }
    return results;
}

Node fireAgain(const Surroundings& around, const Giver& giver, Action& action) {
    Node results = Node::list();
    const Battle& battle = giver.battle();
    const Sector& sector = action.sector();
    for (const auto& [name, one] : battle.troops) {
        const auto& last = one.lastShot;
        if (one.sector != sector.number || !giver.plays(one.troop.pawn) || !last ||
            last->phase != sector.sequence.phase || around.rules.clock.after(last->time, 1) != sector.time)
            continue;
        nach_paris::Game& game = action.game();
        const auto shot = shotAgain(game, battle, one);
        if (!shot || game.troop(name).ammunition == 0 || nach_paris::barToFire(game, game.troop(name)) ||
            game.troop(last->target).bp == 0 || !sector.frame.holds(one.troop.at) ||
            !Lookout(around, battle, sector, giver.side).sees(battle.troops.at(last->target)))
            continue;
        Troop& target = action.target(giver.seat ? figureId(battle.troops.at(last->target)) : last->target);
        results.items.push_back(shoot(action, action.own(name), target, *shot).set("firer", name));
    }
    return results;
}

void fireVolley(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const auto shots = command.itemsOf("shots");
    const int sector = shots.empty() ? giver.sector().number : giver.own(shots.front()["firer"].word()).sector;
    const int before = static_cast<int>(play.events().size());
    const bool fired = Action::take(play, giver, command, sector, [&](Action& action) {
        play.answer.set("results", command.find("shots") ? fireShots(action, shots)
                                                         : fireAgain(surroundingsOf(play), giver, action));
    });
    if (!fired) return;
    const bool any = std::ssize(play.events()) > before;
    if (command.flagOr("done") && giver.battle().findSector(sector)->isMidTurn())
        return finishPhase(play, giver, sector, 0, true, any);
    if (any) goOnIfNobodyIsAwaited(play, giver, sector);
}

Node aimShot(const Asker& asker, const Field& command) {
    const Battle& battle = battleIn(asker.world, command);
    const Combatant& firer = combatantNamed(battle, allSectors(battle), command["firer"].word());
    const Combatant& target = combatantNamed(battle, allSectors(battle), command["target"].word());
    auto game = gameOf(asker.world, asker.rules, battle, *battle.findSector(firer.sector), allSectors(battle), always);
    game.lenient = command.flagOr("anyway");
    const auto aimed = nach_paris::aim(game, game.troop(firer.troop.name), game.troop(target.troop.name),
                                       readShot(command, target.troop, false));
    const Message first = aimed.rollUnder ? msg("shot.first-under", *aimed.rollUnder) : Message{};
    const Message dice = msg("shot.best-of", aimed.dice, aimed.modifiers.words());
    return Node::table({{"dice", aimed.dice},
                        {"modifier", aimed.modifiers.total()},
                        {"row", aimed.counterBattery ? "counter-battery" : nameOf(aimed.row)},
                        {"text", worded(joined("space", {first, dice}))}});
}

FieldSpecs shotFields() {
    return {field::name("firer"),
            field::name("target"),
            field::number("inches", 0, 1000),
            field::choice("activity", namesOf<Activity>()).optional(),
            field::flag("cover"),
            field::flag("works"),
            field::flag("flank"),
            field::flag("column"),
            field::flag("moved", {})};
}

FieldSpecs oneShotFields() {
    FieldSpecs fields = shotFields();
    fields.insert(fields.begin(), field::name("battle"));
    fields.push_back(field::whole("keep", 0, d10).optional().notForSeats());
    fields.push_back(field::flag("anyway").notForSeats());
    return fields;
}

const Declared<CommandSpec> fireCommand(
    {.verb = "fire",
     .topic = Topic::table,
     .rank = 63,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = inAPhase(oneShotFields()),
     .handler = fireUnit,
     .about = "For the umpire, in any phase. `keep` is a face, or else the highest. Dice go to the roll for a target "
              "already hit, then the firer, then a target in cover. Answers with `result` (`none`, `halt`, "
              "`fall-back`, `run`, `rout`, `forward`), `dice`, `row` and the firer's `ammunition`; and, but not to a "
              "seat, `column` and the target's `bp`"});

const Declared<CommandSpec> aimCommand(
    {.verb = "aim",
     .topic = Topic::table,
     .rank = 64,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = oneShotFields(),
     .handler = aimShot,
     .about = "As `fire`, but changes nothing. Answers with `dice`, `modifier`, `row`"});

const Declared<CommandSpec> volleyCommand(
    {.verb = "volley",
     .topic = Topic::table,
     .rank = 77,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = inAPhase(sectorFields({field::items("shots", shotFields()).optional(), field::flag("done"),
                                      field::flag("anyway").notForSeats()})),
     .handler = fireVolley,
     .about = "Fires all the `shots` or none. Where one does not say, its target's cover and column are as the table "
              "has them. Without `shots`, it repeats those of this phase of the last turn that can still be fired. "
              "`done` adds a `phase`, with `skip`. Answers with `results`, each as from `fire`"});

}  // namespace
}  // namespace estafette
