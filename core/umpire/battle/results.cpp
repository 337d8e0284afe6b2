
#include "core/seat/planning/orders.h"
#include "core/umpire/battle/account.h"

#include "core/umpire/battle/ending.h"
#include "core/umpire/battle/giver.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/own_rules.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/battle/tactical_system.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

class ResultForm {
public:
    ResultForm(Play& play, const GeneralId& seat, const Field& command)
        : play_(play), command_(command), giver_(surroundingsOf(play), seat, command), before_(giver_.battle()),
          draft_(before_), sectors_(seat ? SectorNumbers{giver_.sector().number} : sectorsIn(before_, command)) {}

    /// The clock stays where it is.
    void bookLosses() {
        if (giver_.seat) giver_.admit(play_, giver_.sector());
        if (giver_.seat && systemOf(giver_.sector().method).isAssisted()) refuse("players.losses-booked");
        readLosses();
        checkTotals();
        const auto positions = readPositions(play_, draft_, sectors_, command_);
        record(play_, draft_);
        bookFatigue();
        place(positions);
        reportLosses(play_, before_);
        if (std::ranges::none_of(before_.sectors, &Sector::isMidTurn)) handBack(play_, before_.id, sectors_);
    }

    void enter() {
        readLosses();
        checkTotals();
        const auto positions = readPositions(play_, draft_, sectors_, command_);
        const auto holds = command_.find("holds");
        const SideId holder = holds ? sideIn(before_, *holds) : SideId{};
        const bool drawn = command_.flagOr("draw");
        if (drawn && holder) refuse("result.draw-or-holds");
        const bool ends = holder || drawn;
        if (const auto ended = command_.find("ended"); ended && (!ends || ended->time() != play_.now()))
            refuse(ends ? "put-right.not-yet" : "put-right.not-ended", when(play_.now(), play_.now()));
        Time to = modeOf(play_.rules).foughtTo(play_, before_.findSector(*sectors_.begin())->time, ends);
        if (ends) to = std::min(to, hourPlayedTo().value_or(to));
        for (const int number : sectors_) playClockTo(play_.rules, draft_, draft_.sector(number), to);
        const Message name = sectors_.size() == 1 ? sectorName(play_.map, draft_, draft_.sector(*sectors_.begin()))
                                                  : battleName(play_.map, draft_);
        if (holder) noteConcessions(holder, to);
        draft_.account.push_back({to, *sectors_.begin(), {}, msg("story.entered", name)});
        record(play_, draft_, {ends ? Message{} : msg("log.fought", name, when(to, play_.now()))});
        bookFatigue();
        tire(play_, before_);
        place(positions);
        if (ends)
            return giveField(play_, before_,
                             {.sectors = sectors_,
                              .holds = holder,
                              .pursuit = command_.flagOr("pursuit", true),
                              .fromATable = true});
        reportLosses(play_, before_);
        handBack(play_, before_.id, sectors_);
        modeOf(play_.rules).leaveOpen(play_, before_.id);
    }

private:
    void noteConcessions(const SideId& holder, Time hour) {
        const World& world = play_.world();
        for (const Objection& objection : before_.objections) {
            const SideId& side = world.generals.at(objection.seat).side;
            if (objection.concedes && sectors_.contains(objection.sector) && !world.almanac.areFriends(side, holder))
                draft_.account.push_back(
                    {hour, objection.sector, {}, msg("story.concedes", world.almanac.nameOf(side))});
        }
    }

    /// Known only if the players have entered all of the fighting as it went.
    [[nodiscard]] std::optional<Time> hourPlayedTo() const {
        std::optional<Time> hour;
        for (const int number : sectors_) {
            const Sector& sector = *before_.findSector(number);
            if (!sector.byPlayers || !told_.empty()) return std::nullopt;
            hour = std::max(hour, std::optional(play_.rules.clock.after(sector.time, sector.isMidTurn() ? 1 : 0)));
        }
        return hour;
    }
    [[nodiscard]] std::vector<Field> entries(const char* key) const {
        const auto table = command_.find(key);
        return table ? table->members() : std::vector<Field>{};
    }
    Troop& troop(const Field& entry) {
        const Combatant& unit = giver_.seat ? giver_.own(entry.name()) : combatantNamed(draft_, sectors_, entry.name());
        if (!sectors_.contains(unit.sector)) refuse("sector.elsewhere", unit.troop.name);
        return draft_.troops.at(unit.troop.name).troop;
    }
    [[nodiscard]] const Unit& unitOf(const Troop& one) const {
        return *std::ranges::find(play_.pawn(one.pawn).units, one.name, &Unit::key);
    }

    void setBp(Troop& one, int bp) {
        if (!told_.insert(one.name).second) refuse("result.twice", one.name);
        if (bp > one.fullBp) refuse("battle.too-strong", one.name, bp, one.fullBp);
        if (bp > one.bp && one.hungry) refuse("supply.cannot-rebuild", one.name);
        one.lose(std::max(0, one.bp - bp), play_.rules.charts.losses.menOtherwise);
        one.bp = bp;
    }

    void loseStands(Troop& one, int lost) {
        const Wear wear = wearOf(play_.rules, unitOf(one), one, lost);
        const Troop was = one;
        setBp(one, wear.bp);
        if (!play_.rules.table) return;
        std::tie(one.menLost, one.stragglers, one.bpLost) =
            std::tuple(was.menLost, was.stragglers, one.bpLost - wear.tired);
        one.bleed(1.0 * wear.casualties / one.fullMen());
        one.scatter(one.bp == 0 ? 1 : 1.0 * wear.stragglers / one.fullMen());
        fatigue_[one.name] = wear.tired;
    }

    void readLosses() {
        for (const Field& entry : entries("bp")) {
            Troop& one = troop(entry);
            const int bp = entry.whole(0, mostBp);
            bpLost_[one.side] += one.bp - bp;
            setBp(one, bp);
        }
        for (const Field& entry : entries("lost")) {
            Troop& one = troop(entry);
            const int lost = entry.whole(0, d100);
            if (lost > one.bp) refuse("result.too-many-bp", one.name, lost, one.bp);
            bpLost_[one.side] += lost;
            setBp(one, one.bp - lost);
        }
        for (const Field& entry : entries("stands")) {
            Troop& one = troop(entry);
            const int stands = standsLeftOf(play_.rules, unitOf(one), one);
            const int lost = entry.whole(0, d100);
            if (lost > stands) refuse("result.too-many-stands", one.name, lost, stands);
            standsLost_[one.side] += lost;
            loseStands(one, lost);
        }
        for (const Field& entry : entries("ammunition")) {
            Troop& one = troop(entry);
            one.ammunition = entry.whole(0, d100);
            if (giver_.seat && one.ammunition > before_.troops.at(one.name).troop.ammunition)
                refuse("players.no-more-shots", one.name);
            if (one.ammunition > one.boxes) refuse("supply.too-many-boxes", one.name, one.ammunition, one.boxes);
        }
        for (const Field& entry : entries("fatigue")) {
            Troop& one = troop(entry);
            const int tired = entry.whole(0, mostBp);
            const int lost = one.bp == 0 ? 0 : std::max(0, before_.troops.at(one.name).troop.bp - one.bp);
            if (tired > lost) refuse("result.too-tired", one.name, tired, lost);
            const int bp = one.bp;
            const Troop& was = before_.troops.at(one.name).troop;
            if (tired == 0) continue;
            std::tie(one.bp, one.bpLost, one.menLost, one.stragglers) =
                std::tuple(was.bp, was.bpLost, was.menLost, was.stragglers);
            one.lose(lost - tired, play_.rules.charts.losses.menOtherwise);
            one.bp = bp;
            fatigue_[one.name] = tired;
        }
    }

    /// Each side's own count must agree with its units' lines.
    void checkTotals() {
        for (const auto& [key, counted] : {std::pair("total_bp", &bpLost_), {"total_stands", &standsLost_}}) {
            for (const Field& entry : entries(key)) {
                const Node name(entry.name());
                const SideId side = sideIn(before_, Field(name, key));
                const int total = entry.whole(-std::numeric_limits<int>::max(), std::numeric_limits<int>::max());
                if (total == (*counted)[side]) continue;
                refuse(counted == &bpLost_ ? "result.bp-total" : "result.stands-total",
                       play_.world().almanac.nameOf(side), (*counted)[side], total);
            }
        }
    }

    void bookFatigue() {
        for (const PawnId& id : draft_.pawns) {
            std::vector<Unit> units = play_.pawn(id).units;
            int all = 0;
            for (Unit& unit : units) {
                const int tired = fatigue_[unit.key()];
                unit.lastingBp += tired;
                unit.fatigue += tired;
                all += tired;
            }
            if (all > 0) play_.emit(UnitsChanged{id, std::move(units), {}});
        }
    }

    void place(const std::map<PawnId, Point>& positions) {
        for (const auto& [id, at] : positions) {
            const Pawn& pawn = play_.pawn(id);
            replaceSteps(play_, pawn, {});
            play_.emit(PawnPlaced{id, at, msg("battle.placed", pawn.name, play_.map.describe(at))});
        }
    }

    Play& play_;
    const Field& command_;
    const Giver giver_;
    const Battle before_;
    Battle draft_;
    SectorNumbers sectors_;
    std::set<std::string> told_;
    std::map<SideId, int> bpLost_;
    std::map<SideId, int> standsLost_;
    std::map<std::string, int> fatigue_;
};

void enterResult(Play& play, const Field& command) {
    ResultForm(play, {}, command).enter();
}

void enterLosses(Play& play, const GeneralId& seat, const Field& command) {
    ResultForm(play, seat, command).bookLosses();
}

FieldSpecs lossFields(FieldSpecs more) {
    more.insert(more.begin(), {field::table("bp").optional().notForSeats(), field::table("lost").optional(),
                               field::table("stands").optional(), field::table("ammunition").optional(),
                               field::table("fatigue").optional(), field::table("total_bp").optional().notForSeats(),
                               field::table("total_stands").optional().notForSeats(),
                               field::table("positions").optional().notForSeats()});
    more.push_back(field::flag("preview").undrawn().notForSeats());
    return sectorFields(std::move(more));
}

const Declared<CommandSpec> lossesCommand(
    {.verb = "losses",
     .topic = Topic::table,
     .rank = 81,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = lossFields({}),
     .handler = enterLosses,
     .about = "As `result`, but the table's clock stays where it is. A seat gives his own units', under other rules"});

const Declared<CommandSpec> resultCommand(
    {.verb = "result",
     .topic = Topic::battle,
     .rank = 55,
     .by = byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = lossFields({field::name("holds").optional(), field::flag("draw"), field::flag("pursuit", true),
                           field::time("ended").optional().undrawn()}),
     .handler = enterResult,
     .about =
         "By unit: `bp` (afterwards), `lost` (BP) or `stands` (lost), `ammunition` (left), `fatigue` (BP lost that "
         "come back at "
         "dawn). By side: `total_bp` and `total_stands` (lost), which must agree. `holds` (a side) or `draw` ends "
         "it; without either it counts as fought to the end of the TO. On [club "
         "night](club-night.md#two-battles-in-one-evening) the umpire may say that it `ended` at an hour that the map "
         "has passed. `preview` changes nothing, and answers with "
         "`consequences`, a list of sentences"});

}  // namespace
}  // namespace estafette
