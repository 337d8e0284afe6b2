#include "core/umpire/battle/giver.h"

#include "core/common/text/encodings.h"
#include "core/common/text/text.h"
#include "core/umpire/battle/figures.h"

namespace estafette {
namespace {

BattleId battleMeant(const World& world, const GeneralId& seat, const Field& command) {
    if (seat && !world.battles.contains({command["battle"].word()})) refuse("players.not-your-table");
    return battleIn(world, command).id;
}

}  // namespace

Giver::Giver(const World& world, const Rules& rules, GeneralId player, const Field& command)
    : seat(std::move(player)), side(seat ? world.generals.at(seat).side : SideId{}),
      battleId(battleMeant(world, seat, command)), world_(world), rules_(rules), command_(command) {
    if (std::ranges::none_of(battle().sectors, [this](const Sector& one) { return playsAt(one); }))
        refuse("players.not-your-table");
}

bool Giver::playsAt(const Sector& sector) const {
    return !seat || (sector.handedOut && sector.byPlayers &&
                     std::ranges::any_of(pawnsAt(battle(), sector), [this](const PawnId& id) { return plays(id); }));
}

const Combatant& Giver::own(const std::string& name) const {
    if (!seat) return combatantNamed(battle(), allSectors(battle()), name);
    const auto found = battle().troops.find(decodeText(name));
    if (found == battle().troops.end() || found->second.sector == 0 || !plays(found->second.troop.pawn) ||
        !playsAt(*battle().findSector(found->second.sector)))
        refuse("players.not-your-unit", excerpt(name));
    return found->second;
}

const Combatant& Giver::target(const std::string& name, const Sector& sector, bool anywhere) const {
    const Lookout lookout(rules_, battle(), sector, side);
    for (const auto& [unit, one] : battle().troops) {
        const bool meant = figureId(one) == name && (seat || !battle().troops.contains(name));
        if (meant && one.troop.side != side && lookout.sees(one)) return one;
    }
    if (seat) refuse("players.no-figure", excerpt(name));
    return combatantNamed(battle(), anywhere ? allSectors(battle()) : SectorNumbers{sector.number}, name);
}

const Sector& Giver::sector() const {
    if (!seat) return sectorIn(battle(), command_);
    std::vector<const Sector*> his;
    const auto number = command_.find("sector");
    for (const Sector& one : battle().sectors) {
        if (playsAt(one) && (!number || number->whole() == one.number)) his.push_back(&one);
    }
    if (his.size() != 1) refuse(his.empty() ? "players.not-your-table" : "players.which-table");
    return *his.front();
}

void Giver::admit(const Play& play, const Sector& sector) const {
    if (command_.find("during") && command_["during"].text() != stepOf(sector)) refuse("players.moved-on");
    if (play.playersDice && !play.realDice.empty() && !sector.realDice) refuse("host.no-rolls");
    if (seat && battle().objectionAt(sector.number)) refuse("players.stopped");
}

std::string Giver::told(const Play& play, const Message& called) const {
    std::set<PawnId> his = battle().pawns;
    std::erase_if(his, [this](const PawnId& pawn) { return !plays(pawn); });
    return worded(withOwnNames(called, battle(), his), play.asker);
}

bool withRealDice(Play& play, const Giver& giver, int sector, Node again, const std::function<void()>& deed) {
    try {
        deed();
        return true;
    } catch (const DieWanted& wanted) {
        Battle draft = giver.battle();
        for (const auto& [key, face, name] : wanted.typed) {
            if (std::ranges::count(draft.dice, key, &LyingDie::key) == 0)
                draft.dice.push_back({sector, key, face, name});
        }
        record(play, draft);
        play.realDice.clear();
        for (const char* key : {"id", "rolls", "as", "turn", "reason"}) again.erase(key);
        again.set("during", stepOf(draft.sector(sector)));
        play.answer.set("die", Node::table({{"name", giver.told(play, wanted.name)}, {"command", std::move(again)}}));
        return false;
    }
}

FieldSpecs inAPhase(FieldSpecs fields) {
    fields.push_back(field::line("during").undrawn());
    return fields;
}

}  // namespace estafette
