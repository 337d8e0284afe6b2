#include "core/umpire/cups/board.h"

#include <algorithm>

#include "core/umpire/cups/arrivals.h"
#include "core/umpire/cups/named.h"
#include "core/umpire/cups/victory.h"

namespace estafette::cup {
namespace {

bool mustEscape(const Formation& formation, Branch branch) {
    if (formation.kind == Branch::infantry) return branch == Branch::infantry || branch == Branch::artillery;
    return formation.kind != Branch::cavalry || branch == Branch::cavalry;
}

bool hasEntered(const Game& game, const Formation& formation, const Piece& unit) {
    return game.state.open.inPlay.contains(formation.id) &&
           std::ranges::none_of(game.terms.groups, [&](const Group& group) {
               return among(group.units, unit.id) && !comingOf(game.state.open, group).entered;
           });
}

void markEach(Game& game, const Formation& formation, std::vector<std::string> names, const Message& state,
              const std::function<void(const Piece&)>& mark) {
    const bool all = names.empty();
    for (const Piece& unit : formation.units) {
        if (all && hasEntered(game, formation, unit)) names.push_back(unit.name);
    }
    if (names.empty()) refuse("cup.not-on-board", formation.name);
    const Open before = game.open();
    for (const std::string& name : names) {
        const Piece& unit = named(formation.units, name, "unit", &Piece::name);
        if (!hasEntered(game, formation, unit)) refuse("cup.not-on-board", game.terms.nameOfUnit(unit.id));
        mark(unit);
    }
    if (game.open() == before) return;
    game.announce(formation.side, msg("cup.marked", game.nameOf(formation.side), formation.name, listOf(names), state));
    game.board = boardOf(game.terms, game.open());
    game.verdict = suddenVerdict(game.terms, game.state, game.board);
}

}  // namespace

Board::Strength strengthOf(const Formation& formation, const std::vector<UnitState>& units) {
    Board::Strength strength{static_cast<int>(units.size())};
    std::set<std::optional<std::string>> routes;
    for (const UnitState& unit : units) {
        strength.worn += unit.wear == Wear::fresh ? 0 : 1;
        if (unit.wear != Wear::broken && mustEscape(formation, unit.branch)) routes.insert(unit.escapedBy);
    }
    if (!routes.empty() && !routes.contains(std::nullopt))
        strength.escapedBy = routes.size() == 1 ? *routes.begin() : "";
    return strength;
}

Condition conditionOf(const Terms& terms, const Board::Strength& strength) {
    const double share = static_cast<double>(strength.worn) / std::max(1, strength.units);
    return static_cast<Condition>(std::ranges::upper_bound(terms.conditionFrom, share) - terms.conditionFrom.begin() -
                                  1);
}

Wear wearOf(const Open& open, const Piece& unit) {
    return open.wear.contains(unit.id) ? open.wear.at(unit.id) : Wear::fresh;
}

SideId holderOf(const Open& open, const std::string& place) {
    return open.holders.contains(place) ? open.holders.at(place) : SideId{};
}

Board boardOf(const Terms& terms, const Open& open) {
    Board board{{}, open.holders, {}};
    for (const auto& entry : open.escaped) board.routesUsed.insert(entry.second);
    for (const Formation& formation : terms.formations) {
        std::vector<UnitState> units;
        for (const Piece& unit : formation.units) {
            units.push_back({unit.branch, wearOf(open, unit)});
            if (open.escaped.contains(unit.id)) units.back().escapedBy = open.escaped.at(unit.id);
        }
        board.formations[formation.id] = strengthOf(formation, units);
    }
    return board;
}

void markWear(Game& game, const std::string& formation, const std::vector<std::string>& units, Wear wear) {
    Open& open = game.open();
    markEach(game, game.terms.formation(formation), units, msg("cup.wear-" + nameOf(wear)), [&](const Piece& unit) {
        if (wear != Wear::fresh && wearOf(open, unit) == Wear::fresh) open.everWorn.insert(unit.id);
        wear == Wear::fresh ? void(open.wear.erase(unit.id)) : void(open.wear[unit.id] = wear);
    });
}

void markEscape(Game& game, const std::string& formation, const std::vector<std::string>& units,
                const std::string& route) {
    const Formation& whose = game.terms.formation(formation);
    if (whose.side != game.terms.victory.goalsOf || (!route.empty() && game.terms.goal(route).kind != GoalKind::escape))
        refuse("cup.cannot-escape", whose.name);
    if (const auto from = route.empty() ? std::nullopt : game.terms.goal(route).from; from > game.now())
        refuse("cup.route-not-open", game.terms.goal(route).name, when(*from));
    const Message state = route.empty() ? msg("cup.back-on-board") : msg("cup.escaped-by", game.terms.goal(route).name);
    markEach(game, whose, units, state, [&](const Piece& unit) {
        route.empty() ? void(game.open().escaped.erase(unit.id)) : void(game.open().escaped[unit.id] = route);
    });
}

void markHolder(Game& game, const std::string& place, const SideId& side) {
    static_cast<void>(named(game.terms.places, place, "place", &std::pair<std::string, SideId>::first));
    const Message news = side ? msg("victory.taken", game.nameOf(side), place) : msg("cup.nobody-holds", place);
    if (holderOf(game.open(), place) == side) return;
    side ? void(game.open().holders[place] = side) : void(game.open().holders.erase(place));
    game.announce(side, news);
    game.board = boardOf(game.terms, game.open());
    game.verdict = suddenVerdict(game.terms, game.state, game.board);
}

}  // namespace estafette::cup
