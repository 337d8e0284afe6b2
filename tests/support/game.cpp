#include "tests/support/game.h"

namespace estafette::test {

std::string commandText(const std::string& verb, const std::string& seat, const std::string& keys) {
    return doubleQuoted("{'do':'" + verb + "'" + (seat.empty() ? "" : ",'as':'" + seat + "'") +
                        (keys.empty() ? "" : "," + keys) + "}");
}

Game::Game(const Sandbox& field, Kept kept, const std::string& seed) {
    open(field.write(folder_), kept, {.seed = seed});
}

Game::Game(const std::string& bundledScenario, Kept kept, const std::string& seed) {
    open(bundled().scenario(bundledScenario), kept, {.seed = seed});
}

Game::Game(const std::string& bundledScenario, const Words& variants) {
    open(bundled().scenario(bundledScenario), Kept::inMemory, {.seed = "1", .ticked = variants});
}

void Game::open(const Path& scenario, Kept kept, const Choices& choices) {
    const Scenario read = readScenario(scenario, bundled(), choices);
    if (kept == Kept::inMemory) {
        host_ = std::make_unique<Host>(read);
    } else {
        Host::create(read, file());
        reopen();
    }
}

void Game::reopen() {
    close();
    host_ = std::make_unique<Host>(file(), Store::Access::write);
}

Node Game::ask(const std::string& verb, const std::string& seat, const std::string& keys) {
    const std::string text = commandText(verb, seat, keys);
    return afterEach ? give(parseJson(text)) : host_->executeLine(Actor::theUmpire(), text);
}

Node Game::give(const Node& command) {
    Node answer = host_->execute(Actor::theUmpire(), command);
    if (afterEach) afterEach(command, answer);
    return answer;
}

Node Game::must(const std::string& verb, const std::string& seat, const std::string& keys) {
    Node answer = ask(verb, seat, keys);
    if (!answer["ok"].isTrue()) throw std::runtime_error(verb + " was refused: " + answer["error"].text);
    return answer;
}

std::string Game::refusal(const std::string& verb, const std::string& seat, const std::string& keys) {
    const Node answer = ask(verb, seat, keys);
    return answer["ok"].isTrue() ? "accepted" : answer["error"].text;
}

void Game::order(const std::string& seat, const std::string& pawn, const std::string& steps, const std::string& more) {
    must("order", seat, "'pawn':'" + pawn + "','steps':[" + steps + "]" + (more.empty() ? "" : "," + more));
}

Preview Game::preview(const std::string& seat, const std::string& pawn, const std::string& steps) {
    return previewFrom(must("preview", seat, "'pawn':'" + pawn + "','steps':[" + steps + "]")["preview"]);
}

void Game::play(Ticks ticks, std::vector<int> weather) {
    weather.resize(ticks, 1);
    for (std::size_t turn = 0; ticks > 0; --ticks) {
        if (host_->rules().clock.tickAt(world().almanac.now) == 1)
            must("weather", "", "'roll':" + std::to_string(weather[turn++]));
        must("advance", "", "'tt':1");
    }
}

void Game::result(const std::string& keys) {
    must("result", "", "'battle':'" + view().battles.at(0).id.text + "'" + (keys.empty() ? "" : "," + keys));
}

View Game::view(const std::string& seat) const {
    return seat.empty() ? host_->umpiresView() : host_->viewAs({seat});
}

PawnView Game::pawn(const std::string& id) const {
    const View all = view();
    if (const PawnView* found = all.findPawn({id})) return *found;
    throw std::runtime_error("no pawn " + id);
}

Km Game::gap(const std::string& one, const std::string& other) const {
    return distance(world().pawns.at({one}).at(), world().pawns.at({other}).at());
}

std::optional<DispatchView> Game::letter(const std::string& seat, const std::string& text) const {
    for (const DispatchView& one : view(seat).inbox) {
        if (one.text.find(text) != std::string::npos) return one;
    }
    return std::nullopt;
}

std::string Game::received(const std::string& seat, const std::string& text) const {
    const auto found = letter(seat, text);
    return found ? clockText(found->received.value_or(Time{})) : "never";
}

std::string Game::journal(const std::string& seat) const {
    std::string text;
    for (const EntryView& entry : view(seat).journal) text += clockText(entry.time) + ' ' + entry.text + '\n';
    return text;
}

std::string Game::log() const {
    std::string text;
    for (const Entry& entry : host_->log()) text += clockText(entry.time) + ' ' + english(entry.what) + '\n';
    return text;
}

}  // namespace estafette::test
