#include <algorithm>

#include "core/base/text.h"
#include "core/battle/one_off.h"
#include "core/knowledge/commands.h"
#include "core/operations/generals.h"
#include "core/operations/victory.h"
#include "core/overrides/overrides.h"
#include "core/world/narration.h"

namespace estafette {
namespace {

/// Puts right what one battle did to its units. Whatever has befallen them since stands.
class Amendment {
public:
    Amendment(Play& play, Battle battle) : play_(play), battle_(std::move(battle)) {}

    /// `entry` is a unit, with the BP that it should have had when its part in the battle ended.
    void setBp(const Field& entry) {
        const auto found = battle_.troops.find(entry.name());
        if (found == battle_.troops.end())
            refuse("battle.no-unit", excerpt(entry.name()), suggestion(entry.name(), unitNames()));
        const nach_paris::Troop& was = found->second.troop;
        const int bp = entry.whole(0, was.fullBp);
        if (bp == was.bp) return;
        Combatant one = found->second;
        bp > was.bp ? one.troop.regain(bp - was.bp)
                    : one.troop.lose(was.bp - bp, play_.rules.charts.losses.menOtherwise);
        const auto [pawn, unit] = find(was.name);
        if (!pawn && was.bp > 0) refuse("override.lost-since", was.name);
        one.troop.menLost = std::min(one.troop.menLost, was.menLost + std::max(0, was.fullMen() - unit.menLost));

        Unit now = unit;
        now.menLost = std::max(0, unit.menLost + one.troop.menLost - was.menLost);
        now.lastingBp = bp == 0 ? 0 : std::clamp(unit.lastingBp + bp - was.bp, 0, unit.fullBp);
        const Message what = msg("story.amended", was.name, was.bp, bp);
        changes.push_back(msg("log.bp-change", was.name, was.bp, bp));
        play_.emit(ResultAmended{battle_.id,
                                 {one},
                                 {{was.name, now.lastingBp - unit.lastingBp}},
                                 battle_.holds,
                                 {{battle_.clock(), one.sector, was.pawn, what}}});
        if (!pawn) return raiseFromTheDead(play_, now);
        std::vector<Unit> units = pawn->units;
        *std::ranges::find(units, was.name, &Unit::name) = now;
        std::erase_if(units, [&](const Unit& other) { return other.name == now.name && now.lastingBp == 0; });
        play_.alert(*pawn, msg("override.told", what));
        play_.emit(UnitsChanged{pawn->id, units, what});
        if (units.empty()) destroyPawn(play_, PawnId(pawn->id));
    }

    /// The objectives that went with the field go with it again, unless they have changed hands since.
    void setHolder(const SideId& holds) {
        const World& world = play_.world();
        if (world.battles.contains(battle_.id)) refuse("override.still-open");
        if (holds == battle_.holds) return;
        const Message outcome = holds ? msg("story.holds", world.almanac.nameOf(holds)) : msg("result.drawn");
        changes.push_back(holds ? msg("override.now-holds", world.almanac.nameOf(holds)) : msg("override.now-drawn"));
        play_.emit(
            ResultAmended{battle_.id, {}, {}, holds, {{battle_.clock(), 0, {}, msg("story.holder-amended", outcome)}}});
        for (const auto& [place, before] : battle_.prizes) {
            const SideId held = world.holders.contains(place) ? world.holders.at(place) : SideId{};
            const SideId& side = holds ? holds : before;
            if (held != (battle_.holds ? battle_.holds : before) || held == side) continue;
            play_.emit(ObjectiveTaken{
                place, side,
                side ? msg("victory.taken", world.almanac.nameOf(side), place) : msg("victory.nobodys", place)});
        }
        std::set<GeneralId> seats;
        for (const auto& [pawn, contingent] : battle_.contingents) {
            if (world.pawns.contains(pawn)) seats.insert(world.commanderOf(play_.pawn(pawn)));
        }
        for (const GeneralId& seat : seats)
            play_.alert(seat,
                        msg("override.told", msg("override.result", battleName(play_.map, battle_), changes.back())));
    }

    std::vector<Message> changes;

private:
    [[nodiscard]] std::vector<std::string> unitNames() const {
        std::vector<std::string> names;
        for (const auto& entry : battle_.troops) names.push_back(entry.first);
        return names;
    }

    /// With no pawn if it has been destroyed.
    [[nodiscard]] std::pair<const Pawn*, Unit> find(const std::string& name) const {
        for (const auto& [id, pawn] : play_.world().pawns) {
            if (const auto unit = std::ranges::find(pawn.units, name, &Unit::name); unit != pawn.units.end())
                return {&pawn, *unit};
        }
        const auto fallen = play_.world().fallenUnits.find(name);
        if (fallen == play_.world().fallenUnits.end()) refuse("override.not-on-map", name);
        Unit unit = fallen->second.unit;
        unit.lastingBp = unit.fatigue = 0;
        return {nullptr, unit};
    }

    Play& play_;
    Battle battle_;
};

}  // namespace

Message amendResult(Play& play, const Field& command) {
    allowCommandKeys(command, {"battle", "bp", "holds", "draw", "preview"});
    const World& world = play.world();
    const Battle* found = world.findBattle({command["battle"].word()});
    if (!found) refuse("battle.never-fought", excerpt(command["battle"].word()));
    const Battle battle = *found;
    Amendment amendment(play, battle);
    const auto bp = command.find("bp");
    for (const Field& entry : bp ? bp->members() : std::vector<Field>{}) amendment.setBp(entry);

    const auto holds = command.find("holds");
    if (holds && command.flagOr("draw")) refuse("result.draw-or-holds");
    if (holds) {
        std::set<std::string> fought;
        for (const auto& entry : battle.troops) fought.insert(entry.second.troop.side.text);
        const std::vector<std::string> sides(fought.begin(), fought.end());
        amendment.setHolder({sides[holds->oneOf(sides)]});
    }
    if (command.flagOr("draw")) amendment.setHolder({});
    if (amendment.changes.empty()) refuse("override.no-change", battleName(play.map, battle));
    if (world.almanac.isOver()) {
        const Verdict verdict =
            world.almanac.oneOff ? verdictOnBattle(world, *world.findBattle(battle.id)) : verdictOn(world, play.rules);
        play.emit(CampaignEnded{verdict, msg("victory.over", verdict.headline)});
    }
    return msg("override.result", battleName(play.map, battle), joined("comma", amendment.changes));
}

}  // namespace estafette
