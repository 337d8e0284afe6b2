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
#include "core/umpire/battle/consequences.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/host/assistant.h"
#include "core/umpire/host/recall.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/host/umpire_view.h"
#include "core/umpire/imports/map_folder.h"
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
    speakIn(scenario.rules->idiom);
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

/// A world works out its chains of command when first asked, which two threads must not do at once.
void prime(const World& world) {
    if (!world.commanders.empty()) static_cast<void>(world.commandOf(world.commanders.front()));
}

/// What the play would do, if it were committed.
Node previewOf(const Standing& before, const Play& play, const Field& command, bool forUmpire) {
    const World& after = play.world();
    if (command["do"].word() == "advance" || command["do"].word() == "play_day") {
        return Node::table({{"view", toNode(translated(umpireView(after, play.map, before.rulesIn(after))))},
                            {"log", logLines(play.log())},
                            {"dice", codec::encode(play.thrown())},
                            {"seats", newsBetween(before, before.world(), after)}});
    }
    Node lines = Node::list();
    for (const Message& line :
         consequencesOf(before.world(), after, play.map, {command.node()["battle"].text}, forUmpire))
        lines.items.emplace_back(worded(line));
    return Node::table({{"consequences", std::move(lines)}});
}

}  // namespace

struct Host::Lagging {
    World world;
    std::vector<Event> missed;
};

void Host::create(const Scenario& scenario, const Path& file) {
    Play play = opened(scenario);
    Store::create(file, scenario.sources, {R"({"do":"new"})", play.events(), play.log(), stateAfter(play, {})});
}

Host::Host(const Path& file, Store::Access access) {
    store_ = std::make_shared<Store>(file, access);
    sources_ = std::make_shared<const Sources>(store_->sources());

    Problems problems;
    rules_ =
        withScenario(readRules(sources_->rules, sources_->charts, sources_->variants, problems), *sources_, problems);
    problems.refuseErrors();
    speakIn(rules_->idiom);
    map_ = asPlayed(readMap(sources_->map), *rules_);
    editions_->byFilesChanged[{}] = rules_;
    resume(recall(store_->head()));
}

Host::Host(const Scenario& scenario) {
    sources_ = std::make_shared<const Sources>(scenario.sources);
    map_ = scenario.map;
    editions_->byFilesChanged[{}] = rules_ = scenario.rules;
    Play play = opened(scenario);
    *state_ = stateAfter(play, {});
}

Host::Host(const Standing& original, CampaignState earlier, KeptDice dice)
    : Standing(original), keptDice_(std::move(dice)) {
    store_.reset();
    shown_.clear();
    state_ = std::make_shared<CampaignState>(std::move(earlier));
    followHouseRules();
}

void Host::resume(CampaignState state) {
    *state_ = std::move(state);
    still_.reset();
    lagging_.reset();
    settled_ = false;
    followHouseRules();
    keptDice_.clear();
    for (const auto& [key, face] : store_->settingsUnder(keptDicePrefix(*store_))) keptDice_[key] = std::stoi(face);
    shown_.clear();
    if (world().heldBack.empty()) return;
    std::map<Time, std::int64_t> lastAt;
    for (const Store::Step& step : store_->line()) lastAt[step.time] = step.id;
    for (const auto& [post, time] : world().heldBack) {
        if (!shown_.contains(time)) shown_[time] = std::make_shared<const CampaignState>(recall(lastAt.at(time)));
    }
}

void Host::followHouseRules() {
    rules_ = editionAt(world(), world().almanac.now);
    comingRules_ = editionAt(world(), rules_->clock.turnAt(world().almanac.now).end);
    if (comingRules_ == rules_) comingRules_.reset();
}

Host::~Host() {
    try {
        if (store_ && revision_ > 0) store_->tidyUp(*state_);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it will only open more slowly.
    }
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

Node Host::execute(const Actor& actor, const Node& command) {
    Pending pending = begin(actor, command, false);
    pending.work();
    return pending.finish().value_or(Node());
}

void Host::shareOut() const {
    prime(world());
    for (const auto& entry : shown_) prime(entry.second->world);
}

std::shared_ptr<const Standing> Host::frozen() const {
    if (!still_) still_ = std::make_shared<CampaignState>(*state_);
    prime(still_->world);
    shareOut();
    auto copy = std::make_shared<Standing>(static_cast<const Standing&>(*this));
    copy->state_ = still_;
    if (store_) copy->store_ = store_->reader();
    return copy;
}

std::shared_ptr<const Standing> Host::standingFor(const Pending& pending) const {
    return pending.aside_ ? frozen() : std::shared_ptr<const Standing>(this, [](const Standing*) {});
}

Pending Host::begin(const Actor& actor, const Node& command, bool aside) {
    Pending pending;
    pending.aside_ = aside;
    pending.umpires_ = actor.umpire;
    pending.forms_ = formsOf(command);
    if (const Node* id = command.find("id")) pending.id_ = *id;
    try {
        prepare(pending, actor, Field(command));
    } catch (const std::exception&) {
        pending.fault_ = std::current_exception();
    }
    return pending;
}

bool Host::onlyAsks(const Node& command) {
    return command["preview"].isTrue() ||
           std::ranges::any_of(Declarations<CommandSpec>::all(), [&](const CommandSpec* spec) {
               return std::holds_alternative<CommandSpec::Question>(spec->handler) && spec->verb == command["do"].text;
           });
}

GeneralId Host::authorise(const Actor& actor, const Field& command) const {
    GeneralId post{command.wordOr("as")};
    if (!actor.umpire && !actor.seats.contains(post)) refuse("host.not-your-seat");
    if (!actor.umpire && isAssistant(post)) return post;
    if (post) static_cast<void>(seatNamed(world(), command["as"]));

    return post;
}

void Host::prepare(Pending& pending, const Actor& actor, const Field& command) {
    const std::string verb = command["do"].word();
    const GeneralId post = authorise(actor, command);
    const CommandSpec& spec = specFor(verb, giverAt(post), *rules_);
    if (isAssistant(post)) requireOwnTable(spec, command, actor.table);
    // A table says for itself whether it takes its players' dice.
    if (!actor.umpire && !isAssistant(post) && spec.topic != Topic::table && holdsRolls(command.node()))
        refuse("host.no-rolls");
    checkCommand(spec, command);
    // The umpire knows of a pause already, and may act for any seat in it.
    const GeneralId knower = actor.umpire ? GeneralId{} : post;
    if (const auto* question = std::get_if<CommandSpec::Question>(&spec.handler)) {
        const auto answer = std::make_shared<Node>();
        pending.work_ = [=, now = standingFor(pending), table = actor.table] {
            *answer = (*question)({*now, now->worldFor(knower), *now->map(), now->rules(), post, table}, command);
        };
        pending.finish_ = [answer] { return std::move(*answer); };
        return;
    }

    // Each seat has ids of its own, so none can learn of, or cancel, another's command by guessing one.
    const auto id = command.find("id");
    const Given given{spec, command, post, actor.umpire, id ? post.text + '\n' + idText(*id) : std::string()};
    pending.finish_ = [] { return Node::table(); };
    if (given.id.empty() || !store_ || !store_->hasSeen(given.id)) {
        if (holdsBack(knower)) refuse("turn.being-played");
        const Time now = world().almanac.now;
        if (const auto turn = command.find("turn"); turn && turn->time() != now)
            refuse("turn.other", when(turn->time(), now), when(now, now));
        const auto ended = command.find("ended");
        if (ended && !actor.umpire && post != umpiresPhone()) refuse("host.umpire-only", "ended");
        if (std::holds_alternative<CommandSpec::Undo>(spec.handler)) {
            prepareUndo(pending, given);
        } else if (ended && ended->time() < now) {
            preparePuttingRight(pending, given);
        } else {
            prepareChange(pending, given);
        }
    }
    pending.finish_ = [this, knower, finish = std::move(pending.finish_)] {
        std::optional<Node> details = finish();
        if (details) details->set("time", isoText(worldFor(knower).almanac.now));
        return details;
    };
}

void Host::prepareUndo(Pending& pending, const Given& given) {
    if (!store_) refuse("host.nothing-to-undo");
    struct Found {
        std::int64_t step = 0;
        CampaignState earlier;
        std::optional<Node> preview;
        /// What the undo leaves behind, which takes long to let go and so goes with the `Pending`.
        CampaignState undone;
        std::unique_ptr<Lagging> lagging;
        std::shared_ptr<CampaignState> still;
    };
    const auto found = std::make_shared<Found>();
    // A numbered step is the same one whatever is played meanwhile, so there is no hurry to reach it.
    const bool numbered = given.command.find("step").has_value();
    pending.work_ = [found, given, now = standingFor(pending), atLeisure = numbered && pending.aside_] {
        found->step = stepMeant(*now, given.command);
        found->earlier = now->recall(found->step);
        const World& earlier = found->earlier.world;
        if (given.command.flagOr("preview")) {
            found->preview = Node::table({{"seats", newsBetween(*now, earlier, now->world())}});
        } else if (atLeisure) {
            // The first views of it read and word its letters, which would hold up the thread that serves.
            static_cast<void>(umpireView(earlier, *now->map(), now->rulesIn(earlier), Told::everything()));
            for (const GeneralId& seat : earlier.commanders) static_cast<void>(now->viewAs(seat, earlier));
        }
    };
    pending.finish_ = [this, found, given, numbered, head = store_->head(), undos = undos_]() -> std::optional<Node> {
        if (found->preview) return found->preview;
        if (numbered ? undos_ != undos : store_->head() != head) {
            // Begun again, "the last command" would be another than the one that he meant.
            if (!numbered && !given.command.find("time")) refuse("history.overtaken");
            return std::nullopt;
        }
        const bool disclosed = world().almanac.isOver() && !found->earlier.world.almanac.isOver();
        store_->moveHead(found->step, given.id, disclosed ? newSeed(*store_, world(), true) : Store::Settings{});
        takeSeedInForce(*store_, found->earlier.world);
        found->undone = std::move(*state_);
        found->lagging = std::move(lagging_);
        found->still = std::move(still_);
        resume(std::move(found->earlier));
        ++undos_;
        revisionForAll_ = ++revision_;
        return disclosed ? Node::table({{"seal", seal()}}) : Node::table();
    };
}

World Host::workingCopy() {
    if (!lagging_) return world();
    const std::unique_ptr<Lagging> lagging = std::move(lagging_);
    for (const Event& event : lagging->missed) estafette::apply(lagging->world, event);
    return std::move(lagging->world);
}

void Host::prepareChange(Pending& pending, const Given& given) {
    struct Trial {
        Play play;
        KeptDice keptDice;  ///< A copy, since other commands may be given while this one is decided.
        std::optional<Node> preview;
    };
    const std::shared_ptr<Trial> trial(
        new Trial{Play(workingCopy(), *map_, *rules_, realDiceOf(given.command)), keptDice_});
    Play& play = trial->play;
    play.unsettled.field = play.unsettled.tables = play.stirred = !settled_;
    play.comingRules = comingRules_.get();
    play.sources = sources_.get();
    play.bounds = bounds_;
    play.keptDice = &trial->keptDice;
    play.playersDice = !given.umpires && !isAssistant(given.post);
    pending.work_ = [trial, &play, given, before = given.command.flagOr("preview") ? standingFor(pending) : nullptr] {
        {
            const InLanguage stored(Language::en);  // The campaign is the same, whoever asks.
            const GeneralId seat = isAssistant(given.post) ? GeneralId{} : given.post;
            if (play.world().almanac.isOver() && !given.spec.afterTheEnd) refuse("turn.over");
            carryOut(play, given.spec, seat, given.command);
            settle(play);
            modeOf(play.rules).runStaffs(play);
            unreadyAlerted(play, seat);
        }
        if (before) trial->preview = previewOf(*before, play, given.command, !given.post);
    };
    pending.tidy_ = [this, trial, revision = revision_] {
        if (trial->play.events().empty() && revision_ == revision)
            lagging_ = std::make_unique<Lagging>(Lagging{trial->play.takeWorld(), {}});
    };
    pending.finish_ = [this, trial, &play, given, giveBack = pending.tidy_, revision = revision_,
                       start = play.now()]() -> std::optional<Node> {
        if (trial->preview) return std::move(trial->preview);
        if (given.umpires && world().almanac.now != start) refuse("turn.overtaken");
        if (revision_ != revision) return std::nullopt;
        releaseConcerned(play, world(), {given.command.node()["battle"].text});
        Node details = play.answer;
        if (!play.events().empty()) {
            commit(play, given.command, given.id);
            return details;
        }
        giveBack();
        // It did nothing now, and must do nothing if it comes again.
        if (store_ && !given.id.empty() && !store_->hasSeen(given.id)) store_->markSeen(given.id);
        return details;
    };
}

void Host::commit(Play& play, const Field& command, const std::string& commandId) {
    CampaignState after = stateAfter(play, log());
    if (store_) {
        Store::Settings dice;
        const std::string prefix = play.realThrows().empty() ? "" : keptDicePrefix(*store_);
        for (const auto& [key, face] : play.realThrows()) dice.emplace_back(prefix + key, std::to_string(face));
        store_->append({jsonText(command.node()), play.events(), play.log(), after, std::move(dice)}, commandId);
    }
    if (replayed_) {
        Node given = command.node();
        if (bounds_.tablesOnly) given.set(ReplayBounds::mark, true);
        replayed_->emplace_back(Commit{jsonText(given), play.events(), play.log(), after});
    }
    for (const auto& [key, face] : play.realThrows()) keptDice_[key] = face;
    if (after.world.heldBack.empty()) {
        shown_.clear();
    } else if (after.world.almanac.now != world().almanac.now) {
        shown_[world().almanac.now] = std::make_shared<const CampaignState>(*state_);
    }
    // Each copy that applies an event keeps its own letters and journals. Every day they start afresh, and share them.
    const bool newDay = rules_->clock.dawnOf(after.world.almanac.now) != rules_->clock.dawnOf(world().almanac.now);

    lagging_ = newDay ? nullptr : std::make_unique<Lagging>(Lagging{std::move(state_->world), play.takeEvents()});
    *state_ = std::move(after);
    still_.reset();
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

}  // namespace estafette
