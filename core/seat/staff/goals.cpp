#include "core/seat/staff/goals.h"

#include <algorithm>

#include "core/seat/staff/doctrine.h"

namespace estafette {
namespace {

/// The route, if anyone might reach its end today. Otherwise only a battle can score.
std::string goalFor(const Picture& picture, const PromptView& prompt) {
    constexpr double byHorse = 2;
    const Landmark* route = routeOfEscape(picture);
    const auto isNear = [&](Point at) { return route && distance(at, route->at) <= byHorse * doctrine::daysMarch; };
    const bool inReach =
        std::ranges::any_of(picture.pawns, [&](const Pawn* pawn) { return isNear(pawn->at()); }) ||
        std::ranges::any_of(picture.knowledge.friends, [&](const auto& one) { return isNear(one.second.at); });
    if (inReach && std::ranges::count(prompt.options, route->goal, &OptionView::key) > 0) return route->goal;
    const auto battle = std::ranges::find_if(prompt.options, [&](const OptionView& option) {
        return std::ranges::count(picture.landmarks, option.key, &Landmark::goal) == 0;
    });
    return (battle == prompt.options.end() ? prompt.options.front() : *battle).key;
}

}  // namespace

const Landmark* routeOfEscape(const Picture& picture) {
    const Landmark* best = nullptr;
    for (const Landmark* mark : picture.landmarks) {
        if (picture.almanac.victory.byGoals && !mark->goal.empty() && (!best || mark->points > best->points))
            best = mark;
    }
    return best;
}

std::vector<Proposal> choicesFor(const Picture& picture, const CupView& card) {
    std::vector<Proposal> commands;
    for (const PromptView& prompt : card.prompts) {
        std::vector<std::string> picks;
        if (prompt.id == "goal") picks = {goalFor(picture, prompt)};
        // The northern bridges cost nothing to try.
        if (prompt.id == "disobey" && !prompt.chosen)
            std::ranges::transform(prompt.options, std::back_inserter(picks), &OptionView::key);
        if (!picks.empty() && picks != prompt.chosen)
            commands.push_back(
                {{},
                 Node::table(
                     {{"do", "choose"}, {"choice", prompt.id}, {"pick", Node::list({picks.begin(), picks.end()})}})});
    }
    return commands;
}

}  // namespace estafette
