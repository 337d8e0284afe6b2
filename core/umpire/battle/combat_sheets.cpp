#include "core/umpire/battle/combat_sheets.h"

#include <span>

#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/engineering.h"
#include "core/seat/planning/staff_work_view.h"
#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/club.h"
#include "core/umpire/battle/figures.h"
#include "core/umpire/battle/layout.h"
#include "core/umpire/battle/own_rules.h"
#include "core/umpire/battle/play_view.h"
#include "core/umpire/battle/players.h"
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
                      std::set<PawnId> pawns, SideId side, GeneralId seat = {})
        : world_(world), map_(map), rules_(rules), battle_(battle), pawns_(std::move(pawns)), side_(std::move(side)),
          seat_(std::move(seat)) {}

    /// His own units in those sectors, and nothing of the table.
    [[nodiscard]] SectorView roster(const SectorNumbers& sectors, const Sector* laid = nullptr) const {
        SectorView view{worded(side_ && !pawns_.empty()
                                   ? battleName(map_, battle_, world_.pawns.at(*pawns_.begin()).at())
                                   : battleName(map_, battle_))};
        Stands stands;
        Stands reserves;
        for (const PawnId& id : inRosterOrder(world_, pawns_)) {
            const Pawn& pawn = world_.pawns.at(id);
            ContingentView contingent = contingentView(world_, map_, rules_, battle_, pawn, sectors, laid);
            for (const TroopView& line : contingent.troops) {
                const Troop& troop = battle_.troops.at(line.name).troop;
                const Profile& profile = rules_.charts.profile(troop.nation, troop.type);
                (line.reserve ? reserves : stands)[profile.army][nameOf(profile.arm)] += line.stands;
            }
            if (!contingent.troops.empty()) view.contingents.push_back(std::move(contingent));
        }
        if (rules_.table) addOwnRules(view);
        for (const Message& line : describe(rules_.charts, stands)) view.figuresNeeded.push_back(worded(line));
        for (const Message& line : describe(rules_.charts, reserves))
            view.figuresNeeded.push_back(worded(msg("sheet.reserves", line)));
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
        view.groundwork = groundworkOf(world_.club, battle_, sector);
        view.method = sector.method;
        view.assisted = systemOf(sector.method).isAssisted();
        view.inCm = !view.assisted && (!rules_.table || rules_.table->inCm);
        view.time = sector.time;
        view.until = tableLimit(world_, rules_);
        view.phase = sector.sequence.phase;
        view.first = sector.sequence.first;
        view.secondSeconds = sector.sequence.secondSeconds;
        view.cup = sector.byCup;
        if (std::ranges::count(view.contingents, sector.sequence.drawn, &ContingentView::pawn) > 0)
            view.drawn = sector.sequence.drawn;
        view.weather = worded(describe(sector.time >= world_.almanac.now && rules_.has(Capability::marches)
                                           ? world_.almanac.weatherAt(map_, battle_.at)
                                           : battle_.weather));
        if (const Km sight = sightOf(rules_.charts, battle_.weather) * rules_.charts.scale.inchKm;
            sight < sector.frame.width + sector.frame.depth)
            view.sightKm = sight;
        addChiefs(sector, view);
        view.step = stepOf(sector);
        view.realDice = sector.realDice;
        const Lookout lookout({world_, map_, rules_}, battle_, sector, side_);
        addFigures(sector, lookout, view);
        addSites(sector, lookout, view);
        if (!side_ || (sector.handedOut && sector.byPlayers)) {
            systemOf(sector.method).prompt({world_, map_, rules_}, battle_, sector, side_, view);
            addPlay({world_, map_, rules_, battle_, sector, pawns_, side_, seat_}, view);
        }
        announceArrivals(sector, view);
        announceDepartures(sector, view);
        announceALull(sector, view);
        announceLetters(sector, view);
        return side_ ? furnished(map_, std::move(view)) : view;
    }

private:
    void addOwnRules(SectorView& view) const {
        std::vector<const Unit*> units;
        for (const ContingentView& one : view.contingents) {
            for (const TroopView& line : one.troops)
                units.push_back(&*std::ranges::find(world_.pawns.at(one.pawn).units, line.name, &Unit::key));
        }
        view.ownRules = ownRulesView(*rules_.table, units);
        auto unit = units.begin();
        for (ContingentView& one : view.contingents) {
            for (TroopView& line : one.troops)
                line.cells = rosterCells(rules_, *view.ownRules, **unit++, battle_.troops.at(line.name).troop);
        }
    }

    void addChiefs(const Sector& sector, SectorView& view) const {
        for (const auto& [side, chief] : chiefsOf(world_, rules_, battle_, &sector)) {
            if (side_ && side != side_) continue;

            view.chiefs.push_back(worded(msg("sheet.chief", chief->name, world_.almanac.nameOf(side),
                                             msg("quality." + nameOf(chief->quality)))));
        }
    }

    void addFigures(const Sector& sector, const Lookout& lookout, SectorView& view) const {
        for (const PawnId& id : battle_.pawns) {
            const Pawn& pawn = world_.pawns.at(id);
            for (const Unit& unit : pawns_.contains(id) ? std::span<const Unit>{} : std::span(pawn.units)) {
                const Combatant& one = battle_.troops.at(unit.key());
                if (!lookout.sees(one)) continue;
                FigureView& figure = view.figures.emplace_back(
                    FigureView{pawn.side, rules_.types.at(unit.type).arm,
                               systemOf(sector.method).standsOf(rules_, unit, one.troop), one.troop.at,
                               world_.almanac.areFriends(pawn.side, side_) ? pawn.label : "",
                               one.troop.formation == Formation::march, figureId(one), markOf(one)});
                if (!sector.byPlayers) continue;
                figure.name = worded(withOwnNames(figureName(world_, rules_, one), battle_, {}));
                figure.activity = one.troop.row();
                figure.cover = one.troop.cover;
                figure.works = one.troop.cover && one.troop.works;
            }
        }
        // Their order must not tell which belong together.
        std::ranges::sort(view.figures, {}, [](const FigureView& one) {
            return std::tuple(one.at.x, one.at.y, one.arm, one.stands, one.label, one.mark);
        });
        for (std::size_t i = 0; i < view.figures.size(); ++i) {
            if (view.figures[i].id.empty()) view.figures[i].id = "unmarked-" + std::to_string(i + 1);
        }
    }

    void addSites(const Sector& sector, const Lookout& lookout, SectorView& view) const {
        const auto hourOf = [](const Site& site) { return site.effect == Effect::breach ? site.fired : site.made; };
        std::vector<Site> shown;
        std::ranges::copy_if(world_.sites, std::back_inserter(shown), [&](const Site& site) {
            const bool plain = site.effect != Effect::charges && lookout.sees(site.at);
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
            std::map<std::string, std::vector<std::string>> bySquare;
            for (const TroopView& troop : contingent.troops) {
                const Combatant& one = battle_.troops.at(troop.name);
                if (one.since != sector.time || one.since == battle_.opened || !isOnTable(one, sector) ||
                    one.troop.marks.moved)
                    continue;
                bySquare[squareOf(sector.frame, tableOf(world_.club, sector), one.troop.at)].push_back(troop.name);
            }
            for (const auto& [square, names] : bySquare)
                view.notices.push_back(worded(msg("sheet.arrives", contingent.name, square, listOf(names))));
        }
    }

    /// The other side is told only of troops that it has seen, and not their name.
    void announceDepartures(const Sector& sector, SectorView& view) const {
        // An idle table's clock follows the map, and may have passed the hour unseen.
        const Time lately = sector.time.plus(-rules_.clock.watches().ticksPerTurn * rules_.clock.tickMinutes);
        for (const Note& note : battle_.account) {
            if (note.sector != sector.number || note.time < lately || note.what.key != "story.marches-off") continue;
            for (const auto& [name, one] : battle_.troops) {
                const bool own = !side_ || one.troop.side == side_;
                if (one.troop.pawn != note.pawn || one.sector != 0 || (!own && one.mark == 0)) continue;
                view.notices.push_back(worded(own ? msg("sheet.take-off", note.what)
                                                  : msg("sheet.others-leave", world_.almanac.nameOf(one.troop.side))));
                break;
            }
        }
    }

    void announceALull(const Sector& sector, SectorView& view) const {
        if (const auto since = quietSince(world_, rules_, battle_, sector); since && sector.byPlayers)
            view.notices.push_back(worded(msg("sheet.lull", clockText(*since))));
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
    GeneralId seat_;
};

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
        sheets.push_back(CombatSheetWriter(world, map, rules, battle, atTable, seat.side, seat.id).sheet(sector));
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
    const auto ready = asItWouldBeHandedOut(battle, sector);
    return CombatSheetWriter(world, map, rules, ready ? *ready : battle, pawns, side).sheet(sector);
}

SectorView umpiresSheet(const World& world, const Map& map, const Rules& rules, const Battle& battle,
                        const Sector& sector) {
    const auto ready = asItWouldBeHandedOut(battle, sector);
    SectorView view = CombatSheetWriter(world, map, rules, ready ? *ready : battle, battle.pawns, {}).sheet(sector);
    view.number = sector.number;
    return view;
}

void addCombatSheets(const World& world, const Map& map, const Rules& rules, const GeneralId& seat,
                     std::vector<BattleView>& battles) {
    for (const auto& [id, battle] : world.battles) {
        auto sheets = combatSheets(world, map, rules, battle, world.generals.at(seat));
        if (sheets.empty()) continue;
        const auto own = std::ranges::find(battles, id, &BattleView::id);
        const Point his = world.pawns.at(sheets.front().contingents.front().pawn).at();
        BattleView& view =
            own == battles.end() ? battles.emplace_back(BattleView{id, worded(battleName(map, battle, his))}) : *own;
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
