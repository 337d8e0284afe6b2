#include "core/umpire/battle/phases.h"

#include "core/umpire/battle/approach.h"
#include "core/umpire/battle/hand_back.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/battle/tactical_system.h"
#include "core/umpire/commands/command_spec.h"

namespace estafette {
namespace {

class PhaseKeeper {
public:
    PhaseKeeper(Play& play, const Giver& giver, int number, int seconds, bool follows)
        : play_(play), giver_(giver), number_(number), seconds_(seconds), follows_(follows) {}

    void markDone() {
        Battle draft = giver_.battle();
        for (const PawnId& pawn : pawnsAt(draft, sector())) {
            const GeneralId player = playerOf(play_.world(), draft, pawn);
            if (giver_.plays(pawn) && (!player || player == giver_.seat))
                draft.sector(number_).sequence.done.insert(pawn);
        }
        if (draft.sector(number_) == sector()) return;
        const Message words = msg("players.done", play_.general(giver_.seat).name, phaseName());
        record(play_, draft, {words, number_, std::exchange(follows_, true), giver_.seat});
    }

    /// Says whether it has.
    bool endPhase() {
        const Node again = Node::table({{"do", "phase"}, {"battle", giver_.battleId.text}, {"sector", number_}});
        return withRealDice(play_, giver_, number_, giver_.seat ? again : Node(again).set("skip", skips_),
                            [this] { endIt(); });
    }

    /// Never past the end of a turn, which must leave time to object to its last shot.
    void passEmptyPhases() {
        while (isOpen() && isEmpty() && endPhase()) {
        }
    }

    void skip(bool skips) { skips_ = skips; }
    [[nodiscard]] const Sector& sector() const { return *giver_.battle().findSector(number_); }

private:
    [[nodiscard]] Message phaseName() const { return msg("phase." + nameOf(sector().sequence.phase)); }

    [[nodiscard]] bool isOpen() const {
        return sector().isMidTurn() || (sector().time < tableLimit(play_.world(), play_.rules) && hasBothSides());
    }
    [[nodiscard]] bool hasBothSides() const {
        std::set<SideId> sides;
        for (const PawnId& pawn : pawnsAt(giver_.battle(), sector()))
            sides.insert(play_.world().almanac.campOf(play_.pawn(pawn).side));
        return sides.size() > 1;
    }
    [[nodiscard]] bool isEmpty() const {
        return giver_.seat ? pawnsAwaited(surroundingsOf(play_), giver_.battle(), sector()).empty()
                           : isNobodyCalledOn();
    }
    [[nodiscard]] bool isNobodyCalledOn() const {
        return systemOf(sector().method).calledOn(surroundingsOf(play_), giver_.battle(), sector()).empty();
    }

    void endIt() {
        const Battle before = giver_.battle();
        Battle draft = before;
        Sector& table = draft.sector(number_);
        const Message name = sectorName(play_.map, draft, table);
        const Message ended = phaseName();
        const bool noFire = hasMovedOn_ && table.sequence.phase == Phase::fire && isNobodyCalledOn();
        const auto [words, turnEnds, phaseGoesOn, called] =
            systemOf(table.method).endPhase(play_, draft, table, seconds_);
        table.sequence.done.clear();
        if (words != Message{} && !words.arguments.empty()) said_.push_back(giver_.seat ? called : words);
        const Message all = joined("space", said_);
        play_.answer.set("phase", nameOf(table.sequence.phase));
        if (!said_.empty() || !play_.answer.find("text")) play_.answer.set("text", lead_ + giver_.told(play_, all));
        Recording how{phaseGoesOn ? msg("table.done", words) : msg("table.phase-ends", name, ended, words), number_,
                      std::exchange(follows_, !turnEnds)};
        const bool diceless = before.findSector(number_)->sequence.phase != Phase::initiative &&
                              before.findSector(number_)->sequence.phase != Phase::melee && !phaseGoesOn;
        if (diceless) how.by = giver_.seat;
        if (table.byPlayers && !called.arguments.empty()) how.calls = {{number_, table.time, {}, called}};
        if (table.byPlayers && noFire) how.calls.push_back({number_, table.time, {}, msg("players.no-fire")});
        hasMovedOn_ = !phaseGoesOn;
        if (phaseGoesOn || !turnEnds) return record(play_, draft, how);
        marchOn(play_.rules, draft, table);
        endTurn(play_.rules, draft, table, nextTurn(play_.world(), play_.rules, table.time));
        record(play_, draft, {msg("table.turn-ends", name, clockText(table.time))});
        tire(play_, before);

        handBack(play_, before.id, {number_});
    }

    Play& play_;
    const Giver& giver_;
    int number_;
    int seconds_;
    bool follows_;
    bool skips_ = false;
    bool hasMovedOn_ = false;  ///< So nobody has seen the phase in hand.
    std::string lead_ = play_.answer["text"].text.empty() ? "" : play_.answer["text"].text + ' ';
    std::vector<Message> said_;
};

void nextPhase(Play& play, const GeneralId& seat, const Field& command) {
    const Giver giver(surroundingsOf(play), seat, command);
    const Sector& sector = giver.sector();
    giver.admit(play, sector);
    if (owesADie(play, giver, sector.number, command)) return;
    if (!sector.isMidTurn()) requireTurnToPlay(play.world(), play.rules, sector);
    const auto seconds = command.find("seconds");
    finishPhase(play, giver, sector.number, seconds ? seconds->whole() : 0, command.flagOr("skip"), false);
}

const Declared<CommandSpec> phaseCommand(
    {.verb = "phase",
     .topic = Topic::table,
     .rank = 60,
     .by = bySeat | byUmpire | byAssistant,
     .needs = Capability::troops,
     .fields = inAPhase(sectorFields({field::whole("seconds", 0, 24 * 3600).optional(),
                                      field::flag("skip").notForSeats()})),
     .handler = nextPhase,
     .about = "Ends the phase in hand or, under other rules, the TT. From a seat it says that he is done, and the "
              "phase ends when everyone is. Empty phases are then passed over, as they are for the umpire with `skip`. "
              "`seconds` is how long the first move took. Initiative dice go by the sides' ids, in alphabetical order. "
              "Answers with the `phase` now in hand"});

}  // namespace

void finishPhase(Play& play, const Giver& giver, int sector, int seconds, bool skip, bool follows) {
    PhaseKeeper keeper(play, giver, sector, seconds, follows);
    keeper.skip(skip);
    play.answer.set("phase", nameOf(keeper.sector().sequence.phase));
    if (giver.seat) keeper.markDone();
    if (giver.seat || (keeper.endPhase() && skip)) keeper.passEmptyPhases();
}

void goOnIfNobodyIsAwaited(Play& play, const Giver& giver, int sector) {
    if (giver.seat && giver.battle().findSector(sector)->isMidTurn())
        PhaseKeeper(play, giver, sector, 0, true).passEmptyPhases();
}

}  // namespace estafette
