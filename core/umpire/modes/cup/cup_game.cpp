#include "core/umpire/modes/cup/cup_game.h"

#include <utility>
#include "core/seat/knowledge/posts.h"
#include "core/umpire/cups/sequence.h"
#include "core/umpire/cups/view.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/world/game_mode.h"

namespace estafette {
namespace {

/// The players have their own board and counters, and the program has the cup, the dice and the secrets.
class CupGame : public GameMode {
public:
    std::string key() const override { return "cup"; }
    bool claims(const Node& /*scenario*/, const Rules& rules) const override {
        return rules.card && !rules.card->onMap;
    }
    Capabilities capabilities(const Rules& /*rules*/) const override { return {Capability::card, Capability::cup}; }
    Message lacks(Capability /*capability*/) const override { return msg("cup.no-map"); }

    void open(Play& play) const override { playCup(play, cup::setUp); }
    void runStaffs(Play& play) const override { chooseForStaffs(play, false); }
    Node nextCommand(const World& /*world*/) const override {
        return Node::table({{"do", "advance"}, {"override", true}});
    }
    Verdict verdict(const World& world, const Rules& rules) const override { return verdictByCard(world, rules); }

    /// Its turns take the place of the map's.
    void addTo(View& view, const World& world, const Rules& rules) const override {
        if (view.seat == displayPost()) {
            view.cup = cup::onlookersView(*rules.card, world.cup.open, view.time);
        } else {
            addCard(view, world, rules);
        }
        const cup::Turn& turn = rules.card->turns.at(view.cup->turn);
        view.turn = worded(msg(turn.name.empty() ? "cup.turn" : "cup.turn-named", view.cup->turn + 1,
                               view.cup->turns.size(), turn.name));
        view.turnEnds = rules.card->after(view.time, 1);
        view.night = turn.night;
        view.terms.clear();
        view.workKinds.clear();
        view.chartsNotice.clear();
    }
};

const Declared<GameMode, CupGame> cupGame;

}  // namespace

void chooseForStaffs(Play& play, bool whims) {
    const RealDice umpires = std::exchange(play.realDice, {});
    for (const cup::Army& army : play.rules.card->armies) {
        if (play.world().knowledge.at(army.seat).automated && !play.world().almanac.isOver())
            playCup(play, [&](cup::Game& game) { chooseAtRandom(game, army.id, whims); });
    }
    play.realDice = umpires;
}

}  // namespace estafette
