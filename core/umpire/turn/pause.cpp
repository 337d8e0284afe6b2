#include "core/umpire/turn/pause.h"

#include <algorithm>

#include "core/seat/knowledge/posts.h"
#include "core/umpire/battle/combat_sheets.h"

namespace estafette {
namespace {

bool hasSheetIn(const Play& play, const World& world, const GeneralId& seat, const BattleId& battle) {
    std::vector<BattleView> battles;
    if (world.battles.contains(battle)) addCombatSheets(world, play.map, play.rules, seat, battles);
    return std::ranges::count(battles, battle, &BattleView::id) > 0;
}

}  // namespace

void holdBackOthers(Play& play, Time start, bool pausedForNews, const std::set<GeneralId>& concerned) {
    const World& world = play.world();
    std::map<GeneralId, Time> held;
    const bool withinTurn = play.rules.clock.turnAt(play.now()).start != play.now() && !world.almanac.isOver();
    if (withinTurn && (pausedForNews || !world.heldBack.empty())) {
        held = world.heldBack;
        held.try_emplace(displayPost(), start);
        for (const GeneralId& seat : world.commanders)
            concerned.contains(seat) ? void(held.erase(seat)) : void(held.try_emplace(seat, start));
    }
    if (held != world.heldBack) play.emit(SeatsHeldBack{std::move(held)});
}

void releaseConcerned(Play& play, const World& before, const BattleId& battle) {
    const World& world = play.world();
    if (world.heldBack.empty() || world.almanac.now != before.almanac.now || play.events().empty()) return;
    auto held = world.heldBack;
    for (const GeneralId& seat : world.commanders) {
        const Knowledge& was = before.knowledge.at(seat);
        const Knowledge& is = world.knowledge.at(seat);
        if (is.journal.size() > was.journal.size() || is.inbox.size() > was.inbox.size() ||
            hasSheetIn(play, before, seat, battle))
            held.erase(seat);
    }
    if (held != world.heldBack) play.emit(SeatsHeldBack{std::move(held)});
}

}  // namespace estafette
