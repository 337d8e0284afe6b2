#include "tests/support/random_orders.h"

#include <algorithm>

namespace estafette::test {
namespace {

/// As a JSON string that the swapping of quotes will leave alone.
std::string text(const std::string& words) {
    std::string json;
    for (const char letter : jsonText(words)) json += letter == '\'' ? "\\u0027" : std::string(1, letter);
    return json;
}

}  // namespace

bool RandomOrders::give(const std::string& verb, const GeneralId& seat, const std::string& keys) {
    const Node answer = game_.ask(verb, seat.text, keys);
    if (answer["key"].text == "host.fault" || answer["key"].text == "input.not-json")
        faults.push_back(verb + ' ' + keys + ": " + answer["error"].text);
    return answer["ok"].isTrue();
}

std::string RandomOrders::somewhereNear(Point point) {
    const Map& map = *game_.host().map();
    const auto places = map.placesWithin(point, 18);
    const Point at = places.empty() || below(4) == 0 ? point + Point{below(200) / 10.0 - 9.97, below(200) / 10.0 - 10}
                                                     : map.places[anyOf(places)].at;
    return jsonText(Node::list({at.x, at.y}));
}

std::string RandomOrders::station() {
    Words names;
    for (const Place& place : game_.host().map()->places) {
        if (place.station && plays_(place.name)) names.push_back(place.name);
    }
    return text(anyOf(names));
}

std::string RandomOrders::step(const View& view, const PawnView& pawn) {
    const std::string there = somewhereNear({pawn.x, pawn.y});
    const std::string kind = below(3) == 0 ? "march" : anyOf(pawn.can);
    if (kind == "rest") return "{'rest':" + std::to_string(1 + below(8)) + "}";
    if (kind == "rail") return "{'rail':" + station() + "}";
    if (kind == "work")
        return "{'work':'" + anyOf(view.workKinds).work + "','rolls':[" + std::to_string(1 + below(20)) + "]}";
    if (kind == "demolish") return "{'work':'H','rolls':[1]},{'demolish':true}";
    if (kind == "scout") return "{'scout':" + there + "}";
    if (kind == "hunt") return "{'hunt':'" + (view.contacts.empty() ? "none" : anyOf(view.contacts).id.text) + "'}";
    if (kind != "march") return "{'" + kind + "':true}";
    return "{'march':" + there + (below(4) == 0 ? ",'forced':true" : "") + (below(5) == 0 ? ",'off_road':true}" : "}");
}

void RandomOrders::orderPawn(const View& view, const PawnView& pawn) {
    static const Words stances{"attack", "hold", "withdraw"};
    const std::string which = "'pawn':'" + pawn.id.text + "',";
    const bool despairs = (game_.world().almanac.now.minutes / 30 + pawn.id.text.back()) % 37 == 0;
    if (pawn.engaged && despairs && give("surrender", view.seat, "'pawn':'" + pawn.id.text + "'")) {
        for (const UnitView& unit : pawn.units) surrendered.push_back(unit.name);
        return;
    }
    if (pawn.engaged && below(3) > 0) {
        give("stance", view.seat, which + "'stance':'" + anyOf(stances) + "'");
        return;
    }
    std::string steps = step(view, pawn);
    while (below(3) == 0) steps += ',' + step(view, pawn);
    static const Words cues{"'on':'enemy'", "'on':'enemy','within_km':6", "'on':'guns'", "'on':'bridge'"};
    std::string condition;
    if (below(4) == 0) {
        condition = "'if':[{" + anyOf(cues);
        condition += ",'steps':[" + (below(2) == 0 ? "{'to_guns':true}" : step(view, pawn)) + "]}],";
    }
    give("order", view.seat,
         which + condition + "'steps':[" + steps + "]" +
             (below(2) == 0 ? ",'on_contact':'" + anyOf(stances) + "'" : ""));
}

void RandomOrders::regroup(const View& view, const PawnView& pawn) {
    const std::string some = "'pawn':'" + pawn.id.text + "','units':[" + text(anyOf(pawn.units).name) + "]";
    if (pawn.together.empty()) {
        give("split", view.seat, some);
    } else {
        const std::string into = ",'into':'" + anyOf(pawn.together).text + "'";
        give("merge", view.seat, (below(2) == 0 ? some : "'pawn':'" + pawn.id.text + "'") + into);
    }
}

void RandomOrders::doStaffWork(const View& view) {
    Words generals;
    Words pawns{"none"};
    for (const GeneralView& general : view.generals) {
        if (plays_(general.id.text)) generals.push_back(general.id.text);
    }
    for (const PawnView& pawn : view.pawns) pawns.push_back(pawn.id.text);
    for (const FriendView& other : view.friends) {
        if (plays_(other.id.text)) pawns.push_back(other.id.text);
    }
    const std::string general = text(anyOf(generals));
    const std::string pawn = text(anyOf(pawns));
    const std::string place = somewhereNear({view.generals.front().x, view.generals.front().y});
    const std::string from = station();
    const std::vector<std::pair<std::string, std::string>> commands{
        {"send", "'to':" + general + ",'text':'All is well.','duplicate':true"},
        {"direct", "'to':" + general + ",'task':'march','attitude':'cautious','goal':" + place},
        {"ride", "'general':" + general + ",'pawn':" + pawn},
        {"ride", "'to':" + place},
        {"transfer", "'pawn':" + pawn + ",'to':" + general},
        {"trains", "'from':" + from + ",'to':" + station() + ",'count':1"},
        {"report", "'requests':'Bread.','copies':[" + general + "]"},
        {"ready", ""}};
    const auto& [verb, keys] = anyOf(commands);
    if (verb != "trains" || movesTrains) give(verb, view.seat, keys);
    if (below(20) == 0) give("send_back", {}, "'seat':" + text(view.seat.text));
}

void RandomOrders::commandAll(unsigned oneIn) {
    for (const GeneralId& seat : std::vector(game_.world().commanders)) {
        const View view = plays_(seat.text) ? game_.view(seat.text) : View{};
        for (const PawnView& pawn : view.pawns) {
            if (view.mayRegroup && below(8) == 0) regroup(view, pawn);
            if (below(oneIn) == 0) orderPawn(view, pawn);
        }
        if (!view.pawns.empty() && below(oneIn) == 0) doStaffWork(view);
    }
}

Words RandomOrders::settleBattles() {
    Words destroyed;
    if (game_.world().battles.empty()) return destroyed;
    View view = game_.view();
    std::ranges::sort(view.battles, {}, &BattleView::pawns);
    for (const BattleView& battle : view.battles) {
        if (battle.waiting != true || !plays_(battle.pawns.front().text)) continue;
        const UnitView& unit = anyOf(view.findPawn(anyOf(battle.pawns))->units);
        const int bp = static_cast<int>(below(unit.bp + 1));
        const std::string which = "'battle':'" + battle.id.text + "','bp':{" + text(unit.name) + ':' +
                                  std::to_string(bp) + "},'ammunition':{" + text(unit.name) + ":0}";
        const bool decided = below(3) > 0 && give("result", {},
                                                  which + ",'pursuit':false,'holds':'" +
                                                      view.findPawn(anyOf(battle.pawns))->side.text + "'");
        if ((decided || give("result", {}, which)) && bp == 0) destroyed.push_back(unit.name);
    }
    return destroyed;
}

}  // namespace estafette::test
