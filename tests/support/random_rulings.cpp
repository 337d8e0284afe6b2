#include "tests/support/random_rulings.h"

namespace estafette::test {

Node RandomRulings::commandFor(const Pawn& pawn) {
    const World& world = game_.world();
    const GeneralId seat = world.commanderOf(pawn);
    Words colleagues;
    for (const GeneralId& other : world.commanders) {
        if (plays_(other.text) && world.generals.at(other).side == pawn.side) colleagues.push_back(other.text);
    }
    std::vector<int> riding;
    for (int i = 0; std::cmp_less(i, world.couriers.size()); ++i) {
        if (!world.couriers.at(i).ended && plays_(world.couriers.at(i).from.text)) riding.push_back(i + 1);
    }
    const int courier = anyOf(riding.empty() ? std::vector{0} : riding);
    const Node near = Node::list({pawn.at().x + below(9) - 4, pawn.at().y + below(9) - 4});
    const std::string unit = anyOf(pawn.units).name;
    const auto with = [](const char* verb, std::initializer_list<std::pair<std::string, Node>> keys) {
        return Node::table(keys).set("do", verb).set("reason", "MARKER");
    };
    const std::string recruit = pawn.id.text + " recruits " + std::to_string(random_() % 100000);
    const Node newUnit = Node::table({{"unit", recruit}, {"type", "line"}, {"count", 2}});
    Words fallen;
    for (const auto& [name, one] : world.fallenUnits) {
        if (plays_(one.pawn.text)) fallen.push_back(name);
    }
    const std::string dead = anyOf(fallen.empty() ? Words{"nobody"} : fallen);
    return anyOf(std::vector{
        with("add_unit", {{"pawn", pawn.id.text}, {"unit", recruit}, {"type", "hussars"}, {"count", 4}}),
        with("add_pawn", {{"general", pawn.general.text},
                          {"name", "Pawn " + recruit},
                          {"at", near},
                          {"units", Node::list({newUnit})}}),
        with("restore", {{"unit", dead}}), with("restore", {{"unit", dead}, {"into", pawn.id.text}, {"bp", 1}}),
        amendment(), with("describe", {{"seat", seat.text}, {"contact", seat.text + "-1"}, {"text", "lancers"}}),
        with("edit_unit", {{"unit", unit}, {"bp", 0}}),
        with("relocate", {{"pawn", pawn.id.text}, {"to", near}, {"halt", below(2) == 0}}),
        with("relocate", {{"general", pawn.general.text}, {"to", near}}),
        with("edit_unit", {{"unit", unit}, {"bp", below(7)}, {"fatigue", below(3)}}),
        with("edit_unit", {{"unit", unit},
                           {"type", anyOf(Words{"line", "uhlans", "artillery", "pontoniers"})},
                           {"count", 1 + below(4)}}),
        with("add_contact", {{"seat", seat.text}, {"at", near}, {"text", "dust"}}),
        with("erase_contact", {{"seat", seat.text}, {"contact", seat.text + '-' + std::to_string(1 + below(4))}}),
        with("delay", {{"dispatch", courier}, {"tt", below(9) - 4}}),
        with("lose", {{"dispatch", courier}, {"captured", below(2) == 0}}),
        with("reroll", {{"dispatch", courier}, {"rolls", Node::list({1 + below(10)})}}),
        with("edit_dispatch", {{"dispatch", courier}, {"text", "Retire."}}),
        with("edit_dispatch", {{"dispatch", courier}, {"steps", Node::list({Node::table({{"march", near}})})}}),
        with("forge", {{"from", anyOf(colleagues)}, {"to", seat.text}, {"text", "Hold."}})});
}

Node RandomRulings::amendment() {
    std::vector<const Battle*> battles;
    for (const Battle& battle : game_.world().pastBattles) battles.push_back(&battle);
    for (const auto& entry : game_.world().battles) battles.push_back(&entry.second);
    std::erase_if(battles, [this](const Battle* battle) {
        return battle->troops.empty() || !plays_(battle->troops.begin()->second.troop.pawn.text);
    });
    Node command = Node::table({{"do", "amend_result"}, {"reason", "MARKER"}});
    if (battles.empty()) return command;
    const Battle& battle = *anyOf(battles);
    const Troop& troop = std::next(battle.troops.begin(), below(static_cast<int>(battle.troops.size())))->second.troop;
    command.set("battle", battle.id.text).set("bp", Node::table({{troop.name, below(troop.fullBp + 1)}}));
    return below(2) == 0 ? command : below(2) == 0 ? command.set("draw", true) : command.set("holds", troop.side.text);
}

void RandomRulings::act(int commands) {
    for (; commands > 0; --commands) {
        std::vector<PawnId> pawns = game_.world().pawnIds();
        std::erase_if(pawns, [this](const PawnId& id) { return !plays_(id.text); });
        if (pawns.empty()) return;
        const Node command = commandFor(game_.world().pawns.at(anyOf(pawns)));
        const Node answer = game_.give(command);
        if (answer["ok"].isTrue()) accepted.insert(command["do"].text);
        if (answer["key"].text == "host.fault") faults.push_back(jsonText(command) + ": " + answer["error"].text);
    }
}

}  // namespace estafette::test
