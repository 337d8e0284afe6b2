#include "core/umpire/cups/stacking.h"

#include <numeric>

namespace estafette::cup {

std::vector<Message> objectionsTo(const Stacking& limits, const Stack& stack) {
    std::vector<Message> found;
    const int foot = std::reduce(stack.infantry.begin(), stack.infantry.end());
    const int guns = std::reduce(stack.artillery.begin(), stack.artillery.end());
    const int limit = stack.cavalry == 0 && !stack.infantry.empty() ? limits.withInfantry : limits.without;
    const auto over = std::ssize(stack.infantry) + stack.cavalry + std::ssize(stack.artillery) - limit;
    if (over > (stack.artillery.empty() ? 0 : 1)) {
        found.push_back(msg("cup.stack-counters", limit));
    } else if (over == 1 && guns > limits.artilleryPf && !stack.oneBattery) {
        found.push_back(msg("cup.stack-guns", guns, limits.artilleryPf));
    }
    if (foot > limits.infantryPf) {
        found.push_back(msg("cup.stack-infantry", foot, limits.infantryPf));
    } else if (foot + stack.rallying > limits.infantryPf) {
        found.push_back(msg("cup.stack-rally", foot + stack.rallying, limits.infantryPf));
    }
    return found;
}

}  // namespace estafette::cup
