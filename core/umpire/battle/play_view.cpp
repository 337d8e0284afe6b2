#include "core/umpire/battle/play_view.h"

#include "core/umpire/battle/figures.h"
#include "core/umpire/battle/players.h"

namespace estafette {
namespace {

class PlayWriter {
public:
    explicit PlayWriter(const SheetReader& reader) : reader_(reader), battle_(reader.battle), sector_(reader.sector) {}

    void write(SectorView& sheet) const {
        sheet.number = sector_.number;
        addMelees(sheet);
        std::vector<Message> dice;
        for (const LyingDie& die : battle_.dice) {
            if (die.sector == sector_.number && isToldOf(die.name)) dice.push_back(msg("die.lies", die.name, die.face));
        }
        if (!dice.empty()) sheet.thrown = told(msg("die.lying", joined("semicolon", dice)));
        const auto deed = deedInDispute(battle_, sector_.number);
        if (!reader_.side && !deed.empty()) sheet.takeBack = worded(deed.front()->what);
        if (reader_.seat && mayTakeBack(reader_.world, battle_, sector_, reader_.seat))
            sheet.takeBack = lastDeedAsHeard();
        if ((!reader_.side || !sheet.takeBack.empty()) && hasDiceLying(battle_, sector_.number))
            sheet.takeBack = worded(joined("space", {msg("players.the-dice-typed"), verbatim(sheet.thrown)}));
        if (!sector_.byPlayers) return;
        for (ContingentView& one : sheet.contingents)
            one.played = reader_.seat && mayPlay(reader_.world, battle_, one.pawn, reader_.seat);
        sheet.play = playView();
    }

private:
    [[nodiscard]] std::string told(const Message& words) const {
        return worded(withOwnNames(words, battle_, reader_.pawns));
    }

    /// One that the enemy objects to may have been done out of his sight, so only his own is named.
    [[nodiscard]] std::string lastDeedAsHeard() const {
        const auto earlier = std::ranges::count(battle_.takeBacks, sector_.number, &TakeBack::sector) -
                             std::ssize(battle_.lastDeed(sector_.number));
        std::vector<Message> lines;
        for (const Call& call : battle_.calls) {
            if (call.sector == sector_.number && !call.struck && call.depth > earlier && call.time == sector_.time &&
                (!call.side || call.side == reader_.side))
                lines.push_back(call.words);
        }
        return lines.empty() || battle_.objectionAt(sector_.number) ? worded(msg("players.the-last-deed"))
                                                                    : told(joined("space", lines));
    }

    /// Not of a die for an enemy whom he cannot see.
    [[nodiscard]] bool isToldOf(const Message& die) const {
        const Message& thrower = die.arguments.front();
        if (!thrower.key.starts_with("figure.")) return true;
        const Combatant& one = battle_.troops.at(thrower.arguments.at(2).text);
        return reader_.world.almanac.areFriends(one.troop.side, reader_.side) ||
               Lookout({reader_.world, reader_.map, reader_.rules}, battle_, sector_, reader_.side).sees(one);
    }

    [[nodiscard]] Message listOfFighters(const std::vector<Fighter>& side) const {
        std::vector<Message> names;
        for (const Fighter& one : side) {
            const Message name = figureName(reader_.world, reader_.rules, battle_.troops.at(one.name));
            names.push_back(one.flanks ? msg("melee.in-flank", name) : name);
        }
        return joined("comma", names);
    }

    /// A player is shown those that he has a unit in.
    void addMelees(SectorView& sheet) const {
        for (const Melee& melee : sector_.sequence.melees) {
            std::vector<Fighter> all = melee.attackers;
            all.insert(all.end(), melee.defenders.begin(), melee.defenders.end());
            const auto own = std::ranges::find_if(all, [&](const Fighter& one) {
                const PawnId& pawn = battle_.troops.at(one.name).troop.pawn;
                return reader_.seat ? mayPlay(reader_.world, battle_, pawn, reader_.seat)
                                    : reader_.pawns.contains(pawn);
            });
            if (own == all.end()) continue;
            const Message text =
                msg("melee.listed", listOfFighters(melee.attackers), listOfFighters(melee.defenders), melee.rounds + 1);
            sheet.melees.push_back({own->name, told(text), melee.fought});
        }
    }

    [[nodiscard]] PlayView playView() const {
        const World& world = reader_.world;
        PlayView play;
        for (const Call& call : battle_.calls) {
            if (call.sector == sector_.number && (!call.side || !reader_.side || call.side == reader_.side))
                play.calls.push_back({call.time, told(call.words), call.struck});
        }
        // The enemy's players are not named, since that would tell who commands there.
        std::set<std::string> names;
        const auto awaited = pawnsAwaited({world, reader_.map, reader_.rules}, battle_, sector_);
        for (const PawnId& pawn : awaited) {
            const GeneralId player = playerOf(world, battle_, pawn);
            const SideId& side = world.pawns.at(pawn).side;
            const bool his =
                reader_.seat && (player ? player == reader_.seat : mayPlay(world, battle_, pawn, reader_.seat));
            play.yourTurn = play.yourTurn || his;
            const bool named = player && (!reader_.side || side == reader_.side);
            if (!his) names.insert(named ? world.generals.at(player).name : world.almanac.nameOf(side));
        }
        const bool open = sector_.isMidTurn() || sector_.time < tableLimit(world, reader_.rules);
        play.yourTurn = open && (play.yourTurn || awaited.empty());
        if (open && !names.empty()) play.waiting = worded(msg("players.waiting", listOf({names.begin(), names.end()})));
        if (const Objection* objection = battle_.objectionAt(sector_.number)) {
            play.objector = world.almanac.areFriends(world.generals.at(objection->seat).side, reader_.side);
            play.objection = worded(describe(world, *objection, play.objector || !reader_.side));
        }
        return play;
    }

    const SheetReader& reader_;
    const Battle& battle_;
    const Sector& sector_;
};

}  // namespace

void addPlay(const SheetReader& reader, SectorView& sheet) {
    PlayWriter(reader).write(sheet);
}

}  // namespace estafette
