#include "core/umpire/battle/tabletop.h"

#include "core/common/text/encodings.h"
#include "core/common/text/text.h"

namespace estafette {
namespace {

TableChange differences(const Battle& from, const Battle& to) {
    TableChange change;
    for (const Sector& sector : to.sectors) {
        const Sector* old = from.findSector(sector.number);
        if (!old || *old != sector) change.sectors.push_back(sector);
    }
    for (const Sector& sector : from.sectors) {
        if (!to.findSector(sector.number)) change.sectorsGone.push_back(sector.number);
    }
    for (const auto& [name, one] : to.troops) {
        const auto old = from.troops.find(name);
        if (old == from.troops.end() || old->second != one) change.troops.push_back(one);
    }
    for (const auto& [pawn, one] : to.contingents) {
        const auto old = from.contingents.find(pawn);
        if (old == from.contingents.end() || old->second != one) change.contingents[pawn] = one;
    }
    return change;
}

/// The day's fatigue is still to come back at dawn; what is lost in a fight is not.
void setBp(Unit& unit, int bp) {
    const int lasting = unit.lastingBp == 0 ? bp + unit.fatigue : unit.lastingBp + bp - unit.bp();
    unit.lastingBp = bp == 0 ? 0 : std::min(unit.fullBp, lasting);
    if (bp > 0) unit.fatigue = unit.lastingBp - bp;
}

}  // namespace

const Battle& battleIn(const World& world, const Field& command, const char* key) {
    const auto found = world.battles.find({command[key].word()});
    if (found == world.battles.end()) refuse("battle.unknown", excerpt(command[key].word()));
    return found->second;
}

const Sector& sectorNamed(const Battle& battle, const Field& number) {
    const int given = number.whole(0, std::numeric_limits<int>::max());
    if (const Sector* sector = battle.findSector(given)) return *sector;
    std::vector<std::string> numbers;
    for (const int known : allSectors(battle)) numbers.push_back(std::to_string(known));
    refuse("sector.unknown", given, listOf(numbers));
}

const Sector& sectorIn(const Battle& battle, const Field& command) {
    if (const auto number = command.find("sector")) return sectorNamed(battle, *number);
    if (battle.sectors.size() != 1) refuse("sector.which", battle.sectors.size());
    return battle.sectors.front();
}

SectorNumbers allSectors(const Battle& battle) {
    SectorNumbers numbers;
    for (const Sector& sector : battle.sectors) numbers.insert(sector.number);
    return numbers;
}

SectorNumbers sectorsIn(const Battle& battle, const Field& command) {
    return command.find("sector") ? SectorNumbers{sectorIn(battle, command).number} : allSectors(battle);
}

const Combatant& combatantNamed(const Battle& battle, const SectorNumbers& sectors, const std::string& name) {
    auto found = battle.troops.find(decodeText(name));
    // Its side may be left off, if no other here has a unit of that name.
    const auto isOfASide = [stem = name + " ("](const auto& entry) { return entry.first.starts_with(stem); };
    if (found == battle.troops.end() && std::ranges::count_if(battle.troops, isOfASide) == 1)
        found = std::ranges::find_if(battle.troops, isOfASide);
    if (found != battle.troops.end() && sectors.contains(found->second.sector)) return found->second;
    if (found != battle.troops.end() && found->second.troop.bp == 0) refuse("table.destroyed", found->first);
    if (found != battle.troops.end() && found->second.sector != 0) refuse("sector.elsewhere", found->first);
    std::vector<std::string> names;
    for (const auto& [known, one] : battle.troops) {
        if (sectors.contains(one.sector)) names.push_back(known);
    }
    refuse("battle.no-unit", excerpt(name), suggestion(name, names));
}

SideId sideIn(const Battle& battle, const Field& name) {
    std::set<std::string> sides;
    for (const auto& [unit, one] : battle.troops) {
        if (one.sector != 0) sides.insert(one.troop.side.text);
    }
    const std::vector<std::string> choices(sides.begin(), sides.end());
    return {choices[name.oneOf(choices)]};
}

void record(Play& play, const Battle& draft, const Recording& how) {
    const Battle& battle = play.world().battles.at(draft.id);
    TableChanged event{draft.id, differences(battle, draft), {}, {}, how.cause};
    for (std::size_t i = battle.account.size(); i < draft.account.size(); ++i)
        event.notes.push_back(draft.account.at(i));
    event.calls = how.calls;
    if (!std::ranges::equal(battle.dice, draft.dice, {}, &LyingDie::key, &LyingDie::key)) event.dice = draft.dice;
    if (event.change.empty() && event.notes.empty() && event.calls.empty() && !event.dice) return;
    if (how.takeBackIn != 0) {
        event.takeBack = {how.takeBackIn,
                          how.cause,
                          differences(draft, battle),
                          static_cast<int>(battle.account.size()),
                          static_cast<int>(event.notes.size()),
                          how.follows,
                          how.by};
    }
    play.emit(std::move(event));
    bookToPawns(play, draft.id);
}

void bookToPawns(Play& play, const BattleId& id) {
    const Battle& battle = play.world().battles.at(id);
    for (const PawnId& pawn : battle.pawns) {
        std::vector<Unit> units = play.pawn(pawn).units;
        bool changed = false;
        for (Unit& unit : units) {
            const auto found = battle.troops.find(unit.key());
            if (found == battle.troops.end() || found->second.sector == 0) continue;
            const Troop& troop = found->second.troop;
            const int menLost = troop.menBefore + troop.menLost;
            changed = changed || troop.bp != unit.bp() || troop.ammunition != unit.ammunition ||
                      menLost != unit.menLost || troop.away + troop.stragglers != unit.stragglers;
            unit.menLost = menLost;
            unit.stragglers = troop.away + troop.stragglers;
            if (troop.bp != unit.bp()) setBp(unit, troop.bp);
            unit.ammunition = troop.ammunition;
        }
        if (changed) play.emit(UnitsChanged{pawn, std::move(units), {}});
    }
}

std::map<SideId, const General*> chiefsOf(const World& world, const Rules& rules, const Battle& battle,
                                          const Sector* table) {
    std::map<SideId, const General*> chiefs;
    if (table && table->method != quickMethod && (table->handedOut || world.longTurn) && battle.sectors.size() > 1 &&
        rules.has(Capability::marches)) {
        Battle part{.at = table->frame.centre};
        for (const PawnId& id : battle.pawns) {
            if (battle.sectorOf(id) == table->number) part.pawns.insert(id);
        }
        chiefs = chiefsOf(world, rules, part);
    }
    for (const PawnId& id : battle.pawns) {
        const SideId& side = world.pawns.at(id).side;
        if (!chiefs.contains(side)) chiefs[side] = world.chiefAt(battle, side, rules);
    }
    return chiefs;
}

FieldSpecs sectorFields(FieldSpecs more) {
    more.insert(more.begin(), {field::name("battle"), field::whole("sector", 0, field::any).optional()});
    return more;
}

}  // namespace estafette
