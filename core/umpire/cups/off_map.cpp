#include <algorithm>

// Bloody Thursday's march round the French flank.
#include "core/umpire/cups/special.h"

namespace estafette::cup {
namespace {

Question departure(const Sight& sight, int entry) {
    const OffMap& march = sight.terms.offMap;
    Question question{.id = "off-map " + std::to_string(entry + 1),
                      .title = msg("cup.ask-off-map", march.entries.at(entry).name),
                      .hint = msg("cup.hint-off-map", march.turns),
                      .most = std::numeric_limits<int>::max(),
                      .needed = false,
                      .whim = 2};
    for (const Formation& formation : sight.terms.formations) {
        if (formation.side != sight.side || !sight.open.inPlay.contains(formation.id)) continue;
        if (sight.isBare() && std::ranges::count(sight.terms.opening.formations, formation.id) == 0) continue;
        for (const Piece& unit : formation.units) {
            if (!sight.own.offMap.contains(unit.id))
                question.options.push_back({unit.id, sight.terms.nameOfUnit(unit.id)});
        }
    }
    question.act = [&march, entry](Game& game, const Picks& units) {
        const Time back = game.terms.after(game.now(), march.turns);
        for (const std::string& unit : units) {
            game.open().offMap[unit] = back;
            game.secrets(march.side).offMap[unit] = entry;
            game.announce(march.side, msg("cup.leaves-map", game.terms.nameOfUnit(unit), when(back, game.now())));
        }
    };
    return question;
}

/// The dice are its own side's secret, since the modifier would tell where a unit is making for.
void rollToReturn(Game& game, int odds) {
    const OffMap& march = game.terms.offMap;
    game.open().done.insert("reinforcements");
    for (const auto& [unit, from] : game.open().offMap) {
        if (from > game.now()) continue;
        const Message name = game.terms.nameOfUnit(unit);
        const int modifier = march.entries.at(game.secrets(march.side).offMap.at(unit)).modifier;
        const Die die = game.roll("return " + unit, msg("cup.roll-for", name));
        game.whisper(march.side, msg("cup.off-map-roll", name, die, modifier, upTo(odds)));
        if (die.face + modifier <= odds) game.open().returning.insert(unit);
        game.announce(march.side, msg(die.face + modifier <= odds ? "cup.returns" : "cup.marches-on", name));
    }
}

void askOffMap(const Sight& sight, Questions& all) {
    const OffMap& march = sight.terms.offMap;
    if (sight.side != march.side) return;
    for (int entry = 0; sight.isIn(Stage::drawing) && entry < std::ssize(march.entries); ++entry)
        all.push_back(departure(sight, entry));
    const Track* track = sight.terms.trackFor(sight.side, TrackEffect::reinforcements);
    const int odds = track ? sight.oddsOf(*track) : 0;
    const auto ready =
        std::ranges::count_if(sight.open.offMap, [&](const auto& unit) { return unit.second <= sight.now; });
    if (!sight.isIn(Stage::ending) || odds == 0 || ready == 0 || sight.open.done.contains("reinforcements")) return;
    all.push_back({.id = "return",
                   .title = msg("cup.ask-return"),
                   .hint = msg("cup.hint-return", upTo(odds)),
                   .options = {{"roll", msg("cup.option-return", ready)}},
                   .needed = false,
                   .whim = 90,
                   .act = [odds](Game& game, const Picks& /*picks*/) { rollToReturn(game, odds); }});
}

void comeBack(Game& game) {
    const OffMap& march = game.terms.offMap;
    auto& entries = game.secrets(march.side).offMap;
    for (const std::string& unit : std::exchange(game.open().returning, {})) {
        game.announce(march.side,
                      msg("cup.enters", game.terms.nameOfUnit(unit), march.entries.at(entries.at(unit)).name));
        game.open().offMap.erase(unit);
        entries.erase(unit);
    }
}

}  // namespace

Special offMapRule() {
    return {.name = "off-map-march", .fill = comeBack, .ask = askOffMap};
}

}  // namespace estafette::cup
