// On club night the map may have been played past the hour at which a battle ended. The day is then played again from
// that hour, around the result, with all that has been done at the other tables.
#include "core/common/formats/codec.h"
#include "core/seat/knowledge/posts.h"
#include "core/umpire/battle/absentees.h"
#include "core/umpire/battle/tabletop.h"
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

/// The day cannot be played so, though it might be with a later hour.
struct Clash : Refusal {
    using Refusal::Refusal;
};

std::optional<int> sectorMeant(const Field& command) {
    const auto sector = command.find("sector");
    return sector ? std::optional(sector->whole()) : std::nullopt;
}

/// In that sector or in all, and without the troops that came up later.
Battle laidOutLike(Battle draft, const Battle& model, std::optional<int> sector) {
    std::erase_if(draft.sectors, [&](const Sector& one) { return one.number == sector.value_or(one.number); });
    std::ranges::copy_if(model.sectors, std::back_inserter(draft.sectors),
                         [&](const Sector& one) { return one.number == sector.value_or(one.number); });
    std::ranges::sort(draft.sectors, {}, &Sector::number);
    for (auto& [name, one] : draft.troops) {
        const auto laid = model.troops.find(name);
        // Its own sector may have been decided by then, and it may have marched on to this one.
        if (one.sector == 0 || (sector && one.sector != *sector && !model.findSector(one.sector))) continue;
        if (laid != model.troops.end() && laid->second.sector != 0 &&
            laid->second.sector == sector.value_or(laid->second.sector)) {
            one = laid->second;
            draft.contingents[one.troop.pawn] = model.contingents.at(one.troop.pawn);
        } else if (!draft.findSector(one.sector)) {
            one.sector = draft.sectors.front().number;
        }
    }
    return draft;
}

/// The first that they touch.
std::optional<int> sectorTouchedBy(const std::vector<Event>& events) {
    for (const Event& event : events) {
        if (const auto* takenBack = std::get_if<TakenBack>(&event.what)) return takenBack->sector;
        if (const auto* objected = std::get_if<TableObjected>(&event.what)) return objected->objection.sector;
        const auto* changed = std::get_if<TableChanged>(&event.what);
        if (!changed) continue;
        if (changed->takeBack) return changed->takeBack->sector;
        if (!changed->change.troops.empty()) return changed->change.troops.front().sector;
        if (changed->dice && !changed->dice->empty()) return changed->dice->back().sector;
    }
    return std::nullopt;
}

/// A unit that was on the table, and that the players would not find as they left it.
std::optional<std::string> unitAstray(const Battle& was, const Battle& is, std::optional<int> sector, Time until) {
    const auto state = [](const Troop& one) { return std::tie(one.bp, one.menLost, one.ammunition, one.at); };
    for (const auto& [name, old] : was.troops) {
        const Sector* table = was.findSector(old.sector);
        // It came over from another sector, once that was decided.
        if (sector && is.troops.contains(name) && is.troops.at(name).sector != 0 &&
            is.troops.at(name).sector != *sector)
            continue;
        if (old.sector != sector.value_or(old.sector)) continue;
        if (sector && hasOnlyFoughtElsewhere(was, old.troop.pawn)) continue;
        const Troop* now = is.troops.contains(name) ? &is.troops.at(name).troop : nullptr;
        // Any other was hurt at another table, and what the map has done with it since is no matter.
        const bool stoodThere = table && old.since < std::min(until, table->time);
        if (stoodThere ? !now || state(*now) != state(old.troop)
                       : old.troop.bpLost > 0 && (!now || now->bpLost != old.troop.bpLost))
            return name;
    }
    return std::nullopt;
}

/// Each of its tables that was handed out is at the same point of the same turn.
bool keepsItsClocks(const Battle& was, const Battle& is, std::optional<int> sector) {
    return std::ranges::all_of(was.sectors, [&](const Sector& old) {
        const Sector* table = is.findSector(old.number);
        return !old.handedOut || old.number != sector.value_or(old.number) ||
               (table && table->handedOut && table->time == old.time && table->sequence.phase == old.sequence.phase);
    });
}

/// The same one, or else one that has some of its pawns and that there was not before.
const Battle* successorOf(const Battle& was, const World& before, const World& after) {
    if (const Battle* same = after.findBattle(was.id)) return same;
    for (const PawnId& pawn : was.pawns) {
        if (const Battle* other = after.pawns.contains(pawn) ? after.battleOf(pawn) : nullptr;
            other && !before.findBattle(other->id))
            return other;
    }
    return nullptr;
}

}  // namespace

class Host::Replay {
public:
    Replay(std::shared_ptr<const Standing> original, KeptDice dice, const Field& result)
        : original_(std::move(original)), dice_(std::move(dice)), result_(result), hour_(result["ended"].time()),
          battle_(battleIn(original_->world(), result)),
          sector_(battle_.sectors.size() > 1 ? sectorMeant(result) : std::nullopt) {}

    /// If the hour does not fit, the refusal names the first that does.
    void play() {
        try {
            playAsGiven();
        } catch (const Clash& clash) {
            refuse("put-right.first-that-fits", clash.reason(), hourText(firstHourThatFits()));
        }
    }

    [[nodiscard]] Node preview() const {
        const World& before = original_->world();
        const World& after = host_->world();
        Node lines = consequences_;
        const auto say = [&](const Message& line) { lines.items.emplace_back(worded(line)); };
        say(msg("put-right.again", hourText(hour_), hourText(before.almanac.now)));
        std::set<const Battle*> told;
        const auto waiting = clubBattles(before, original_->rules());
        for (const auto& [id, other] : before.battles) {
            const Battle* was = &other;
            if (id == battle_.id || (std::ranges::count(waiting, was) == 0 && !unlaid_.contains(id))) continue;
            const Battle* is = *told.insert(successorOf(*was, before, after)).first;
            say(fateOf(*was, is));
        }
        if (unlaid_.contains(battle_.id)) say(msg("put-right.lay-again", nameOf(battle_)));
        for (const Battle* is : clubBattles(after, host_->rules())) {
            if (!before.findBattle(is->id) && !told.contains(is))
                say(msg("put-right.new", nameOf(*is), hourText(is->opened)));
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
    /// A sector, or else a whole battle.
    using Tables = std::set<std::pair<BattleId, std::optional<int>>>;

    /// A command that was given after the battle had ended, by the map's clock.
    struct Later {
        Time from;
        Time to;
        Node command;
        std::int64_t id = 0;
        std::int64_t after = 0;  ///< The step that it followed.

        [[nodiscard]] BattleId battle() const { return {command["battle"].text}; }
        [[nodiscard]] GeneralId post() const { return {command["as"].text}; }
        [[nodiscard]] bool isAmong(const std::set<std::string>& verbs) const {
            return verbs.contains(command["do"].text);
        }
        [[nodiscard]] bool playsTheMap() const { return isAmong({"play_day", "advance"}); }
        /// What it did is kept as it was, and not worked out again.
        [[nodiscard]] bool isOnlyCopied() const { return isAmong({putRightVerb, "fix_sheets"}); }
        [[nodiscard]] bool cutsSectors() const { return isAmong({"split_battle", "recut", "shift"}) || isOnlyCopied(); }
        /// Nothing has been fought by it.
        [[nodiscard]] bool onlyPrepares() const {
            return cutsSectors() || isAmong({"table", "sketch", "lend", "deal"});
        }
    };

    [[nodiscard]] Time now() const { return host_->world().almanac.now; }
    [[nodiscard]] Message nameOf(const Battle& battle) const { return battleName(*original_->map(), battle); }
    [[nodiscard]] Message hourText(Time time) const { return when(time, original_->world().almanac.now); }

    [[nodiscard]] Message fateOf(const Battle& was, const Battle* is) const {
        const World& after = host_->world();
        if (!is) return msg("put-right.gone", nameOf(was));
        const auto isClubs = [&](const Sector& one) { return isForTheClub(after, *is, one); };
        if (!after.battles.contains(is->id) || std::ranges::none_of(is->sectors, isClubs))
            return msg("put-right.not-the-clubs", nameOf(was));
        if (is->id != was.id || unlaid_.contains(is->id))
            return msg("put-right.changed", nameOf(was), hourText(is->opened));
        return msg(is->pawns == was.pawns ? "put-right.stands" : "put-right.other-troops", nameOf(was));
    }

    void playAsGiven() {
        const World& world = original_->world();
        if (!world.longTurn) refuse("turn.no-long-turn");
        if (!result_.find("holds") && !result_.flagOr("draw")) refuse("put-right.not-ended");
        if (const Time first = earliestEnd(world, original_->rules(), battle_, sector_); hour_ < first)
            refuse("put-right.too-early", nameOf(battle_), hourText(first));
        goBack();
        playToTheResult();
        host_->bounds_ = {hour_};
        Node result = result_.node();
        for (const char* key : {"id", "turn", "preview"}) result.erase(key);
        if (sector_) result.set("sector", *sector_);
        const auto open = host_->world().battles.find(battle_.id);
        if (open == host_->world().battles.end() || (sector_ && !open->second.findSector(*sector_)))
            throw Clash(msg("put-right.not-begun", nameOf(battle_), hourText(hour_)));
        requireThoseHurt(open->second);
        consequences_ = must(Node(result).set("preview", true))["consequences"];
        must(result);
        playOnFromTheResult();
    }

    void requireThoseHurt(const Battle& then) const {
        for (const char* key : {"bp", "lost", "stands"}) {
            for (const std::string& unit : result_.node()[key].keys) {
                if (battle_.troops.contains(unit) && !then.troops.contains(unit))
                    throw Clash(msg("put-right.not-come", unit, hourText(hour_)));
            }
        }
    }

    /// The map's own always does.
    [[nodiscard]] Time firstHourThatFits() const {
        const Clock& clock = original_->rules().clock;
        const Time last = original_->world().almanac.now;
        for (Time hour = clock.after(hour_, 1); hour < last; hour = clock.after(hour, 1)) {
            const Node result = Node(result_.node()).set("ended", isoText(hour));
            try {
                Replay(original_, dice_, Field(result)).playAsGiven();
                return hour;
            } catch (const Refusal&) {
                continue;
            }
        }
        return last;
    }

    void goBack() {
        const auto line = original_->kept().line();
        const Time today = original_->rules().clock.dawnOf(hour_);
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (line[i].time <= hour_) {
                base_ = line[i].id;
                if (line[i].time < today) continue;
                if (const Later earlier{.command = parseJson(line[i].command)}; !earlier.onlyPrepares())
                    playedEarlier_.insert(earlier.battle());
                continue;
            }
            Later one{line.at(i - 1).time, line[i].time, parseJson(line[i].command), line[i].id, line.at(i - 1).id};
            if (one.command["do"].text != putRightVerb || !one.command.find("ended")) later_.push_back(std::move(one));
        }
        // It may be the last sector that is left of several.
        const int first = battle_.sectors.front().number;
        if (battle_.sectors.size() == 1 && std::ranges::any_of(later_, [&](const Later& step) {
                return step.battle() == battle_.id && sectorMeant(Field(step.command)).value_or(first) != first;
            }))
            sector_ = first;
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
            layOutAsFor(step, {});
            // The map was at another hour when it was given, so it draws nobody into the battle.
            step.command.set(ReplayBounds::mark, true);
            if (!step.cutsSectors()) giveAgain(step, hour_);
        }

        later_ = std::move(elsewhere);
        requireAsFought(battle_, sector_);
    }

    void playOnFromTheResult() {
        const World& world = original_->world();
        Tables fought;
        for (const Later& step : later_) {
            playTo(step.from);
            const auto sector = step.battle() == battle_.id ? sectorOf(step) : std::nullopt;
            if (step.isOnlyCopied() || (sector && step.isAmong({"table"}))) layOutAsFor(step, sector);
            // What follows from another result, such as the pursuit, may well be different now.
            const bool decides = step.isAmong({"result", "settle"});
            const auto isDecided = [&](const auto& table) {
                return table.first == step.battle() && (!sector || table.second == sector);
            };
            if (decides && std::erase_if(fought, isDecided) > 0)
                requireAsFought(original_->recall(step.after).world.battles.at(step.battle()), sector);
            if (!step.isOnlyCopied()) giveAgain(step, step.to);
            if (!decides && !step.onlyPrepares() && world.findBattle(step.battle()))
                fought.emplace(step.battle(), sector);
        }
        playTo(world.almanac.now);
        compareTheOtherTables(fought);
    }

    /// One that has been played, or may have been on paper, must stand as it did. One that has only been laid out may
    /// have to be laid again.
    void compareTheOtherTables(const Tables& fought) {
        const World& world = original_->world();
        for (const auto& [id, was] : world.battles) {
            for (const Sector& table : was.sectors) {
                if (!table.handedOut || (id == battle_.id && table.number == sector_.value_or(table.number))) continue;
                const Battle* is = host_->world().battles.contains(id) ? host_->world().findBattle(id) : nullptr;
                const bool stands =
                    is && keepsItsClocks(was, *is, table.number) && !unitAstray(was, *is, table.number, now());
                const bool played = table.isMidTurn() || !table.promised.empty() ||
                                    fought.contains({id, table.number}) || fought.contains({id, std::nullopt}) ||
                                    playedEarlier_.contains(id);
                if (!stands && !played) unlaid_.insert(id);
                if (stands || !played) continue;
                requireAsFought(was, table.number);
                refuseFor(was, msg(is ? "put-right.other-clock" : "put-right.never"));
            }
        }
        for (const auto& [id, sector] : fought) {
            if (world.battles.contains(id)) requireAsFought(world.battles.at(id), sector);
        }
    }

    /// A table takes its weather from the map's hour, and until its sheets are handed out its frame follows the troops
    /// that come up. Both must be as they were for that command. One that cuts sectors may name troops that have not
    /// come, and so is only copied.
    void layOutAsFor(const Later& step, std::optional<int> sector) {
        const auto open = host_->world().battles.find(step.battle());
        if (open == host_->world().battles.end()) return;
        const bool unlaid = step.cutsSectors() || step.command["do"].text == "table" ||
                            std::ranges::none_of(open->second.sectors, &Sector::handedOut);
        if (std::exchange(laidOutFor_, step.from) == step.from && !unlaid) return;
        const World then = original_->recall(step.cutsSectors() ? step.id : step.after).world;
        if (!then.battles.contains(step.battle())) return;
        const Battle& laid = then.battles.at(step.battle());
        Play play(host_->workingCopy(), *host_->map(), host_->rules(), {});
        if (codec::encode(laid.weather) != codec::encode(open->second.weather))
            play.emit(BattleRaged{step.battle(), laid.weather, open->second.attackedTo});
        if (!sector) sector = step.cutsSectors() ? sectorOf(step) : sector_;
        if (unlaid) record(play, laidOutLike(open->second, laid, sector));
        bringOnThosePromised(play);
        Node command = Node::table({{"do", putRightVerb}, {"battle", step.battle().text}});
        if (sector) command.set("sector", *sector);
        if (!play.events().empty()) host_->commit(play, Field(command), {});
    }

    /// In the battle of the result. None if it is for the whole of that.
    [[nodiscard]] std::optional<int> sectorOf(const Later& step) const {
        const Field command(step.command);
        if (step.cutsSectors()) return step.isAmong({putRightVerb}) ? sectorMeant(command) : std::nullopt;
        return command.find("sector") || step.isAmong({"result", "settle"})
                   ? sectorMeant(command)
                   : sectorTouchedBy(original_->kept().eventsOf(step.id));
    }

    [[nodiscard]] bool isAtTheTable(const Later& step) const {
        return step.battle() == battle_.id && (!sector_ || sectorOf(step).value_or(*sector_) == *sector_);
    }

    [[noreturn]] void refuseFor(const Battle& battle, const Message& cause) const {
        throw Clash(msg("put-right.clash", hourText(hour_), nameOf(battle), cause));
    }

    void requireAsFought(const Battle& was, std::optional<int> sector) const {
        const Battle* is = host_->world().findBattle(was.id);
        if (!is) refuseFor(was, msg("put-right.never"));
        if (const auto unit = unitAstray(was, *is, sector, now())) refuseFor(was, msg("put-right.astray", *unit));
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
        host_->bounds_ = {std::max(time, now())};
        for (std::optional<Time> last; now() != last && (now() < time || command.keys.size() > 1);) {
            last = now();
            must(command.set("tt", std::max(1, host_->rules().clock.ticksBetween(now(), time))));
            command = Node::table({{"do", "play_day"}});
        }
    }

    void giveAgain(const Later& step, Time horizon) {
        if (step.playsTheMap()) return playTo(horizon, dayAgain(step.command));
        Node command = step.command;
        for (const char* key : {"id", "turn", "ended", ReplayBounds::mark}) command.erase(key);
        host_->bounds_ = {std::max(horizon, now()), step.command.find(ReplayBounds::mark) != nullptr};
        try {
            must(command);
        } catch (const Refusal& refusal) {
            const World& world = original_->world();
            if (step.onlyPrepares()) return void(unlaid_.insert(step.battle()));
            // Such as the Done of a player whose troops are no longer awaited. The tables are compared afterwards.
            const Battle* other = world.findBattle(step.battle());
            if (other && !step.isAmong({"result", "settle"})) return;
            if (other)
                refuseFor(*other,
                          msg(host_->world().battles.contains(other->id) ? "put-right.misfit" : "put-right.never"));
            throw Clash(msg("put-right.undone", hourText(hour_), hourText(step.from), refusal.reason()));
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
    std::set<BattleId> playedEarlier_;  ///< At their tables, before the hour of the result.
    std::set<BattleId> unlaid_;         ///< Their tables had been prepared in a way that no longer fits.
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
