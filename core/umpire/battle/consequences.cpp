#include "core/umpire/battle/consequences.h"

#include <algorithm>

#include "core/umpire/battle/account.h"
#include "core/umpire/battle/tabletop.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

using Sentences = std::vector<Message>;

bool isOfASector(const Note& note) {
    return note.what.key == "sector.decided" || note.what.key == "sector.ends-held" || note.what.key == "sector.drawn";
}

void addEnding(const World& after, const Battle& was, const Battle& is, Sentences& said) {
    const bool inPart = std::ranges::any_of(is.account.after(was.account.size()), isOfASector);
    if (!after.battles.contains(is.id)) {
        said.push_back(is.holds ? msg("story.holds", after.almanac.nameAmong(is.holds, is.sides()))
                                : msg(inPart ? "result.divided" : "result.drawn"));
    } else if (!inPart && is.clock() != was.clock()) {
        said.push_back(msg("result.goes-on", clockText(is.clock())));
    }
}

/// A side's units, wherever they are. The destroyed have no BP.
std::map<std::string, Unit> rollOf(const World& world, const SideId& side) {
    std::map<std::string, Unit> units;
    const auto enrol = [&](const Pawn& pawn) {
        for (const Unit& unit : pawn.side == side ? pawn.units : std::vector<Unit>{}) units[unit.key()] = unit;
    };
    for (const auto& entry : world.pawns) enrol(entry.second);
    for (const Departure& gone : world.departures) enrol(gone.pawn);
    for (const auto& [name, fallen] : world.fallenUnits) {
        if (fallen.side == side) (units[name] = fallen.unit).lastingBp = 0;
    }
    return units;
}

struct Toll {
    int bp = 0;
    int men = 0;
};

/// Losses and gains are told apart, and each unit is named.
void addCost(const World& before, const World& after, const Side& side, Sentences& said) {
    const auto old = rollOf(before, side.id);
    Toll lost;
    Toll back;
    int tired = 0;
    std::vector<Message> changed;
    std::vector<std::string> destroyed;
    std::vector<std::string> restored;
    for (const auto& [name, is] : rollOf(after, side.id)) {
        const Unit& was = old.contains(name) ? old.at(name) : is;
        (is.lastingBp < was.lastingBp ? lost : back).bp += std::abs(was.lastingBp - is.lastingBp);
        (is.menLost > was.menLost ? lost : back).men += std::abs(is.menLost - was.menLost);
        tired += is.lastingBp > 0 ? std::max(0, is.fatigue - was.fatigue) : 0;
        if (is.bp() != was.bp()) changed.push_back(msg("log.bp-change", name, was.bp(), is.bp()));
        if ((is.lastingBp == 0) != (was.lastingBp == 0)) (is.lastingBp == 0 ? destroyed : restored).push_back(name);
    }
    if (lost.bp + lost.men > 0)
        said.push_back(
            msg(lost.bp > 0 ? "result.loses" : "result.loses-men", side.name, inThousands(lost.men), lost.bp));
    if (back.bp + back.men > 0) said.push_back(msg("result.regains", side.name, inThousands(back.men), back.bp));
    if (tired > 0) said.push_back(msg("result.tired", side.name, tired));
    if (!changed.empty()) said.push_back(msg("result.units", side.name, joined("semicolon", changed)));
    if (changed.empty() && lost.men + back.men == 0) said.push_back(msg("result.no-loss", side.name));
    if (!destroyed.empty()) said.push_back(msg("result.destroyed", side.name, listOf(destroyed)));
    if (!restored.empty()) said.push_back(msg("result.restored", side.name, listOf(restored)));
}

bool tellsOfACutRetreat(const Message& words) {
    return words.key.ends_with(".is-cut-off") || std::ranges::any_of(words.arguments, tellsOfACutRetreat);
}

void addPursuit(const World& before, const Battle& was, const Battle& is, Sentences& said) {
    for (const Note& note : is.account.after(was.account.size())) {
        if (tellsOfACutRetreat(note.what) && before.pawns.contains(note.pawn))
            said.push_back(msg("result.cut-off", before.pawns.at(note.pawn).name));
        if (note.what.key == "story.pursuit-costs")
            said.push_back(msg("result.pursuit", note.what.arguments.at(0), note.what.arguments.at(1)));
        if (isOfASector(note)) said.push_back(note.what);
    }
}

void addMoves(const World& before, const World& after, const Map& map, bool ofTheMap, Sentences& said) {
    for (const auto& [id, pawn] : after.pawns) {
        const auto was = before.pawns.find(id);
        if (was == before.pawns.end() && ofTheMap)
            said.push_back(msg("result.appears", pawn.name, map.describe(pawn.at())));
        if (was == before.pawns.end() || was->second.at() == pawn.at()) continue;
        const Km km = std::round(distance(was->second.at(), pawn.at()) * 10) / 10;
        said.push_back(ofTheMap ? msg("result.moves-to", pawn.name, km, map.describe(pawn.at()))
                                : msg("result.moves", pawn.name, km));
    }
}

void addOtherBattles(const World& after, const Map& map, const Battle& was, Sentences& said) {
    for (const auto& [id, other] : after.battles) {
        std::vector<std::string> names;
        for (const PawnId& pawn : was.pawns) {
            if (id != was.id && other.pawns.contains(pawn)) names.push_back(after.pawns.at(pawn).name);
        }
        if (!names.empty()) said.push_back(msg("result.in-another", battleName(map, other), listOf(names)));
    }
}

void addPrizes(const World& before, const World& after, Sentences& said) {
    for (const auto& [place, side] : after.holders) {
        if (before.holders.contains(place) && before.almanac.areFriends(before.holders.at(place), side)) continue;
        said.push_back(side ? msg("victory.taken", after.almanac.nameOf(side), place) : msg("victory.nobodys", place));
    }
    for (const auto& [id, general] : after.generals) {
        const std::string& name = before.generals.at(id).name;
        if (name != general.name) said.push_back(msg("result.succeeds", general.name, name));
    }
    if (after.almanac.verdict && after.almanac.isOver())
        said.push_back(msg("victory.over", after.almanac.verdict->headline));
}

}  // namespace

std::vector<Message> consequencesOf(const World& before, const World& after, const Map& map, const BattleId& battle,
                                    bool ofTheMap) {
    Sentences said;
    const Battle* was = before.findBattle(battle);
    const Battle* is = after.findBattle(battle);
    if (was && is) addEnding(after, *was, *is, said);
    for (const Side& side : after.almanac.sides) {
        const auto isIts = [&](const auto& entry) { return entry.second.troop.side == side.id; };
        if (!is || std::ranges::any_of(is->troops, isIts)) addCost(before, after, side, said);
    }
    if (was && is) addPursuit(before, *was, *is, said);
    addMoves(before, after, map, ofTheMap, said);
    if (ofTheMap && before.battles.contains(battle)) addOtherBattles(after, map, before.battles.at(battle), said);
    if (ofTheMap) addPrizes(before, after, said);
    return said;
}

}  // namespace estafette
