#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

class Biographer {
public:
    Biographer(Manuscript& page, const Commander& commander)
        : page_(page), chronicle_(page.chronicle), his_(commander) {}

    void write() {
        page_.section(argument(titleOf(his_)));
        std::vector<Message> parts{post(), player()};
        for (const Happening& one : chronicle_.happenings) {
            if (one.general == his_.id)
                parts.push_back(msg("debrief.he-was-taken", one.name, one.place, one.successor, hourAndDay(one.time)));
        }
        parts.insert(parts.end(), {troops(), battles()});
        page_.say(parts);
        if (chronicle_.lastMoment() == 0 || !chronicle_.has(Capability::marches)) return;
        const int moment = mostMistaken();
        parts = letters();
        parts.insert(parts.end(), {staleness(), worstError(moment)});
        page_.say(parts);
        page_.blocks.emplace_back(
            MapFigure{worded(msg("debrief.map-his", his_.nameAt(moment), hourAndDay(page_.timeOf(moment)))),
                      surroundings(moment), moment, his_.id});
    }

private:
    [[nodiscard]] Message post() const {
        const Commander* superior = chronicle_.findCommander(his_.superior);
        return superior ? msg("debrief.served-under", his_.name, page_.nameOf(his_.side), superior->name)
                        : msg("debrief.commanded-for", his_.name, page_.nameOf(his_.side));
    }

    [[nodiscard]] Message player() const {
        const auto automated = [](const Commander& one) { return one.automated > 0; };
        if (his_.automated == 0 || std::ranges::all_of(chronicle_.commanders, automated)) return {};
        return msg(his_.automated > chronicle_.lastMoment() ? "debrief.automated" : "debrief.partly-automated");
    }

    [[nodiscard]] int bpAt(int moment) const {
        int bp = 0;
        for (const Counter& counter : chronicle_.counters) {
            const Posture* posture = counter.at(moment);
            bp += posture && posture->seat == his_.id ? posture->bp : 0;
        }
        return bp;
    }

    [[nodiscard]] Message troops() const {
        const int last = chronicle_.lastMoment();
        int first = 0;
        while (first <= last && bpAt(first) == 0) ++first;
        if (first > last) return {};
        const auto whereAt = [&](int moment) { return page_.placeOf(inForce(his_.halts, moment)->at); };
        const Message start = msg(first == 0 ? "debrief.he-began" : "debrief.he-came", whereAt(first), bpAt(first),
                                  hourAndDay(page_.timeOf(first)));
        return first == last ? msg("debrief.sentence", start)
                             : msg("debrief.he-ended", start, whereAt(last), bpAt(last));
    }

    [[nodiscard]] Message battles() const {
        std::vector<Message> names;
        int lesser = 0;
        for (const Action& action : chronicle_.actions) {
            const auto hasHim = [&](const Bout& bout) { return std::ranges::count(bout.joined, his_.id) > 0; };
            if (std::ranges::any_of(action.bouts, hasHim))
                page_.isGreat(action) ? names.push_back(msg("debrief.the", action.name)) : void(++lesser);
        }
        if (lesser > 0) names.push_back(counted("lesser", lesser));
        return names.empty() ? Message{} : msg("debrief.fought-in", allOf(names));
    }

    [[nodiscard]] std::vector<Message> letters() const {
        const auto lost = std::ranges::count_if(chronicle_.post, [&](const DispatchRecord& record) {
            return record.dispatch.from == his_.id && record.isLost() && !record.riding && !record.forged;
        });
        return {msg("debrief.he-sent", spelt(his_.issued), spelt(his_.received)),
                lost > 0 ? counted("his-lost", lost) : Message{},
                his_.captured > 0 ? counted("he-captured", his_.captured) : Message{}};
    }

    [[nodiscard]] Message staleness() const {
        double hours = 0;
        int moments = 0;
        for (int moment = 0; moment <= chronicle_.lastMoment(); ++moment) {
            if (chronicle_.moments[moment].night) continue;
            hours += stalenessOf(chronicle_, his_, moment);
            ++moments;
        }
        return hours > 0 ? msg("debrief.his-staleness",
                               spanOf(static_cast<int>(std::lround(hours / moments * minutesPerHour))))
                         : Message{};
    }

    /// What mattered to him: the enemy, and his own side's troops within a day's march.
    [[nodiscard]] std::vector<Belief> concerns(int moment) const {
        constexpr Km horizon = 30;
        const Point at = inForce(his_.halts, moment)->at;
        std::vector<Belief> beliefs = beliefsOf(chronicle_, his_, moment);
        std::erase_if(beliefs, [&](const Belief& one) {
            return (his_.superior && distance(one.at, at) > horizon) ||
                   one.seen < page_.timeOf(moment).plus(-minutesPerDay / 2);
        });
        return beliefs;
    }

    [[nodiscard]] static Km errorOf(const Belief& belief) {
        return distance(belief.at, belief.truth.value_or(belief.at));
    }

    [[nodiscard]] int mostMistaken() const {
        std::pair<Km, int> worst{0, chronicle_.lastMoment()};
        for (int moment = 0; moment <= chronicle_.lastMoment(); ++moment) {
            if (chronicle_.moments[moment].night || (his_.superior && bpAt(moment) == 0)) continue;
            Km sum = 0;
            for (const Belief& belief : concerns(moment)) sum += errorOf(belief) * (belief.mark->enemy ? 3 : 1);
            if (sum > worst.first) worst = {sum, moment};
        }
        return worst.second;
    }

    [[nodiscard]] Message worstError(int moment) const {
        constexpr Km worthTelling = 4;
        const auto beliefs = concerns(moment);
        const auto worst = std::ranges::max_element(
            beliefs, {}, [](const Belief& one) { return errorOf(one) * (one.mark->enemy ? 3 : 1); });
        if (worst == beliefs.end() || errorOf(*worst) < worthTelling || !worst->truth || !worst->mark->counter ||
            chronicle_.counters[*worst->mark->counter].at(moment)->hearsay)
            return {};
        return msg(worst->mark->enemy ? "debrief.wrong-enemy" : "debrief.wrong-friend",
                   hourAndDay(page_.timeOf(moment)), chronicle_.counters[*worst->mark->counter].name,
                   page_.placeOf(worst->at), std::lround(errorOf(*worst)), page_.placeOf(*worst->truth),
                   his_.nameAt(moment));
    }

    [[nodiscard]] Box surroundings(int moment) const {
        Box box = boxOf({inForce(his_.halts, moment)->at});
        for (const Belief& belief : concerns(moment)) {
            box.include(belief.at);
            box.include(belief.truth.value_or(belief.at));
        }
        return box;
    }

    Manuscript& page_;
    const Chronicle& chronicle_;
    const Commander& his_;
};

}  // namespace

void writeGenerals(Manuscript& page) {
    page.chapter(msg("debrief.generals"), page.chronicle.lastMoment() > 0 && page.chronicle.has(Capability::marches));
    if (page.chronicle.lastMoment() > 0 && page.chronicle.has(Capability::marches)) page.say({msg("debrief.key")});
    for (const Commander& commander : page.chronicle.commanders) Biographer(page, commander).write();
}

}  // namespace estafette::debrief
