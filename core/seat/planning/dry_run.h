#pragma once

#include "core/common/base/result.h"
#include "core/seat/knowledge/view.h"
#include "core/seat/planning/orders.h"

namespace estafette {

/// An order played forward on the seat's own map: in this turn's weather and then in fine, with no traffic and no
/// enemy. Each kind of step plays its own part.
class DryRun {
public:
    /// Refuses an order that the seat can see to be impossible, so it also serves to check one.
    DryRun(const Picture& seats, const GiveOrder& order);
    /// With its notes and warnings.
    [[nodiscard]] Preview finished() &&;

    const Picture& picture;
    const Pawn& pawn;
    Time now;
    Point at;
    std::vector<Site> foreseen;  ///< With what this order makes.
    Preview preview;
    std::optional<Message> line;  ///< For the step in hand, in place of the hour at which it ends.

    void note(const Message& message) { preview.notes.push_back(worded(message)); }
    [[noreturn]] void refuseStep(const Message& why) const { refuse("order.in-step", preview.steps.size() + 1, why); }
    template <class Plan>
    [[nodiscard]] Plan required(const Result<Plan>& plan) const {
        if (!plan) refuseStep(plan.error());
        return *plan;
    }
    void waitUntil(Time time);
    void follow(const Route& route);
    void playMarch(const Step& step);
    /// Works go on side by side while there are companies for them. Each is taken to last as long as it can.
    void playWork(const Step& step);

private:
    [[nodiscard]] Message moment(Time time) const { return when(time, picture.almanac.now); }
    [[nodiscard]] bool outOfTime() const { return now > picture.almanac.end; }
    void warn(const Message& message) { preview.warnings.push_back(worded(message)); }
    [[nodiscard]] Weather weather() const;
    void tick();
    void halt();
    Km march(const Route& route, Km along, bool forced);
    void carryOnUntil(Time time);
    void waitForItsHour();
    void finishWorks();
    void playStep(const Step& step);
    void noteTraffic(const GiveOrder& order);
    void warnOfContacts();

    const GiveOrder& order_;
    const Rules& rules_;
    const Clock& clock_;
    Tally tally_;
    std::multimap<Time, Effect> works_;
    bool ended_ = false;
    int tired_ = 0;
    bool rested_ = false;
    bool camped_ = false;
};

}  // namespace estafette
