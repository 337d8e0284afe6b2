#include "core/umpire/host/host.h"

#include <algorithm>

#include "core/common/base/digest.h"
#include "core/common/base/limits.h"
#include "core/common/formats/codec.h"
#include "core/common/map/map_reader.h"
#include "core/common/rules/rules_reader.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/planning/seat_view.h"
#include "core/umpire/battle/combat_sheets.h"
#include "core/umpire/battle/consequences.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/host/assistant.h"
#include "core/umpire/host/house_rules.h"
#include "core/umpire/host/recall.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/host/umpire_view.h"
#include "core/umpire/scenario/card.h"
#include "core/umpire/turn/pause.h"
#include "core/umpire/turn/staffs.h"

namespace estafette {
namespace {

constexpr int highestFace = 100;

bool holdsRolls(const Node& node) {
    return node.find("rolls") || std::ranges::any_of(node.items, holdsRolls);
}

RealDice realDiceOf(const Field& command) {
    RealDice dice;
    for (const Field& face : command.itemsOf("rolls")) dice.push_back(face.whole(0, highestFace));
    return dice;
}

/// No two ids that differ have the same.
std::string idText(const Field& id) {
    if (id.is(Node::Kind::number)) return jsonText(id.node());
    const std::string word = id.word();
    const bool plain =
        word == id.text() && !word.starts_with('"') && word.find_first_not_of("0123456789+-.eE") != std::string::npos;
    return plain ? word : jsonText(id.node());
}

Play opened(const Scenario& scenario) {
    const InLanguage stored(Language::en);
    Play play(scenario.world, *scenario.map, *scenario.rules, {});
    for (const Cast& cast : scenario.dice) play.note(cast);
    modeOf(play.rules).open(play);
    return play;
}

/// Takes the world from the play, which keeps its events and its lines of the log.
CampaignState stateAfter(Play& play, History<Entry> log) {
    for (const Entry& entry : play.log()) log.push_back(entry);
    return {play.takeWorld(), std::move(log)};
}

Node accepted(const Node& details = {}) {
    Node answer = Node::table({{"ok", true}});
    for (std::size_t i = 0; i < details.keys.size(); ++i) answer.set(details.keys[i], details.items[i]);
    return answer;
}

}  // namespace

struct Host::Spare {
    World world;
    std::vector<Event> missed;
};

void Host::create(const Scenario& scenario, const Path& file) {
    Play play = opened(scenario);
    Store::create(file, scenario.sources, {R"({"do":"new"})", play.events(), play.log(), stateAfter(play, {})});
}

Host::Host(const Path& file, Store::Access access)
    : store_(std::make_unique<Store>(file, access)), sources_(store_->sources()), map_(readMap(sources_.map)) {
    Problems problems;
    rules_ = withScenario(readRules(sources_.rules, sources_.charts, sources_.variants, problems), sources_, problems);
    problems.refuseErrors();
    editions_[{}] = rules_;
    resume(recall(store_->head()));
}

Host::Host(const Scenario& scenario) : sources_(scenario.sources), map_(scenario.map), rules_(scenario.rules) {
    Play play = opened(scenario);
    editions_[{}] = rules_;
    state_ = stateAfter(play, {});
}

CampaignState Host::recall(std::int64_t step) const {
    CampaignState state = store_->loadAt(step);
    takeSeedInForce(*store_, state.world);
    return state;
}

void Host::resume(CampaignState state) {
    state_ = std::move(state);
    spare_.reset();
    settled_ = false;
    followHouseRules();
    keptDice_.clear();
    for (const auto& [key, face] : store_->settingsUnder(keptDicePrefix(*store_))) keptDice_[key] = std::stoi(face);
    shown_.clear();
    if (world().heldBack.empty()) return;
    std::map<Time, std::int64_t> lastAt;
    for (const Store::Step& step : store_->line()) lastAt[step.time] = step.id;
    for (const auto& [post, time] : world().heldBack) {
        if (!shown_.contains(time)) shown_[time] = recall(lastAt.at(time)).world;
    }
}

const World& Host::worldFor(const GeneralId& post) const {
    return holdsBack(post) ? shown_.at(world().heldBack.at(post)) : world();
}

std::shared_ptr<const Rules> Host::editionAt(const World& world, Time time) const {
    const auto files = changedFilesAt(world, time);
    auto& edition = editions_[files];
    if (!edition) edition = amendedRules(sources_, files);
    return edition;
}

void Host::followHouseRules() {
    rules_ = editionAt(world(), world().almanac.now);
    comingRules_ = editionAt(world(), rules_->clock.turnAt(world().almanac.now).end);
    if (comingRules_ == rules_) comingRules_.reset();
}

Host::~Host() {
    try {
        if (store_ && revision_ > 0) store_->tidyUp(state_);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it will only open more slowly.
    }
}

const Store& Host::kept() const {
    if (!store_) refuse("host.not-kept");
    return *store_;
}

std::string Host::seal() const {
    return sealOf(kept(), world()).seal;
}

Node Host::executeLine(const Actor& actor, std::string_view json) {
    try {
        return execute(actor, parseCommand(json));
    } catch (const Refusal& refusal) {
        return refusalAnswer(refusal.reason());
    }
}

Node parseCommand(std::string_view json) {
    if (json.size() > limits::commandBytes) refuse("limit.command");
    return parseJson(json);
}

Node Host::execute(const Actor& actor, const Node& command, const Runner& runner) {
    Node reply;
    try {
        reply = accepted(answer(actor, Field(command), runner));
    } catch (const Refusal& refusal) {
        // A file's trouble is the umpire's business, and so is its path.
        const bool hidden = !actor.umpire && refusal.reason().key.starts_with("store.");
        reply = refusalAnswer(hidden ? msg("host.not-saved") : refusal.reason());
    } catch (const std::bad_alloc&) {
        reply = refusalAnswer(msg(actor.umpire ? "input.no-memory" : "host.not-saved"));
    } catch (const std::exception& fault) {
        reply = refusalAnswer(msg("host.fault", actor.umpire ? fault.what() : ""));
    }
    if (const Node* id = command.find("id")) reply.set("id", *id);
    return reply;
}

GeneralId Host::authorise(const Actor& actor, const Field& command) const {
    GeneralId post{command.wordOr("as")};
    if (!actor.umpire && !actor.seats.contains(post)) refuse("host.not-your-seat");
    if (!actor.umpire && isAssistant(post)) return post;
    if (post) static_cast<void>(seatNamed(world(), command["as"]));
    if (!actor.umpire && holdsRolls(command.node())) refuse("host.no-rolls");
    return post;
}

Node Host::answer(const Actor& actor, const Field& command, const Runner& runner) {
    const std::string verb = command["do"].word();
    const GeneralId post = authorise(actor, command);
    const CommandSpec& spec = specFor(verb, giverAt(post), *rules_);
    if (isAssistant(post)) requireOwnTable(spec, command, actor.table);
    checkCommand(spec, command);
    // The umpire knows of a pause already, and may act for any seat in it.
    const World& known = actor.umpire ? world() : worldFor(post);
    if (const auto* question = std::get_if<CommandSpec::Question>(&spec.handler))
        return (*question)({*this, known, *map_, *rules_, post, actor.table}, command);

    // Each seat has ids of its own, so none can learn of, or cancel, another's command by guessing one.
    const auto id = command.find("id");
    const std::string commandId = id ? post.text + '\n' + idText(*id) : std::string();
    const bool heldBack = !actor.umpire && holdsBack(post);
    Node details = Node::table();
    if (commandId.empty() || !store_ || !store_->hasSeen(commandId)) {
        if (heldBack) refuse("turn.being-played");
        const auto* rewind = std::get_if<CommandSpec::Rewind>(&spec.handler);
        details = rewind ? (*rewind)(*this, command, commandId) : change(spec, post, command, commandId, runner);
    }
    return details.set("time", isoText((heldBack ? known : world()).almanac.now));
}

Node Host::undo(const Field& command, const std::string& commandId) {
    if (!store_) refuse("host.nothing-to-undo");
    const std::int64_t step = stepMeant(*this, command);
    CampaignState earlier = recall(step);
    if (command.flagOr("preview")) return Node::table({{"seats", newsBetween(*this, earlier.world, world())}});

    const bool disclosed = world().almanac.isOver() && !earlier.world.almanac.isOver();
    store_->moveHead(step, commandId, disclosed ? newSeed(*store_, world(), true) : Store::Settings{});
    takeSeedInForce(*store_, earlier.world);
    resume(std::move(earlier));
    ++undos_;
    revisionForAll_ = ++revision_;
    return disclosed ? Node::table({{"seal", seal()}}) : Node::table();
}

World Host::workingCopy() {
    if (!spare_) return world();
    const std::unique_ptr<Spare> spare = std::move(spare_);
    for (const Event& event : spare->missed) estafette::apply(spare->world, event);
    return std::move(spare->world);
}

Node Host::change(const CommandSpec& spec, const GeneralId& post, const Field& command, const std::string& commandId,
                  const Runner& runner) {
    Play play(workingCopy(), *map_, *rules_, realDiceOf(command));
    play.unsettled.field = play.unsettled.tables = play.stirred = !settled_;
    play.comingRules = comingRules_.get();
    play.sources = &sources_;
    // A copy, since other commands may be given while the runner has this one.
    const KeptDice keptDice = keptDice_;
    play.keptDice = &keptDice;
    const GeneralId seat = isAssistant(post) ? GeneralId{} : post;
    const auto decide = [&] {
        const InLanguage stored(Language::en);  // The campaign is the same, whoever asks.
        if (play.world().almanac.isOver() && !spec.afterTheEnd) refuse("turn.over");
        carryOut(play, spec, seat, command);
        settle(play);
        modeOf(play.rules).runStaffs(play);
        unreadyAlerted(play, seat);
    };
    const int revision = revision_;
    const Time start = play.now();
    const auto giveBack = [&] {
        World untouched = play.takeWorld();
        if (play.events().empty() && revision_ == revision)
            spare_ = std::make_unique<Spare>(Spare{std::move(untouched), {}});
    };
    try {
        runner ? runner(decide) : decide();
    } catch (const Refusal&) {
        giveBack();
        throw;
    }
    if (world().almanac.now != start) refuse("turn.overtaken");
    if (revision_ != revision) return change(spec, post, command, commandId, {});
    if (command.flagOr("preview")) return previewOf(play, command, !post);
    releaseConcerned(play, world(), {command.node()["battle"].text});

    Node details = play.answer;
    if (!play.events().empty()) {
        commit(play, command, commandId);
        return details;
    }

    giveBack();
    // It did nothing now, and must do nothing if it comes again.
    if (store_ && !commandId.empty()) store_->markSeen(commandId);
    return details;
}

Node Host::previewOf(const Play& play, const Field& command, bool forUmpire) const {
    const World& after = play.world();
    if (command["do"].word() == "advance") {
        return Node::table({{"view", toNode(translated(umpireView(after, *map_, rulesIn(after))))},
                            {"log", logLines(play.log())},
                            {"dice", codec::encode(play.thrown())},
                            {"seats", newsBetween(*this, world(), after)}});
    }
    Node lines = Node::list();
    for (const Message& line : consequencesOf(world(), after, *map_, {command.node()["battle"].text}, forUmpire))
        lines.items.emplace_back(worded(line));
    return Node::table({{"consequences", std::move(lines)}});
}

void Host::commit(Play& play, const Field& command, const std::string& commandId) {
    CampaignState after = stateAfter(play, state_.log);
    if (store_) {
        Store::Settings dice;
        const std::string prefix = play.realThrows().empty() ? "" : keptDicePrefix(*store_);
        for (const auto& [key, face] : play.realThrows()) dice.emplace_back(prefix + key, std::to_string(face));
        store_->append({jsonText(command.node()), play.events(), play.log(), after, std::move(dice)}, commandId);
    }
    for (const auto& [key, face] : play.realThrows()) keptDice_[key] = face;
    if (after.world.heldBack.empty()) {
        shown_.clear();
    } else if (after.world.almanac.now != world().almanac.now) {
        shown_[world().almanac.now] = world();
    }
    // Each copy that applies an event keeps its own letters and journals. Every day they start afresh, and share them.
    const bool newDay = rules_->clock.dawnOf(after.world.almanac.now) != rules_->clock.dawnOf(world().almanac.now);
    spare_ = newDay ? nullptr : std::make_unique<Spare>(Spare{std::move(state_.world), play.takeEvents()});
    state_ = std::move(after);
    followHouseRules();
    const Reach& left = play.unsettled;
    settled_ = !left.field && !left.news && left.ordered.empty() && !play.stirred && rules_.get() == &play.rules;
    ++revision_;
    if (play.reach().field) revisionForAll_ = revision_;
    for (const GeneralId& seat : play.reach().seats) revisionForSeats_[seat] = revision_;
}

int Host::revisionFor(const GeneralId& post) const {
    if (!world().knowledge.contains(post)) return revision_;
    const auto own = revisionForSeats_.find(post);
    return std::max(revisionForAll_, own == revisionForSeats_.end() ? 0 : own->second);
}

void automateAllBut(Host& host, const GeneralId& seat) {
    Node others = Node::list();
    for (const GeneralId& other : host.world().commanders) {
        if (other != seat) others.items.emplace_back(other.text);
    }
    const Node answer = host.execute(Actor::theUmpire(), Node::table({{"do", "automate"}, {"seats", others}}));
    if (!answer["ok"].isTrue()) throw Refusal(argument(refusalIn(answer)));
}

View Host::viewAs(const GeneralId& seat, const World& world, Told told) const {
    const Node name(seat.text);
    const Rules& rules = rulesIn(world);
    View view = seatView(pictureOf(world, *map_, rules, seatNamed(world, Field(name, "as"))), told);
    addCombatSheets(world, *map_, rules, seat, view.battles);
    modeOf(rules).addTo(view, world, rules);
    return translated(std::move(view));
}

View Host::viewFor(const GeneralId& post, const BattleId& table, Told told) const {
    if (post == displayPost()) return translated(displayView(worldFor(post), *rules_));
    if (!isAssistant(post)) return viewAs(post, worldFor(post), told);
    View view = assistantView(world(), *map_, *rules_, table);
    view.seat = post;
    return translated(std::move(view));
}

View Host::umpiresView(Told told) const {
    return translated(umpireView(world(), *map_, *rules_, told));
}

}  // namespace estafette
