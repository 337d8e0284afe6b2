#include "core/umpire/world/reach.h"

#include "core/umpire/world/events.h"

namespace estafette {
namespace {

template <class Kind, class... Kinds>
constexpr bool isAmong = (std::is_same_v<Kind, Kinds> || ...);

/// A pawn that stands still may be drawn into a battle.
bool keepsToItself(const World& world, const Pawn& pawn, const Step* step) {
    return pawn.mission == Mission::none && !pawn.engaged && !world.battleOf(pawn.id) &&
           (world.battles.empty() || (step && step->goesSomewhere())) &&
           std::ranges::none_of(world.trains, [&](const Train& train) { return train.pawn == pawn.id; });
}

}  // namespace

void Reach::include(const Reach& other) {
    field = field || other.field;
    news = news || other.news;
    tables = tables || other.tables;
    if (field) return;
    ordered.insert(other.ordered.begin(), other.ordered.end());
    seats.insert(other.seats.begin(), other.seats.end());
}

Reach Reach::of(const World& world, const Event& event) {
    const auto order = [&](const Pawn& pawn, const Step* step) {
        return keepsToItself(world, pawn, step) ? Reach{.ordered = {pawn.id}, .seats = {world.commanderOf(pawn)}}
                                                : Reach{.field = true};
    };
    return std::visit(
        [&]<class Kind>(const Kind& happened) -> Reach {
            if constexpr (isAmong<Kind, CourierSent, CourierEnded, OrderIgnored, DiceThrown, TickBegan>) {
                return {};
            } else if constexpr (isAmong<Kind, ReadinessChanged, SeatNotified, DispatchReceived, GunsHeard,
                                         ReportAmended, ReportLeft, OutcomeNoted, NewsCaughtUp>) {
                return {.seats = {happened.seat}};
            } else if constexpr (isAmong<Kind, DispatchWritten>) {
                return {.seats = {happened.dispatch.from}};
            } else if constexpr (isAmong<Kind, SeatLooked, SeatInformed>) {
                return {.news = true, .seats = {happened.seat}};
            } else if constexpr (isAmong<Kind, OrderTaken>) {
                return order(world.pawns.at(happened.pawn),
                             happened.order.steps.empty() ? nullptr : happened.order.steps.data());
            } else if constexpr (isAmong<Kind, RoutePlanned>) {
                return order(world.pawns.at(happened.pawn), world.pawns.at(happened.pawn).step());
            } else if constexpr (isAmong<Kind, GeneralMoved>) {
                return {.field = true, .tables = static_cast<bool>(happened.with)};
            } else if constexpr (isAmong<Kind, BattleRaged>) {
                // A clearer sky brings figures into sight.
                const auto sight = [](const Weather& sky) { return std::pair(sky.visibility, sky.visibilityKm); };
                return {.field = true,
                        .tables = sight(happened.weather) != sight(world.battles.at(happened.battle).weather)};
            } else if constexpr (isAmong<Kind, ClockAdvanced, PawnMoved, StepFinished, WeatherRolled, ObjectiveTaken>) {
                return {.field = true, .tables = false};
            } else {
                return {.field = true};
            }
        },
        event.what);
}

}  // namespace estafette
