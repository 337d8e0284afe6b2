#include "core/umpire/debrief/turning_points.h"

#include "core/common/map/box_index.h"
#include "core/umpire/debrief/phrases.h"

namespace estafette::debrief {
namespace {

constexpr Km aMarch = 15;
/// Of the troops that their side had in the battle.
constexpr double tooFewToMatter = 0.1;

struct Candidate {
    double weight = 0;
    std::string subject;  ///< Only the weightiest about each is told.
    Highlight highlight;
};

/// The first claim is its title.
Highlight highlightOf(int moment, Point at, const GeneralId& seat, std::vector<Message> claims) {
    return {moment, worded(claims.front()), sentences({claims.begin() + 1, claims.end()}), at, seat, claims};
}

class Historian {
public:
    Historian(const Chronicle& chronicle, const Map& map, const Rules& rules)
        : chronicle_(chronicle), map_(map), range_(rules.engagement.rangeKm) {}

    [[nodiscard]] std::vector<Candidate> lostOrders() const {
        std::vector<Candidate> found;
        for (const DispatchRecord& record : chronicle_.post) {
            const Dispatch& dispatch = record.dispatch;
            if (!record.ride || !record.isLost() || record.riding || record.rewritten ||
                (!dispatch.order && !dispatch.directive) || cameAnyway(dispatch))
                continue;
            const auto next = nextToArrive(dispatch);
            const int delay = next.value_or(chronicle_.almanac.now).minutes - record.ride->due.minutes;
            if ((next && delay < minutesPerHour) || repeatsTheLast(dispatch)) continue;
            const int moment = chronicle_.momentAt(record.ride->due);
            const Point at = between(record.ride->origin, record.ride->destination, 0.5);
            const Action* battle = battleMissed(record, moment, next);
            found.push_back(
                {bpAddressed(dispatch, moment) * std::min(delay + 1, minutesPerDay / 2) * (battle ? 3.0 : 1.0),
                 dispatch.toName,
                 highlightOf(
                     moment, at, dispatch.from,
                     {msg("debrief.title-lost", dispatch.toName),
                      msg("debrief.lost-order", hourAndDay(dispatch.written), dispatch.fromName, dispatch.toName,
                          verbatim(gistOf(dispatch))),
                      msg(record.captured ? "debrief.courier-taken" : "debrief.courier-lost", placeOf(at)),
                      next ? msg("debrief.next-order", hourAndDay(*next), spanOf(delay)) : msg("debrief.no-next-order"),
                      battle ? msg("debrief.meanwhile", battle->name, aMarch) : Message{}})});
        }
        return found;
    }

    [[nodiscard]] std::vector<Candidate> lettersRead() const {
        std::vector<Candidate> found;
        for (const DispatchRecord& record : chronicle_.post) {
            const Commander* captor = chronicle_.findCommander(record.reader);
            if (!record.captured || !captor || !record.arrived || record.forged || record.rewritten) continue;
            const Dispatch& dispatch = record.dispatch;
            const int moment = chronicle_.momentAt(*record.arrived);
            // A general's plans tell more than his returns, and early news is worth more than late.
            const double worth = dispatch.directive                      ? 4
                                 : dispatch.kind == DispatchKind::letter ? 5
                                 : dispatch.order                        ? 1
                                                                         : 2;
            const Halt* halt = inForce(captor->halts, moment);
            found.push_back(
                {worth * (2 * chronicle_.lastMoment() + 1 - moment), captor->name,
                 highlightOf(moment, halt ? halt->at : Point{}, captor->id,
                             {msg("debrief.title-read", captor->nameAt(moment)),
                              msg("debrief.letter-read", hourAndDay(*record.arrived), captor->nameAt(moment),
                                  dispatch.fromName, dispatch.toName, verbatim(gistOf(dispatch)))})});
        }
        return found;
    }

    /// Two enemies who came within twice the range of engagement, on the march, and parted with neither side the wiser.
    [[nodiscard]] std::vector<Candidate> passedUnseen() const {
        struct Encounter {
            Km gap = farAway;
            int closest = 0;
            int latest = 0;
            bool seen = false;
        };
        std::vector<Candidate> found;
        std::map<std::pair<int, int>, Encounter> open;
        for (int moment = 0; moment <= chronicle_.lastMoment() && !chronicle_.edition; ++moment) {
            const auto pairs = enemiesNear(moment);
            const auto isSeen = [&](int counter) {
                return chronicle_.moments[moment].sighted.contains(chronicle_.counters[counter].id);
            };
            for (const auto& [pair, gap] : pairs) {
                Encounter& encounter = open[pair];
                encounter.latest = moment;
                encounter.seen = encounter.seen || isSeen(pair.first) || isSeen(pair.second);
                if (gap < encounter.gap) encounter = {gap, moment, moment, encounter.seen};
            }
            std::erase_if(open, [&](const auto& entry) {
                const auto& [pair, encounter] = entry;
                if (encounter.latest == moment) return false;
                const Counter& one = chronicle_.counters[pair.first];
                const Counter& other = chronicle_.counters[pair.second];
                if (!encounter.seen && one.at(moment) && other.at(moment))
                    found.push_back(nearMiss(one, other, encounter.closest, encounter.gap));
                return true;
            });
        }
        return found;
    }

    /// Troops of a side that did not win, who reached the field within a TO of the end.
    [[nodiscard]] std::vector<Candidate> cameLate() const {
        std::vector<Candidate> found;
        for (const Action& action : chronicle_.actions) {
            std::map<GeneralId, std::pair<int, int>> late;  // The moment, and the BP.
            for (const Counter& counter : chronicle_.counters) {
                const auto came = action.over && !chronicle_.almanac.areFriends(counter.side, action.holds)
                                      ? arrivalOf(counter, action)
                                      : std::nullopt;
                const Posture* posture = came ? counter.at(*came) : nullptr;
                if (!came || !posture) continue;
                auto& [moment, bp] = late.try_emplace(posture->seat, *came, 0).first->second;
                if (*came < moment) std::tie(moment, bp) = std::pair(*came, 0);
                if (*came == moment) bp += posture->bp;
            }
            for (const auto& [seat, arrival] : late) {
                const auto [moment, bp] = arrival;
                const auto isHis = [&, &seat = seat](const Counter& counter) {
                    const Posture* posture = counter.at(action.last);
                    return posture && posture->seat == seat &&
                           std::ranges::count(action.units, counter.id, &UnitFate::pawn) > 0;
                };
                if (std::ranges::any_of(chronicle_.counters, isHis))
                    continue;  // He was not late, if he had troops there.
                const Commander& commander = *chronicle_.findCommander(seat);
                if (bp < tooFewToMatter * bpIn(action, commander.side)) continue;
                const Time ended = chronicle_.moments[action.last].time;
                const Message delay = spanOf(chronicle_.moments[moment].time.minutes - ended.minutes);
                found.push_back({static_cast<double>(bp) * action.menLost() / (moment - action.last), action.name,
                                 highlightOf(moment, action.at, seat,
                                             {msg("debrief.title-late", commander.nameAt(moment), delay),
                                              msg("debrief.came-late", action.name, hourAndDay(ended), bp,
                                                  commandOf(commander, moment), delay, range_ + 1)})});
            }
        }
        return found;
    }

private:
    [[nodiscard]] const std::string& placeOf(Point point) const { return map_.nearestPlace(point).name; }

    /// Of that side and its allies, as it ended.
    [[nodiscard]] int bpIn(const Action& action, const SideId& side) const {
        int bp = 0;
        for (const Counter& counter : chronicle_.counters) {
            const Posture* posture = counter.at(action.last);
            if (posture && chronicle_.almanac.areFriends(counter.side, side) &&
                std::ranges::count(action.units, counter.id, &UnitFate::pawn) > 0)
                bp += posture->bp;
        }
        return bp;
    }

    struct Delivery {
        Time time;
        Time written;
        int serial = 0;
    };

    /// Of every order that the pawn took, however it came; or of every directive that reached the general.
    [[nodiscard]] std::vector<Delivery> deliveriesLike(const Dispatch& lost) const {
        std::vector<Delivery> all;
        for (const Obeyed& one : chronicle_.obeyed) {
            if (lost.order && one.pawn == lost.pawn) all.push_back({one.time, one.written, one.serial});
        }
        for (const DispatchRecord& other : chronicle_.post) {
            if (lost.directive && other.dispatch.directive && other.arrived && !other.captured &&
                other.dispatch.to == lost.to)
                all.push_back({*other.arrived, other.dispatch.written});
        }
        return all;
    }

    /// By another courier.
    [[nodiscard]] bool cameAnyway(const Dispatch& lost) const {
        return std::ranges::any_of(deliveriesLike(lost), [&](const Delivery& one) {
            return one.written == lost.written && (!lost.order || one.serial == lost.order->serial);
        });
    }

    [[nodiscard]] std::optional<Time> nextToArrive(const Dispatch& lost) const {
        std::optional<Time> first;
        for (const Delivery& one : deliveriesLike(lost)) {
            if (one.time > lost.written || one.written == lost.written)
                first = std::min(first.value_or(one.time), one.time);
        }
        return first;
    }

    [[nodiscard]] bool repeatsTheLast(const Dispatch& lost) const {
        std::optional<Time> last;
        for (const Delivery& one : deliveriesLike(lost)) {
            if (one.time <= lost.written) last = std::max(last, std::optional(one.written));
        }
        return std::ranges::any_of(chronicle_.post, [&](const DispatchRecord& other) {
            const Dispatch& dispatch = other.dispatch;
            return dispatch.written == last && dispatch.pawn == lost.pawn && dispatch.to == lost.to &&
                   dispatch.lines == lost.lines && dispatch.words == lost.words;
        });
    }

    [[nodiscard]] double bpAddressed(const Dispatch& dispatch, int moment) const {
        double bp = 1;
        for (const Counter& counter : chronicle_.counters) {
            const Posture* posture = counter.at(moment);
            if (posture && (dispatch.order ? counter.id == dispatch.pawn : posture->seat == dispatch.to))
                bp += posture->bp;
        }
        return bp;
    }

    [[nodiscard]] const Action* battleMissed(const DispatchRecord& lost, int from,
                                             const std::optional<Time>& until) const {
        const int last = until ? chronicle_.momentAt(*until) : chronicle_.lastMoment();
        const auto found = std::ranges::find_if(chronicle_.actions, [&](const Action& action) {
            const auto hasHim = [&](const Bout& bout) { return std::ranges::count(bout.joined, lost.dispatch.to) > 0; };
            return action.last > from && action.first < last && lost.ride &&
                   distance(action.at, lost.ride->destination) <= aMarch &&
                   std::ranges::count(action.units, lost.dispatch.pawn, &UnitFate::pawn) == 0 &&
                   std::ranges::none_of(action.bouts, hasHim);
        });
        return found == chronicle_.actions.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::map<std::pair<int, int>, Km> enemiesNear(int moment) const {
        std::vector<int> present;
        std::vector<Box> boxes;
        for (int i = 0; i < std::ssize(chronicle_.counters); ++i) {
            const Posture* posture = chronicle_.counters[i].at(moment);
            if (!posture) continue;
            present.push_back(i);
            boxes.push_back(boxOf(posture->column));
        }
        const BoxIndex index(boxes);
        std::map<std::pair<int, int>, Km> pairs;
        for (std::size_t i = 0; i < present.size(); ++i) {
            const Counter& one = chronicle_.counters[present[i]];
            for (const std::size_t j : index.meeting(boxes[i].grown(2 * range_))) {
                const Counter& other = chronicle_.counters[present[j]];
                if (j <= i || chronicle_.almanac.areFriends(other.side, one.side)) continue;
                const Km gap = nearestOn(one.at(moment)->column, other.at(moment)->column).gap;
                if (gap <= 2 * range_) pairs[{present[i], present[j]}] = gap;
            }
        }
        return pairs;
    }

    [[nodiscard]] Candidate nearMiss(const Counter& one, const Counter& other, int moment, Km gap) const {
        const Posture& first = *one.at(moment);
        const Posture& second = *other.at(moment);
        const Point at = between(first.column.front(), second.column.front(), 0.5);
        const auto nameOf = [&](const Counter& counter) {
            return msg("debrief.of-side", counter.name, chronicle_.almanac.nameOf(counter.side));
        };
        return {std::min(first.bp, second.bp) / (gap + 1),
                std::to_string(chronicle_.clock.dawnOf(chronicle_.moments[moment].time).minutes),
                highlightOf(moment, at, first.seat,
                            {msg("debrief.title-unseen", placeOf(at)),
                             msg("debrief.passed-unseen", hourAndDay(chronicle_.moments[moment].time), nameOf(one),
                                 nameOf(other), std::ceil(gap + 0.5), placeOf(at))})};
    }

    [[nodiscard]] std::optional<int> arrivalOf(const Counter& counter, const Action& action) const {
        const auto isThere = [&](int moment) {
            const Posture* posture = counter.at(moment);
            return posture && distance(posture->column.front(), action.at) <= range_ + 1;
        };
        if (isThere(action.last) || std::ranges::count(action.units, counter.id, &UnitFate::pawn) > 0 ||
            std::ranges::count(action.units, counter.side, &UnitFate::side) == 0)
            return std::nullopt;
        const int last = std::min(chronicle_.lastMoment(), action.last + chronicle_.clock.watches().ticksPerTurn);
        for (int moment = action.last + 1; moment <= last; ++moment) {
            const Posture* before = counter.at(moment - 1);
            if (before && before->engaged) break;  // It had a fight of its own.
            if (isThere(moment)) return moment;
        }
        return std::nullopt;
    }

    const Chronicle& chronicle_;
    const Map& map_;
    Km range_;
};

}  // namespace

std::vector<Highlight> turningPointsOf(const Chronicle& chronicle, const Map& map, const Rules& rules) {
    if (!chronicle.has(Capability::marches)) return {};  // It has no couriers, no marches and no patrols.
    const int days = (chronicle.almanac.now.minutes - chronicle.almanac.start.minutes) / minutesPerDay;
    const std::size_t ofEachKind = std::min(4, 2 + days / 5);
    const Historian historian(chronicle, map, rules);
    std::vector<Highlight> chosen;
    for (auto found :
         {historian.lostOrders(), historian.lettersRead(), historian.passedUnseen(), historian.cameLate()}) {
        std::ranges::stable_sort(found, std::greater<>(), &Candidate::weight);
        std::set<std::string> told;
        for (Candidate& candidate : found) {
            const auto isTold = [&](const Highlight& other) {
                return other.moment == candidate.highlight.moment && other.title == candidate.highlight.title;
            };
            if (told.size() < ofEachKind && std::ranges::none_of(chosen, isTold) &&
                told.insert(candidate.subject).second)
                chosen.push_back(std::move(candidate.highlight));
        }
    }
    std::ranges::stable_sort(chosen, {}, &Highlight::moment);
    return chosen;
}

}  // namespace estafette::debrief
