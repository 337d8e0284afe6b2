#include "core/umpire/battle/assisted.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/commands.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/battle/table_cup.h"
#include "core/umpire/tactics/nach_paris/fire.h"
#include "core/umpire/tactics/nach_paris/melee.h"
#include "core/umpire/tactics/nach_paris/movement.h"
#include "core/umpire/tactics/nach_paris/recovery.h"
#include "core/umpire/tactics/nach_paris/sequence.h"

namespace estafette {
namespace {

using nach_paris::Game;
using nach_paris::Troop;

constexpr Time always{std::numeric_limits<int>::max()};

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
        play_.note(sector_.time, msg("roll.table", actor_.troop.name), game_.dice);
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
    constexpr Inches farthest = 1000;
    allowCommandKeys(command, {"battle", "firer", "target", "inches", "activity", "cover", "flank", "column", "moved",
                               "keep", "works", "anyway"});
    nach_paris::Shot shot{command["inches"].number(0, farthest),
                          {},
                          command.flagOr("cover"),
                          command.flagOr("flank"),
                          command.flagOr("column")};
    shot.works = command.flagOr("works");
    shot.cover = shot.cover || shot.works;
    if (const auto activity = command.find("activity")) shot.activity = activity->choice<Activity>();
    if (const auto moved = command.find("moved")) shot.moved = moved->flag();
    if (const auto keep = command.find("keep")) shot.keep = keep->whole(0, d10) % d10;
    return shot;
}

void tend(Play& play, const Field& command, void (*rule)(Game&, Troop&)) {
    allowCommandKeys(command, {"battle", "unit", "anyway"});
    Action action(play, command, command["unit"].word());
    rule(action.game(), action.actor());
    play.answer.set("bp", action.actor().bp);
    action.finish();
}

/// In a one-off battle that has not begun, a blank BP follows the commander's new quality.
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

}  // namespace

void nextPhase(Play& play, const Field& command) {
    constexpr int mostSeconds = 24 * 3600;
    allowCommandKeys(command, {"battle", "sector", "seconds"});
    const World& world = play.world();
    const Battle before = battleIn(world, command);
    Battle draft = before;
    Sector& sector = draft.sector(sectorIn(draft, command).number);
    if (!sector.isMidTurn()) requireTurnToPlay(world, sector);
    Game game = gameOf(world, play.rules, draft, sector, {sector.number}, always, diceOf(play, play.realDice));
    const auto seconds = command.find("seconds");
    const bool drew = sector.method != Method::otherRules && moveByCup(play, draft, sector, game);
    const bool over = sector.method == Method::otherRules ||
                      (!drew && nach_paris::endPhase(game, seconds ? seconds->whole(0, mostSeconds) : 0));
    const Message words = joined("space", game.lines);
    const Message name = sectorName(play.map, draft, sector);
    const Message ended = msg("phase." + nameOf(sector.sequence.phase));
    play.note(sector.time, msg("roll.table", name), game.dice);
    putBack(draft, game);
    sector.sequence = game.sequence;
    noteTales(world, draft, game, sector);
    play.answer.set("text", worded(words, play.asker)).set("phase", nameOf(sector.sequence.phase));
    if (drew) return record(play, draft, {msg("table.done", words), sector.number});
    if (!over) return record(play, draft, {msg("table.phase-ends", name, ended, words), sector.number});
    marchOn(play.rules, draft, sector);
    endTurn(play.rules, draft, sector, nextTurn(world, play.rules, sector.time));
    record(play, draft, {msg("table.turn-ends", name, clockText(sector.time))});
    tire(play, before);
    handBack(play, before.id, {sector.number});
}

void rateGeneral(Play& play, const Field& command) {
    allowCommandKeys(command, {"general", "quality"});
    const auto found = play.world().generals.find({command["general"].word()});
    if (found == play.world().generals.end()) refuse("table.no-general", excerpt(command["general"].word()));
    const General& general = found->second;
    const auto set = command.find("quality");
    const Roll roll = set ? Roll{} : play.rollByKey("quality " + general.id.text, d10, play.realDice);
    const Quality quality = set ? set->choice<Quality>() : play.rules.charts.qualityFor(roll.face % d10);
    const Message cause = msg(set ? "table.quality-set" : "table.quality-rolled", general.name,
                              msg("quality." + nameOf(quality)), nach_paris::Throw{roll.face % d10, roll.typed});
    if (!set) play.note({play.now(), msg("roll.quality", general.name), {{roll.face % d10, roll.typed}}});
    play.emit(GeneralRated{general.id, quality, cause});
    if (play.world().almanac.oneOff) rateTroops(play, general);
    play.answer.set("text", worded(cause, play.asker)).set("quality", nameOf(quality));
}

void moveUnits(Play& play, const Field& command) {
    allowCommandKeys(command,
                     {"battle", "units", "heading", "formation", "at_end", "road", "rough", "cover", "anyway"});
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

void placeUnits(Play& play, const Field& command) {
    allowCommandKeys(command, {"battle", "sector", "positions"});
    Battle draft = battleIn(play.world(), command);
    const int sector = sectorIn(draft, command).number;
    std::vector<std::string> names;
    for (const Field& entry : command["positions"].members())
        names.push_back(draft.pawns.contains({entry.name()}) ? play.pawn({entry.name()}).name : entry.name());
    readPositions(play, draft, {sector}, command);
    record(play, draft, {msg("table.placed", listOf(names)), sector});
    // Once the table has caught up, no later turn of this TO will take the news to the map.
    if (draft.sector(sector).time >= tableLimit(play.world())) placePawns(play, draft.id, {sector});
}

void chargeUnit(Play& play, const Field& command) {
    allowCommandKeys(command, {"battle", "unit", "target", "flank", "cover", "works", "anyway"});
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
    allowCommandKeys(command, {"battle", "unit", "pursue", "anyway"});
    Action action(play, command, command["unit"].word());
    nach_paris::fightMelee(action.game(), action.actor(), command.flagOr("pursue"));
    action.finish();
}

void rallyUnit(Play& play, const Field& command) {
    tend(play, command, nach_paris::rally);
}

void rebuildUnit(Play& play, const Field& command) {
    tend(play, command, nach_paris::rebuild);
}

void resupplyUnit(Play& play, const Field& command) {
    tend(play, command, nach_paris::resupply);
}

void takeBackLast(Play& play, const Field& command) {
    allowCommandKeys(command, {"battle", "sector"});
    const Battle& battle = battleIn(play.world(), command);
    const int sector = sectorIn(battle, command).number;
    const TakeBack* takeBack = battle.lastTakeBack(sector);
    if (!takeBack) refuse("table.no-slip");
    const Message cause = msg("table.corrected", takeBack->what);
    play.emit(TakenBack{battle.id, sector, cause});
    bookToPawns(play, battle.id);
    play.answer.set("text", worded(cause, play.asker));
}

Node aimShot(const World& world, const Rules& rules, const Field& command) {
    const nach_paris::Shot shot = readShot(command);
    const Battle& battle = battleIn(world, command);
    const Combatant& firer = combatantNamed(battle, allSectors(battle), command["firer"].word());
    const Combatant& target = combatantNamed(battle, allSectors(battle), command["target"].word());
    Game game = gameAround(world, rules, battle, firer, command, {});
    const auto aimed = nach_paris::aim(game, game.troop(firer.troop.name), game.troop(target.troop.name), shot);
    const Message first = aimed.rollUnder ? msg("shot.first-under", *aimed.rollUnder) : Message{};
    const Message dice = msg(aimed.dice == 1 ? "shot.one-die" : "shot.best-of", aimed.dice, aimed.modifiers.words());
    return Node::table({{"dice", aimed.dice},
                        {"modifier", aimed.modifiers.total()},
                        {"row", aimed.counterBattery ? "counter-battery" : nameOf(aimed.row)},
                        {"text", worded(joined("space", {first, dice}))}});
}

}  // namespace estafette
