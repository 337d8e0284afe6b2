#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "core/umpire/rehearsal/run.h"

namespace estafette {

struct Programme {
    static constexpr int usualRuns = 100;
    static constexpr int mostRuns = 100'000;

    Path scenario;
    Choices choices;  ///< Each run's seed is made from this one and its number.
    int runs = usualRuns;
    int threads = 0;  ///< 0: one for each core.
    std::map<SideId, Player> players;
    Path save;  ///< If not empty, the first run is kept in this new file.
};

/// Many runs of one scenario, played in the background. Their outcomes do not depend on the number of threads.
class Rehearsal {
public:
    /// Refuses a faulty scenario, and otherwise starts at once.
    Rehearsal(const Library& library, Programme programme);
    /// Gives up whatever is not finished.
    ~Rehearsal();
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Programme& programme() const { return programme_; }
    [[nodiscard]] bool isOver() const { return working_ == 0; }
    void stop() { stopped_ = true; }
    /// Those finished so far, in the order of their numbers. Throws what has stopped a run, if anything has.
    [[nodiscard]] std::vector<RunOutcome> outcomes() const;
    [[nodiscard]] int done() const;

private:
    void work();
    [[nodiscard]] RunOutcome play(int run) const;

    Library library_;
    Programme programme_;
    Scenario scenario_;
    std::atomic<int> next_ = 0;
    std::atomic<int> working_ = 0;
    std::atomic<bool> stopped_ = false;
    mutable std::mutex mutex_;
    std::map<int, RunOutcome> outcomes_;
    std::exception_ptr fault_;
    std::vector<std::thread> threads_;
};

}  // namespace estafette
