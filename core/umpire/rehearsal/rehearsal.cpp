#include "core/umpire/rehearsal/rehearsal.h"

#include <algorithm>

#include "core/common/base/digest.h"
#include "core/common/text/text.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/world/game_mode.h"

namespace estafette {

Rehearsal::Rehearsal(const Library& library, Programme programme)
    : library_(library), programme_(std::move(programme)),
      scenario_(readScenario(programme_.scenario, library, programme_.choices)) {
    std::vector<std::string> sides;
    for (const Side& side : scenario_.world.almanac.sides) sides.push_back(side.id.text);
    for (const auto& entry : programme_.players) {
        if (std::ranges::count(sides, entry.first.text) == 0)
            refuse("rehearsal.no-side", excerpt(entry.first.text), listOf(sides));
        if (!scenario_.rules->has(Capability::marches))
            throw Refusal(modeOf(*scenario_.rules).lacks(Capability::marches));
    }
    if (programme_.choices.seed.empty())
        programme_.choices.seed = std::to_string(std::stoul(randomSecret().substr(0, 7), nullptr, 16));
    const int wanted =
        programme_.threads > 0 ? programme_.threads : static_cast<int>(std::thread::hardware_concurrency());
    const int threads = working_ = std::clamp(wanted, 1, programme_.runs);
    for (int i = 0; i < threads; ++i) threads_.emplace_back(&Rehearsal::work, this);
}

Rehearsal::~Rehearsal() {
    stop();
    for (std::thread& thread : threads_) thread.join();
}

RunOutcome Rehearsal::play(int run) const {
    Choices choices = programme_.choices;
    choices.seed = "rehearsal " + choices.seed + '/' + std::to_string(run + 1);
    choices.like = &scenario_;
    const Scenario scenario = readScenario(programme_.scenario, library_, choices);
    const bool kept = run == 0 && !programme_.save.empty();
    if (kept) Host::create(scenario, programme_.save);
    const auto host =
        kept ? std::make_unique<Host>(programme_.save, Store::Access::write) : std::make_unique<Host>(scenario);
    return playOut(*host, programme_.players, [this] { return !stopped_; });
}

void Rehearsal::work() {
    try {
        for (int run = next_++; run < programme_.runs && !stopped_; run = next_++) {
            RunOutcome outcome = play(run);
            const std::scoped_lock lock(mutex_);
            if (!stopped_) outcomes_[run] = std::move(outcome);
        }
    } catch (const std::exception&) {
        const std::scoped_lock lock(mutex_);
        fault_ = std::current_exception();
        stop();
    }
    --working_;
}

int Rehearsal::done() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(outcomes_.size());
}

std::vector<RunOutcome> Rehearsal::outcomes() const {
    const std::scoped_lock lock(mutex_);
    if (fault_) std::rethrow_exception(fault_);
    std::vector<RunOutcome> all;
    all.reserve(outcomes_.size());
    for (const auto& entry : outcomes_) all.push_back(entry.second);
    return all;
}

}  // namespace estafette
