#include "core/battle/consequences.h"

#include <algorithm>

#include "core/battle/account.h"
#include "core/battle/tabletop.h"

namespace estafette {
namespace {

using Sentences = std::vector<Message>;

void addEnding(const World& after, const Battle& was, const Battle& is, Sentences& said) {
    if (!after.battles.contains(is.id)) {
        said.push_back(is.holds ? msg("story.holds", after.almanac.nameOf(is.holds)) : msg("result.drawn"));
    } else if (is.clock() != was.clock()) {
        said.push_back(msg("result.goes-on", clockText(is.clock())));
    }
}

void addCost(const World& after, const Battle& was, const Battle& is, Sentences& said) {
    for (const Side& side : after.almanac.sides) {
        int men = 0;
        int bp = 0;
        bool there = false;
        std::vector<std::string> destroyed;
        std::vector<std::string> back;
        for (const auto& [name, one] : is.troops) {
            if (one.troop.side != side.id || !was.troops.contains(name)) continue;
            const nach_paris::Troop& old = was.troops.at(name).troop;
            there = true;
            men += one.troop.menLost - old.menLost;
            bp += old.bp - one.troop.bp;
            if (old.bp > 0 && one.troop.bp == 0) destroyed.push_back(name);
            if (old.bp == 0 && one.troop.bp > 0) back.push_back(name);
        }
        if (!there) continue;
        said.push_back(men == 0 && bp == 0               ? msg("result.no-loss", side.name)
                       : men < 0 || (men == 0 && bp < 0) ? msg("result.regains", side.name, inThousands(-men), -bp)
                                                         : msg("result.loses", side.name, inThousands(men), bp));
        if (!destroyed.empty()) said.push_back(msg("result.destroyed", side.name, listOf(destroyed)));
        if (!back.empty()) said.push_back(msg("result.restored", side.name, listOf(back)));
    }
    for (const Note& note : is.account.after(was.account.size())) {
        if (note.what.key == "story.pursuit-costs")
            said.push_back(msg("result.pursuit", note.what.arguments.at(0), note.what.arguments.at(1)));
        if (note.what.key == "sector.decided" || note.what.key == "sector.drawn") said.push_back(note.what);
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

void addPrizes(const World& before, const World& after, Sentences& said) {
    for (const auto& [place, side] : after.holders) {
        if (before.holders.contains(place) && before.holders.at(place) == side) continue;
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
    if (was && is) {
        addEnding(after, *was, *is, said);
        addCost(after, *was, *is, said);
    }
    addMoves(before, after, map, ofTheMap, said);
    if (ofTheMap) addPrizes(before, after, said);
    return said;
}

}  // namespace estafette
