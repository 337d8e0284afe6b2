#include "core/debrief/chapters.h"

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
        return changes.empty() ? msg("debrief.sky-all-day", sky)
                               : msg("debrief.sky-changes", sky, joined("semicolon", changes));
    }

    /// The first that each commander-in-chief wrote to each subordinate today, unless it only repeats the last.
    [[nodiscard]] std::vector<Message> directives(const Side& side) const {
        std::vector<Message> parts;
        for (const Commander& chief : chronicle_.commanders) {
            if (chief.side != side.id || chief.superior) continue;
            std::map<GeneralId, std::string> standing;
            std::map<std::string, std::vector<std::string>> byGoal;
            std::set<GeneralId> told;
            for (const Missive& missive : chronicle_.post) {
                const Paper& paper = missive.paper;
                if (paper.from != chief.id || !paper.directive || !paper.directive->goal) continue;
                const std::string& goal = page_.placeOf(paper.directive->goal->at);
                if (paper.written < dawn_) standing[paper.to] = goal;
                if (isToday(paper.written) && standing[paper.to] != goal && told.insert(paper.to).second)
                    byGoal[goal].push_back(paper.toName);
            }
            std::vector<Message> items;
            items.reserve(byGoal.size());
            for (const auto& [goal, names] : byGoal) items.push_back(msg("debrief.directed-on", allOf(names), goal));
            if (!items.empty()) parts.push_back(msg("debrief.directed", chief.name, allOf(items)));
        }
        return parts;
    }

    struct March {
        const Commander* commander = nullptr;
        Point from;
        Point to;
        int bp = 0;
    };

    /// Of the middle of his troops, weighed by their strength.
    [[nodiscard]] March marchOf(const Commander& commander) const {
        March march{&commander};
        for (const Counter& counter : chronicle_.counters) {
            const Posture* start = nullptr;
            const Posture* end = nullptr;
            for (int moment = first_; moment <= last_ && counter.side == commander.side; ++moment) {
                const Posture* posture = counter.at(moment);
                if (posture && posture->seat == commander.id) end = posture;
                if (!start) start = end;
            }
            if (!start) continue;
            march = {&commander, march.from + start->column.front() * start->bp,
                     march.to + end->column.front() * start->bp, march.bp + start->bp};
        }
        const double share = 1.0 / std::max(1, march.bp);
        return {&commander, march.from * share, march.to * share, march.bp};
    }

    [[nodiscard]] std::vector<Message> marches(const Side& side) const {
        constexpr Km worthTelling = 5;
        constexpr std::size_t mostTold = 5;
        std::vector<March> moved;
        int stayed = 0;
        for (const Commander& commander : chronicle_.commanders) {
            const March march = commander.side == side.id ? marchOf(commander) : March{};
            if (march.bp == 0) continue;
            const bool went = distance(march.from, march.to) >= worthTelling;
            stayed += went ? 0 : 1;
            if (went) moved.push_back(march);
        }
        if (moved.empty()) return {stayed > 0 ? msg("debrief.nobody-moved", side.name) : Message{}};
        std::ranges::stable_sort(moved, std::greater<>(), [](const March& one) { return distance(one.from, one.to); });
        const March& far = moved.front();
        std::vector<Message> parts{msg(moved.size() == 1 ? "debrief.marched" : "debrief.went-furthest",
                                       commandOf(*far.commander), std::lround(distance(far.from, far.to)),
                                       page_.placeOf(far.from), page_.placeOf(far.to), side.name)};
        std::map<std::string, std::vector<std::string>> byPlace;
        for (std::size_t i = 1; i < std::min(mostTold, moved.size()); ++i)
            byPlace[page_.placeOf(moved[i].to)].push_back(moved[i].commander->name);
        std::vector<Message> others;
        others.reserve(byPlace.size());
        for (const auto& [place, names] : byPlace) others.push_back(msg("debrief.found-at", allOf(names), place));
        if (!others.empty()) parts.push_back(msg("debrief.day-ended", allOf(others)));
        if (stayed > 0) parts.push_back(counted("stayed", stayed));
        return parts;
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
        return msg(first->moment == 0 ? "debrief.in-sight" : "debrief.first-sighting", seer->name,
                   page_.placeOf(*first->at), clockText(page_.timeOf(first->moment)));
    }

    [[nodiscard]] std::vector<Message> battles() const {
        std::vector<Message> parts;
        std::vector<Message> lesser;
        for (const Action& action : chronicle_.actions) {
            std::vector<const Bout*> today;
            int men = 0;
            for (const Bout& bout : action.bouts) {
                if (!isToday(bout.from)) continue;
                today.push_back(&bout);
                for (const auto& [side, lost] : bout.menLost) men += lost;
            }
            if (!today.empty() && !page_.isGreat(action)) lesser.push_back(msg("debrief.the", action.name));
            if (today.empty() || !page_.isGreat(action)) continue;
            const Message ending = today.back() != &action.bouts.back() || !action.over ? msg("debrief.end-open")
                                   : action.holds ? msg("debrief.end-won", page_.nameOf(action.holds))
                                                  : msg("debrief.end-undecided");
            parts.push_back(
                msg(today.front() == &action.bouts.front() ? "debrief.battle-began" : "debrief.battle-resumed",
                    action.name, clockText(today.front()->from), clockText(today.back()->to),
                    men > 0 ? msg("debrief.at-a-cost", aboutSoMany(men)) : Message{}, ending));
        }
        if (!lesser.empty()) parts.push_back(msg("debrief.lesser-fights", allOf(lesser)));
        return parts;
    }

    [[nodiscard]] std::vector<Message> happenings() const {
        std::map<std::string, SideId> taken;
        std::map<std::pair<SideId, std::string>, std::pair<int, int>> left;  // Pawns, and BP.
        std::vector<Message> parts;
        std::map<SideId, std::vector<std::string>> destroyed;
        for (const Happening& one : chronicle_.happenings) {
            const int moment = std::clamp(one.moment, 0, chronicle_.lastMoment() - 1);
            if (moment < first_ || moment >= last_) continue;
            if (one.kind == Hap::placeTaken) taken[one.place] = one.side;
            if (one.kind == Hap::destroyed) destroyed[one.side].push_back(one.name);
            if (one.kind == Hap::generalTaken) parts.push_back(msg("debrief.general-taken", one.name, one.place));
            if (one.kind != Hap::leftTheMap) continue;
            ++left[{one.side, one.place}].first;
            left[{one.side, one.place}].second += one.bp;
        }
        for (const auto& [side, names] : destroyed)
            parts.push_back(msg("debrief.destroyed", page_.nameOf(side), allOf(names)));
        for (const auto& [exit, gone] : left)
            parts.push_back(counted("left-by", gone.first, page_.nameOf(exit.first), gone.second, exit.second));
        for (const Side& side : chronicle_.almanac.sides) {
            std::vector<std::string> places;
            for (const auto& [place, holder] : taken) {
                if (holder == side.id) places.push_back(place);
            }
            if (!places.empty()) parts.push_back(msg("debrief.took", side.name, allOf(places)));
        }
        return parts;
    }

    [[nodiscard]] Message couriers() const {
        std::map<Fate, int> fates;
        int rode = 0;
        for (const Missive& missive : chronicle_.post) {
            if (!missive.ride || !isToday(missive.left) || missive.ride->due > chronicle_.almanac.now) continue;
            ++rode;
            ++fates[missive.ride->fate == Fate::detour ? Fate::late : missive.ride->fate];
        }
        std::vector<Message> mishaps;
        for (const auto& [fate, count] : fates) {
            if (fate != Fate::onTime) mishaps.push_back(counted("were-" + estafette::nameOf(fate), count));
        }
        if (rode == 0) return {};
        return mishaps.empty() ? counted("all-on-time", rode) : counted("couriers-rode", rode, allOf(mishaps));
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
    if (chronicle.almanac.oneOff || chronicle.lastMoment() == 0) return;
    page.chapter(msg("debrief.day-by-day"));
    for (int first = 0, number = 1; first < chronicle.lastMoment(); ++number) {
        const int last = chronicle.momentAt(chronicle.clock.dawnOf(page.timeOf(first)).plus(minutesPerDay));
        DayWriter(page, first, last).write(number);
        first = last;
    }
}

}  // namespace estafette::debrief
