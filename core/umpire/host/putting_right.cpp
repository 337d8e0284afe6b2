// On club night the map may have been played past the hour at which a battle ended. The day is then played again from
// that hour, around the result, with all that has been done at the other tables.
#include "core/common/formats/codec.h"
#include "core/seat/knowledge/posts.h"
#include "core/umpire/battle/giver.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/host/host.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/world/narration.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

/// What the history calls a replay's own steps.
constexpr const char* putRightVerb = "put_right";

std::optional<int> sectorMeant(const Field& command) {
    const auto sector = command.find("sector");
    return sector ? std::optional(sector->whole()) : std::nullopt;
}

/// Without the troops that came up later. It is left as it is if any of its own had gone by then.
Battle laidOutLike(const Battle& battle, const Battle& model) {
    Battle draft = battle;
    draft.sectors = model.sectors;
    for (auto& [name, one] : draft.troops) {
        if (one.sector == 0) continue;
        if (!model.troops.contains(name) || model.troops.at(name).sector == 0) return battle;
        one = model.troops.at(name);
        draft.contingents[one.troop.pawn] = model.contingents.at(one.troop.pawn);
    }
    return draft;
}

/// The players would find each unit that was on the table as they left it.
bool standsAsFought(const Battle& was, const Battle& is, std::optional<int> sector, Time until) {
    return std::ranges::all_of(was.troops, [&](const auto& entry) {
        const Combatant& old = entry.second;
        const Sector* table = was.findSector(old.sector);
        const auto found = is.troops.find(entry.first);
        if (old.sector != sector.value_or(old.sector) ||
            (old.troop.bpLost == 0 && (!table || old.since >= std::min(until, table->time))))
            return true;
        const auto state = [](const Troop& one) { return std::tie(one.bp, one.menLost, one.ammunition, one.at); };
        return found != is.troops.end() && state(found->second.troop) == state(old.troop);
    });
}

}  // namespace

class Host::Replay {
public:
    Replay(std::shared_ptr<const Standing> original, KeptDice dice, const Field& result)
        : original_(std::move(original)), dice_(std::move(dice)), result_(result), hour_(result["ended"].time()),
          battle_(battleIn(original_->world(), result)),
          sector_(battle_.sectors.size() > 1 ? sectorMeant(result) : std::nullopt) {}

    void play() {
        const World& world = original_->world();
        if (!world.longTurn) refuse("turn.no-long-turn");
        if (!result_.find("holds") && !result_.flagOr("draw")) refuse("put-right.not-ended");
        if (const Time first = earliestEnd(world, original_->rules(), battle_, sector_); hour_ < first)
            refuse("put-right.too-early", nameOf(battle_), hourText(first));
        goBack();
        playToTheResult();
        Node result = result_.node();
        for (const char* key : {"id", "turn", "preview"}) result.erase(key);
        consequences_ = must(Node(result).set("preview", true))["consequences"];
        must(result);
        for (const Later& step : later_) {
            playTo(step.from);
            giveAgain(step, step.to);
        }
        playTo(world.almanac.now);
        for (const Later& step : later_) {
            if (const Battle* was = world.findBattle(step.battle()); was && was->id != battle_.id)
                requireAsFought(*was, {});
        }
    }

    [[nodiscard]] Node preview() const {
        const World& before = original_->world();
        const World& after = host_->world();
        Node lines = consequences_;
        const auto say = [&](const Message& line) { lines.items.emplace_back(worded(line)); };
        say(msg("put-right.again", hourText(hour_), hourText(before.almanac.now)));
        for (const Battle* was : clubBattles(before, original_->rules())) {
            const Battle* is = after.findBattle(was->id);
            if (was->id != battle_.id)
                say(msg(!is                       ? "put-right.gone"
                        : is->pawns == was->pawns ? "put-right.stands"
                                                  : "put-right.other-troops",
                        nameOf(*was)));
        }
        for (const Battle* is : clubBattles(after, host_->rules())) {
            if (!before.findBattle(is->id)) say(msg("put-right.new", nameOf(*is), hourText(is->opened)));
        }
        return Node::table({{"consequences", std::move(lines)}});
    }

    void keepIn(Store& store, const std::string& commandId) const {
        Store::Settings dice;
        const std::string prefix = keptDicePrefix(store);
        for (const auto& [key, face] : host_->keptDice_) dice.emplace_back(prefix + key, std::to_string(face));
        const Node command =
            Node::table({{"do", putRightVerb}, {"battle", battle_.id.text}, {"ended", isoText(hour_)}});
        store.graft(base_, commits_, {jsonText(command), {}, {}, *host_->state_, std::move(dice)}, commandId);
    }

    [[nodiscard]] CampaignState takeState() const { return std::move(*host_->state_); }

private:
    /// A command that was given after the battle had ended, by the map's clock.
    struct Later {
        Time from;
        Time to;
        Node command;
        std::int64_t after = 0;  ///< The step that it followed.

        [[nodiscard]] BattleId battle() const { return {command["battle"].text}; }
        [[nodiscard]] GeneralId post() const { return {command["as"].text}; }
        [[nodiscard]] bool playsTheMap() const {
            return command["do"].text == "play_day" || command["do"].text == "advance";
        }
    };

    [[nodiscard]] Time now() const { return host_->world().almanac.now; }
    [[nodiscard]] Message nameOf(const Battle& battle) const { return battleName(*original_->map(), battle); }
    [[nodiscard]] Message hourText(Time time) const { return when(time, original_->world().almanac.now); }

    void goBack() {
        const auto line = original_->kept().line();
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (line[i].time <= hour_) {
                base_ = line[i].id;
                continue;
            }
            Later one{line.at(i - 1).time, line[i].time, parseJson(line[i].command), line.at(i - 1).id};
            if (one.command["do"].text != putRightVerb) later_.push_back(std::move(one));
        }
        host_.reset(new Host(*original_, original_->recall(base_), dice_));
        host_->replayed_ = &commits_;
    }

    /// What was done at this battle's table was done before it ended, wherever the map then stood.
    void playToTheResult() {
        if (later_.front().playsTheMap()) giveAgain(later_.front(), hour_);
        playTo(hour_);
        if (now() != hour_) refuse("put-right.no-such-hour", hourText(hour_));
        std::vector<Later> elsewhere;
        for (Later& step : later_) {
            if (!isAtTheTable(step)) {
                elsewhere.push_back(std::move(step));
                continue;
            }
            layOutAsFor(step);
            giveAgain(step, hour_);
        }
        later_ = std::move(elsewhere);
        requireAsFought(battle_, sector_);
    }

    /// A table takes its weather from the map's hour, and until its sheets are handed out its frame follows the troops
    /// that come up. Both must be as they were for that command.
    void layOutAsFor(const Later& step) {
        const auto open = host_->world().battles.find(battle_.id);
        if (open == host_->world().battles.end()) return;
        const bool unlaid =
            step.command["do"].text == "table" || std::ranges::none_of(open->second.sectors, &Sector::handedOut);
        if (std::exchange(laidOutFor_, step.from) == step.from && !unlaid) return;
        const World then = original_->recall(step.after).world;
        if (!then.battles.contains(battle_.id)) return;
        const Battle& laid = then.battles.at(battle_.id);
        Play play(host_->workingCopy(), *host_->map(), host_->rules(), {});
        if (codec::encode(laid.weather) != codec::encode(open->second.weather))
            play.emit(BattleRaged{battle_.id, laid.weather, open->second.attackedTo});
        if (unlaid) record(play, laidOutLike(open->second, laid));
        const Node command = Node::table({{"do", putRightVerb}, {"battle", battle_.id.text}});
        if (!play.events().empty()) host_->commit(play, Field(command), {});
    }

    [[nodiscard]] bool isAtTheTable(const Later& step) const {
        if (step.battle() != battle_.id || !sector_) return step.battle() == battle_.id;
        const Field command(step.command);
        if (const auto named = sectorMeant(command); named || !step.post() || isAssistant(step.post()))
            return named.value_or(*sector_) == *sector_;
        const Giver giver({host_->world(), *host_->map(), host_->rules()}, step.post(), command);
        return giver.sector().number == *sector_;
    }

    void requireAsFought(const Battle& was, std::optional<int> sector) const {
        const Battle* is = host_->world().findBattle(was.id);
        if (!is || !standsAsFought(was, *is, sector, now()))
            refuse("put-right.clash", hourText(hour_), nameOf(was), hourText(original_->world().almanac.now));
    }

    Node must(const Node& command) {
        const GeneralId post{command["as"].text};
        Node answer = host_->execute(
            isAssistant(post) ? Actor::holderOf(post, {command["battle"].text}) : Actor::theUmpire(), command);
        if (!answer["ok"].isTrue()) throw Refusal(argument(refusalIn(answer)));
        return answer;
    }

    /// House rules may stop it on the way.
    void playTo(Time time, Node command = Node::table({{"do", "play_day"}})) {
        host_->horizon_ = std::max(time, now());
        for (std::optional<Time> last; now() != last && (now() < time || command.keys.size() > 1);) {
            last = now();
            must(command.set("tt", std::max(1, host_->rules().clock.ticksBetween(now(), time))));
            command = Node::table({{"do", "play_day"}});
        }
    }

    void giveAgain(const Later& step, Time horizon) {
        if (step.playsTheMap()) return playTo(horizon, dayAgain(step.command));
        Node command = step.command;
        for (const char* key : {"id", "turn", "ended"}) command.erase(key);
        host_->horizon_ = std::max(horizon, now());
        try {
            must(command);
        } catch (const Refusal& refusal) {
            const World& world = original_->world();
            if (const Battle* other = world.findBattle(step.battle()))
                refuse("put-right.clash", hourText(hour_), nameOf(*other), hourText(world.almanac.now));
            refuse("put-right.undone", hourText(hour_), hourText(step.from), refusal.reason(),
                   hourText(world.almanac.now));
        }
    }

    /// With the same seats covered for, and the same battles left to the program if they are there.
    [[nodiscard]] Node dayAgain(const Node& given) const {
        Node command = Node::table({{"do", "play_day"}});
        Node quick = Node::list(given["quick"].items);
        std::erase_if(quick.items, [&](const Node& id) { return !host_->world().battles.contains({id.text}); });
        if (!quick.items.empty()) command.set("quick", quick);
        return given.find("cover") ? command.set("cover", given["cover"]) : command;
    }

    std::shared_ptr<const Standing> original_;
    KeptDice dice_;
    Field result_;
    Time hour_;
    Battle battle_;
    std::optional<int> sector_;  ///< Unless the result is for the whole battle.
    std::int64_t base_ = 0;
    Time laidOutFor_;
    std::vector<Later> later_;
    std::unique_ptr<Host> host_;
    std::vector<Written> commits_;
    Node consequences_;
};

void Host::preparePuttingRight(Pending& pending, const Given& given) {
    const auto replay = std::make_shared<Replay>(standingFor(pending), keptDice_, given.command);
    pending.work_ = [replay] { replay->play(); };
    pending.finish_ = [this, replay, given, revision = revision_]() -> std::optional<Node> {
        if (given.command.flagOr("preview")) return replay->preview();
        if (revision_ != revision) return std::nullopt;
        replay->keepIn(*store_, given.id);
        resume(replay->takeState());
        ++undos_;
        revisionForAll_ = ++revision_;
        return Node::table();
    };
}

}  // namespace estafette
