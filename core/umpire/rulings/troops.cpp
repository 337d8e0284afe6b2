#include "core/common/text/text.h"
#include "core/seat/knowledge/commands.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/operations/generals.h"
#include "core/umpire/operations/sight.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/rulings/rulings.h"

namespace estafette {
namespace {

Message relocateGeneral(Play& play, const GeneralId& id, Point to) {
    const auto found = play.world().generals.find(id);
    if (found == play.world().generals.end() || !play.world().isPresent(found->second))
        refuse("override.no-general", excerpt(id.text));
    const General& general = found->second;
    const Message what = msg("override.moved", general.name, play.map.describe(general.at), play.map.describe(to));
    play.emit(GeneralMoved{id, to});
    play.alert(play.world().commanderOf(id), msg("override.told", what));
    return what;
}

std::pair<const Pawn*, std::size_t> findUnit(const World& world, const std::string& name) {
    std::vector<std::string> names;
    for (const auto& [id, pawn] : world.pawns) {
        for (std::size_t i = 0; i < pawn.units.size(); ++i) {
            if (names.emplace_back(pawn.units[i].name) == name) return {&pawn, i};
        }
    }
    refuse("override.no-unit", excerpt(name), suggestion(name, names));
}

/// Gives each change in words.
std::vector<Message> amendUnit(const Rules& rules, Unit& unit, const Field& command) {
    constexpr int most = 1000;
    std::vector<Message> changes;
    if (const auto type = command.find("type"); type && type->word() != unit.type) {
        std::vector<std::string> types;
        for (const auto& entry : rules.types) types.push_back(entry.first);
        changes.push_back(msg("override.unit-type", unit.type, types[type->oneOf(types)]));
        unit.type = type->word();
    }
    const auto set = [&](const std::string& key, int& figure, int least, int highest) {
        const auto given = command.find(key);
        const int value = given ? given->whole(least, highest) : std::min(figure, highest);
        if (value != figure) changes.push_back(msg("override.unit-" + key, figure, value));
        figure = value;
    };
    set("count", unit.count, 1, most);
    set("full_bp", unit.fullBp, 1, mostBp);
    set("bp", unit.lastingBp, 0, unit.fullBp);
    set("fatigue", unit.fatigue, 0, most);
    set("ammunition", unit.ammunition, 0, rules.types.at(unit.type).ammunition);
    set("rations", unit.rations, 0, most);
    if (const bool hungry = command.flagOr("hungry", unit.hungry); std::exchange(unit.hungry, hungry) != hungry)
        changes.push_back(msg(hungry ? "override.unit-hungry" : "override.unit-fed"));
    if (command.find("bp") || command.find("full_bp")) unit.rolled = false;
    return changes;
}

}  // namespace

Message relocate(Play& play, const Field& command) {
    allowCommandKeys(command, {"pawn", "general", "to", "halt"});
    if (play.world().almanac.oneOff) refuse("turn.one-off");
    const Point to = placeRuled(play, command["to"]);
    if (command.find("general") && !command.find("pawn")) return relocateGeneral(play, {command["general"].word()}, to);

    const PawnId id{command["pawn"].word()};
    if (!play.world().pawns.contains(id)) refuse("host.no-pawn", excerpt(id.text));
    const Pawn& pawn = play.pawn(id);
    const Message what = msg("override.moved", pawn.name, play.map.describe(pawn.at()), play.map.describe(to));
    std::vector<Step> steps;
    if (pawn.step() && !command.flagOr("halt"))
        steps.assign(pawn.order.steps.begin() + pawn.progress.step, pawn.order.steps.end());
    replaceSteps(play, pawn, std::move(steps));
    play.emit(PawnPlaced{id, to});
    play.alert(pawn, msg("override.told", what));
    lookAgain(play, pawn);
    return what;
}

Message editUnit(Play& play, const Field& command) {
    allowCommandKeys(command, {"unit", "type", "count", "full_bp", "bp", "fatigue", "ammunition", "rations", "hungry"});
    const auto [pawn, index] = findUnit(play.world(), command["unit"].word());
    std::vector<Unit> units = pawn->units;
    const std::vector<Message> changes = amendUnit(play.rules, units[index], command);
    if (changes.empty()) refuse("override.no-change", units[index].name);
    const Message what = msg("override.unit", units[index].name, joined("comma", changes));

    if (units[index].lastingBp == 0) units.erase(units.begin() + static_cast<std::ptrdiff_t>(index));
    play.alert(*pawn, msg("override.told", what));
    play.emit(UnitsChanged{pawn->id, units, {}});
    if (units.empty()) destroyPawn(play, PawnId(pawn->id));
    return what;
}

void lookAgain(Play& play, const Pawn& moved) {
    std::set<GeneralId> seats{play.world().commanderOf(moved)};
    for (const GeneralId& seat : updateEngagements(play, play.now())) seats.insert(seat);
    for (const GeneralId& seat : seatsThatSee(play, moved)) seats.insert(seat);
    lookAround(play, {seats.begin(), seats.end()}, {});
}

}  // namespace estafette
