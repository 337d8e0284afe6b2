#pragma once

#include "core/seat/knowledge/picture.h"

/// What a general makes of what he knows.
namespace estafette {

/// His own and friendly strength near the point, over the enemy's. A black disc has no size, so each is taken for an
/// average pawn; friends are counted by their arm.
[[nodiscard]] double oddsAt(const Picture& picture, Point point);

[[nodiscard]] int contactsNear(const Picture& picture, Point point, Km radius);

/// The nearest fresh contact, if there is one within the radius.
[[nodiscard]] std::optional<Point> enemyNear(const Picture& picture, Point point, Km radius);

/// Where the guns that he has lately heard should be.
[[nodiscard]] std::optional<Point> gunsHeard(const Picture& picture);

/// The middle of his foot, or else of his pawns, or else himself.
[[nodiscard]] Point centreOfCorps(const Picture& picture);

/// The nearest place that his troops may enter, or else the point itself.
[[nodiscard]] Target placeNear(const Picture& picture, Point point, Km radius);

[[nodiscard]] bool isWorn(const Rules& rules, const Pawn& pawn);

}  // namespace estafette
