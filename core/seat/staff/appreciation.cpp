#include "core/seat/staff/appreciation.h"

#include <algorithm>

#include "core/seat/staff/doctrine.h"

namespace estafette {
namespace {

bool isFresh(const Picture& picture, Time seen) {
    return seen.plus(doctrine::freshMinutes) >= picture.almanac.now;
}

/// In divisions of foot.
double weightOf(Arm arm) {
    return arm == Arm::infantry ? 1 : arm == Arm::engineers ? 0 : 0.5;
}

}  // namespace

int contactsNear(const Picture& picture, Point point, Km radius) {
    return static_cast<int>(std::ranges::count_if(
        picture.knowledge.contacts, [&](const auto& entry) { return distance(entry.second.at, point) <= radius; }));
}

double oddsAt(const Picture& picture, Point point) {
    constexpr double averagePawn = 0.75;
    const auto counts = [&](Point at) { return distance(at, point) <= doctrine::fieldOfBattle; };
    double ours = 0;
    for (const Pawn* pawn : picture.pawns) {
        if (counts(pawn->at()))
            ours += weightOf(chiefArm(picture.rules, *pawn)) * (isWorn(picture.rules, *pawn) ? doctrine::worn : 1);
    }
    for (const auto& [id, other] : picture.knowledge.friends) {
        if (counts(other.at) && isFresh(picture, other.seen)) ours += weightOf(other.arm);
    }
    double theirs = 0;
    for (const auto& [id, contact] : picture.knowledge.contacts) {
        if (counts(contact.at) && isFresh(picture, contact.seen)) theirs += averagePawn;
    }
    return ours / std::max(theirs, averagePawn);
}

std::optional<Point> enemyNear(const Picture& picture, Point point, Km radius) {
    std::optional<Point> nearest;
    for (const auto& [id, contact] : picture.knowledge.contacts) {
        if (!isFresh(picture, contact.seen) || distance(contact.at, point) > radius) continue;
        nearest = contact.at;
        radius = distance(contact.at, point);
    }
    return nearest;
}

std::optional<Point> gunsHeard(const Picture& picture) {
    const auto& sounds = picture.knowledge.sounds;
    if (sounds.empty() || !isFresh(picture, sounds.back().heard)) return std::nullopt;
    const Km half = picture.rules.reconnaissance.gunsHeardKm / 2;
    const Point guess = sounds.back().from + sounds.back().direction * half;
    return enemyNear(picture, guess, half).value_or(guess);
}

Point centreOfCorps(const Picture& picture) {
    for (const bool footOnly : {true, false}) {
        Point sum;
        int count = 0;
        for (const Pawn* pawn : picture.pawns) {
            if (footOnly && !hasArm(picture.rules, *pawn, Arm::infantry)) continue;
            sum = sum + pawn->at();
            ++count;
        }
        if (count > 0) return sum * (1.0 / count);
    }
    return picture.self.at;
}

Target placeNear(const Picture& picture, Point point, Km radius) {
    const auto isClosed = [&](Point at) {
        return picture.map.isNeutral(at) || std::ranges::any_of(picture.landmarks, [&](const Landmark* one) {
                   return one->side != picture.self.side && distance(one->at, at) <= one->radius;
               });
    };
    Target best{{}, rounded(point)};
    for (const std::size_t index : picture.map.placesWithin(point, radius)) {
        const Place& place = picture.map.places[index];
        if (distance(place.at, point) > radius || isClosed(place.at)) continue;
        best = {place.name, place.at};
        radius = distance(place.at, point);
    }
    return best;
}

bool isWorn(const Rules& rules, const Pawn& pawn) {
    double bp = 0;
    double boxes = 0;
    for (const Unit& unit : pawn.units) {
        bp += unit.bp() - doctrine::worn * unit.fullBp;
        boxes += unit.ammunition - doctrine::worn * rules.types.at(unit.type).ammunition;
    }
    return bp < 0 || boxes < 0;
}

}  // namespace estafette
