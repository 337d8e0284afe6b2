#include "core/umpire/battle/combat_sheets.h"

#include <span>

#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/engineering.h"
#include "core/seat/planning/staff_work_view.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/club.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/roster.h"
#include "core/umpire/battle/tactical_system.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// One sheet, for a reader with these pawns. The umpire reads as no side, and has them all.
class CombatSheetWriter {
public:
    CombatSheetWriter(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                      std::set<PawnId> pawns, SideId side)
        : world_(world), map_(map), rules_(rules), battle_(battle), pawns_(std::move(pawns)), side_(std::move(side)) {}

    /// His own units in those sectors, and nothing of the table.
    [[nodiscard]] SectorView roster(const SectorNumbers& sectors, const Sector* laid = nullptr) const {
        SectorView view{worded(battleName(map_, battle_))};
        Stands stands;
        for (const PawnId& id : inRosterOrder(world_, pawns_)) {
            const Pawn& pawn = world_.pawns.at(id);
            ContingentView contingent = contingentView(world_, map_, rules_, battle_, pawn, sectors, laid);
            for (const Unit& unit : pawn.units) {
                const Profile& profile = rules_.charts.profile(unit.nation, unit.type);
                if (sectors.contains(battle_.troops.at(unit.name).sector))
                    stands[profile.army][nameOf(profile.arm)] +=
                        systemOf(laid ? laid->method : usualMethod).standsOf(rules_, unit);
            }
            if (!contingent.troops.empty()) view.contingents.push_back(std::move(contingent));
        }
        for (const Message& line : describe(rules_.charts, stands)) view.figuresNeeded.push_back(worded(line));
        for (const Note& note : battle_.account) {
            const bool his = !side_ || pawns_.contains(note.pawn);
            if (his && sectors.contains(note.sector)) view.account.push_back({note.time, worded(note.what)});
        }
        return view;
    }

    [[nodiscard]] SectorView sheet(const Sector& sector) const {
        SectorView view = roster({sector.number}, &sector);
        view.name = worded(sectorName(map_, battle_, sector));
        view.handedOut = sector.handedOut;
        view.frame = sector.frame;
        view.table = tableOf(world_.club, sector);
        view.method = sector.method;
        view.assisted = systemOf(sector.method).isAssisted();
        view.time = sector.time;
        view.until = tableLimit(world_, rules_);
        view.phase = sector.sequence.phase;
        view.first = sector.sequence.first;
        view.secondSeconds = sector.sequence.secondSeconds;
        view.cup = sector.byCup;
        if (std::ranges::count(view.contingents, sector.sequence.drawn, &ContingentView::pawn) > 0)
            view.drawn = sector.sequence.drawn;
        view.weather = worded(describe(battle_.weather));
        addChiefs(view);
        addFigures(sector, view);
        addSites(sector, view);
        announceArrivals(sector, view);
        announceLetters(sector, view);
        return view;
    }

private:
    [[nodiscard]] bool isOnTable(const Combatant& one, const Sector& sector) const {
        return one.sector == sector.number && one.troop.bp > 0 && one.since <= sector.time &&
               sector.frame.holds(one.troop.at);
    }

    /// By some unit of his side that is on the table.
    [[nodiscard]] bool isSeen(Point point, const Sector& sector) const {
        return !side_ || std::ranges::any_of(battle_.troops, [&](const auto& entry) {
            const Combatant& one = entry.second;
            return one.troop.side == side_ && distance(one.troop.at, point) <= sight_ && isOnTable(one, sector);
        });
    }

    void addChiefs(SectorView& view) const {
        for (const auto& [side, chief] : chiefsOf(world_, rules_, battle_)) {
            if (side_ && side != side_) continue;

            view.chiefs.push_back(worded(msg("sheet.chief", chief->name, world_.almanac.nameOf(side),
                                             msg("quality." + nameOf(chief->quality)))));
        }
    }

    void addFigures(const Sector& sector, SectorView& view) const {
        for (const PawnId& id : battle_.pawns) {
            const Pawn& pawn = world_.pawns.at(id);
            for (const Unit& unit : pawns_.contains(id) ? std::span<const Unit>{} : std::span(pawn.units)) {
                const Combatant& one = battle_.troops.at(unit.name);
                if (!isOnTable(one, sector) || !isSeen(one.troop.at, sector)) continue;
                view.figures.push_back({pawn.side, rules_.types.at(unit.type).arm,
                                        systemOf(sector.method).standsOf(rules_, unit), one.troop.at,
                                        pawn.side == side_ ? pawn.label : "", one.troop.formation == Formation::march});
            }
        }
        // Their order must not tell which belong together.
        std::ranges::sort(view.figures, {}, [](const FigureView& one) {
            return std::tuple(one.at.x, one.at.y, one.arm, one.stands, one.label);
        });
    }

    void addSites(const Sector& sector, SectorView& view) const {
        const auto hourOf = [](const Site& site) { return site.effect == Effect::breach ? site.fired : site.made; };
        std::vector<Site> shown;
        std::ranges::copy_if(world_.sites, std::back_inserter(shown), [&](const Site& site) {
            const bool plain = site.effect != Effect::charges && isSeen(site.at, sector);
            return hourOf(site) <= sector.time && sector.frame.holds(site.at) &&
                   (plain || !side_ || site.side == side_);
        });
        view.sites = siteViews(map_, rules_, shown);
        for (const Site& site : shown) {
            if (hourOf(site) == sector.time && sector.time > battle_.opened)
                view.notices.push_back(worded(msg("sheet.work-done", describe(map_, rules_, site))));
        }
    }

    void announceArrivals(const Sector& sector, SectorView& view) const {
        for (const ContingentView& contingent : view.contingents) {
            std::vector<std::string> names;
            Point at;
            for (const TroopView& troop : contingent.troops) {
                const Combatant& one = battle_.troops.at(troop.name);
                if (one.since != sector.time || one.since == battle_.opened || !isOnTable(one, sector)) continue;
                names.push_back(troop.name);
                at = one.troop.at;
            }
            if (names.empty()) continue;
            view.notices.push_back(
                worded(msg("sheet.arrives", contingent.name, squareOf(sector.frame, tableOf(world_.club, sector), at),
                           listOf(names))));
        }
    }

    /// The umpire alone is told here: a seat finds the letter in his own inbox.
    void announceLetters(const Sector& sector, SectorView& view) const {
        for (const GeneralId& seat : side_ ? std::vector<GeneralId>{} : world_.commanders) {
            const General& general = world_.generals.at(seat);
            if (!battle_.pawns.contains(general.with) || battle_.sectorOf(general.with) != sector.number) continue;
            const auto isLongPast = [&](const Delivery& one) {
                return one.received < sector.time.plus(-minutesPerDay);
            };
            for (const Delivery& letter : world_.knowledge.at(seat).inbox.afterLast(isLongPast)) {
                if (letter.received == sector.time && sector.time > battle_.opened)
                    view.notices.push_back(worded(msg("sheet.dispatch", general.name, letter.dispatch.fromName)));
            }
        }
    }

    const World& world_;
    const Map& map_;
    const Rules& rules_;
    const Battle& battle_;
    std::set<PawnId> pawns_;
    SideId side_;
    Km sight_ = sightOf(rules_.charts, battle_.weather) * rules_.charts.scale.inchKm;
};

Message listOfFighters(const std::vector<Fighter>& side) {
    std::vector<Message> names;
    names.reserve(side.size());
    for (const auto& one : side) names.push_back(one.flanks ? msg("melee.in-flank", one.name) : argument(one.name));
    return joined("comma", names);
}

/// A general who has come to the table and commands there is shown the sheets of all who are under him.
bool commandsAtTable(const World& world, const Rules& rules, const Battle& battle, const General& seat) {
    const Km radius = rules.engagement.tableRadiusKm;
    const bool there =
        !rules.has(Capability::marches) || battle.pawns.contains(seat.with) || distance(seat.at, battle.at) <= radius;
    return there && world.chiefAt(battle, seat.side, rules) == &seat;
}

std::vector<SectorView> combatSheets(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                                     const General& seat) {
    const bool chief = commandsAtTable(world, rules, battle, seat);
    std::set<PawnId> own;
    std::set<PawnId> atTable;
    for (const PawnId& id : battle.pawns) {
        const Pawn& pawn = world.pawns.at(id);
        if (world.commanderOf(pawn) == seat.id || battle.contingents.at(id).lentTo == seat.id) own.insert(id);
        if (own.contains(id) || (chief && world.isUnder(pawn.general, seat.id))) atTable.insert(id);
    }
    std::vector<SectorView> sheets;
    if (atTable.empty()) return sheets;
    SectorNumbers waiting = allSectors(battle);
    for (const Sector& sector : battle.sectors) {
        if (!sector.handedOut) continue;
        waiting.erase(sector.number);
        sheets.push_back(CombatSheetWriter(world, map, rules, battle, atTable, seat.side).sheet(sector));
    }
    sheets.push_back(CombatSheetWriter(world, map, rules, battle, own, seat.side).roster(waiting));
    std::erase_if(sheets, [](const SectorView& sheet) { return sheet.contingents.empty(); });
    return sheets;
}

}  // namespace

SectorView sideSheet(const World& world, const Map& map, const Rules& rules, const Battle& battle, const Sector& sector,
                     const SideId& side) {
    std::set<PawnId> pawns = battle.pawns;
    std::erase_if(pawns, [&](const PawnId& id) { return world.pawns.at(id).side != side; });
    return CombatSheetWriter(world, map, rules, battle, pawns, side).sheet(sector);
}

SectorView umpiresSheet(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                        const Sector& sector) {
    SectorView view = CombatSheetWriter(world, map, rules, battle, battle.pawns, {}).sheet(sector);
    view.number = sector.number;
    if (const TakeBack* takeBack = battle.lastTakeBack(sector.number)) view.takeBack = worded(takeBack->what);
    for (const Melee& melee : sector.sequence.melees) {
        const Message text =
            msg("melee.listed", listOfFighters(melee.attackers), listOfFighters(melee.defenders), melee.rounds + 1);
        view.melees.push_back({melee.attackers.front().name, worded(text), melee.fought});
    }
    return view;
}

void addCombatSheets(const World& world, const Map& map, const Rules& rules, const GeneralId& seat,
                     std::vector<BattleView>& battles) {
    for (const auto& [id, battle] : world.battles) {
        auto sheets = combatSheets(world, map, rules, battle, world.generals.at(seat));
        if (sheets.empty()) continue;
        const auto own = std::ranges::find(battles, id, &BattleView::id);
        BattleView& view =
            own == battles.end() ? battles.emplace_back(BattleView{id, worded(battleName(map, battle))}) : *own;
        view.sectors = std::move(sheets);
    }
}

namespace {

Node askSheet(const Asker& asker, const Field& command) {
    const Battle& battle = battleIn(asker.world, command);
    const SectorView sheet = sideSheet(asker.world, asker.map, asker.rules, battle, sectorIn(battle, command),
                                       sideIn(battle, command["side"]));
    return Node::table({{"sheet", toNode(translated(sheet))}});
}

const Declared<CommandSpec> sheetCommand({.verb = "sheet",
                                          .topic = Topic::battle,
                                          .rank = 58,
                                          .by = byUmpire | byAssistant,
                                          .needs = Capability::troops,
                                          .fields = sectorFields({field::name("side")}),
                                          .handler = askSheet,
                                          .about = "Answers with that side's `sheet`"});

}  // namespace
}  // namespace estafette
