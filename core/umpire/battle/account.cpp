#include "core/umpire/battle/account.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/translation.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

/// A pawn that only passed by, or drew off without a shot, was not engaged; unless its side had no other there.
std::set<PawnId> pawnsEngaged(const Battle& battle) {
    std::set<PawnId> pawns;
    std::set<SideId> sides;
    for (const auto& [name, one] : battle.troops) {
        const Troop& troop = one.troop;
        if (troop.menLost > 0 || troop.bpLost > 0 || troop.throws > 0 ||
            (one.sector != 0 && troop.attitude != Stance::withdraw)) {
            pawns.insert(troop.pawn);
            sides.insert(troop.side);
        }
    }
    for (const auto& [name, one] : battle.troops) {
        if (one.sector != 0 && !sides.contains(one.troop.side)) pawns.insert(one.troop.pawn);
    }
    return pawns;
}

}  // namespace

Message inThousands(int number) {
    constexpr int thousand = 1000;
    if (number < thousand) return argument(number);
    return msg("story.thousands", inThousands(number / thousand),
               std::to_string(thousand + number % thousand).substr(1));
}

Message costTo(const Battle& battle, const Pawn& pawn) {
    int men = 0;
    int prisoners = 0;
    for (const auto& [name, one] : battle.troops) {
        if (one.troop.pawn != pawn.id) continue;
        men += one.troop.menLost;
        prisoners += one.troop.taken();
    }
    if (men == 0) return {};
    return msg(prisoners > 0 ? "journal.cost-with-prisoners" : "journal.cost", pawn.name, inThousands(men),
               inThousands(prisoners));
}

void tellStories(Play& play, const Battle& before) {
    const Battle& battle = play.world().battles.at(before.id);
    std::map<GeneralId, std::vector<Message>> stories;
    std::map<GeneralId, Point> fields;
    for (std::size_t i = before.account.size(); i < battle.account.size(); ++i) {
        const Note& note = battle.account.at(i);
        if (!battle.pawns.contains(note.pawn)) continue;
        const GeneralId seat = play.world().commanderOf(play.pawn(note.pawn));
        fields.try_emplace(seat, play.pawn(note.pawn).at());
        stories[seat].push_back(msg("story.timed", clockText(note.time), note.what));
    }
    for (auto& [seat, lines] : stories)
        play.emit(SeatNotified{seat, msg("story.journal", battleName(play.map, battle, fields.at(seat)),
                                         joined("line", std::move(lines)))});
}

std::vector<LossView> lossesOf(const World& world, const Battle& battle) {
    const std::set<PawnId> tookPart = pawnsEngaged(battle);
    std::vector<LossView> losses;
    for (const Side& side : world.almanac.sides) {
        LossView loss{side.id, side.name};
        for (const auto& [name, one] : battle.troops) {
            if (one.troop.side != side.id) continue;
            loss.engaged += tookPart.contains(one.troop.pawn) ? one.troop.men : 0;
            loss.men += one.troop.menLost;
            loss.bp += one.troop.bpLost;
            loss.prisoners += one.troop.taken();
            loss.stragglers += one.troop.stragglers;
        }
        if (std::ranges::any_of(battle.troops, [&](const auto& entry) { return entry.second.troop.side == side.id; }))
            losses.push_back(loss);
    }
    return losses;
}

Message describe(const LossView& loss) {
    if (loss.men == 0 && loss.bp == 0) return msg("story.loses-none", loss.name, inThousands(loss.engaged));
    std::vector<Message> said{msg("story.loses", loss.name, inThousands(loss.men), inThousands(loss.engaged), loss.bp)};
    if (loss.prisoners > 0) said.push_back(msg("story.prisoners", inThousands(loss.prisoners)));
    if (loss.stragglers > 0) said.push_back(msg("story.stragglers", inThousands(loss.stragglers)));
    return said.size() == 1 ? said.front() : joined("space", std::move(said));
}

BattleReport reportOn(const World& world, const Map& map, const Battle& battle, bool withAccount) {
    BattleReport report{battle.id, worded(battleName(map, battle)), battle.opened, battle.holds};
    report.losses = lossesOf(world, battle);
    const char* undecided = world.battles.contains(battle.id) ? "story.goes-on" : "story.undecided";
    std::vector<Message> outcome{battle.holds
                                     ? msg("story.holds", world.almanac.nameAmong(battle.holds, battle.sides()))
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

namespace {

Node askAccount(const Asker& asker, const Field& command) {
    const Battle* battle = asker.world.findBattle({command["battle"].word()});
    if (!battle) refuse("battle.never-fought", excerpt(command["battle"].word()));
    return Node::table({{"report", toNode(translated(reportOn(asker.world, asker.map, *battle, true)))}});
}

const Declared<CommandSpec> accountCommand({.verb = "account",
                                            .topic = Topic::battle,
                                            .rank = 59,
                                            .by = byUmpire | byAssistant,
                                            .needs = Capability::troops,
                                            .fields = {field::name("battle")},
                                            .handler = askAccount,
                                            .about = "Answers with `report`, for an open battle or a past one"});

}  // namespace
}  // namespace estafette
