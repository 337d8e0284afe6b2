#include "core/umpire/cups/arrivals.h"

#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

std::vector<std::string> entriesOf(const Sight& sight, const Group& group) {
    if (group.road) return {sight.terms.roads.at(roadOf(sight, group))};
    const Picks chosen = sight.pledge("entry " + group.id);
    return !chosen.empty()                        ? chosen
           : comingOf(sight.open, group).northern ? sight.terms.escape.northern
                                                  : group.entries;
}

void schedule(Game& game) {
    for (const Group& group : game.terms.groups) {
        if (group.due) game.open().groups[group.id].due = group.due;
    }
}

void divert(Game& game) {
    for (const Group& group : game.terms.groups) {
        const Coming was = comingOf(game.open(), group);
        if (was.entered || was.diverted || !game.board.routesUsed.contains(group.divertedBy)) continue;
        game.open().groups[group.id] = {.due = std::max(group.divertedTo, game.now()), .diverted = true};
        game.secrets(group.side).roads.erase(group.id);
        game.announce(group.side,
                      msg("cup.diverted", group.name, game.terms.roads.at(group.divertedRoad), when(group.divertedTo)));
    }
}

std::vector<const Group*> stragglersOf(const Sight& sight) {
    std::vector<const Group*> found;
    for (const Group& group : sight.terms.groups) {
        if (group.trickles && group.side == sight.side && comingOf(sight.open, group).due > sight.now)
            found.push_back(&group);
    }
    return found;
}

/// From the turn after the first of their formation came on.
void rollForStragglers(Game& game, const Army& army) {
    const auto stragglers = stragglersOf(game.sight(army.id));
    if (stragglers.empty() || !game.open().inPlay.contains(stragglers.front()->formation)) return;
    const std::string& name = game.terms.formation(stragglers.front()->formation).name;
    const Die die = game.roll("stragglers " + army.id.text, msg("cup.roll-for", name));
    const bool comes = die.face <= game.terms.stragglersOn;
    game.announce(army.id, msg(comes ? "cup.straggler" : "cup.no-straggler", name, die, upTo(game.terms.stragglersOn)));
    if (comes && game.terms.onMap) game.open().groups[stragglers.front()->id].due = game.now();
    if (comes && !game.terms.onMap) game.open().done.insert("straggler " + army.id.text);
}

void rollToEnter(Game& game) {
    divert(game);
    for (const Army& army : game.terms.armies) rollForStragglers(game, army);
    for (const Group& group : game.terms.groups) {
        const Coming coming = comingOf(game.open(), group);
        if (!group.rollsFrom || game.now() < group.rollsFrom || coming.due || coming.sighted) continue;
        const Die die = game.roll("enter " + group.id, msg("cup.roll-for", group.name));
        game.announce(group.side, msg(die.face == 10 ? "cup.sighted" : "cup.not-sighted", group.name, die));
        if (die.face == 10) game.open().groups[group.id].sighted = true;
    }
}

void bringOn(Game& game) {
    for (const Group& group : game.terms.groups) {
        const Sight sight = game.sight(group.side);
        if (!isDue(sight, group)) continue;
        const std::string entry = entriesOf(sight, group).front();
        Coming& coming = game.open().groups[group.id];
        coming.entered = game.now();
        coming.entry = entry;
        game.open().inPlay.insert(group.formation);
        const auto units = partOf(game.terms, group);
        if (!game.terms.onMap)
            game.announce(group.side,
                          msg(units.empty() ? "cup.enters" : "cup.enters-with", group.name, entry, listOf(units)));
    }
}

void rollByTheHour(Game& game) {
    for (const Group& group : game.terms.groups) {
        const auto odds = group.odds.find(game.now());
        if (odds == group.odds.end() || comingOf(game.open(), group).due) continue;
        const Die die = game.roll("enter " + group.id, msg("cup.roll-for", group.name));
        const bool comes = die.face <= odds->second;
        game.announce(group.side, msg(comes ? "cup.comes-next" : "cup.not-yet", group.name, die, upTo(odds->second)));
        if (comes) game.open().groups[group.id].due = game.terms.after(game.now(), 1);
    }
}

void tickArrivals(Game& game) {
    if (game.now() == game.turn().time && !game.turn().night) rollToEnter(game);
    bringOn(game);
}

Question entryQuestion(const Sight& sight, const Group& group) {
    Question question{
        .id = "entry " + group.id, .title = msg("cup.ask-entry", group.name), .kept = Question::Kept::asPledge};
    if (group.committed) question.hint = msg("cup.hint-committed");
    for (const std::string& entry : comingOf(sight.open, group).northern ? sight.terms.escape.northern : group.entries)
        question.options.push_back({entry, estafette::argument(entry)});
    if (question.options.size() == 1) question.options.clear();
    return question;
}

Question delayQuestion(const Group& group) {
    Question question{
        .id = "delay " + group.id, .title = msg("cup.ask-delay", group.name), .hint = msg("cup.hint-delay")};
    for (const Entry& delay : group.delays)
        question.options.push_back({std::to_string(delay.modifier), estafette::argument(delay.name)});
    question.act = [&group](Game& game, const Picks& picks) {
        const Time due = game.terms.after(game.now(), std::stoi(picks.front()));
        game.open().groups[group.id] = {.due = due};
        game.announce(group.side, msg("cup.is-due", group.name, when(due, game.now())));
    };
    return question;
}

void askArrivals(const Sight& sight, Questions& all) {
    for (const Group& group : sight.terms.groups) {
        if (group.side != sight.side) continue;
        if (group.committed ? sight.isIn(Stage::muster) && sight.turnNumber() == 1
                            : sight.isIn(Stage::planning) && isDue(sight, group))
            all.push_back(entryQuestion(sight, group));
        if (comingOf(sight.open, group).sighted) all.push_back(delayQuestion(group));
    }
    if (!sight.open.done.contains("straggler " + sight.side.text)) return;
    all.push_back({.id = "straggler", .title = msg("cup.ask-straggler")});
    for (const Group* group : stragglersOf(sight))
        all.back().options.push_back({group->id, estafette::argument(group->name)});
    all.back().act = [side = sight.side](Game& game, const Picks& picks) {
        game.open().done.erase("straggler " + side.text);
        game.open().groups[picks.front()].due = game.now();
    };
}

}  // namespace

Coming comingOf(const Open& open, const Group& group) {
    const auto found = open.groups.find(group.id);
    return found == open.groups.end() ? Coming{} : found->second;
}

bool isDue(const Sight& sight, const Group& group) {
    const Coming coming = comingOf(sight.open, group);
    return !coming.entered && coming.due && *coming.due <= sight.now;
}

int roadOf(const Sight& sight, const Group& group) {
    if (sight.own.roads.contains(group.id)) return sight.own.roads.at(group.id);
    return comingOf(sight.open, group).diverted ? group.divertedRoad : group.road.value_or(0);
}

Message entryOf(const Sight& sight, const Group& group) {
    std::vector<Message> entries;
    for (const std::string& entry : entriesOf(sight, group)) entries.push_back(estafette::argument(entry));
    return joined("or", std::move(entries));
}

std::vector<std::string> partOf(const Terms& terms, const Group& group) {
    std::vector<std::string> names;
    if (terms.onMap || group.units.size() == terms.formation(group.formation).units.size()) return names;
    for (const std::string& unit : group.units) names.push_back(unit.substr(unit.find('/') + 1));
    return names;
}

Special arrivalsRule() {
    return {.name = "arrivals",
            .setUp = schedule,
            .plan = rollToEnter,
            .fill = bringOn,
            .close = rollByTheHour,
            .ask = askArrivals,
            .tick = tickArrivals};
}

}  // namespace estafette::cup
