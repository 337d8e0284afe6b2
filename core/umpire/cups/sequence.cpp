#include "core/umpire/cups/sequence.h"

#include <algorithm>

#include "core/umpire/cups/named.h"
#include "core/umpire/cups/shake.h"
#include "core/umpire/cups/special.h"
#include "core/umpire/cups/victory.h"

namespace estafette::cup {
namespace {

template <class Hook, class... Arguments>
void callAll(const Terms& terms, Hook Special::* hook, Arguments&... arguments) {
    for (const Special& rule : specials()) {
        if (rule.*hook && terms.has(rule.name)) (rule.*hook)(arguments...);
    }
}

void record(Game& game, const SideId& side, const Question& question, const Picks& picks) {
    if (question.kept != Question::Kept::nowhere) {
        Secrets& own = game.secrets(side);
        (question.kept == Question::Kept::asPlan ? own.plans : own.pledges)[question.id] = picks;
        std::vector<Message> words;
        for (const std::string& pick : picks)
            words.push_back(std::ranges::find(question.options, pick, &Option::key)->text);
        game.whisper(side, msg("cup.chooses", game.nameOf(side), question.title,
                               words.empty() ? msg("cup.none") : joined("comma", words)));
    }
    if (question.act) question.act(game, picks);
}

/// Nobody is asked what has only one answer.
void makeForcedChoices(Game& game) {
    for (const Army& army : game.terms.armies) {
        for (bool again = true; again;) {
            again = false;
            for (const Question& question : questionsOf(game.sight(army.id))) {
                if (!isAwaited(game.sight(army.id), question) || question.options.size() > 1 || question.least == 0)
                    continue;
                record(game, army.id, question, {question.options.front().key});
                again = true;
                break;
            }
        }
    }
}

/// Enters the stage, and says whether it has anything to ask.
bool enter(Game& game, Stage stage) {
    game.open().stage = stage;
    if (stage == Stage::muster) callAll(game.terms, &Special::begin, game);
    if (stage == Stage::planning) callAll(game.terms, &Special::plan, game);
    makeForcedChoices(game);
    return std::ranges::any_of(game.terms.armies, [&](const Army& army) {
        return std::ranges::any_of(questionsOf(game.sight(army.id)), [](const Question& one) {
            return one.options.size() > 1 || one.least == 0 || !one.needed;
        });
    });
}

void beginTurn(Game& game) {
    if (!enter(game, Stage::muster)) enter(game, Stage::planning);
}

void endTurn(Game& game) {
    Open& open = game.open();
    open.news.clear();
    callAll(game.terms, &Special::close, game);
    const Time next = game.terms.after(game.now(), 1);
    open.drawn.clear();
    open.held.clear();
    open.tracks.clear();
    open.done.clear();
    game.state.cup.clear();
    for (auto& entry : game.state.secrets) entry.second.plans.clear();
    if (next == game.terms.end) game.verdict = verdictOn(game.terms, game.state, game.board, game.now());
    game.setClock(next);
    if (!game.verdict) beginTurn(game);
}

bool hasChitToPlay(const Terms& terms, const State& state) {
    return state.cup.size() > (terms.has("last-marker") ? 1U : 0U);
}

void draw(Game& game, const std::string& wanted) {
    if (!wanted.empty()) game.bringForward({named(game.state.cup, wanted, "chit in the cup", &Chit::id).id});
    const Chit chit = drawFrom(game.state.cup);
    game.open().drawn.push_back({chit});
    const Message whose = chit.side ? msg("cup.whose", game.nameOf(chit.side)) : Message{};
    game.note({.what = msg(wanted.empty() ? "cup.drawn" : "cup.drawn-by-hand", chit.name, whose), .routine = true});
    callAll(game.terms, &Special::drawn, game, chit);
}

void requireAnswers(const Game& game) {
    std::vector<Message> awaited;
    for (const Army& army : game.terms.armies) {
        for (const Question& question : questionsOf(game.sight(army.id))) {
            if (isAwaited(game.sight(army.id), question))
                awaited.push_back(msg("cup.awaited-of", army.name, question.title));
        }
    }
    if (!awaited.empty()) refuse("cup.awaited", joined("comma", awaited));
}

Picks randomAnswer(Game& game, const std::string& key, const Question& question, int attempt) {
    std::vector<std::pair<int, std::string>> shaken;
    const std::string purpose = key + ' ' + std::to_string(attempt);
    for (const Option& option : question.options) shaken.emplace_back(game.lot(purpose + option.key), option.key);
    std::ranges::sort(shaken);
    constexpr int handful = 5;
    const int most = std::min(question.most, std::max(question.least, handful));
    const int count = question.least + game.lot(purpose) % (most - question.least + 1);
    Picks picks;
    for (int i = 0; i < count; ++i) picks.push_back(shaken.at(i).second);
    return picks;
}

}  // namespace

void setUp(Game& game) {
    for (const Army& army : game.terms.armies) game.state.secrets[army.id];
    for (const auto& [place, holder] : game.terms.places) {
        if (holder) game.open().holders[place] = holder;
    }
    for (const Formation& formation : game.terms.formations) {
        if (!formation.late) game.open().inPlay.insert(formation.id);
        for (const Piece& unit : formation.units) {
            if (unit.worn) game.open().wear[unit.id] = Wear::battleworn;
        }
    }
    callAll(game.terms, &Special::setUp, game);
    if (!game.terms.onMap) beginTurn(game);
}

void goOn(Game& game, const std::string& chit) {
    requireAnswers(game);
    Open& open = game.open();
    if (open.stage == Stage::muster && enter(game, Stage::planning)) return;
    if (open.stage == Stage::planning) {
        open.stage = Stage::drawing;
        callAll(game.terms, &Special::fill, game);
        if (!hasChitToPlay(game.terms, game.state)) return game.announce({}, msg("cup.nothing-to-draw"));
    }
    if (!open.drawn.empty()) open.drawn.back().undecided = false;
    if (open.stage == Stage::drawing && hasChitToPlay(game.terms, game.state)) return draw(game, chit);
    if (!chit.empty()) refuse("cup.empty");
    if (open.stage == Stage::ending || !enter(game, Stage::ending)) endTurn(game);
}

Message nextStep(const Terms& terms, const State& state, Time now) {
    if (state.open.stage == Stage::muster) return msg("cup.next-muster");
    if (state.open.stage == Stage::planning) return msg("cup.next-fill");
    if (state.open.stage == Stage::drawing) return msg(hasChitToPlay(terms, state) ? "cup.next-draw" : "cup.next-end");
    return msg(terms.after(now, 1) == terms.end ? "cup.next-last" : "cup.next-turn");
}

void passTime(Game& game) {
    callAll(game.terms, &Special::tick, game);
    game.verdict = suddenVerdict(game.terms, game.state, game.board);
}

Questions questionsOf(const Sight& sight) {
    Questions all;
    callAll(sight.terms, &Special::ask, sight, all);
    std::erase_if(all, [](const Question& one) { return one.options.empty(); });
    for (Question& one : all) {
        one.most = std::min(one.most, static_cast<int>(one.options.size()));
        one.least = std::min(one.least, one.most);
        one.needed = one.needed && !sight.terms.onMap;
    }
    return all;
}

std::optional<Picks> answerTo(const Sight& sight, const Question& question) {
    const auto& kept = question.kept == Question::Kept::asPlan ? sight.own.plans : sight.own.pledges;
    const auto found = kept.find(question.id);
    return question.kept == Question::Kept::nowhere || found == kept.end() ? std::nullopt
                                                                           : std::optional(found->second);
}

bool isAwaited(const Sight& sight, const Question& question) {
    return question.needed && !answerTo(sight, question);
}

void choose(Game& game, const SideId& side, const std::string& id, const Picks& picks) {
    const Questions all = questionsOf(game.sight(side));
    const auto question = std::ranges::find(all, id, &Question::id);
    if (question == all.end()) refuse("cup.not-open", excerpt(id));
    std::set<std::string> distinct;
    for (const std::string& pick : picks) {
        if (!distinct.insert(named(question->options, pick, "option", &Option::key).key).second)
            refuse("cup.twice", pick);
    }
    if (std::ssize(picks) < question->least || std::ssize(picks) > question->most)
        refuse(question->least == question->most ? "cup.pick-exactly" : "cup.pick-between", question->least,
               question->most);
    if (const Message why = question->objection ? question->objection(picks) : Message{}; !why.key.empty())
        throw Refusal(why);
    if (answerTo(game.sight(side), *question) == picks) return;
    record(game, side, *question, picks);
    makeForcedChoices(game);
}

void chooseAtRandom(Game& game, const SideId& side, bool whims) {
    constexpr int attempts = 200;
    std::set<std::string> seen;
    for (bool again = true; again;) {
        again = false;
        for (const Question& question : questionsOf(game.sight(side))) {
            const std::string key = "at random " + side.text + question.id + std::to_string(game.open().drawn.size());
            const bool fancied = whims && seen.insert(question.id).second && !answerTo(game.sight(side), question) &&
                                 game.lot(key) % 100 < question.whim;
            if (!fancied && !isAwaited(game.sight(side), question)) continue;
            Picks picks = randomAnswer(game, key, question, 0);
            for (int attempt = 1; attempt < attempts && question.objection && !question.objection(picks).key.empty();
                 ++attempt)
                picks = randomAnswer(game, key, question, attempt);
            choose(game, side, question.id, picks);
            again = true;
            break;
        }
    }
}

}  // namespace estafette::cup
