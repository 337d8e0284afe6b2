#include <algorithm>

// Hurrying or shifting a group, and what it costs the troops.
#include "core/umpire/cups/arrivals.h"
#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

void hurry(Game& game, const Group& leader) {
    for (const Group& group : game.terms.groups) {
        const Coming was = comingOf(game.open(), group);
        if ((group.id != leader.id && group.follows != leader.id) || !was.due || was.entered) continue;
        Coming& coming = game.open().groups[group.id];
        coming.due = game.terms.after(*was.due, -1);
        ++coming.hurried;
        game.announce(group.side, msg("cup.hurried", group.name, when(*coming.due, game.now())));
    }
}

/// The key is "hurry", "west" or "east", a space, and the group.
void tryToMove(Game& game, const SideId& side, int odds, const std::string& key) {
    const Group& group = game.terms.group(key.substr(key.find(' ') + 1));
    const Die die = game.roll("reinforcements", msg("cup.roll-reinforcements"));
    game.terms.onMap ? void(game.secrets(side).lastHurried = game.now())
                     : void(game.open().done.insert("reinforcements"));
    game.announce(side, msg(die.face <= odds ? "cup.reinforcements-succeed" : "cup.reinforcements-fail",
                            game.nameOf(side), die, upTo(odds)));
    if (die.face > odds) return;
    if (key.starts_with("hurry")) return hurry(game, group);
    const int road = roadOf(game.sight(side), group) + (key.starts_with("east") ? 1 : -1);
    game.secrets(side).roads[group.id] = road;
    game.whisper(side, msg("cup.shifted", group.name, game.terms.roads.at(road)));
}

/// Nought if the side may not roll now.
int oddsToMove(const Sight& sight) {
    const Track* track = sight.terms.trackFor(sight.side, TrackEffect::reinforcements);
    if (!track) return 0;
    if (const auto& map = sight.terms.onMap) {
        const auto period = [&](Time time) {
            return (time.minutes - sight.terms.turns.front().day.minutes) / map->hurryEvery;
        };
        const bool spent = sight.own.lastHurried && period(*sight.own.lastHurried) == period(sight.now);
        return spent || sight.turn().night ? 0 : map->hurryOn;
    }
    return sight.isIn(Stage::ending) && !sight.open.done.contains("reinforcements") ? sight.oddsOf(*track) : 0;
}

void askToMove(const Sight& sight, Questions& all) {
    const int odds = oddsToMove(sight);
    if (odds == 0) return;
    const Terms& terms = sight.terms;
    const bool shifts = terms.has("forced-march");
    Question question{.id = "reinforcements",
                      .title = msg(shifts ? "cup.ask-hurry-or-shift" : "cup.ask-hurry"),
                      .hint = msg(shifts ? "cup.hint-forced-march" : "cup.hint-hurry", upTo(odds)),
                      .needed = false,
                      .whim = 90};
    for (const Group& group : terms.groups) {
        const Coming coming = comingOf(sight.open, group);
        if (group.side != sight.side || coming.entered || !coming.due || group.trickles) continue;
        if (const Time sooner = terms.after(*coming.due, -1); sooner > sight.now && group.follows.empty())
            question.options.push_back(
                {"hurry " + group.id, msg("cup.option-hurry", group.name, when(sooner, sight.now))});
        for (const int step : {-1, 1}) {
            const int road = roadOf(sight, group) + step;
            if (shifts && group.road && !group.fixed && road >= 0 && road < std::ssize(terms.roads))
                question.options.push_back({(step < 0 ? "west " : "east ") + group.id,
                                            msg("cup.option-shift", group.name, terms.roads[road])});
        }
    }
    question.act = [side = sight.side, odds](Game& game, const Picks& picks) {
        tryToMove(game, side, odds, picks.front());
    };
    all.push_back(std::move(question));
}

void tireArrivals(Game& game) {
    for (const Group& group : game.terms.groups) {
        if (comingOf(game.open(), group).entered != game.now()) continue;
        for (const std::string& unit : group.units) {
            if (fatigueOf(game, group, game.terms.nameOfUnit(unit)) == Fatigue::battleworn &&
                !game.open().wear.contains(unit))
                game.open().wear[unit] = Wear::battleworn;
        }
    }
}

}  // namespace

Fatigue fatigueOf(Game& game, const Group& group, const Message& unit) {
    const Coming coming = comingOf(game.open(), group);
    const int first = coming.diverted ? group.divertedRoad : group.road.value_or(0);
    const int shifted = std::abs(roadOf(game.sight(group.side), group) - first);
    if (!game.terms.has("forced-march") || coming.hurried + shifted == 0) return Fatigue::none;
    const int modifier = -std::max(0, coming.hurried - 1) - std::max(0, shifted - 1);
    const Die die = game.roll("fatigue " + english(unit), msg("cup.roll-fatigue", unit));
    const auto& table = game.terms.fatigueUpTo;
    const auto fatigue = static_cast<Fatigue>(std::ranges::lower_bound(table, die.face + modifier) - table.begin());
    game.announce(group.side, msg("cup.fatigue", unit, die, modifier == 0 ? Message{} : msg("cup.less", -modifier),
                                  msg("cup.fatigue-" + nameOf(fatigue))));
    return fatigue;
}

Special hurryRule() {
    return {.name = "hurry", .ask = askToMove};
}

Special forcedMarchRule() {
    return {.name = "forced-march", .fill = tireArrivals};
}

}  // namespace estafette::cup
