#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

/// From one dawn to the next.
class DayWriter {
public:
    DayWriter(Manuscript& page, int first, int last)
        : page_(page), chronicle_(page.chronicle), first_(first), last_(last), dawn_(page.timeOf(first)) {}

    void write(int number) {
        page_.section(msg("debrief.day", number, dateOf(dawn_)));
        page_.say({weather()});
        for (const Side& side : chronicle_.almanac.sides) {
            if (!chronicle_.shows(side.id)) continue;
            std::vector<Message> parts = directives(side);
            std::ranges::move(marches(side), std::back_inserter(parts));
            page_.say(parts);
        }
        std::vector<Message> parts{firstSighting()};
        std::ranges::move(battles(), std::back_inserter(parts));
        page_.say(parts);
        parts = happenings();
        parts.push_back(couriers());
        page_.say(parts);
        const int evening = nightfall();
        page_.blocks.emplace_back(MapFigure{worded(msg("debrief.map-day", hourAndDay(page_.timeOf(evening)))),
                                            chronicle_.theatre(first_, evening),
                                            evening,
                                            {},
                                            first_});
        page_.annotate([&](const Annotation& note) {
            const bool beyond = last_ == chronicle_.lastMoment() && note.time >= page_.timeOf(last_);
            return !page_.actionOf(note) && note.time && (beyond || isToday(std::max(*note.time, page_.timeOf(0))));
        });
    }

private:
    [[nodiscard]] bool isToday(Time time) const { return time >= dawn_ && time < page_.timeOf(last_); }

    [[nodiscard]] int nightfall() const {
        int moment = first_ + 1;
        while (moment < last_ && !chronicle_.moments[moment].night) ++moment;
        return moment;
    }

    [[nodiscard]] Message weather() const {
        std::vector<Message> changes;
        for (int moment = first_ + 1; moment < nightfall(); ++moment) {
            const Moment& now = chronicle_.moments[moment];
            if (now.sky != chronicle_.moments[moment - 1].sky)
                changes.push_back(msg("debrief.sky-from", now.sky, clockText(now.time)));
        }
        const std::string& sky = chronicle_.moments[first_].sky;
        const Message where = chronicle_.almanac.weather.size() > 1 ? msg("debrief.sky-where") : Message{};
        return changes.empty() ? msg("debrief.sky-all-day", sky, where)
                               : msg("debrief.sky-changes", sky, where, joined("semicolon", changes));
    }

    /// The first that each commander-in-chief wrote to each subordinate today, unless it only repeats the last.
    [[nodiscard]] std::vector<Message> directives(const Side& side) const {
        std::vector<Message> parts;
        for (const Commander& chief : chronicle_.commanders) {
            if (chief.side != side.id || chief.superior) continue;
            std::map<GeneralId, std::string> standing;
            std::map<std::string, std::map<std::string, std::vector<std::string>>> byAuthor;  // And then by goal.
            std::set<GeneralId> told;
            for (const DispatchRecord& record : chronicle_.post) {
                const Dispatch& dispatch = record.dispatch;
                if (dispatch.from != chief.id || !dispatch.directive || !dispatch.directive->goal) continue;
                const std::string& goal = page_.placeOf(dispatch.directive->goal->at);
                if (dispatch.written < dawn_) standing[dispatch.to] = goal;
                if (isToday(dispatch.written) && standing[dispatch.to] != goal && told.insert(dispatch.to).second)
                    byAuthor[dispatch.fromName][goal].push_back(dispatch.toName);
            }
            for (const auto& [author, byGoal] : byAuthor) {
                std::vector<Message> items;
                items.reserve(byGoal.size());
                for (const auto& [goal, names] : byGoal)
                    items.push_back(msg("debrief.directed-on", allOf(names), goal));
                parts.push_back(msg("debrief.directed", author, allOf(items)));
            }
        }
        return parts;
    }

    [[nodiscard]] std::vector<Message> marches(const Side& side) const {
        const std::pair<const PawnId, DayMarch>* furthest = nullptr;
        int count = 0;
        if (const auto today = chronicle_.marches.find(chronicle_.clock.dawnOf(dawn_));
            today != chronicle_.marches.end()) {
            for (const auto& march : today->second) {
                if (chronicle_.findCounter(march.first)->side != side.id) continue;
                if (++count == 1 || march.second.km > furthest->second.km) furthest = &march;
            }
        }
        if (!furthest) return {msg("debrief.nobody-marched", side.name)};
        const DayMarch& far = furthest->second;
        return {counted("marched", count, side.name, chronicle_.nameOf(furthest->first), std::round(far.km * 10) / 10,
                        page_.placeOf(far.from), page_.placeOf(far.to)),
                headquarters(side)};
    }

    [[nodiscard]] Message headquarters(const Side& side) const {
        const int evening = nightfall();
        std::map<std::string, std::vector<std::string>> byPlace;
        for (const Commander& commander : chronicle_.commanders) {
            if (commander.side == side.id)
                byPlace[page_.placeOf(inForce(commander.halts, evening)->at)].push_back(commander.nameAt(evening));
        }
        std::vector<Message> each;
        each.reserve(byPlace.size());
        for (const auto& [place, names] : byPlace) each.push_back(msg("debrief.found-at", allOf(names), place));
        return each.empty() ? Message{} : msg("debrief.day-ended", clockText(page_.timeOf(evening)), allOf(each));
    }

    /// Of the whole campaign, if it fell today.
    [[nodiscard]] Message firstSighting() const {
        const Commander* seer = nullptr;
        const Guess* first = nullptr;
        for (const Commander& commander : chronicle_.commanders) {
            for (const Mark& mark : commander.marks) {
                if (!mark.enemy || (first && first->moment <= mark.guesses.front().moment)) continue;
                first = &mark.guesses.front();
                seer = &commander;
            }
        }
        if (!first || !first->at || !isToday(page_.timeOf(first->moment))) return {};
        return msg(first->moment == 0 ? "debrief.in-sight" : "debrief.first-sighting", seer->nameAt(first->moment),
                   page_.placeOf(*first->at), clockText(page_.timeOf(first->moment)));
    }

    [[nodiscard]] std::vector<Message> battles() const {
        std::vector<Message> parts;
        std::vector<Message> lesser;
        for (const Action& action : chronicle_.actions) {
            std::vector<const Bout*> today;
            std::map<SideId, int> men;
            for (const Bout& bout : action.bouts) {
                if (!isToday(bout.from)) continue;
                today.push_back(&bout);
                for (const auto& [side, lost] : bout.menLost) men[side] += lost;
            }
            if (!today.empty() && !page_.isGreat(action)) lesser.push_back(msg("debrief.the", action.name));
            if (today.empty() || !page_.isGreat(action)) continue;
            const Message cost = page_.costTo(men);
            const Message ending = today.back() != &action.bouts.back() || !action.over ? msg("debrief.end-open")
                                   : action.holds ? msg("debrief.end-won", chronicle_.victorOf(action))
                                                  : msg("debrief.end-undecided");
            if (today.front()->from == today.back()->to) {
                lesser.push_back(msg("debrief.the", action.name));
                continue;
            }
            parts.push_back(
                msg(today.front() == &action.bouts.front() ? "debrief.battle-began" : "debrief.battle-resumed",
                    action.name, clockText(today.front()->from), when(today.back()->to, today.front()->from),
                    cost == Message{} ? cost : msg("debrief.at-a-cost", cost), ending));
        }
        if (!lesser.empty()) parts.push_back(msg("debrief.lesser-fights", allOf(lesser)));
        return parts;
    }

    [[nodiscard]] std::vector<Message> happenings() const {
        std::map<std::string, SideId> taken;
        std::map<std::string, SideId> takenLast;
        std::map<std::pair<SideId, std::string>, std::pair<int, int>> left;  // Pawns, and BP.
        std::vector<Message> parts;
        std::map<SideId, std::vector<std::string>> destroyed;
        for (const Happening& one : chronicle_.happenings) {
            const int moment = std::clamp(one.moment, 0, chronicle_.lastMoment() - 1);
            if (moment < first_ || moment >= last_) continue;
            if (one.kind == Hap::placeTaken) {
                taken.try_emplace(one.place, one.side);
                takenLast[one.place] = one.side;
            }
            if (one.kind == Hap::destroyed) destroyed[one.side].push_back(one.name);
            if (one.kind == Hap::generalTaken)
                parts.push_back(msg("debrief.general-taken", one.name, one.place, one.successor));
            if (one.kind != Hap::leftTheMap) continue;
            ++left[{one.side, one.place}].first;
            left[{one.side, one.place}].second += one.bp;
        }
        for (const auto& [side, names] : destroyed)
            parts.push_back(msg("debrief.destroyed", page_.nameOf(side), allOf(names)));
        for (const auto& [exit, gone] : left)
            parts.push_back(counted("left-by", gone.first, page_.nameOf(exit.first), gone.second, exit.second));
        std::erase_if(takenLast, [&](const auto& entry) { return taken.at(entry.first) == entry.second; });
        addTakings(parts, "debrief.took", taken);
        addTakings(parts, "debrief.took-later", takenLast);
        return parts;
    }

    void addTakings(std::vector<Message>& parts, const char* key, const std::map<std::string, SideId>& taken) const {
        for (const Side& side : chronicle_.almanac.sides) {
            std::vector<std::string> places;
            for (const auto& [place, holder] : taken) {
                if (holder == side.id) places.push_back(place);
            }
            if (!places.empty()) parts.push_back(msg(key, side.name, allOf(places)));
        }
    }

    [[nodiscard]] Message couriers() const {
        std::map<std::string, int> mishaps;
        int rode = 0;
        for (const DispatchRecord& record : chronicle_.post) {
            if (!record.ride || record.forged ||
                !(isToday(record.left) || (last_ == chronicle_.lastMoment() && record.left >= dawn_)))
                continue;
            ++rode;
            const Fate fate = record.ride->fate == Fate::detour ? Fate::late : record.ride->fate;
            if (record.riding || record.altered || fate != Fate::onTime)
                ++mishaps[record.riding ? "riding" : record.altered ? "ruled-on" : estafette::nameOf(fate)];
        }
        std::vector<Message> each;
        each.reserve(mishaps.size());
        for (const auto& [what, count] : mishaps) each.push_back(counted("were-" + what, count));
        if (rode == 0) return {};
        return each.empty() ? counted("all-on-time", rode) : counted("couriers-rode", rode, allOf(each));
    }

    Manuscript& page_;
    const Chronicle& chronicle_;
    int first_;
    int last_;
    Time dawn_;
};

}  // namespace

void writeDays(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    if (!chronicle.has(Capability::marches) || chronicle.lastMoment() == 0) return;
    page.chapter(msg("debrief.day-by-day"));
    for (int first = 0, number = 1; first < chronicle.lastMoment(); ++number) {
        const int last = chronicle.momentAt(chronicle.clock.dawnOf(page.timeOf(first)).plus(minutesPerDay));
        DayWriter(page, first, last).write(number);
        first = last;
    }
}

}  // namespace estafette::debrief
