#include "core/umpire/tactics/nach_paris/action.h"

#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/figures.h"
#include "core/umpire/tactics/nach_paris/lending.h"

namespace estafette {

Message inLines(const std::vector<Message>& sentences) {
    static const std::set<std::string> openers{"shot.fires", "melee.round", "melee.strikes"};
    std::vector<std::vector<Message>> lines;
    for (const Message& one : sentences)
        (lines.empty() || openers.contains(one.key) ? lines.emplace_back() : lines.back()).push_back(one);
    std::vector<Message> joinedUp;
    joinedUp.reserve(lines.size());
    for (auto& line : lines) joinedUp.push_back(joined("space", std::move(line)));
    return joinedUp.size() == 1 ? joinedUp.front() : joined("line", std::move(joinedUp));
}

Action::Action(Play& play, const Giver& giver, const Field& command, int sector)
    : play_(play), giver_(giver), draft_(giver.battle()), sector_(draft_.sector(sector)),
      game_(liveGame(play, draft_, sector_, allSectors(draft_))) {
    game_.lenient = command.flagOr("anyway");
    game_.giver = game_.bannerOf(giver.side);
}

bool Action::take(Play& play, const Giver& giver, const Field& command, int sector,
                  const std::function<void(Action&)>& deed) {
    giver.admit(play, *giver.battle().findSector(sector));
    const auto whole = [&] {
        Action action(play, giver, command, sector);
        deed(action);
        action.finish();
    };
    return !owesADie(play, giver, sector, command) && withRealDice(play, giver, sector, command.node(), whole, true);
}

Troop& Action::own(const std::string& name) {
    const Combatant& unit = giver_.own(name);
    if (unit.sector != sector_.number) refuse("sector.elsewhere", unit.troop.name);
    return game_.troop(actors_.emplace_back(unit.troop.name));
}

Troop& Action::target(const std::string& name, bool anywhere) {
    aimed_ = true;
    return game_.troop(giver_.target(name, sector_, anywhere && (!sector_.isMidTurn() || game_.lenient)).troop.name);
}

void Action::requireOnTable(const Troop& troop, bool evenOutsideATurn) const {
    if ((evenOutsideATurn || giver_.seat || sector_.isMidTurn()) &&
        entranceOf(play_.rules, draft_, draft_.troops.at(troop.name)))
        game_.forbid("barred.off-table", troop);
}

void Action::requireItsPhase(const Troop& troop, bool itIs) const {
    if (!giver_.seat) return;
    if (!itIs || !sector_.isMidTurn()) game_.forbid("barred.not-its-phase", troop);
    if (sector_.sequence.done.contains(troop.pawn)) game_.forbid("barred.done", troop);
}

bool Action::hasShownAnEnemy() const {
    const Battle& before = giver_.battle();
    const Lookout then(surroundingsOf(play_), before, *before.findSector(sector_.number), giver_.side);
    const Lookout now(surroundingsOf(play_), draft_, sector_, giver_.side);
    return std::ranges::any_of(draft_.troops, [&](const auto& entry) {
        return game_.bannerOf(entry.second.troop.side) != game_.giver && now.sees(entry.second) &&
               !then.sees(before.troops.at(entry.first));
    });
}

/// The enemy hears what is said of the units that he saw before it or sees now.
std::vector<Call> Action::calls(bool meets) {
    const auto isSeen = [this](const std::string& name) {
        return isSeenByAnEnemy(surroundingsOf(play_), giver_.battle(), giver_.battle().troops.at(name)) ||
               isSeenByAnEnemy(surroundingsOf(play_), draft_, draft_.troops.at(name));
    };
    std::vector<Message> aloud;
    std::vector<Message> aside;
    for (const Message& line : game_.calls) {
        const auto named = unitsNamedIn(line);
        const bool heard = !quiet_ && (meets || std::ranges::all_of(named.empty() ? actors_ : named, isSeen));
        (heard ? aloud : aside).push_back(withLetters(line, play_.world(), play_.rules, draft_));
    }
    std::vector<Call> calls;
    if (!aloud.empty()) calls.push_back({sector_.number, sector_.time, {}, inLines(aloud)});
    if (!aside.empty())
        calls.push_back({sector_.number, sector_.time, game_.troop(actors_.front()).side, inLines(aside)});
    return calls;
}

void Action::finish() {
    const Message words = inLines(game_.lines);
    const bool meets = aimed_ || game_.sequence.phase == Phase::melee;
    bookGame(play_, draft_, sector_, game_, listOf(actors_));
    markFigures(surroundingsOf(play_), draft_);
    Recording how{msg(game_.lenient ? "table.allowed" : "table.done", words), sector_.number};
    if (giver_.seat && game_.dice.thrown().empty() && !hasShownAnEnemy()) how.by = giver_.seat;
    if (sector_.byPlayers) how.calls = calls(meets);
    record(play_, draft_, how);
    play_.answer.set("text", giver_.seat ? giver_.told(play_, inLines(game_.calls)) : worded(words, play_.asker));
}

}  // namespace estafette
