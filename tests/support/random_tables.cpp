#include "tests/support/random_tables.h"
#include "core/umpire/battle/tactical_system.h"

namespace estafette::test {

std::vector<const Battle*> RandomTables::battles() const {
    std::vector<const Battle*> his;
    for (const auto& [id, battle] : game_.world().battles) {
        if (plays_(battle.pawns.begin()->text)) his.push_back(&battle);
    }
    return his;
}

Node RandomTables::commandFor(const Battle& battle) {
    std::vector<GeneralId> seats = game_.world().commanders;
    std::erase_if(seats, [this](const GeneralId& seat) { return !plays_(seat.text); });
    std::vector<PawnId> pawns = game_.world().pawnIds();
    std::erase_if(pawns, [this](const PawnId& id) { return !plays_(id.text); });
    const Combatant one = anyOf(battle.troops).second;
    const std::string unit = one.troop.name;
    const std::string other = anyOf(battle.troops).first;
    const std::string pawn = anyOf(battle.pawns).text;
    const int sector = anyOf(battle.sectors).number;
    const Node near = Node::list({one.troop.at.x + anyOf(std::vector{-1.0, 0.5}), one.troop.at.y + 0.5});
    const auto with = [&](const char* verb, std::initializer_list<std::pair<std::string, Node>> keys) {
        return Node::table(keys).set("do", verb).set("battle", battle.id.text);
    };
    const Node phase = with("phase", {{"sector", sector}});
    const Node fire =
        with("fire", {{"firer", unit}, {"target", other}, {"inches", 3}, {"flank", true}, {"anyway", true}});
    return anyOf(
        std::vector{phase,
                    phase,
                    phase,
                    phase,
                    fire,
                    fire,
                    with("table", {{"sector", sector}, {"method", anyOf(methodKeys())}, {"centre", near}}),
                    with("split_battle", {{"sector", sector}, {"units", Node::list({unit, other})}}),
                    with("merge_battles", {{"sectors", Node::list({sector, anyOf(battle.sectors).number})}}),
                    with("merge_battles", {{"with", anyOf(battles())->id.text}}),
                    with("shift", {{"units", Node::list({unit})}, {"to", sector}}),
                    with("lend", {{"pawn", pawn}, {"to", anyOf(seats).text}}),
                    with("place", {{"sector", sector}, {"positions", Node::table({{anyOf(Words{unit, pawn}), near}})}}),
                    with("move", {{"units", Node::list({unit})}, {"formation", anyOf(namesOf<Formation>())}}),
                    with("charge", {{"unit", unit}, {"target", other}, {"anyway", true}}),
                    with("melee", {{"unit", unit}, {"anyway", true}}),
                    with("resupply", {{"unit", unit}, {"anyway", true}}),
                    with(anyOf(std::vector{"rally", "rebuild"}), {{"unit", unit}, {"anyway", true}}),
                    with("correct", {{"sector", sector}}),
                    with(anyOf(std::vector{"defer", "waive", "settle"}), {}),
                    with("settle", {{"sector", sector}, {"tt", 1}, {"attacker", one.troop.side.text}}),
                    with("odds", {{"runs", 1}}),
                    with("account", {}),
                    with("aim", {{"firer", unit}, {"target", other}, {"inches", 3}}),
                    with("result", {{"sector", sector}, {"draw", true}}),
                    with("shift", {{"pawns", Node::list({anyOf(pawns).text})}, {"to", sector}}),
                    with("move", {{"units", Node::list({unit})}, {"heading", "forward"}}),
                    Node::table({{"do", "quality"}, {"general", anyOf(seats).text}}),
                    Node::table({{"do", "arrow"}, {"pawn", pawn}, {"to", Node::list({near})}}),
                    with("sheet", {{"sector", sector}, {"side", one.troop.side.text}}),
                    with("result", {{"sector", sector},
                                    {"bp", Node::table({{unit, 0}})},
                                    {"holds", random_() % 3 == 0 ? Node(one.troop.side.text) : Node()}})});
}

void RandomTables::act(int commands) {
    for (; commands > 0 && !battles().empty(); --commands) {
        const Node command = commandFor(*anyOf(battles()));
        const Node answer = game_.give(command);
        if (answer["ok"].isTrue()) accepted.insert(command["do"].text);
        if (answer["key"].text == "host.fault") faults.push_back(jsonText(command) + ": " + answer["error"].text);
    }
}

}  // namespace estafette::test
