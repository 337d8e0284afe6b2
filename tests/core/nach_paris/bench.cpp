#include "tests/core/nach_paris/bench.h"

namespace estafette::test {
namespace {

std::vector<Troop> benchTroops() {
    std::vector<Troop> troops;
    const auto add = [&](const char* side, const char* nation, const char* name, const char* type, int count) {
        const Profile& profile = bundledRules().charts.profile(nation, type);
        troops.push_back(
            {name, {side}, {side}, nation, type, profile.stands(count), profile.menEach * count, 6, 6, 6, 0, 8, 8});
    };
    using Row = std::tuple<const char*, const char*, int>;
    for (const auto& [name, type, count] : {Row{"ligne", "line", 3},
                                            {"zouaves", "line", 3},
                                            {"chasseurs", "light", 1},
                                            {"hussards", "hussars", 4},
                                            {"cuirassiers", "cuirassiers", 4},
                                            {"canons", "artillery", 2},
                                            {"mitrailleuses", "mitrailleuse", 1}})
        add("france", "french", name, type, count);
    for (const auto& [name, type, count] : {Row{"musketiere", "line", 3},
                                            {"grenadiere", "line", 3},
                                            {"jaeger", "light", 1},
                                            {"ulanen", "uhlans", 4},
                                            {"dragoner", "dragoons", 4},
                                            {"krupp", "artillery", 2}})
        add("prussia", "prussian", name, type, count);
    return troops;
}

}  // namespace

const Rules& bundledRules() {
    static const auto rules = readScenario(bundled().scenario("spicheren"), bundled(), {}).rules;
    return *rules;
}

Bench::Bench()
    : game(charts, benchTroops(), {},
           {.chiefs = {{{"france"}, Quality::average}, {{"prussia"}, Quality::average}},
            .sideNames = {{{"france"}, "France"}, {{"prussia"}, "Prussia"}}},
           np::Dice("bench", "")) {}

Outcome Bench::shoot(const std::string& firer, const std::string& target, std::vector<int> faces, np::Shot shot) {
    dice(std::move(faces));
    return np::fire(game, unit(firer), unit(target), shot).outcome;
}

std::string Bench::shotRefusal(const std::string& firer, const std::string& target, np::Shot shot) {
    return refusalOf([&] { static_cast<void>(np::aim(game, unit(firer), unit(target), shot)); });
}

Inches Bench::march(const std::string& name, const np::Move& order, std::vector<int> faces) {
    dice(std::move(faces));
    return np::move(game, unit(name), order);
}

void Bench::charge(const std::string& charger, const std::string& target, bool flank) {
    np::charge(game, unit(charger), unit(target), flank);
}

void Bench::round(const std::string& name, std::vector<int> faces, bool eager) {
    said();
    dice(std::move(faces));
    np::fightMelee(game, unit(name), eager);
}

void Bench::playTo(Phase phase) {
    do {
        if (game.sequence.phase == Phase::initiative) dice({1, 8});
        np::endPhase(game);
    } while (game.sequence.phase != phase);
}

std::string Bench::said() {
    return english(joined("space", std::exchange(game.lines, {})));
}

}  // namespace estafette::test
