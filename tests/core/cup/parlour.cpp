#include "tests/core/cup/parlour.h"

namespace estafette::test {

Time august(const std::string& dayAndHour) {
    return parseTime("1870-08-" + dayAndHour.substr(0, 2) + 'T' + dayAndHour.substr(3)).value();
}

Parlour::Parlour(const std::string& scenario, const Words& variants)
    : terms(readScenario(bundled().scenario(scenario), bundled(), {.ticked = variants}).rules->card),
      game(*terms, {}, {}, *this), now_(terms->turns.front().time) {
    cup::setUp(game);
    game.board = cup::boardOf(*terms, game.open());
}

cup::Die Parlour::roll(const std::string& purpose, const Message& /*what*/) {
    int face = 1 + lot(purpose) % 10;
    for (const auto& [start, loaded] : faces) face = purpose.starts_with(start) ? loaded : face;
    return {face, estafette::argument(face)};
}

int Parlour::lot(const std::string& purpose) {
    return keyedRoll("parlour", isoText(now_) + purpose, 1'000'000);
}

Words Parlour::options(const std::string& side, const std::string& id) const {
    Words keys;
    for (const cup::Question& question : cup::questionsOf(game.sight({side}))) {
        if (question.id == id) std::ranges::transform(question.options, std::back_inserter(keys), &cup::Option::key);
    }
    return keys;
}

void Parlour::step(const std::string& chit) {
    for (const cup::Army& army : terms->armies) cup::chooseAtRandom(game, army.id, false);
    cup::goOn(game, chit);
}

void Parlour::playTo(Time time) {
    while (now_ < time) step();
}

void Parlour::fill() {
    while (game.open().stage != cup::Stage::drawing) step();
}

void Parlour::drawAll() {
    const Time turn = now_;
    while (game.open().stage != cup::Stage::ending && now_ == turn) step();
    if (now_ != turn) throw std::runtime_error("The turn ended with nothing to choose.");
}

void Parlour::produce(cup::ChitKind kind, const std::string& side, const std::string& name) {
    game.drop({"produced", kind, {side}, name, name});
    step("produced");
}

Words Parlour::chits(cup::ChitKind kind, const std::string& side) const {
    std::vector<cup::Chit> all;
    for (const cup::Drawn& one : game.state.open.drawn) all.push_back(one.chit);
    std::ranges::copy(game.state.cup, std::back_inserter(all));
    Words names;
    for (const cup::Chit& chit : all) {
        if (chit.kind == kind && chit.side.text == side) names.push_back(chit.name);
    }
    return names;
}

std::optional<Time> Parlour::due(const std::string& group) const {
    const auto& groups = game.state.open.groups;
    return groups.contains(group) ? groups.at(group).due : std::nullopt;
}

void Parlour::hold(const std::string& side, const Words& places) {
    for (const std::string& place : places) cup::markHolder(game, place, {side});
}

void Parlour::wear(const std::string& formation, std::size_t count) {
    game.open().inPlay.insert(formation);
    for (const cup::Group& group : terms->groups) {
        if (group.formation == formation) game.open().groups[group.id].entered = now_.plus(-1);
    }
    for (std::size_t i = 0; i < count; ++i)
        cup::markWear(game, formation, {terms->formation(formation).units.at(i).name}, cup::Wear::battleworn);
}

std::string Parlour::verdict() const {
    return english(cup::verdictOn(*terms, game.state, game.board, now_).headline);
}

std::string Parlour::range(const std::string& purpose, const std::function<bool()>& trial) {
    const cup::State state = game.state;
    const Time time = now_;
    const auto loaded = faces;
    std::vector<int> good;
    for (int face = 1; face <= 10; ++face) {
        faces[purpose] = face;
        said.clear();
        if (trial()) good.push_back(face);
        game.state = state;
        game.board = cup::boardOf(*terms, state.open);
        now_ = time;
    }
    faces = loaded;
    if (good.empty()) return "never";
    if (good.back() - good.front() + 1 != std::ssize(good)) return "broken";
    return std::to_string(good.front()) + (good.size() == 1 ? "" : '-' + std::to_string(good.back()));
}

}  // namespace estafette::test
