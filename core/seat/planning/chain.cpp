#include "core/seat/planning/chain.h"
#include "core/seat/planning/telegraph.h"

namespace estafette {

std::optional<Leg> nextLeg(const Picture& picture, const GeneralId& holder, const Pawn& pawn) {
    const Rules& rules = picture.rules;
    const auto found = std::ranges::find(picture.generals, holder, &General::id);
    if (found == picture.generals.end()) return std::nullopt;
    const General& sender = **found;

    // The highest general below the holder who is on the map.
    const General* next = nullptr;
    for (GeneralId id = pawn.general; id != holder; id = picture.chain->at(id)) {
        if (id == picture.self.id) return std::nullopt;
        if (const auto present = std::ranges::find(picture.generals, id, &General::id);
            present != picture.generals.end())
            next = *present;
    }
    if (picture.almanac.now == picture.almanac.start) return Leg{};
    const Point destination = next ? next->at : pawn.at();
    const bool together = rules.march.together(sender.at, destination);
    if (!next && (together || picture.onSameTable(sender, pawn))) return Leg{};
    if (together) return Leg{Leg::Kind::beside, next, destination, rules.couriers.beside};
    if (next && seemsWired(picture, sender.at, destination))
        return Leg{Leg::Kind::ride, next, destination, rules.couriers.telegraph};
    return Leg{Leg::Kind::ride, next, destination, rules.couriers.rideTime(distance(sender.at, destination))};
}

Ticks orderDelay(const Picture& picture, const Pawn& pawn) {
    Ticks total = 0;
    for (const General* holder = &picture.self; holder;) {
        const Leg leg = nextLeg(picture, holder->id, pawn).value_or(Leg{});
        total += leg.ticks;
        holder = leg.to;
    }
    return total;
}

}  // namespace estafette
