#include "referee-app/server/throttles.h"

#include <algorithm>
#include <utility>

#include "core/common/base/limits.h"

namespace estafette {

using namespace std::chrono_literals;

bool RateLimit::admits(Instant now) {
    while (!recent_.empty() && now - recent_.front() >= 1s) recent_.pop_front();
    if (std::cmp_greater_equal(recent_.size(), limits::commandsPerSecond)) return false;
    recent_.push_back(now);
    return true;
}

std::chrono::seconds GuessLimit::wait(const std::string& address, Instant now) const {
    const auto record = records_.find(address);
    return record == records_.end() ? 0s
                                    : std::max(0s, std::chrono::ceil<std::chrono::seconds>(record->second.until - now));
}

void GuessLimit::missed(const std::string& address, Instant now) {
    constexpr int takeBacks = 4;
    constexpr int mostDoublings = 6;
    std::erase_if(records_, [&](const auto& entry) { return now - entry.second.until > 15min; });
    Record& record = records_[address];
    ++record.misses;
    record.until =
        now + (record.misses <= takeBacks ? 0s : 1s * (1 << std::min(record.misses - takeBacks, mostDoublings)));
}

}  // namespace estafette
