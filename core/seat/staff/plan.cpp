#include "core/seat/staff/plan.h"

#include <algorithm>

#include "core/seat/staff/appreciation.h"
#include "core/seat/staff/corps.h"
#include "core/seat/staff/doctrine.h"
#include "core/seat/staff/fights.h"
#include "core/seat/staff/proposal.h"
#include "core/seat/staff/strategy.h"

namespace estafette {
namespace {

/// He writes when his mind has changed, though not twice in a TO; and again each morning, since he is never told
/// whether a courier got through.
bool isWorthWriting(const Picture& picture, const GeneralId& seat, const Directive& task) {
    const Dispatch* last = lastDirectiveTo(picture, seat);
    if (!last) return true;
    const Clock& clock = picture.rules.clock;
    const Time now = picture.almanac.now;
    if (last->written >= clock.watches().turnAt(now).start) return false;
    const Directive& was = *last->directive;
    const bool sameGoal = was.goal && task.goal ? was.goal->at == task.goal->at : !was.goal && !task.goal;
    return !sameGoal || was.task != task.task || was.attitude != task.attitude || last->written < clock.dawnOf(now);
}

/// Where there is a telegraph, a general whose troops have halted close to a station has his headquarters at it.
const Place* telegraphOffice(const Picture& picture) {
    const Point centre = centreOfCorps(picture);
    const auto isBusy = [&](const Pawn* pawn) {
        return pawn->engaged || std::ranges::any_of(intendedFor(picture, *pawn), &Step::goesSomewhere);
    };
    if (picture.rules.couriers.telegraphKm == 0 || picture.knowledge.colleagues.empty() ||
        std::ranges::any_of(picture.pawns, isBusy) || contactsNear(picture, centre, doctrine::threat) > 0)
        return nullptr;
    auto stations = picture.map.placesWithin(centre, doctrine::nearEnough);
    std::erase_if(stations, [&](std::size_t place) { return !picture.map.places[place].station; });
    return stations.empty() ? nullptr : &picture.map.places[std::ranges::min(stations, {}, [&](std::size_t place) {
        return distance(picture.map.places[place].at, centre);
    })];
}

/// The nearest of his divisions that can still fight, if he rides with none such and they have all gone on without him.
const Pawn* divisionToCatchUp(const Picture& picture) {
    const Pawn* nearest = nullptr;
    const auto away = [&](const Pawn* pawn) { return distance(pawn->at(), picture.self.at); };
    for (const Pawn* pawn : picture.pawns) {
        if (isFoot(picture.rules, *pawn) && !isWreck(*pawn) && !pawn->aboard &&
            (!nearest || away(pawn) < away(nearest)))
            nearest = pawn;
    }
    return nearest && away(nearest) > doctrine::support ? nearest : nullptr;
}

/// A general who is alone joins his troops, or else his nearest subordinate's, so that his couriers' rides are short.
std::optional<Proposal> wayBack(const Picture& picture) {
    const General& self = picture.self;
    if (self.errand || self.fleeing) return std::nullopt;
    const Place* office = telegraphOffice(picture);
    if (office && distance(self.at, office->at) > picture.rules.couriers.telegraphKm)
        return Proposal{msg("plan.wire", office->name), Node::table({{"do", "ride"}, {"to", office->name}})};
    if (const Pawn* division = office || self.rank == Rank::army ? nullptr : divisionToCatchUp(picture))
        return Proposal{msg("plan.ride", division->name), Node::table({{"do", "ride"}, {"pawn", division->id.text}})};
    if (self.with || (office && !picture.pawns.empty())) return std::nullopt;
    std::optional<Proposal> ride;
    Km least = farAway;
    const auto consider = [&](const PawnId& id, const std::string& name, Point at) {
        if (distance(self.at, at) >= least) return;
        least = distance(self.at, at);
        ride = {msg("plan.ride", name), Node::table({{"do", "ride"}, {"pawn", id.text}})};
    };
    for (const Pawn* pawn : picture.pawns) consider(pawn->id, pawn->name, pawn->at());
    if (ride) return ride;
    for (const auto& [id, other] : picture.knowledge.friends) {
        const auto seat = picture.knowledge.colleagues.find(other.seat);
        if (other.arm == Arm::infantry && seat != picture.knowledge.colleagues.end() && picture.isAbove(seat->second))
            consider(id, other.name, other.at);
    }
    return least > doctrine::support ? ride : std::nullopt;
}

}  // namespace

std::vector<Proposal> planFor(const Picture& picture) {
    if (!picture.rules.has(Capability::marches) || picture.almanac.isOver()) return {};
    auto tasks = shareOutTasks(picture);
    std::vector<Proposal> commands = leadFights(picture, tasks[picture.self.id]);
    std::ranges::move(leadPawns(picture, tasks[picture.self.id]), std::back_inserter(commands));
    tasks.erase(picture.self.id);
    for (const auto& [seat, task] : tasks) {
        if (isWorthWriting(picture, seat, task)) commands.push_back(propose(picture, seat, task));
    }
    if (const auto ride = wayBack(picture)) commands.emplace_back(*ride);
    return commands;
}

}  // namespace estafette
