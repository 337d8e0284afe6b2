#include "core/battle/account.h"
#include "core/debrief/chapters.h"

namespace estafette::debrief {
namespace {

class BattleWriter {
public:
    BattleWriter(Manuscript& page, const Action& action) : page_(page), chronicle_(page.chronicle), action_(action) {}

    /// A skirmish has no maps.
    void write(bool illustrated) {
        constexpr Km around = 6;
        page_.section(argument(action_.name));
        page_.say({opening(), plan()});
        if (illustrated && action_.plan && action_.plan->frame) {
            page_.blocks.emplace_back(
                PlanFigure{worded(msg("debrief.plan-caption",
                                      hourAndDay(action_.plan->time.value_or(action_.bouts.front().from)))),
                           *action_.plan});
        }
        std::map<Time, std::vector<Message>> days;
        for (const Bout& bout : action_.bouts)
            std::ranges::move(course(bout), std::back_inserter(days[chronicle_.clock.dawnOf(bout.from)]));
        days.rbegin()->second.push_back(action_.holds  ? msg("debrief.won", page_.nameOf(action_.holds))
                                        : action_.over ? msg("debrief.undecided")
                                                       : msg("debrief.goes-on"));
        for (const auto& [dawn, parts] : days) page_.say(parts);
        if (illustrated) {
            page_.blocks.emplace_back(
                MapFigure{worded(msg("debrief.map-battle", hourAndDay(page_.timeOf(action_.last)))),
                          Box{action_.at, action_.at}.grown(around),
                          action_.last,
                          {},
                          std::max(action_.first, action_.last - 2 * chronicle_.clock.ticksPerTurn)});
        }
        page_.blocks.emplace_back(losses());
        page_.annotate([&](const Annotation& note) { return page_.actionOf(note) == &action_; });
        Register account{worded(msg("debrief.blow-by-blow")), {}, true};
        for (const EntryView& entry : action_.account) account.items.push_back({worded(when(entry.time)), entry.text});
        if (!account.items.empty()) page_.blocks.emplace_back(std::move(account));
    }

private:
    [[nodiscard]] Message opening() const {
        std::vector<Message> armies;
        for (const Side& side : chronicle_.almanac.sides) {
            int men = 0;
            for (const UnitFate& unit : action_.units) men += unit.side == side.id ? unit.men : 0;
            if (men == 0) continue;
            const auto chief = action_.chiefs.find(side.id);
            armies.push_back(msg(armies.empty() ? "debrief.brought" : "debrief.brought-too", side.name,
                                 aboutSoMany(men),
                                 chief == action_.chiefs.end() ? Message{} : msg("debrief.under", chief->second)));
        }
        return msg("debrief.battle-opened", hourAndDay(action_.bouts.front().from), joined("semicolon", armies));
    }

    [[nodiscard]] Message plan() const {
        if (action_.attackers.empty()) return {};
        return action_.attackers.size() > 1 ? msg("debrief.both-attacked")
                                            : msg("debrief.attacked", page_.nameOf(*action_.attackers.begin()));
    }

    [[nodiscard]] std::vector<Message> course(const Bout& bout) const {
        const bool first = &bout == &action_.bouts.front();
        const bool newDay = !first && chronicle_.clock.dawnOf((&bout - 1)->from) != chronicle_.clock.dawnOf(bout.from);
        std::vector<Message> parts{newDay ? msg("debrief.renewed", hourAndDay(bout.from)) : Message{}};
        std::vector<Message> comers;
        std::vector<Message> losses;
        for (const Side& side : chronicle_.almanac.sides) {
            std::vector<std::string> names;
            for (const GeneralId& seat : bout.joined) {
                const Commander* commander = chronicle_.findCommander(seat);
                if (commander && commander->side == side.id) names.push_back(commander->name);
            }
            if (!names.empty() && first) comers.push_back(allOf(names));
            if (!names.empty() && !first) parts.push_back(msg("debrief.came-up", allOf(names), side.name));
            const auto lost = bout.menLost.find(side.id);
            if (lost != bout.menLost.end() && lost->second > 0)
                losses.push_back(
                    msg(losses.empty() ? "debrief.lost" : "debrief.lost-too", side.name, aboutSoMany(lost->second)));
        }
        if (!comers.empty()) parts.push_back(msg("debrief.first-in", joined("against", comers)));
        if (!losses.empty()) {
            parts.push_back(msg(first || newDay ? "debrief.by-then" : "debrief.bout", clockText(bout.from),
                                clockText(bout.to), allOf(losses)));
        }
        std::vector<std::string> broken;
        for (const PawnId& pawn : bout.broken) broken.push_back(nameOf(pawn));
        if (!broken.empty()) parts.push_back(msg("debrief.broke", allOf(broken)));
        return parts;
    }

    [[nodiscard]] const std::string& nameOf(const PawnId& pawn) const {
        const Counter* counter = chronicle_.findCounter(pawn);
        return counter ? counter->name : pawn.text;
    }

    [[nodiscard]] Table losses() const {
        Table table{{}, 2, {}};
        for (const char* key : {"side", "formation", "men", "men-lost", "bp-lost"})
            table.headings.push_back(worded(msg(std::string("column.") + key)));
        for (const Side& side : chronicle_.almanac.sides) {
            std::pair<int, int> unhurt;  // Pawns, and men.
            for (const Counter& counter : chronicle_.counters) {
                UnitFate sum;
                for (const UnitFate& unit : action_.units) {
                    if (unit.pawn != counter.id || unit.side != side.id) continue;
                    sum = {.men = sum.men + unit.men,
                           .menLost = sum.menLost + unit.menLost,
                           .bpLost = sum.bpLost + unit.bpLost};
                }
                if (sum.men > 0 && sum.bpLost == 0) unhurt = {unhurt.first + 1, unhurt.second + sum.men};
                if (sum.bpLost == 0) continue;
                table.rows.push_back({side.name, counter.name, worded(inThousands(sum.men)),
                                      worded(inThousands(sum.menLost)), std::to_string(sum.bpLost)});
            }
            if (unhurt.first == 0) continue;
            table.rows.push_back({side.name, sentences({counted("unhurt", unhurt.first)}),
                                  worded(inThousands(unhurt.second)), "0", "0"});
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
