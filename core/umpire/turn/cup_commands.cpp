#include "core/umpire/turn/cup_commands.h"

#include "core/seat/knowledge/commands.h"
#include "core/umpire/cups/arrivals.h"
#include "core/umpire/cups/board.h"
#include "core/umpire/cups/named.h"
#include "core/umpire/cups/sequence.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/victory.h"

namespace estafette {
namespace {

void playToAVerdict(Play& play, const std::function<void(cup::Game&)>& act) {
    if (playCup(play, act)) endCampaign(play);
}

bool isAwaitingAny(const Play& play, const cup::Army& army) {
    return std::ranges::count(cupViewFor(play.world(), play.rules, army.seat).prompts, true, &PromptView::awaited) > 0;
}

void chooseForLaggards(Play& play) {
    for (const cup::Army& army : play.rules.card->armies) {
        if (!isAwaitingAny(play, army)) continue;
        const RealDice umpires = std::exchange(play.realDice, {});
        playCup(play, [&](cup::Game& game) {
            game.note({.what = msg("cup.by-chance", army.name), .secretOf = army.id});
            chooseAtRandom(game, army.id, false);
        });
        play.realDice = umpires;
    }
}

void step(Play& play, const Field& command) {
    if (command.flagOr("override")) chooseForLaggards(play);
    playToAVerdict(play, [&](cup::Game& game) { goOn(game, command.wordOr("chit")); });
    chooseForStaffs(play, true);
}

void doDraw(Play& play, const Field& command) {
    allowCommandKeys(command, {"chit", "override"});
    const std::size_t before = play.world().cup.open.drawn.size();
    step(play, command);
    const auto& drawn = play.world().cup.open.drawn;
    if (drawn.size() <= before) return;
    play.answer.set("chit", drawn.back().chit.name)
        .set("side", drawn.back().chit.side.text)
        .set("text", worded(joined("space", drawn.back().says), play.asker));
}

void drawOutTheTurn(Play& play, const Field& command) {
    allowCommandKeys(command, {"override"});
    const Time turn = play.now();
    const auto waits = [&](const cup::Army& army) { return !command.flagOr("override") && isAwaitingAny(play, army); };
    step(play, command);
    while (play.now() == turn && std::ranges::none_of(play.rules.card->armies, waits)) step(play, command);
}

void doMark(Play& play, const Field& command) {
    allowCommandKeys(command, {"formation", "units", "state", "escaped"});
    if (command.find("state").has_value() == command.find("escaped").has_value()) refuse("cup.state-or-route");
    playToAVerdict(play, [&](cup::Game& game) {
        const std::string formation = command["formation"].word();
        if (const auto state = command.find("state"))
            return markWear(game, formation, command.wordsOf("units"), state->choice<cup::Wear>());
        markEscape(game, formation, command.wordsOf("units"), command["escaped"].text());
    });
}

void doHold(Play& play, const Field& command) {
    allowCommandKeys(command, {"place", "side"});
    playToAVerdict(play, [&](cup::Game& game) { markHolder(game, command["place"].word(), {command.textOr("side")}); });
}

Message amend(cup::Game& game, const Field& command) {
    cup::Open& open = game.open();
    if (const auto id = command.find("track")) {
        const cup::Track& track = game.terms.track(id->word());
        return msg("cup.track-set", track.name,
                   open.tracks[track.id] = command["chits"].whole(0, static_cast<int>(track.odds.size())));
    }
    if (const auto id = command.find("group")) {
        const cup::Group& group = game.terms.group(id->word());
        if (comingOf(open, group).entered) refuse("cup.has-entered", group.name);
        std::erase(game.secrets(group.side).line, group.id);
        const Time due = game.terms.after(std::max(game.now(), command["due"].time()), 0);
        open.groups[group.id].due = due;
        open.groups[group.id].sighted = false;
        return msg("cup.is-due", group.name, when(due));
    }
    if (!command.find("remove") && !command.find("add")) refuse("cup.amend-what");
    if (open.stage != cup::Stage::drawing) refuse("cup.not-drawing");
    if (const auto id = command.find("remove")) {
        const cup::Chit chit = cup::named(game.state.cup, id->word(), "chit in the cup", &cup::Chit::id);
        std::erase(game.state.cup, chit);
        return msg("cup.chit-removed", chit.name);
    }
    const cup::Formation& formation = game.terms.formation(command["add"].word());
    const std::size_t serial = open.drawn.size() * 100 + game.state.cup.size();
    game.drop({formation.id + "#+" + std::to_string(serial), cup::ChitKind::formation, formation.side, formation.name,
               formation.id});
    return msg("cup.chit-added", formation.name);
}

void doAmend(Play& play, const Field& command) {
    allowCommandKeys(command, {"track", "chits", "group", "due", "remove", "add"});
    playCup(play, [&](cup::Game& game) {
        game.note({.what = msg("cup.amended", amend(game, command)), .umpiresOwn = true});
    });
}

}  // namespace

const std::map<std::string, void (*)(Play&, const Field&)>& cupCommands() {
    static const std::map<std::string, void (*)(Play&, const Field&)> all{
        {"draw", doDraw}, {"mark", doMark}, {"hold", doHold}, {"amend_cup", doAmend}};
    return all;
}

void commandCup(Play& play, const std::string& verb, const Field& command) {
    const bool reschedules = verb == "amend_cup" && play.rules.card && command.find("group");
    if (!isCupGame(play.rules) && !reschedules) refuse("cup.no-cup");
    (verb == "advance" ? drawOutTheTurn : cupCommands().at(verb))(play, command);
}

void chooseForStaffs(Play& play, bool whims) {
    const RealDice umpires = std::exchange(play.realDice, {});
    for (const cup::Army& army : play.rules.card->armies) {
        if (play.world().knowledge.at(army.seat).automated && !play.world().almanac.isOver())
            playCup(play, [&](cup::Game& game) { chooseAtRandom(game, army.id, whims); });
    }
    play.realDice = umpires;
}

}  // namespace estafette
