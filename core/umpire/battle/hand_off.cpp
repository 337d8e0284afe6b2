
#include <span>

#include "core/common/text/text.h"
#include "core/seat/knowledge/targets.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/line_of_retreat.h"
#include "core/umpire/battle/muster.h"
#include "core/umpire/battle/tactical_system.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/play.h"
#include "core/umpire/world/proximity.h"

namespace estafette {
namespace {

/// The battle that has that table, other than by this sector.
const Battle* holderOf(const World& world, const std::string& table, const Battle& own, int sector) {
    for (const auto& [id, battle] : world.battles) {
        for (const Sector& other : battle.sectors) {
            if (other.table == table && (id != own.id || other.number != sector)) return &battle;
        }
    }
    return nullptr;
}

void chooseTable(const Play& play, const Battle& battle, Sector& sector, const Field& command) {
    const World& world = play.world();
    std::vector<std::string> names;
    for (const ClubTable& table : world.club.tables) names.push_back(table.name);
    const auto named = command.find("table");
    if (named) sector.table = named->text().empty() ? "" : names[named->oneOf(names)];
    if (sector.method == quickMethod) sector.table.clear();
    if (const Battle* other = sector.table.empty() ? nullptr : holderOf(world, sector.table, battle, sector.number))
        refuse("sector.table-taken", sector.table, battleName(play.map, *other));
    if (named || !sector.handedOut || sector.method == quickMethod) return;
    for (const std::string& name : names) {
        if (sector.table.empty() && !holderOf(world, name, battle, sector.number)) sector.table = name;
    }
}

void handOut(Play& play, Battle& draft, const Sector& sector) {
    if (!sector.isMidTurn()) closeUp(draft, sector);
    if (!sector.isMidTurn()) systemOf(sector.method).setUp(play, draft, sector);
    std::set<PawnId> pawns;
    for (const Combatant* one : unitsOf(draft, sector.number)) pawns.insert(one->troop.pawn);
    std::set<GeneralId> seats;
    for (const PawnId& id : pawns) {
        draft.contingents.at(id).retreat = chooseRetreat(play.picture(play.pawn(id)), play.pawn(id), sector.frame);
        seats.insert(play.world().commanderOf(play.pawn(id)));
    }
    for (const GeneralId& seat : seats) {
        play.emit(SeatNotified{seat, msg(sector.table.empty() ? "sector.your-sheet" : "sector.your-table",
                                         battleName(play.map, draft), sector.table)});
    }
}

const PawnId& pawnIn(const Battle& battle, const std::string& id) {
    const auto found = battle.pawns.find({id});
    if (found == battle.pawns.end()) refuse("battle.no-pawn", excerpt(id));
    return *found;
}

/// Those of the command's `units` and `pawns`.
std::vector<Combatant*> unitsNamed(Battle& draft, const SectorNumbers& sectors, const Field& command) {
    std::set<std::string> names;
    for (const auto& name : command.wordsOf("units")) names.insert(combatantNamed(draft, sectors, name).troop.name);
    std::set<PawnId> pawns;
    for (const auto& id : command.wordsOf("pawns")) pawns.insert(pawnIn(draft, id));
    std::vector<Combatant*> units;
    for (auto& [name, one] : draft.troops) {
        if (sectors.contains(one.sector) && (names.contains(name) || pawns.contains(one.troop.pawn)))
            units.push_back(&one);
    }
    return units;
}

/// Puts those of the command's `pawns` that are in no battle into this one.
void summon(Play& play, const Battle& battle, const Sector& to, const Field& command) {
    const World& world = play.world();
    BattleChanged event{battle.id, battle.pawns};
    for (const std::string& name : command.wordsOf("pawns")) {
        const auto found = world.pawns.find({name});
        if (found == world.pawns.end() || world.battleOf(found->first)) continue;
        const Pawn& pawn = found->second;
        if (pawn.aboard || pawn.mission != Mission::none || isSheltered(world, pawn.side, pawn.at()))
            refuse("sector.cannot-come", pawn.name);
        if (distance(pawn.at(), to.frame.centre) > 3 * to.frame.width) refuse("sector.too-far", pawn.name);
        replaceSteps(play, pawn, {});
        play.alert(pawn, msg("sector.summoned", pawn.name, battleName(play.map, battle, pawn.at())));
        event.pawns.insert(pawn.id);
        event.summoned.insert(pawn.id);
    }
    if (event.summoned.empty()) return;
    play.emit(std::move(event));
    musterBattles(play);
}

void requireBetweenTurns(const Sector& sector) {
    if (sector.isMidTurn()) refuse("sector.mid-turn");
}

void layTable(Play& play, const Field& command) {
    Battle draft = battleIn(play.world(), command);
    Sector& sector = draft.sector(sectorIn(draft, command).number);
    const bool wasOut = sector.handedOut;
    if (const auto method = command.find("method")) {
        sector.method = readMethod(*method);
        if (!systemOf(sector.method).isAssisted()) sector.sequence = {};
    }
    if (const auto cup = command.find("cup"); cup && cup->flag() != sector.byCup) {
        requireBetweenTurns(sector);
        sector.byCup = cup->flag();
    }
    if (const auto centre = command.find("centre")) sector.frame.centre = rounded(readTarget(*centre, play.map).at);
    if (const auto degrees = command.find("degrees")) sector.frame.degrees = degrees->node().number;
    sector.handedOut = sector.method != quickMethod && (command.flagOr("hand_out", true) || wasOut);
    chooseTable(play, draft, sector, command);
    fitFrame(sector, play.world().club, play.rules.charts);
    if (distance(sector.frame.centre, centreOf(unitsOf(draft, sector.number))) > 3 * sector.frame.width)
        refuse("sector.far-off");
    const bool handsOut = sector.handedOut && !wasOut;
    if (const auto runBy = command.find("run_by")) sector.byPlayers = runBy->word() == "players";
    sector.realDice =
        command.flagOr("real_dice", handsOut ? sector.realDice || play.world().club.realDice : sector.realDice);
    if (!sector.byPlayers) sector.sequence.done.clear();
    if (!sector.realDice) std::erase_if(draft.dice, [&](const LyingDie& die) { return die.sector == sector.number; });
    if (handsOut) handOut(play, draft, sector);
    record(play, draft,
           {handsOut ? msg("sector.laid", sectorName(play.map, draft, sector), describe(sector.method)) : Message{}});
    if (!sector.byPlayers && draft.objectionAt(sector.number)) play.emit(TableObjected{draft.id, {sector.number}});
}

void splitBattle(Play& play, const Field& command) {
    Battle draft = battleIn(play.world(), command);
    const Sector sector = sectorIn(draft, command);
    requireBetweenTurns(sector);
    const auto units = unitsNamed(draft, {sector.number}, command);
    if (!hasTwoSides(units)) refuse("sector.one-sided");
    cutSectors(play.world(), play.rules, draft, units, sector.time, true);
    if (!hasTwoSides(unitsOf(draft, sector.number))) refuse("sector.one-sided");
    record(play, draft, {msg("sector.split", sectorName(play.map, draft, draft.sectors.back()))});
}

void mergeBattles(Play& play, const Field& command) {
    const Battle& battle = battleIn(play.world(), command);
    if (command.find("with").has_value() == command.find("sectors").has_value()) refuse("sector.with-or-sectors");
    if (command.find("with")) {
        const BattleId other = battleIn(play.world(), command, "with").id;
        if (other == battle.id) refuse("sector.itself");
        return play.emit(BattleClosed{other, BattleEnd::merged, {}, battle.id});
    }
    Battle draft = battle;
    const auto numbers = command["sectors"].items();
    if (numbers.size() < 2) refuse("sector.itself");
    const int kept = sectorNamed(draft, numbers.front()).number;
    for (const Field& number : std::span(numbers).subspan(1)) {
        const Sector other = sectorNamed(draft, number);
        Sector& sector = draft.sector(kept);
        if (other.number == kept) refuse("sector.itself");
        requireBetweenTurns(other);
        requireBetweenTurns(sector);
        if (other.time != sector.time) refuse("sector.clocks-differ", clockText(sector.time), clockText(other.time));
        if (!sector.handedOut) sector.frame.centre = rounded(between(sector.frame.centre, other.frame.centre, 0.5));
        std::ranges::copy(other.sequence.melees, std::back_inserter(sector.sequence.melees));
        for (Combatant* one : unitsOf(draft, other.number)) one->sector = kept;
        dissolve(draft, other.number);
    }
    record(play, draft, {msg("sector.merged", sectorName(play.map, draft, draft.sector(kept)))});
}

void shiftUnits(Play& play, const Field& command) {
    const Battle& battle = battleIn(play.world(), command);
    const std::size_t pawns = battle.pawns.size();
    summon(play, battle, sectorNamed(battle, command["to"]), command);
    Battle draft = battle;
    const Sector& to = sectorNamed(draft, command["to"]);
    std::vector<std::string> names;
    for (Combatant* one : unitsNamed(draft, allSectors(draft), command)) {
        if (one->sector == to.number) continue;
        const Sector& from = draft.sector(one->sector);
        if (from.sequence.meleeOf(one->troop.name)) refuse("barred.locked", one->troop.name);
        // It cannot be on one table at an hour that it has already spent on the other.
        one->since = std::max(one->since, play.rules.clock.after(from.time, from.isMidTurn() ? 1 : 0));
        one->troop.marks = {};
        one->troop.cover = false;
        reassign(draft, *one, to.number);
        names.push_back(one->troop.name);
    }
    if (names.empty() && battle.pawns.size() == pawns) refuse("sector.nobody-shifts");
    if (names.empty()) return;
    record(play, draft, {msg("sector.shifted", listOf(names), sectorName(play.map, draft, to))});
}

void lendPawn(Play& play, const Field& command) {
    const World& world = play.world();
    Battle draft = battleIn(world, command);
    const Pawn& pawn = play.pawn(pawnIn(draft, command["pawn"].word()));
    const GeneralId to{command.wordOr("to")};
    if (to && !world.knowledge.contains(to)) refuse("host.no-seat", excerpt(to.text), Message{});
    if (to && play.general(to).side != pawn.side) refuse("lend.other-side", play.general(to).name, pawn.name);
    if (to == world.commanderOf(pawn)) refuse("lend.his-own", play.general(to).name, pawn.name);
    const GeneralId before = std::exchange(draft.contingents.at(pawn.id).lentTo, to);
    if (before == to) return;
    const Message cause = to ? msg("lend.lent", pawn.name, play.general(to).name) : msg("lend.returned", pawn.name);
    record(play, draft, {cause});
    play.tell(pawn, cause);
    if (to) play.emit(SeatNotified{to, msg("lend.yours", pawn.name, battleName(play.map, draft, pawn.at()))});
}

void handOutMany(Play& play, const Field& command) {
    for (const Field& loan : command.itemsOf("loans")) carryOut(play, {}, Node(loan.node()).set("do", "lend"));
    for (const Field& table : command.itemsOf("tables")) carryOut(play, {}, Node(table.node()).set("do", "table"));
}

void drawArrow(Play& play, const GeneralId& giver, const Field& command) {
    const GeneralId seat = seatOrCommander(play, giver, command);
    const PawnId id{command["pawn"].word()};
    const Battle* battle = play.world().battleOf(id);
    if (!battle || battle->contingents.at(id).lentTo != seat) {
        const Picture picture = play.picture(seat);
        const Pawn& pawn = picture.pawn(id);
        if (!battle) refuse("battle.no-table", pawn.name);
    }
    Battle draft = *battle;
    Line& arrow = draft.contingents.at(id).arrow;
    arrow.clear();
    for (const Target& target : readTargets(command, "to", play.map)) arrow.push_back(rounded(target.at));
    record(play, draft);
}

// Moving the table over the map would show an assistant works that are not on his field.
const Declared<CommandSpec> tableCommand(
    {.verb = "table",
     .topic = Topic::battle,
     .rank = 46,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = sectorFields({field::name("method").optional(), field::line("table").optional().notForAssistants(),
                             field::place("centre").optional().notForAssistants(),
                             field::number("degrees", -360, 360).optional().notForAssistants(),
                             field::flag("hand_out", true), field::flag("cup", {}),
                             field::choice("run_by", {"umpire", "players"}).optional(), field::flag("real_dice", {})}),
     .handler = layTable,
     .about = "Lays it out. `method` is `nach-paris`, `other-rules` or `quick`; `degrees` are of its far edge, from "
              "north; `cup` takes the place of initiative. `run_by` and `real_dice` are explained under [At a "
              "table](#at-a-table). An assistant cannot move it or change its table"});

const Declared<CommandSpec> splitBattleCommand({.verb = "split_battle",
                                                .topic = Topic::battle,
                                                .rank = 47,
                                                .by = byUmpire,
                                                .needs = Capability::troops,
                                                .fields = sectorFields({field::names("pawns").optional(),
                                                                        field::names("units").optional()}),
                                                .handler = splitBattle,
                                                .about = "Those `pawns` or `units` make a new sector"});

const Declared<CommandSpec> mergeBattlesCommand(
    {.verb = "merge_battles",
     .topic = Topic::battle,
     .rank = 48,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields = {field::name("battle"), field::name("with").optional(),
                field::wholes("sectors", 0, field::any).optional()},
     .handler = mergeBattles,
     .about = "`with` another battle, or `sectors` of this one. `battle`, or the first sector, is kept"});

const Declared<CommandSpec> shiftCommand(
    {.verb = "shift",
     .topic = Topic::battle,
     .rank = 49,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields = {field::name("battle"), field::whole("to", 0, field::any), field::names("pawns").optional(),
                field::names("units").optional()},
     .handler = shiftUnits,
     .about = "Sends them `to` a sector. A pawn that is in no battle, and is within three tables' widths, joins this "
              "one"});

const Declared<CommandSpec> lendCommand({.verb = "lend",
                                         .topic = Topic::battle,
                                         .rank = 52,
                                         .by = byUmpire,
                                         .needs = Capability::troops,
                                         .fields = {field::name("battle"), field::name("pawn", offer::pawns),
                                                    field::name("to", offer::seats).optional()},
                                         .handler = lendPawn,
                                         .about = "Lends its combat sheet to a seat, or else takes it back"});

const Declared<CommandSpec> dealCommand(
    {.verb = "deal",
     .topic = Topic::battle,
     .rank = 80,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields =
         {field::items("loans", {field::name("battle"), field::name("pawn"), field::name("to")}).optional(),
          field::items("tables", sectorFields({field::choice("run_by", {"umpire", "players"}).optional()})).optional()},
     .handler = handOutMany,
     .about = "A `lend` for each of the `loans`, and then a `table` for each of the `tables`: all or none"});

const Declared<CommandSpec> arrowCommand(
    {.verb = "arrow",
     .topic = Topic::seat,
     .rank = 15,
     .by = bySeat | byUmpire,
     .needs = Capability::troops,
     .fields = {field::name("pawn"), field::places("to").optional()},
     .handler = drawArrow,
     .about = "A continuing order on the combat sheet of his own pawn, or one lent to him. No places rubs it out"});

}  // namespace
}  // namespace estafette
