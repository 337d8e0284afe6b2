#include "core/umpire/host/assistant.h"

#include <algorithm>

#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"
#include "core/seat/planning/seat_view.h"
#include "core/umpire/battle/account.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/cups/view.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/world/narration.h"

namespace estafette {

View displayView(const World& world, const Rules& rules) {
    View view = publicView(rules, world.almanac);
    view.seat = displayPost();
    if (isCupGame(rules)) addCup(rules, cup::onlookersView(*rules.card, world.cup.open, view.time), view);
    view.terms.clear();
    view.variants.clear();
    view.workKinds.clear();
    view.chartsNotice.clear();
    view.verdict.reset();
    return view;
}

View assistantView(const World& world, const Map& map, const Rules& rules, const BattleId& table) {
    View view = displayView(world, rules);
    view.chartsNotice = rules.charts.notice;
    if (const auto open = world.battles.find(table); open != world.battles.end()) {
        const Battle& battle = open->second;
        BattleView& shown = view.battles.emplace_back(BattleView{battle.id, worded(battleName(map, battle))});
        for (const Sector& sector : battle.sectors)
            shown.sectors.push_back(umpiresSheet(world, map, rules, battle, sector));
    } else if (const Battle* past = world.findBattle(table)) {
        view.fought.push_back(reportOn(world, map, *past, false));
    }
    return view;
}

void requireOwnTable(const std::string& verb, const Field& command, const BattleId& table) {
    static const std::vector<std::string> verbs{"account",  "aim",    "charge", "correct", "fire",    "melee",
                                                "move",     "phase",  "place",  "rally",   "rebuild", "result",
                                                "resupply", "settle", "sheet",  "table"};
    if (std::ranges::count(verbs, verb) == 0) refuse("host.not-for-assistants", excerpt(verb), listOf(verbs));
    if (!table || command.node()["battle"].text != table.text) refuse("host.not-your-table");
    // Moving the table over the map would show him works that are not on his field.
    for (const char* key : {"centre", "degrees", "table"}) {
        if (command.find(key)) refuse("host.not-for-assistants", key, listOf(verbs));
    }
}

}  // namespace estafette
