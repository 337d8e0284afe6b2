#include "core/common/formats/codec.h"
#include "core/common/text/text.h"
#include "core/seat/planning/orders.h"
#include "core/umpire/battle/engagement.h"
#include "core/umpire/operations/generals.h"
#include "core/umpire/operations/sight.h"
#include "core/umpire/operations/steps.h"
#include "core/umpire/rulings/rulings.h"
#include "core/umpire/turn/club_night.h"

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

void lookAgain(Play& play, const Pawn& moved) {
    std::set<GeneralId> seats{play.world().commanderOf(moved)};
    for (const GeneralId& seat : updateEngagements(play, play.now())) seats.insert(seat);
    for (const GeneralId& seat : seatsThatSee(play, moved)) seats.insert(seat);
    lookAround(play, {seats.begin(), seats.end()}, {});
}

namespace {

Message relocate(Play& play, const Field& command) {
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
    releaseFromItsTable(play, id);
    play.emit(PawnPlaced{id, to});
    play.alert(pawn, msg("override.told", what));
    lookAgain(play, pawn);
    return what;
}

Message editUnit(Play& play, const Field& command) {
    const auto [pawn, index] = findUnit(play.world(), command["unit"].word());
    if (command.wordOr("pawn", pawn->id.text) != pawn->id.text)
        refuse("regroup.no-unit", excerpt(command["pawn"].word()), excerpt(command["unit"].word()), Message{});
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

void offerLoneGenerals(const Offer& offer, FormField& field) {
    offer::withoutAPawn(offer, field);
    for (const GeneralView& general : offer.view.generals)
        field.offer(general.id.text, worded(titleOfGeneral(general)));
}

/// What it has now is what is usual, so a form sends only what was touched, and whatever befalls the unit meanwhile
/// stands.
void offerUnits(const Offer& offer, FormField& field) {
    field.options.emplace();
    for (const PawnView& pawn : offer.view.pawns) {
        for (const UnitView& unit : pawn.units) {
            Option& option = field.offer(unit.name, unit.name);
            option.onlyIf = Condition{"pawn", {pawn.id.text}};
            option.values = codec::encode(unit).set("bp", unit.lastingBp);
        }
    }
}

const Declared<CommandSpec> relocateCommand(
    {.verb = "relocate",
     .topic = Topic::ruling,
     .rank = 30,
     .by = byUmpire,
     .needs = Capability::marches,
     .fields = {field::name("pawn", offer::pawns).optional(), field::name("general", offerLoneGenerals).optional(),
                field::place("to"), field::flag("halt")},
     .handler = relocate,
     .about = "Moves a `pawn`, which keeps its order unless `halt`, or a `general`. A pawn put within range of the "
              "enemy is engaged at once",
     .listed = anyTime});

const Declared<CommandSpec> editUnitCommand(
    {.verb = "edit_unit",
     .topic = Topic::ruling,
     .rank = 31,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields = {field::name("pawn", offer::pawns).optional(), field::name("unit", offerUnits),
                field::name("type", offer::unitTypes).optional(), field::whole("count", 1, 1000).optional(),
                field::whole("bp", 0, mostBp).optional(), field::whole("full_bp", 1, mostBp).optional(),
                field::whole("fatigue", 0, 1000).optional(), field::whole("ammunition", 0, 1000).optional(),
                field::whole("rations", 0, 1000).optional(), field::flag("hungry", {})},
     .handler = editUnit,
     .about = "`bp` is before fatigue, and 0 destroys it",
     .listed = anyTime});

}  // namespace
}  // namespace estafette
