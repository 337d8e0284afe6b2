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
    for (int i = 0; std::cmp_less(i, world.dispatches.size()); ++i) {
        if (!world.dispatches.at(i).ended && plays_(world.dispatches.at(i).from.text)) riding.push_back(i + 1);
    }
    const int dispatch = anyOf(riding.empty() ? std::vector{0} : riding);
    const Node near = Node::list({pawn.at().x + below(9) - 4, pawn.at().y + below(9) - 4});
    const std::string unit = anyOf(pawn.units).name;
    const auto with = [](const char* verb, std::initializer_list<std::pair<std::string, Node>> keys) {
        return Node::table(keys).set("do", verb).set("reason", "MARKER");
    };
    return anyOf(std::vector{
        with("relocate", {{"pawn", pawn.id.text}, {"to", near}, {"halt", below(2) == 0}}),
        with("relocate", {{"general", pawn.general.text}, {"to", near}}),
        with("edit_unit", {{"unit", unit}, {"bp", below(7)}, {"fatigue", below(3)}}),
        with("edit_unit", {{"unit", unit},
                           {"type", anyOf(Words{"line", "uhlans", "artillery", "pontoniers"})},
                           {"count", 1 + below(4)}}),
        with("add_contact", {{"seat", seat.text}, {"at", near}, {"text", "dust"}}),
        with("erase_contact", {{"seat", seat.text}, {"contact", seat.text + '-' + std::to_string(1 + below(4))}}),
        with("delay", {{"dispatch", dispatch}, {"tt", below(9) - 4}}),
        with("lose", {{"dispatch", dispatch}, {"captured", below(2) == 0}}),
        with("reroll", {{"dispatch", dispatch}, {"rolls", Node::list({1 + below(10)})}}),
        with("edit_dispatch", {{"dispatch", dispatch}, {"text", "Retire."}}),
        with("edit_dispatch", {{"dispatch", dispatch}, {"steps", Node::list({Node::table({{"march", near}})})}}),
        with("forge", {{"from", anyOf(colleagues)}, {"to", seat.text}, {"text", "Hold."}})});
}

void RandomRulings::act(int commands) {
    for (; commands > 0; --commands) {
        std::vector<PawnId> pawns = game_.world().pawnIds();
        std::erase_if(pawns, [this](const PawnId& id) { return !plays_(id.text); });
        if (pawns.empty()) return;
        const Node command = commandFor(game_.world().pawns.at(anyOf(pawns)));
        const Node answer = game_.host().execute(Actor::theUmpire(), command);
        if (answer["ok"].isTrue()) accepted.insert(command["do"].text);
        if (answer["key"].text == "host.fault") faults.push_back(jsonText(command) + ": " + answer["error"].text);
    }
}

}  // namespace estafette::test
