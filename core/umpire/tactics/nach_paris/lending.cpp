#include "core/umpire/tactics/nach_paris/lending.h"
#include "core/umpire/battle/figures.h"
#include "core/umpire/tactics/nach_paris/regiments.h"

#include <algorithm>
#include <span>

namespace estafette {
namespace {

using nach_paris::Deed;
using nach_paris::Tale;

bool isSmallChange(Deed deed) {
    return deed == Deed::isHalted || deed == Deed::rushesForward || deed == Deed::rebuilds ||
           deed == Deed::isResupplied;
}

/// What a pawn's units did, by deed and cause in the order that each first happened.
class Paragraph {
public:
    /// `share` is how much of that row the tale's unit has.
    void add(const Tale& tale, const std::string& row, double share) {
        const auto alike = [&](const Clause& one) { return one.deed == tale.deed && one.cause == tale.cause; };
        const auto found = std::ranges::find_if(clauses_, alike);
        Clause& clause = found == clauses_.end() ? clauses_.emplace_back(Clause{tale.deed, tale.cause}) : *found;
        if (!clause.parts.contains(row)) clause.rows.push_back(row);
        clause.parts[row][tale.troop] = share;
    }

    /// A move is the whole pawn's, and is told only if nothing else is.
    [[nodiscard]] Message words(const std::string& pawn) const {
        std::vector<Message> parts;
        for (const Clause& clause : clauses_) {
            if (clause.deed == Deed::advances || clause.deed == Deed::withdraws) continue;
            std::vector<Message> names;
            for (const std::string& row : clause.rows) {
                double whole = hair;
                for (const auto& part : clause.parts.at(row)) whole += part.second;
                names.push_back(whole < 1 ? msg("story.part-of", row) : argument(row));
            }
            const Message deed =
                msg((names.size() == 1 ? "deed." : "deeds.") + nameOf(clause.deed), joined("comma", names));
            parts.push_back(msg("cause." + nameOf(clause.cause), deed));
        }
        if (parts.empty()) return msg("story.moves", msg("deed." + nameOf(clauses_.front().deed), pawn));
        return msg("story.pawn", pawn, joined("semicolon", parts));
    }

private:
    struct Clause {
        Deed deed;
        nach_paris::Cause cause;
        std::vector<std::string> rows;
        std::map<std::string, std::map<std::size_t, double>> parts;
    };
    std::vector<Clause> clauses_;
};

bool repeats(const Battle& draft, const PawnId& pawn, const Message& words) {
    if (words.key != "story.moves") return false;
    for (std::size_t i = draft.account.size(); i-- > 0;) {
        const Note& note = draft.account.at(i);
        if (note.pawn == pawn && note.what.key == words.key)
            return note.what.arguments.front().key == words.arguments.front().key;
    }
    return false;
}

}  // namespace

nach_paris::Conditions conditionsOf(const World& world, const Rules& rules, const Battle& battle,
                                    const Sector& sector) {
    const Weather& weather = battle.weather;
    nach_paris::Conditions conditions{sightOf(rules.charts, weather), weather.road, weather.offRoad};
    conditions.countsAmmunition = rules.has(Capability::supply);
    const Almanac& almanac = world.almanac;
    const auto chiefs = chiefsOf(world, rules, battle, &sector);
    std::set<SideId> present;
    for (const auto& entry : chiefs) present.insert(entry.first);
    for (const Side& side : almanac.sides) {
        const auto leads = [&](const Side& one) {
            return present.contains(one.id) && almanac.areFriends(one.id, side.id);
        };
        const auto banner = std::ranges::find_if(almanac.sides, leads);
        if (banner == almanac.sides.end()) continue;
        if (banner->id != side.id) conditions.banners[side.id] = banner->id;
        conditions.chiefs[banner->id] = chiefs.at(banner->id)->quality;
        conditions.sideNames[banner->id] = almanac.nameAmong(side.id, present);
    }
    return conditions;
}

std::vector<Troop> troopsOf(const Battle& battle, const SectorNumbers& sectors, Time come) {
    std::vector<Troop> troops;
    for (const auto& [name, one] : battle.troops) {
        if (!sectors.contains(one.sector) ||
            (one.since > come && !battle.findSector(one.sector)->sequence.meleeOf(name)))
            continue;
        troops.push_back(one.troop);
    }
    return troops;
}

nach_paris::Game gameOf(const World& world, const Rules& rules, const Battle& battle, const Sector& sector,
                        const SectorNumbers& sectors, Time come, DiceBox dice) {
    return gameWith(world, rules, battle, sector, troopsOf(battle, sectors, come), std::move(dice));
}

nach_paris::Game gameWith(const World& world, const Rules& rules, const Battle& battle, const Sector& sector,
                          std::vector<Troop> troops, DiceBox dice) {
    for (Troop& troop : rules.has(Capability::supply) ? std::span<Troop>{} : std::span(troops))
        troop.ammunition = troop.boxes;
    std::string occasion = battle.id.text + '\n' + isoText(sector.time) + '\n' + std::to_string(sector.number);
    return {rules.charts, std::move(troops), sector.sequence, conditionsOf(world, rules, battle, sector),
            nach_paris::Dice(dice.seed, std::move(occasion), std::move(dice.real), dice.kept)};
}

nach_paris::Game liveGame(const Play& play, const Battle& draft, const Sector& sector, const SectorNumbers& sectors) {
    auto game = gameOf(play.world(), play.rules, draft, sector, sectors, always, diceOf(play, play.realDice));
    game.figureOf = [&play, &draft](const Troop& troop) {
        return figureName(play.world(), play.rules, draft.troops.at(troop.name));
    };
    KeptDice lying;
    for (const LyingDie& die : draft.dice) lying[die.key] = die.face;
    if (sector.realDice) game.dice.askFor(std::move(lying));
    return game;
}

void bookGame(Play& play, Battle& draft, Sector& sector, const nach_paris::Game& game, const Message& what) {
    noteDice(play, sector.time, msg("roll.table", what), game.dice);
    play.realDice = game.dice.unused();
    std::erase_if(draft.dice, [&](const LyingDie& die) {
        return std::ranges::count(game.dice.thrown(), die.key, &nach_paris::Throw::key) > 0;
    });
    putBack(draft, game);
    sector.sequence = game.sequence;
    noteTales(play.world(), draft, game, sector);
}

void putBack(Battle& draft, const nach_paris::Game& game) {
    for (const Troop& troop : game.troops) {
        Combatant& one = draft.troops.at(troop.name);
        one.shifted = one.shifted || one.troop.at != troop.at;
        one.troop.side = std::exchange(one.troop, troop).side;
    }
}

void noteTales(const World& world, Battle& draft, const nach_paris::Game& game, const Sector& sector,
               const Regiments* regiments) {
    std::map<PawnId, Paragraph> paragraphs;
    std::set<PawnId> calledOff;
    for (const Tale& tale : game.tales) {
        const Troop& troop = game.troops[tale.troop];
        const bool routine =
            isSmallChange(tale.deed) || (tale.deed == Deed::fallsBack && tale.cause == nach_paris::Cause::shells);
        if (tale.deed == Deed::callsOff) {
            calledOff.insert(troop.pawn);
        } else if (!regiments) {
            paragraphs[troop.pawn].add(tale, troop.name, 1);
        } else if (!routine) {
            for (const Regiments::Share& share : regiments->sharesOf(tale.troop))
                paragraphs[troop.pawn].add(tale, share.row->troop.name, 1.0 * share.count / share.of);
        }
    }
    for (const auto& [pawn, paragraph] : paragraphs) {
        const Message words = paragraph.words(world.pawns.at(pawn).name);
        if (!repeats(draft, pawn, words)) draft.account.push_back({sector.time, draft.sectorOf(pawn), pawn, words});
    }
    for (const PawnId& pawn : calledOff)
        draft.account.push_back({sector.time, draft.sectorOf(pawn), pawn,
                                 msg("story.moves", msg("deed.calls-off", world.pawns.at(pawn).name))});
}

void noteDice(Play& play, Time time, Message what, const nach_paris::Dice& dice) {
    Cast cast{time, std::move(what), {}};
    for (const nach_paris::Throw& die : dice.thrown()) {
        cast.rolls.push_back({die.face, die.real});
        if (die.real) play.keepThrow(die.key, die.face);
    }
    play.note(std::move(cast));
}

}  // namespace estafette
