#include "core/seat/planning/preview.h"

#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/chain.h"
#include "core/seat/planning/engineering.h"
#include "core/seat/planning/marching.h"
#include "core/seat/planning/missions.h"
#include "core/seat/planning/morning.h"
#include "core/seat/planning/obedience.h"
#include "core/seat/planning/staff_work_view.h"
#include "core/seat/planning/timetable.h"

namespace estafette {
namespace {

/// One pawn, alone on its general's map.
class DryRun {
public:
    DryRun(const Picture& picture, const Pawn& pawn)
        : picture_(picture), rules_(picture.rules), clock_(rules_.clock), pawn_(pawn), now_(picture.almanac.now),
          at_(pawn.at()), tally_(pawn.tally), foreseen_(picture.knowledge.sites) {}

    Preview play(const GiveOrder& order) {
        const Ticks delay = orderDelay(picture_, pawn_);
        preview_.reaches = clock_.after(now_, delay);
        note(delay == 0 ? msg("preview.at-once")
                        : msg("preview.delay", moment(preview_.reaches), duration(clock_, delay)));
        carryOnUntil(preview_.reaches);
        for (const Train* train : picture_.trains) {
            if (!pawn_.aboard || train->run.carries != pawn_.id || train->run.state == TrainState::done) continue;
            at_ = train->route.pointAt(train->run.stoppedShort ? train->run.along : farAway);
            waitUntil(train->run.unloaded);
        }
        waitForItsHour();
        for (const Step& step : order.steps) playStep(step);
        finishWorks();
        if (pawn_.aboard) note(msg("preview.aboard"));

        if (!outOfTime()) preview_.done = now_;
        preview_.km = rounded(preview_.km);
        if (rested_) note(msg("preview.rests", rules_.march.inARow, rules_.march.perDay));
        noteTraffic(order);
        if (camped_) note(msg("preview.night"));
        if (preview_.bpLost > 0) warn(msg("preview.forced", preview_.bpLost, tired_));
        if (outOfTime()) warn(msg("preview.too-late"));
        if (pawn_.engaged && !order.steps.empty()) warn(msg("preview.engaged"));
        if (std::ranges::none_of(order.steps, &Step::isMission)) warnOfContacts();
        for (const Message& conflict :
             conflictsOf(picture_, pawn_, {order.steps, order.onContact}, placesPassed(picture_.map, preview_.route))) {
            warn(msg("preview.conflict", conflict));
        }
        return preview_;
    }

private:
    [[nodiscard]] Message moment(Time time) const { return when(time, picture_.almanac.now); }
    [[nodiscard]] bool outOfTime() const { return now_ > picture_.almanac.end; }
    void note(const Message& message) { preview_.notes.push_back(worded(message)); }
    void warn(const Message& message) { preview_.warnings.push_back(worded(message)); }

    [[nodiscard]] Weather weather() const {
        return now_ < clock_.turnAt(picture_.almanac.now).end ? picture_.almanac.weatherAt(picture_.map, at_)
                                                              : Weather{};
    }

    void tick() {
        now_ = clock_.after(now_, 1);
        if (now_ == clock_.dawnOf(now_)) tally_.today = tally_.pastLimit = 0;
    }

    void halt() {
        tally_ = afterHalting(rules_.march, tally_);
        tick();
    }

    /// One TT on the route; gives the new distance along it.
    Km march(const Route& route, Km along, bool forced) {
        const Weather sky = weather();
        const bool night = clock_.turnAt(now_).isNight();
        const bool spent = !forced && isAtLimit(rules_.march, tally_, sky);
        const Km reached =
            night || spent ? along : advanceAlong(rules_.march, sky, route, along, paceOf(rules_, pawn_));
        if (reached <= along) {
            camped_ = camped_ || night;
            rested_ = rested_ || (spent && !night);
            halt();
            return along;
        }
        const Tally before = std::exchange(tally_, afterMarching(rules_.march, tally_, sky));
        if (costsBp(rules_.march, before, tally_)) {
            preview_.bpLost += rules_.march.forcedForGood;
            tired_ += rules_.march.forcedForTheDay;
        }
        at_ = route.pointAt(reached);
        tick();
        return reached;
    }

    /// While the courier rides, the pawn goes on with the march that it is making.
    void carryOnUntil(Time time) {
        const Step* step = pawn_.step();
        const auto& route = pawn_.progress.route;
        Km along = pawn_.progress.along;
        while (now_ < time) {
            if (step && route && !pawn_.engaged && pawn_.mission != Mission::hunting) {
                along = march(*route, along, step->forced);
            } else {
                halt();
            }
        }
        if (along > pawn_.progress.along) note(msg("preview.carries-on", picture_.map.describe(at_)));
        preview_.bpLost = tired_ = 0;
        rested_ = camped_ = false;
    }

    [[noreturn]] void refuseStep(const Message& why) const { refuse("order.in-step", preview_.steps.size() + 1, why); }

    template <class Plan>
    [[nodiscard]] Plan required(const Result<Plan>& plan) const {
        if (!plan) refuseStep(plan.error());
        return *plan;
    }

    void waitUntil(Time time) {
        while (now_ < time && !outOfTime()) halt();
    }

    void waitForItsHour() {
        if (awaitsItsHour(picture_, pawn_)) warn(msg("preview.slow-morning"));
        const auto hour = hourToStart(picture_, pawn_);
        if (!hour || *hour <= now_) return;
        note(msg("preview.starts-at", moment(*hour)));
        waitUntil(*hour);
    }

    void finishWorks() {
        if (!works_.empty()) waitUntil(works_.rbegin()->first);
        works_.clear();
    }

    void playStep(const Step& step) {
        if (ended_) refuseStep(msg("preview.after-the-end"));
        if (const auto bar = barToMission(rules_, pawn_, step.kind)) refuseStep(*bar);
        if (step.notBefore >= picture_.almanac.end) refuseStep(msg("preview.never", when(*step.notBefore)));
        if (step.kind != StepKind::work) finishWorks();
        waitUntil(step.notBefore.value_or(now_));
        const Message said = describe(picture_.map, clock_, Order{.steps = {step}});
        std::optional<Message> line;
        switch (step.kind) {
            case StepKind::rest:
                waitUntil(clock_.after(now_, step.ticks));
                break;
            case StepKind::rail:
                playRail(step);
                break;
            case StepKind::work:
                line = playWork(step);
                break;
            case StepKind::demolish:
                if (!mined_ && chargesNear(picture_, at_).empty())
                    refuseStep(msg("work.no-charges", rules_.works.reachKm));
                break;
            case StepKind::hunt:
                line = msg("preview.hunt", said, rules_.reconnaissance.huntKeepsKm);
                playMarch(step);
                break;
            case StepKind::scout:
                note(msg("preview.scout", rules_.reconnaissance.scoutClosesKm));
                [[fallthrough]];
            case StepKind::march:
                playMarch(step);
                break;
        }
        ended_ = step.leave;
        if (step.leave && !picture_.exitAt(at_)) refuseStep(msg("exit.none", describe(picture_.map, step.target)));
        preview_.steps.push_back(worded(line.value_or(outOfTime() ? msg("preview.step-unfinished", said)
                                                                  : msg("preview.step", said, moment(now_)))));
    }

    void playRail(const Step& step) {
        const auto trains = required(planJourney(picture_, pawn_, step, at_, now_));
        const Route& route = trains.front().route;
        if (!rules_.march.together(pawn_.at(), route.from)) note(msg("preview.trains-free", trains.front().from));
        for (const Train& train : trains) preview_.trains.push_back(trainView(train));
        follow(route);
        waitUntil(trains.back().run.unloaded);
    }

    /// Works go on side by side while there are companies for them. Each is taken to last as long as it can.
    Message playWork(const Step& step) {
        const Site site = required(planSite(picture_, foreseen_, pawn_, step, at_));
        const auto hasRoom = [&] {
            std::vector<Effect> effects{site.effect};
            for (const auto& entry : works_) effects.push_back(entry.second);
            return hasHandsFor(rules_, pawn_, effects);
        };
        for (; !hasRoom(); works_.erase(works_.begin())) waitUntil(works_.begin()->first);
        const WorkKind& kind = rules_.works.kinds.at(step.work);
        works_.emplace(afterWorking(clock_, now_, kind.ticksFor(d100)), site.effect);
        mined_ = mined_ || site.effect == Effect::charges;
        if (site.effect == Effect::bridge) {
            Site built = site;
            built.made = now_;
            foreseen_.push_back(std::move(built));
        }
        return msg("preview.work", describe(picture_.map, rules_, site),
                   oddsOf(rules_, kind, 0, now_, picture_.almanac.now));
    }

    void follow(const Route& route) {
        for (const Point point : route.line()) preview_.route.push_back(rounded(point));
        preview_.km += route.length();
        at_ = route.end();
    }

    void playMarch(const Step& step) {
        const Overlay overlay = overlayOf(rules_, foreseen_, picture_.landmarks, pawn_.side, pawn_);
        const Route route = required(planRoute(picture_, overlay, step, at_));
        const Km length = route.length();
        for (Km along = 0; along < length - hair && !outOfTime();) {
            const Km before = std::exchange(along, march(route, along, step.forced));
            if (along > before && now_.minuteOfDay() % minutesPerHour == 0)
                preview_.marks.push_back({rounded(at_), now_});
        }
        follow(route);
    }

    /// The seat's other columns that are going the same way for some distance.
    void noteTraffic(const GiveOrder& order) {
        constexpr Km shared = 0.5;
        constexpr Km sameRoad = 0.02;
        if (preview_.route.empty() || std::ranges::none_of(order.steps, &Step::followsRoute)) return;
        std::vector<std::string> names;
        for (const Pawn* other : picture_.pawns) {
            if (other == &pawn_ || !other->progress.route || other->mission == Mission::hunting) continue;
            const Line marks = sampled(other->progress.route->part(other->progress.along, farAway).line(), shared);
            const auto goesAlong = [&](Point one, Point next) {
                const Nearest first = nearestOn(preview_.route, one);
                return first.gap < sameRoad && nearestOn(preview_.route, next).gap < sameRoad &&
                       nearestOn(preview_.route, next).along > first.along + sameRoad;
            };
            if (std::ranges::adjacent_find(marks, goesAlong) != marks.end()) names.push_back(other->name);
        }
        if (!names.empty()) note(msg("preview.traffic", listOf(names)));
    }

    void warnOfContacts() {
        if (preview_.route.empty() || pawn_.engaged) return;
        const Contact* first = nullptr;
        Km soonest = farAway;
        for (const auto& [id, contact] : picture_.knowledge.contacts) {
            const Nearest passing = nearestOn(preview_.route, contact.at);
            if (passing.gap <= rules_.engagement.rangeKm && passing.along < soonest) {
                soonest = passing.along;
                first = &contact;
            }
        }
        if (first)
            warn(msg("preview.contact", picture_.map.describe(first->at), moment(first->seen),
                     rules_.engagement.rangeKm));
    }

    const Picture& picture_;
    const Rules& rules_;
    const Clock& clock_;
    const Pawn& pawn_;
    Time now_;
    Point at_;
    Tally tally_;
    std::vector<Site> foreseen_;  ///< With the bridges that this order builds.
    std::multimap<Time, Effect> works_;
    bool mined_ = false;
    bool ended_ = false;
    Preview preview_;
    int tired_ = 0;
    bool rested_ = false;
    bool camped_ = false;
};

}  // namespace

Preview previewOrder(const Picture& picture, const GiveOrder& order) {
    return DryRun(picture, picture.pawn(order.pawn)).play(aimed(picture, order));
}

}  // namespace estafette
