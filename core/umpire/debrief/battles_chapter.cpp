#include "core/umpire/battle/account.h"
#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

class BattleWriter {
public:
    BattleWriter(Manuscript& page, const Action& action) : page_(page), chronicle_(page.chronicle), action_(action) {}

    /// A skirmish has no maps.
    void write(bool illustrated) {
        constexpr Km around = 6;
        page_.section(argument(action_.name));
        page_.say(opening());
        if (illustrated && action_.plan && action_.plan->frame) {
            page_.blocks.emplace_back(
                PlanFigure{worded(msg("debrief.plan-caption",
                                      hourAndDay(action_.plan->time.value_or(action_.bouts.front().from)))),
                           *action_.plan});
        }
        std::map<Time, std::vector<Message>> days;
        for (const Bout& bout : action_.bouts)
            std::ranges::move(course(bout), std::back_inserter(days[chronicle_.clock.dawnOf(bout.from)]));
        for (const SideId& side : action_.withdrew) {
            if (action_.over && !action_.holds)
                days.rbegin()->second.push_back(msg("debrief.withdrew", page_.nameOf(side)));
        }
        std::ranges::copy(action_.sectors, std::back_inserter(days.rbegin()->second));
        days.rbegin()->second.push_back(action_.holds  ? msg("debrief.won", chronicle_.victorOf(action_))
                                        : action_.over ? msg("debrief.undecided")
                                                       : msg("debrief.goes-on"));
        std::ranges::copy(action_.pursuits, std::back_inserter(days.rbegin()->second));
        for (const auto& [dawn, parts] : days) page_.say(parts);
        if (illustrated) {
            page_.blocks.emplace_back(
                MapFigure{worded(msg("debrief.map-battle", hourAndDay(page_.timeOf(action_.last)))),
                          Box{action_.at, action_.at}.grown(around),
                          action_.last,
                          {},
                          std::max(action_.first, action_.last - 2 * chronicle_.clock.watches().ticksPerTurn)});
        }
        page_.blocks.emplace_back(losses());
        page_.annotate([&](const Annotation& note) { return page_.actionOf(note) == &action_; });
        Register account{worded(msg("debrief.blow-by-blow")), {}, true};
        for (const EntryView& entry : action_.account) account.items.push_back({worded(when(entry.time)), entry.text});
        if (!account.items.empty()) page_.blocks.emplace_back(std::move(account));
    }

private:
    [[nodiscard]] std::vector<Message> opening() const {
        std::vector<Message> parts{msg("debrief.battle-opened", hourAndDay(action_.bouts.front().from))};
        for (const Side& side : chronicle_.almanac.sides) {
            int men = 0;
            int attacking = 0;
            for (const UnitFate& unit : action_.units) {
                men += unit.side == side.id ? unit.men : 0;
                attacking += unit.side == side.id && action_.attackers.contains(unit.pawn) ? unit.men : 0;
            }
            if (men == 0) continue;
            const auto chief = action_.chiefs.find(side.id);
            parts.push_back(
                msg("debrief.brought", side.name, inThousands(men),
                    chief == action_.chiefs.end() ? Message{} : msg("debrief.under", chief->second.second)));
            if (attacking > 0) parts.push_back(msg("debrief.attacked", side.name, inThousands(attacking)));
        }
        return parts;
    }

    [[nodiscard]] std::vector<Message> course(const Bout& bout) const {
        const bool first = &bout == &action_.bouts.front();
        const bool newDay = !first && chronicle_.clock.dawnOf((&bout - 1)->from) != chronicle_.clock.dawnOf(bout.from);
        std::vector<Message> parts{newDay ? msg("debrief.renewed", hourAndDay(bout.from)) : Message{}};
        for (const Side& side : chronicle_.almanac.sides) {
            std::vector<std::string> names;
            for (const GeneralId& seat : bout.joined) {
                const Commander* commander = chronicle_.findCommander(seat);
                if (commander && commander->side == side.id)
                    names.push_back(commander->nameAt(chronicle_.momentAt(bout.from)));
            }
            if (!names.empty())
                parts.push_back(
                    msg(first ? "debrief.first-in" : "debrief.came-up", allOf(names), side.name, clockText(bout.to)));
        }
        if (const Message cost = page_.costTo(bout.menLost); cost != Message{})
            parts.push_back(msg(bout.from == bout.to ? "debrief.bout-at" : "debrief.bout", clockText(bout.from),
                                when(bout.to, bout.from), cost));
        std::vector<std::string> broken;
        std::vector<std::string> taken;
        for (const PawnId& pawn : bout.broken)
            (action_.surrendered.contains(pawn) ? taken : broken).push_back(chronicle_.nameOf(pawn));
        if (!broken.empty()) parts.push_back(msg("debrief.broke", allOf(broken)));
        if (!taken.empty()) parts.push_back(msg("debrief.surrendered", allOf(taken)));
        return parts;
    }

    [[nodiscard]] Table losses() const {
        Table table{{}, 2, {}};
        for (const char* key : {"side", "formation", "men", "men-lost", "prisoners", "bp-lost"})
            table.headings.push_back(worded(msg(std::string("column.") + key)));
        const auto add = [](UnitFate& sum, const UnitFate& more) {
            sum.men += more.men;
            sum.menLost += more.menLost;
            sum.bpLost += more.bpLost;
            sum.prisoners += more.prisoners;
        };
        for (const Side& side : chronicle_.almanac.sides) {
            const auto row = [&](const std::string& name, const UnitFate& sum) {
                table.rows.push_back({side.name, name, worded(inThousands(sum.men)), worded(inThousands(sum.menLost)),
                                      worded(inThousands(sum.prisoners)), std::to_string(sum.bpLost)});
            };
            std::map<std::pair<std::string, PawnId>, UnitFate> pawns;
            for (const UnitFate& unit : action_.units) {
                if (unit.side == side.id) add(pawns[{unit.formation, unit.pawn}], unit);
            }
            UnitFate all;
            UnitFate unhurt;
            int spared = 0;
            for (const auto& [pawn, sum] : pawns) {
                add(all, sum);
                if (sum.menLost != 0 || sum.bpLost != 0) {
                    row(pawn.first, sum);
                } else {
                    add(unhurt, sum);
                    ++spared;
                }
            }
            if (spared > 0) row(sentences({counted("unhurt", spared)}), unhurt);
            if (!pawns.empty()) row(worded(msg("debrief.in-all")), all);
        }
        return table;
    }

    Manuscript& page_;
    const Chronicle& chronicle_;
    const Action& action_;
};

}  // namespace

void writeBattles(Manuscript& page) {
    const auto& actions = page.chronicle.actions;
    if (actions.empty()) return;
    page.chapter(counted("battles", actions.size()));
    for (const Action& action : actions) BattleWriter(page, action).write(page.isGreat(action));
}

}  // namespace estafette::debrief
