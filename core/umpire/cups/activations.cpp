#include "core/umpire/cups/activations.h"

#include <algorithm>

#include "core/umpire/cups/arrivals.h"
#include "core/umpire/cups/named.h"
#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

std::string markerId(const std::string& formation, int number) {
    return formation + '#' + std::to_string(number);
}

void fillActivations(Game& game) {
    for (const Army& army : game.terms.armies) {
        for (const Chit& chit : markersOf(game.sight(army.id))) game.drop(chit);
    }
}

void activate(Game& game, const Chit& chit) {
    if (chit.kind != ChitKind::formation) return;
    game.explain(msg("cup.activates"));
    game.explain(estafette::argument(game.terms.formation(chit.source).note));
}

void askOpening(const Sight& sight, Questions& all) {
    const Opening& opening = sight.terms.opening;
    if (sight.side != opening.side || sight.turnNumber() > 1 || !sight.isIn(Stage::planning)) return;
    all.push_back({.id = "opening",
                   .title = msg("cup.ask-opening"),
                   .hint = estafette::argument(opening.text),
                   .options = formationOptions(sight.terms, opening.formations),
                   .kept = Question::Kept::asPlan});
    all.back().askForAnOrder();
}

void fillOpening(Game& game) {
    const Opening& opening = game.terms.opening;
    if (!game.isFirstTurn()) return;
    game.announce({}, estafette::argument(opening.text));
    std::vector<std::string> first;
    for (const std::string& id : game.sight(opening.side).plan("opening")) first.push_back(markerId(id, 1));
    if (opening.alone) std::erase_if(game.state.cup, [&](const Chit& chit) { return !among(first, chit.id); });
    game.bringForward(first);
}

/// Only the umpire is told, since it may be a marker that its side put in unseen.
void leaveLastMarker(Game& game) {
    for (const Chit& chit : game.state.cup) game.note({.what = msg("cup.last-marker", chit.name), .umpiresOwn = true});
}

}  // namespace

std::vector<Chit> markersOf(const Sight& sight) {
    std::vector<Chit> chits;
    for (const Formation& formation : sight.terms.formations) {
        const auto bringsIt = [&](const Group& group) {
            return group.formation == formation.id && isDue(sight, group);
        };
        if (formation.side != sight.side ||
            !(sight.open.inPlay.contains(formation.id) || std::ranges::any_of(sight.terms.groups, bringsIt)))
            continue;
        for (int number = 1; number <= formation.markers; ++number)
            chits.push_back(
                {markerId(formation.id, number), ChitKind::formation, formation.side, formation.name, formation.id});
    }
    return chits;
}

std::vector<std::string> formationsOf(const Sight& sight) {
    std::vector<std::string> ids;
    for (const Chit& chit : markersOf(sight)) {
        if (!among(ids, chit.source)) ids.push_back(chit.source);
    }
    return ids;
}

std::vector<Option> formationOptions(const Terms& terms, const std::vector<std::string>& ids) {
    std::vector<Option> options;
    options.reserve(ids.size());
    for (const std::string& id : ids) options.push_back({id, estafette::argument(terms.formation(id).name)});
    return options;
}

Special activationsRule() {
    return {.name = "activations", .fill = fillActivations, .drawn = activate};
}

Special openingRule() {
    return {.name = "opening", .fill = fillOpening, .ask = askOpening};
}

Special lastMarkerRule() {
    return {.name = "last-marker", .close = leaveLastMarker};
}

}  // namespace estafette::cup
