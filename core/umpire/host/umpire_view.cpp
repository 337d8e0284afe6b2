#include "core/umpire/host/umpire_view.h"

#include <algorithm>

#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/seat_view.h"
#include "core/seat/planning/staff_work_view.h"
#include "core/umpire/host/tactical_view.h"
#include "core/umpire/world/game_mode.h"

namespace estafette {
namespace {

template <class Item>
void moveAll(std::vector<Item>& from, std::vector<Item>& to) {
    std::ranges::move(from, std::back_inserter(to));
}

CourierView courierView(const World& world, const Courier& courier) {
    const General& sender = world.generals.at(courier.from);
    const Message fate = courier.captor ? msg("fate.captured-by", world.generals.at(courier.captor).name)
                                        : msg("fate." + nameOf(courier.fate));
    CourierView view{.from = sender.name,
                     .to = courier.toName,
                     .side = sender.side,
                     .kind = courier.dispatch.kind,
                     .text = textOf(courier.dispatch),
                     .km = rounded(distance(courier.origin, courier.destination)),
                     .fate = worded(fate),
                     .left = courier.left,
                     .due = courier.due,
                     .riding = !courier.ended,
                     .lost = courier.isLost(),
                     .origin = rounded(courier.origin),
                     .destination = rounded(courier.destination),
                     .altered = courier.altered,
                     .forged = courier.forged,
                     .pawn = courier.dispatch.pawn};
    for (const Roll& roll : courier.rolls) view.rolls.push_back(roll.face);
    return view;
}

/// The place of the first courier who is still riding, or who left in the last day and a half.
std::size_t firstOfLate(const World& world) {
    const Time since = world.almanac.now.plus(-minutesPerDay * 3 / 2);
    const std::size_t first =
        world.couriers.afterLast([&](const Courier& one) { return one.left < since; }).begin().index;
    return world.riding.empty() ? first : std::min<std::size_t>(first, *world.riding.begin());
}

void addStaffWork(const World& world, const Map& map, const Rules& rules, View& view) {
    for (Train train : world.trains) {
        const auto sent = std::ranges::find(world.allotments, train.id, &Allotment::train);
        if (sent != world.allotments.end() && sent->stoppedAt) {
            train.run.along = train.route.nearest(*sent->stoppedAt).along;
            train.run.state = TrainState::waiting;
        }
        (train.pawn ? view.trains : view.empties).push_back(trainView(train));
    }
    for (const Siding& siding : world.sidings)
        view.stations.push_back({siding.side, siding.station, static_cast<int>(siding.freeAt.size())});
    for (std::size_t i = 0; i < world.works.size(); ++i) {
        view.works.push_back(workView(map, rules, view.time, world.works[i]));
        view.works.back().roll = world.workRolls.at(i);
    }
    std::vector<LandmarkView> landmarks;
    landmarks.reserve(world.landmarks.size());
    for (const Landmark& landmark : world.landmarks) landmarks.push_back(landmarkView(world.almanac, landmark));
    view.landmarks = std::move(landmarks);
    view.sites = siteViews(map, rules, world.sites);
    view.standing = verdictView(world.almanac, modeOf(rules).verdict(world, rules));
}

}  // namespace

View umpireView(const World& world, const Map& map, const Rules& rules, Told told) {
    told.journal = Told::everything().journal;  // He has the log.
    View view = publicView(rules, world.almanac);
    for (const GeneralId& seat : world.commanders) {
        View his = seatView(pictureOf(world, map, rules, seat, true), told);
        std::erase_if(his.generals, [&](const GeneralView& general) { return world.commanderOf(general.id) != seat; });
        moveAll(his.generals, view.generals);
        moveAll(his.pawns, view.pawns);
        moveAll(his.contacts, view.contacts);
        moveAll(his.inbox, view.inbox);
        moveAll(his.outbox, view.outbox);
        moveAll(his.sheets, view.sheets);
    }
    for (std::size_t i = told.oldCouriers ? firstOfLate(world) : 0; i < world.couriers.size(); ++i) {
        view.couriers.push_back(courierView(world, world.couriers.at(i)));
        view.couriers.back().number = static_cast<int>(i) + 1;
    }
    for (const auto& [time, pawn, group] : world.arrivals) {
        if (group.empty())
            view.toCome.push_back(
                {time, worded(msg("log.to-come", pawn.name, map.describe(pawn.at()), strengthOf(rules, pawn.units)))});
    }
    modeOf(rules).addTo(view, world, rules);
    for (const auto& [name, one] : world.fallenUnits)
        view.fallen.push_back({name, one.side, one.pawn, one.pawnName, one.unit.fullBp, one.unit.menLost,
                               menOf(rules, one.unit) + one.unit.stragglers});
    addStaffWork(world, map, rules, view);
    addTacticalRoom(world, map, rules, view);
    return view;
}

}  // namespace estafette
