#include "core/umpire/battle/account.h"

#include "core/umpire/world/narration.h"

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
    void add(const Tale& tale, const std::string& unit) {
        const auto alike = [&](const Clause& one) { return one.deed == tale.deed && one.cause == tale.cause; };
        const auto found = std::ranges::find_if(clauses_, alike);
        Clause& clause = found == clauses_.end() ? clauses_.emplace_back(Clause{tale.deed, tale.cause}) : *found;
        if (std::ranges::count(clause.units, unit) == 0) clause.units.push_back(unit);
    }

    /// A move is the whole pawn's, and is told only if nothing else is.
    [[nodiscard]] Message words(const std::string& pawn) const {
        std::vector<Message> parts;
        for (const Clause& clause : clauses_) {
            if (clause.deed == Deed::advances || clause.deed == Deed::withdraws) continue;
            const Message deed =
                msg((clause.units.size() == 1 ? "deed." : "deeds.") + nameOf(clause.deed), listOf(clause.units));
            parts.push_back(msg("cause." + nameOf(clause.cause), deed));
        }
        if (parts.empty()) return msg("story.moves", msg("deed." + nameOf(clauses_.front().deed), pawn));
        return msg("story.pawn", pawn, joined("semicolon", parts));
    }

private:
    struct Clause {
        Deed deed;
        nach_paris::Cause cause;
        std::vector<std::string> units;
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

Message inThousands(int number) {
    constexpr int thousand = 1000;
    if (number < thousand) return argument(number);
    return msg("story.thousands", inThousands(number / thousand),
               std::to_string(thousand + number % thousand).substr(1));
}

void noteTales(const World& world, Battle& draft, const nach_paris::Game& game, const Sector& sector, bool brief) {
    std::map<PawnId, Paragraph> paragraphs;
    for (const Tale& tale : game.tales) {
        const nach_paris::Troop& troop = game.troops[tale.troop];

        const bool routine =
            isSmallChange(tale.deed) || (tale.deed == Deed::fallsBack && tale.cause == nach_paris::Cause::shells);
        if (!brief || !routine) paragraphs[troop.pawn].add(tale, troop.name);
    }
    for (const auto& [pawn, paragraph] : paragraphs) {
        const Message words = paragraph.words(world.pawns.at(pawn).name);
        if (!repeats(draft, pawn, words)) draft.account.push_back({sector.time, draft.sectorOf(pawn), pawn, words});
    }
}

void tellStories(Play& play, const Battle& before) {
    const Battle& battle = play.world().battles.at(before.id);
    std::map<GeneralId, std::vector<Message>> stories;
    for (std::size_t i = before.account.size(); i < battle.account.size(); ++i) {
        const Note& note = battle.account.at(i);
        if (!battle.pawns.contains(note.pawn)) continue;
        stories[play.world().commanderOf(play.pawn(note.pawn))].push_back(
            msg("story.timed", clockText(note.time), note.what));
    }
    for (auto& [seat, lines] : stories)
        play.emit(
            SeatNotified{seat, msg("story.journal", battleName(play.map, battle), joined("line", std::move(lines)))});
}

std::vector<LossView> lossesOf(const World& world, const Battle& battle) {
    std::vector<LossView> losses;
    for (const Side& side : world.almanac.sides) {
        LossView loss{side.id, side.name};
        for (const auto& [name, one] : battle.troops) {
            if (one.troop.side != side.id) continue;
            loss.engaged += one.troop.men;
            loss.men += one.troop.menLost;
            loss.bp += one.troop.bpLost;
        }
        if (std::ranges::any_of(battle.troops, [&](const auto& entry) { return entry.second.troop.side == side.id; }))
            losses.push_back(loss);
    }
    return losses;
}

Message describe(const LossView& loss) {
    if (loss.men == 0 && loss.bp == 0) return msg("story.loses-none", loss.name, inThousands(loss.engaged));
    return msg("story.loses", loss.name, inThousands(loss.men), inThousands(loss.engaged), loss.bp);
}

BattleReport reportOn(const World& world, const Map& map, const Battle& battle, bool withAccount) {
    BattleReport report{battle.id, worded(battleName(map, battle)), battle.opened, battle.holds};
    report.losses = lossesOf(world, battle);
    const char* undecided = world.battles.contains(battle.id) ? "story.goes-on" : "story.undecided";
    std::vector<Message> outcome{battle.holds ? msg("story.holds", world.almanac.nameOf(battle.holds))
                                              : msg(undecided, clockText(battle.clock()))};
    for (const LossView& loss : report.losses) outcome.push_back(describe(loss));
    report.outcome = worded(joined("space", outcome));
    if (!withAccount) return report;
    for (const Note& note : battle.account) {
        if (!note.what.key.empty()) report.account.push_back({note.time, worded(note.what)});
    }
    std::ranges::stable_sort(report.account, {}, &EntryView::time);
    return report;
}

}  // namespace estafette
