#include "core/seat/planning/report.h"

#include <functional>
#include <ranges>

namespace estafette {
namespace {

Message heading(const char* key, std::vector<Message> items) {
    return msg(key, items.empty() ? msg("report.none") : joined("semicolon", std::move(items)));
}

Message stateOf(const Rules& rules, const Pawn& pawn) {
    return msg(pawn.engaged ? "report.engaged" : "report.not-engaged", conditionOf(rules, pawn));
}

/// Those seen in the last TO, counted by the nearest place.
std::vector<Message> enemiesOf(const Picture& picture) {
    const Clock& clock = picture.rules.clock;
    const Time now = picture.almanac.now;
    std::map<std::string, std::vector<const Contact*>> byPlace;
    for (const Contact& contact : picture.knowledge.contacts | std::views::values) {
        if (contact.seen > clock.after(now, -clock.ticksPerTurn))
            byPlace[picture.map.nearestPlace(contact.at).name].push_back(&contact);
    }
    std::vector<Message> items;
    for (const auto& [place, contacts] : byPlace) {
        const Time seen = (*std::ranges::max_element(contacts, {}, &Contact::seen))->seen;
        std::vector<Message> parts{msg("report.enemies", place, when(seen, now), contacts.size())};
        for (const Contact* contact : contacts) {
            if (contact->note) parts.push_back(*contact->note);
        }
        items.push_back(joined("comma", std::move(parts)));
    }
    return items;
}

/// What is said of each pawn. Those of which the same is said are named together, and not at all if that is all of
/// them.
std::vector<Message> grouped(const Picture& picture, const std::function<Message(const Pawn&)>& sayOf) {
    std::map<std::string, std::pair<Message, std::vector<std::string>>> alike;
    for (const Pawn* pawn : picture.pawns) {
        const Message said = sayOf(*pawn);
        const auto same = std::ranges::find_if(alike, [&](const auto& entry) { return entry.second.first == said; });
        auto& group = same == alike.end() ? alike[english(said)] : same->second;
        group.first = said;
        group.second.push_back(pawn->name);
    }
    std::vector<Message> items;
    for (const auto& [said, names] : alike | std::views::values) {
        items.push_back(alike.size() == 1 ? said : msg("report.item", said, listOf(names)));
    }
    return items;
}

}  // namespace

Message conditionOf(const Rules& rules, const Pawn& pawn) {
    double full = pawn.bpGone;
    double left = 0;
    for (const Unit& unit : pawn.units) {
        full += unit.fullBp;
        left += unit.bp();
    }
    const auto reaches = [&](const ReportRules::Wear& wear) {
        return 1 - left / full >= wear.bpLost - hair || pawn.tally.today >= wear.marched;
    };
    if (reaches(rules.reports.veryTired)) return msg("condition.very-tired");
    return msg(reaches(rules.reports.tired) ? "condition.tired" : "condition.fresh");
}

Message supplyOf(const Picture& picture, const Pawn& pawn) {
    if (picture.rules.unused.contains(Capability::supply)) return {};
    int boxes = 0;
    int fullBoxes = 0;
    int days = picture.rules.supply.rationDays;
    for (const Unit& unit : pawn.units) {
        boxes += unit.ammunition;
        fullBoxes += picture.rules.types.at(unit.type).ammunition;
        days = std::min(days, unit.rations);
    }
    const Message ammunition = boxes >= fullBoxes ? msg("supply.full") : msg("supply.boxes", boxes, fullBoxes);
    const bool hungry = std::ranges::any_of(pawn.units, &Unit::hungry);
    const bool rationed = std::ranges::any_of(
        picture.landmarks, [&](const Landmark* one) { return one->side == pawn.side && one->feeds(); });
    const char* food = !rationed   ? "supply.fed"
                       : hungry    ? "supply.hungry"
                       : days == 0 ? "supply.last-day"

                                   : "supply.days";
    return joined("comma", {msg(food, days), ammunition});
}

bool isReportDue(const Picture& picture) {
    const Clock& clock = picture.rules.clock;
    const Almanac& almanac = picture.almanac;
    const Turn last = clock.turnAt(clock.after(almanac.now, -1));
    return picture.superior && last.end == almanac.now && !last.isNight() && almanac.now > almanac.start &&
           !almanac.isOver();
}

std::vector<Message> draftReport(const Picture& picture) {
    std::vector<Message> positions;
    auto states = grouped(picture, [&](const Pawn& pawn) { return stateOf(picture.rules, pawn); });
    for (const Pawn* pawn : picture.pawns) {
        positions.push_back(
            msg(pawn->aboard ? "report.on-train" : "report.at", pawn->name, picture.map.describe(pawn->at())));
    }
    if (picture.pawns.empty())
        positions.push_back(msg("report.at", picture.self.name, picture.map.describe(picture.self.at)));
    for (const std::string& name : picture.knowledge.unreportedLosses)
        states.push_back(msg("report.item", msg("condition.destroyed"), name));
    for (const std::string& name : picture.knowledge.unreportedExits)
        states.push_back(msg("report.item", msg("condition.left"), name));
    std::vector<Message> lines = picture.knowledge.unreportedOutcomes;
    lines.insert(lines.end(), {heading("report.position", positions), heading("report.state", states),
                               heading("report.enemy", enemiesOf(picture)),
                               heading("report.supply",
                                       grouped(picture, [&](const Pawn& pawn) { return supplyOf(picture, pawn); }))});
    return lines;
}

bool isOutcome(const Message& line) {
    return line.key.starts_with("outcome-report.");
}

Tidings sketchOf(const Picture& picture) {
    const Knowledge& knowledge = picture.knowledge;
    std::vector<Friend> friends;
    friends.reserve(picture.pawns.size() + knowledge.friends.size());
    for (const Pawn* pawn : picture.pawns) {
        friends.push_back(asFriend(picture.rules, *pawn, picture.self.id, picture.almanac.now));
        friends.back().state = joined("comma", {stateOf(picture.rules, *pawn), supplyOf(picture, *pawn)});
    }
    // An army passes on what its corps have told it.
    std::vector<GeneralId> under;
    for (const auto& [id, seat] : knowledge.colleagues) {
        if (picture.isAbove(seat)) under.push_back(id);
    }
    for (const auto& [id, other] : knowledge.friends) {
        if (std::ranges::count(under, other.seat) > 0) friends.emplace_back(other).inSight = false;
    }
    const auto contacts = knowledge.contacts | std::views::values;
    return {std::move(friends), std::vector(contacts.begin(), contacts.end()), knowledge.sites};
}

}  // namespace estafette
