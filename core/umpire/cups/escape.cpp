#include <algorithm>

// The French army files out of Metz.
#include "core/umpire/cups/arrivals.h"
#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

std::vector<Option> partyOptions(const Terms& terms, const std::vector<std::string>& ids) {
    std::vector<Option> options;
    options.reserve(ids.size());
    for (const std::string& id : ids) options.push_back({id, estafette::argument(terms.group(id).name)});
    return options;
}

/// None for horse or guns alone, or for a division that is on its own already.
std::vector<std::string> divisionsWith(const Sight& sight, const std::string& party) {
    std::vector<std::string> ids;
    for (const Group& group : sight.terms.groups) {
        if (group.id.starts_with(party + '/') && !sight.open.split.contains(group.id)) ids.push_back(group.id);
    }
    return ids;
}

void leaveBehind(Game& game, const std::string& division) {
    const SideId& side = game.terms.escape.side;
    game.open().split.insert(division);
    game.secrets(side).line.push_back(division);
    game.announce(side, msg("cup.left-behind", game.terms.group(division).name));
}

void split(Game& game, const std::string& party) {
    const auto divisions = divisionsWith(game.sight(game.terms.escape.side), party);
    if (divisions.empty()) return;
    game.terms.onMap ? leaveBehind(game, divisions.back()) : game.open().splitting.push_back(party);
}

void formLine(Game& game) {
    const Escape& escape = game.terms.escape;
    auto& line = game.secrets(escape.side).line;
    for (const Formation& formation : game.terms.formations) {
        const auto waits = [&](const Group& group) { return group.escapes && group.id == formation.id; };
        if (std::ranges::any_of(game.terms.groups, waits)) line.push_back(formation.id);
    }
    std::ranges::stable_partition(line, [&](const std::string& id) { return id != escape.last; });
}

void rollToEscape(Game& game) {
    const Escape& escape = game.terms.escape;
    auto& line = game.secrets(escape.side).line;
    if (line.empty()) return;
    const auto left = std::ranges::count_if(game.terms.groups, [&](const Group& group) {
        return group.escapes && (comingOf(game.open(), group).entered || isDue(game.sight(escape.side), group));
    });
    const int odds = escape.odds.at(std::min<std::size_t>(left, escape.odds.size() - 1));
    const Die die = game.roll("escape", msg("cup.roll-escape"));
    if (die.face > odds) return game.announce(escape.side, msg("cup.no-escape", die, upTo(odds)));
    const std::string party = line.front();
    line.erase(line.begin());
    game.open().groups[party].due = game.now();
    game.announce(escape.side, msg("cup.escapes", die, upTo(odds), game.terms.group(party).name));
    if (die.face <= escape.splitOn) split(game, party);
}

void disobey(Game& game, const std::string& party) {
    const Escape& escape = game.terms.escape;
    const std::string& name = game.terms.group(party).name;
    const Die die = game.roll("disobey", msg("cup.roll-disobey", name));
    const Time next = game.terms.after(game.now(), 1);
    game.announce(escape.side, msg(die.face <= escape.disobeyOn ? "cup.disobeys" : "cup.obeys", name, die,
                                   upTo(escape.disobeyOn), when(next, game.now())));
    if (die.face > escape.disobeyOn) return;
    std::erase(game.secrets(escape.side).line, party);
    game.open().groups[party] = {.due = next, .northern = true};
    if (die.face <= escape.disobeySplitOn) split(game, party);
}

/// On the map, the first of those named that is still in Metz tries each hour.
void tickEscape(Game& game) {
    const Escape& escape = game.terms.escape;
    if (game.now() < escape.from || game.now() != game.turn().time || game.turn().night) return;
    rollToEscape(game);
    for (const std::string& party : game.sight(escape.side).pledge("disobey")) {
        if (std::ranges::count(game.secrets(escape.side).line, party) > 0) return disobey(game, party);
    }
}

Question lineQuestion(const Sight& sight) {
    const Escape& escape = sight.terms.escape;
    Question question{.id = "escape",
                      .title = msg("cup.ask-escape"),
                      .hint = msg("cup.hint-escape", sight.terms.formation(escape.last).name),
                      .kept = Question::Kept::asPledge};
    for (const Formation& formation : sight.terms.formations) {
        if (formation.id != escape.last && std::ranges::count(sight.own.line, formation.id) > 0)
            question.options.push_back({formation.id, estafette::argument(formation.name)});
    }
    question.askForAnOrder();
    question.act = [&escape](Game& game, Picks picks) {
        picks.push_back(escape.last);
        game.secrets(escape.side).line = std::move(picks);
    };
    return question;
}

Question disobedienceQuestion(const Sight& sight) {
    const Escape& escape = sight.terms.escape;
    std::vector<std::string> parties;  // In no secret order.
    for (const Group& group : sight.terms.groups) {
        const bool justRolled = group.escapes && isDue(sight, group) && !comingOf(sight.open, group).northern;
        if (justRolled || std::ranges::count(sight.own.line, group.id) > 0) parties.push_back(group.id);
    }
    Question question{
        .id = "disobey",
        .title = msg("cup.ask-disobey"),
        .hint = msg(sight.terms.onMap ? "cup.hint-disobey-map" : "cup.hint-disobey", upTo(escape.disobeyOn)),
        .options = partyOptions(sight.terms, parties),
        .needed = false};
    if (sight.terms.onMap) {
        question.kept = Question::Kept::asPledge;
        question.least = 0;
        question.most = static_cast<int>(parties.size());
        return question;
    }
    question.act = [](Game& game, const Picks& picks) {
        game.open().done.insert("disobey");
        disobey(game, picks.front());
    };
    return question;
}

void askEscape(const Sight& sight, Questions& all) {
    const Escape& escape = sight.terms.escape;
    const bool onMap = sight.terms.onMap.has_value();
    if (sight.side != escape.side) return;
    if (onMap ? sight.now < escape.from : sight.isIn(Stage::muster) && sight.turnNumber() == 1)
        all.push_back(lineQuestion(sight));
    if (!sight.open.splitting.empty()) {
        const std::string& party = sight.open.splitting.front();
        all.push_back({.id = "split",
                       .title = msg("cup.ask-split", sight.terms.group(party).name),
                       .hint = msg("cup.hint-split"),
                       .options = partyOptions(sight.terms, divisionsWith(sight, party)),
                       .act = [](Game& game, const Picks& picks) {
                           game.open().splitting.erase(game.open().splitting.begin());
                           leaveBehind(game, picks.front());
                       }});
    } else if (onMap || (sight.isIn(Stage::planning) && !sight.open.done.contains("disobey"))) {
        all.push_back(disobedienceQuestion(sight));
    }
}

}  // namespace

Special escapeRule() {
    return {.name = "escape", .setUp = formLine, .plan = rollToEscape, .ask = askEscape, .tick = tickEscape};
}

}  // namespace estafette::cup
