#include "core/umpire/cups/game.h"

#include <algorithm>
#include <ranges>

#include "core/umpire/cups/shake.h"

namespace estafette::cup {

const Chit* Sight::undecided() const {
    const bool inHand = isIn(Stage::drawing) && !open.drawn.empty() && open.drawn.back().undecided;
    return inHand && open.drawn.back().chit.side == side ? &open.drawn.back().chit : nullptr;
}

void Game::drop(Chit chit) {
    chit.lot = lot("chit " + chit.id);
    dropInto(state.cup, std::move(chit));
}

void Game::bringForward(const std::vector<std::string>& ids) {
    for (const std::string& id : std::views::reverse(ids)) {
        std::ranges::stable_partition(state.cup, [&](const Chit& chit) { return chit.id == id; });
        if (!state.cup.empty() && state.cup.front().id == id) state.cup.front().lot = 0;
    }
}

void Game::announce(const SideId& side, Message what) {
    if (!terms.onMap) open().news.push_back(what);
    umpire_.note({std::move(what), terms.onMap ? side : SideId{}});
}

void Game::resolve(const Message& what) {
    explain(what);
    umpire_.note({msg("cup.about-chit", open().drawn.back().chit.name, what)});
}

Message upTo(int face) {
    return face == 1 ? estafette::argument(1) : msg("cup.up-to", face);
}

}  // namespace estafette::cup
