#include "core/umpire/cups/morning.h"

#include <algorithm>

#include "core/umpire/cups/activations.h"
#include "core/umpire/cups/arrivals.h"
#include "core/umpire/cups/named.h"
#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

/// Which of the sleeping formations joins the cup so many turns from now.
Question wakeQuestion(const Sight& sight, int ahead) {
    const Time hour = sight.terms.after(sight.now, ahead);
    Question question{.id = "wake " + clockText(hour),
                      .title = msg("cup.ask-wake", clockText(hour)),
                      .hint = msg("cup.hint-wake"),
                      .kept = Question::Kept::asPlan};
    for (const std::string& id : formationsOf(sight)) {
        if (sight.own.asleep.contains(id) && hour < sight.terms.end)
            question.options.push_back(formationOptions(sight.terms, {id}).front());
    }
    return question;
}

void fixWaking(Game& game, int ahead) {
    const Time hour = game.terms.after(game.now(), ahead);
    Secrets& own = game.secrets(game.terms.sleepers);
    for (const std::string& id : game.sight(game.terms.sleepers).plan("wake " + clockText(hour))) {
        own.asleep.erase(id);
        own.wakes[id] = hour;
    }
}

void keepSleepersOut(Game& game) {
    Secrets& own = game.secrets(game.terms.sleepers);
    std::erase_if(own.wakes, [&](const auto& entry) { return entry.second <= game.now(); });
    std::erase_if(game.state.cup, [&](const Chit& chit) {
        return own.asleep.contains(chit.source) || own.wakes.contains(chit.source);
    });
}

/// On the map: those that had left Metz by that dawn.
std::vector<std::string> encamped(const Sight& sight, Time dawn) {
    std::vector<std::string> ids;
    for (const std::string& id : formationsOf(sight)) {
        const auto group = sight.open.groups.find(id);
        if (sight.open.inPlay.contains(id) && (group == sight.open.groups.end() || group->second.entered < dawn))
            ids.push_back(id);
    }
    return ids;
}

void askQueue(const Sight& sight, Questions& all) {
    if (sight.side != sight.terms.sleepers) return;
    if (sight.terms.onMap && sight.terms.onMap->morning == sight.now) {
        all.push_back({.id = "morning",
                       .title = msg("cup.ask-morning"),
                       .hint = msg("cup.hint-morning"),
                       .options = formationOptions(sight.terms, encamped(sight, sight.now)),
                       .kept = Question::Kept::asPledge});
        all.back().askForAnOrder();
    }
    if (sight.own.wakesAfter > 0) return;
    if (sight.isIn(Stage::muster) && sight.turnNumber() == 1) all.push_back(wakeQuestion(sight, 1));
    if (sight.isIn(Stage::ending)) all.push_back(wakeQuestion(sight, sight.terms.queueAhead));
}

void putAllToSleep(Game& game) {
    if (game.terms.onMap) return;
    for (const std::string& id : formationsOf(game.sight(game.terms.sleepers)))
        game.secrets(game.terms.sleepers).asleep.insert(id);
}

void askBivouac(const Sight& sight, Questions& all) {
    if (sight.side != sight.terms.sleepers) return;
    if (sight.isIn(Stage::planning) && sight.own.wakesAfter > 0)
        all.push_back(wakeQuestion(sight, sight.own.wakesAfter));
    const Time next = sight.terms.after(sight.now, 1);
    if (!sight.isIn(Stage::ending) || next == sight.terms.end || sight.terms.turns.at(sight.turnNumber()).day != next)
        return;
    all.push_back({.id = "bivouac",
                   .title = msg("cup.ask-bivouac"),
                   .hint = msg("cup.hint-bivouac"),
                   .options = formationOptions(sight.terms, formationsOf(sight)),
                   .kept = Question::Kept::asPlan,
                   .least = 0,
                   .most = std::numeric_limits<int>::max()});
}

void breakCamp(Game& game) {
    Secrets& own = game.secrets(game.terms.sleepers);
    for (const std::string& id : game.sight(game.terms.sleepers).plan("bivouac")) {
        own.asleep.insert(id);
        own.wakesAfter = game.terms.queueAhead;
    }
}

}  // namespace

std::optional<Time> startOf(const Sight& sight, const std::string& formation) {
    const auto dawn = sight.terms.onMap ? sight.terms.onMap->morning : std::nullopt;
    if (!dawn || sight.turn().day != dawn || sight.open.woken.contains(formation)) return std::nullopt;
    const Picks order = sight.own.pledges.contains("morning") ? sight.pledge("morning") : encamped(sight, *dawn);
    if (!among(order, formation)) return std::nullopt;
    const Time start = sight.terms.after(*dawn, static_cast<int>(std::ranges::find(order, formation) - order.begin()));
    return start > sight.now ? std::optional(start) : std::nullopt;
}

Special morningQueueRule() {
    return {.name = "morning-queue",
            .setUp = putAllToSleep,
            .plan = [](Game& game) { fixWaking(game, 1); },
            .fill = keepSleepersOut,
            .close = [](Game& game) { fixWaking(game, game.terms.queueAhead); },
            .ask = askQueue};
}

Special bivouacRule() {
    const auto fill = [](Game& game) {
        fixWaking(game, game.terms.queueAhead);
        keepSleepersOut(game);
    };
    return {.name = "bivouac", .fill = fill, .close = breakCamp, .ask = askBivouac};
}

}  // namespace estafette::cup
