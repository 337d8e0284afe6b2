#include "core/umpire/world/game_mode.h"

#include "core/umpire/world/events.h"
#include "core/umpire/world/play.h"

namespace estafette {

void GameMode::end(Play& play) const {
    const Verdict last = verdict(play.world(), play.rules);
    play.emit(CampaignEnded{last, msg("victory.over", last.headline)});
}

void chooseMode(Rules& rules, const Node& scenario) {
    const GameMode& mode = **std::ranges::find_if(Declarations<GameMode>::all(),
                                                  [&](const GameMode* one) { return one->claims(scenario, rules); });
    rules.mode = mode.key();
    rules.capabilities = mode.capabilities(rules);
}

const GameMode& modeOf(const Rules& rules) {
    return **std::ranges::find(Declarations<GameMode>::all(), rules.mode, &GameMode::key);
}

Time GameMode::nextBreak(const Play& play) const {
    return play.now();
}

void settle(Play& play) {
    modeOf(play.rules).settle(play);
}

}  // namespace estafette
