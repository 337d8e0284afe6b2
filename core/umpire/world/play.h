#pragma once

#include <set>
#include <string>
#include <vector>

#include <memory>
#include "core/common/formats/node.h"
#include "core/umpire/world/events.h"
#include "core/umpire/world/reach.h"
#include "core/umpire/world/replay_bounds.h"
#include "core/umpire/world/sources.h"

namespace estafette {

class Proximity;

/// A die of the map's that a command threw.
struct Thrown {
    std::string key;  ///< The same whenever that roll is made, and no other's.
    Time time;
    std::string what;
    int sides = 0;
    int face = 0;
    ESTAFETTE_FIELDS(key, time, what, sides, face)
};

/// One command being carried out on a working copy of the world. Rules read the world through it and emit events;
/// if one of them refuses, the copy is thrown away.
class Play {
public:
    Play(World world, const Map& ground, const Rules& figures, RealDice dice)
        : map(ground), rules(figures), realDice(std::move(dice)), world_(std::move(world)) {}

    const Map& map;
    const Rules& rules;
    /// House rules that come into force as the next turn starts. Play stops there, once they have given its weather.
    const Rules* comingRules = nullptr;
    const Sources* sources = nullptr;
    ReplayBounds bounds;
    RealDice realDice;
    /// Real dice for particular rolls, by their keys.
    std::map<std::string, int> chosenDice;
    /// Real dice that have been thrown in this campaign, by their keys. One falls the same way after an undo.
    const KeptDice* keptDice = nullptr;
    /// They are a player's, which only a table that throws real dice may take.
    bool playersDice = false;
    /// Seats that have had news which they may want to answer.
    std::set<GeneralId> alerted;
    /// Of the events since their consequences were last drawn,
    Reach unsettled{.field = true};
    /// and whether any since engagements were last looked for has reached the field.
    bool stirred = true;
    /// What the command's answer is to say, besides that it is done.
    Node answer = Node::table();
    /// The language of the answer. The rules themselves run in English.
    Language asker = readersLanguage();

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Time now() const { return world_.almanac.now; }
    [[nodiscard]] const Pawn& pawn(const PawnId& id) const { return world_.pawns.at(id); }
    [[nodiscard]] const General& general(const GeneralId& id) const { return world_.generals.at(id); }
    [[nodiscard]] const Weather& weatherAt(Point point) const { return world_.almanac.weatherAt(map, point); }
    [[nodiscard]] Picture picture(const GeneralId& seat) const { return pictureOf(world_, map, rules, seat); }
    /// As its commander sees things.
    [[nodiscard]] Picture picture(const Pawn& pawn) const { return picture(world_.commanderOf(pawn)); }

    /// What war has truly done to the map, for that side's pawn.
    [[nodiscard]] Overlay trueOverlay(const SideId& side, const Pawn& pawn) const;

    /// Where it truly stops this pawn on that route. A blank pawn is a man on a horse, or a train.
    [[nodiscard]] std::optional<Km> firstBreak(const Pawn& pawn, const Route& route, Km along) const {
        return estafette::firstBreak(map, rules, world_.sites, pawn, route, along);
    }
    /// Good until a pawn moves.
    [[nodiscard]] std::shared_ptr<const Proximity> proximity() const;

    /// Applies it at once, so the next rule sees its effect.
    template <class Kind>
    void emit(Kind event) {
        record(Event{std::move(event)});
    }
    /// Writes in the journal of the pawn's commander.
    void tell(const Pawn& pawn, Message what) { emit(SeatNotified{world_.commanderOf(pawn), std::move(what)}); }
    /// The same, for news that he may want to answer.
    void alert(const Pawn& pawn, Message what) { alert(world_.commanderOf(pawn), std::move(what)); }
    void alert(const GeneralId& seat, Message what);
    /// The same, for what is seen or done on the map. A general at a table is told when its clock comes to this hour.
    void alertInTime(const GeneralId& seat, Message what);

    /// `purpose` tells this roll from every other of the same TT, and `what` names it to the umpire.
    [[nodiscard]] Roll roll(const std::string& purpose, const Message& what, int sides, RealDice& real);
    [[nodiscard]] Roll roll(const std::string& purpose, const Message& what, int sides) {
        return roll(purpose, what, sides, realDice);
    }
    [[nodiscard]] const std::vector<Thrown>& thrown() const { return thrown_; }
    /// For a die whose key is the same at any hour.
    [[nodiscard]] Roll rollByKey(const std::string& key, int sides, RealDice& real);
    /// Notes a real die that takes the place of this TT's roll for that purpose.
    void keepDie(const std::string& purpose, int face) { keepThrow(isoText(now()) + '\n' + purpose, face); }
    void keepThrow(const std::string& key, int face) { realThrows_[key] = face; }
    [[nodiscard]] const KeptDice& realThrows() const { return realThrows_; }

    /// For the report's list of rolls. `roll` notes its own.
    void note(Cast cast);

    /// The real dice, to be kept for a later turn. A bad face is refused now, since then it could only stop the game.
    [[nodiscard]] RealDice takeD10s();

    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] const Reach& reach() const { return reach_; }
    [[nodiscard]] const std::vector<Entry>& log() const { return log_; }
    /// Ends the play, with an event for its dice.
    [[nodiscard]] World takeWorld();
    [[nodiscard]] std::vector<Event> takeEvents() { return std::move(events_); }

private:
    void record(Event&& event);

    World world_;
    std::vector<Event> events_;
    std::vector<Entry> log_;
    std::vector<Thrown> thrown_;
    std::vector<Cast> casts_;
    KeptDice realThrows_;
    Reach reach_;
    mutable std::shared_ptr<const Proximity> proximity_;
};

}  // namespace estafette
