#include "core/seat/planning/morning.h"

namespace estafette {
namespace {

std::optional<Time> slowMorningOf(const Picture& picture, const Pawn& pawn) {
    if (pawn.engaged || !picture.slowToStir.contains(pawn.units.front().corps)) return std::nullopt;
    return picture.rules.clock.dawnOf(picture.almanac.now);
}

}  // namespace

bool awaitsItsHour(const Picture& picture, const Pawn& pawn) {
    return slowMorningOf(picture, pawn) == picture.almanac.now;
}

std::optional<Time> hourToStart(const Picture& picture, const Pawn& pawn) {
    const auto dawn = slowMorningOf(picture, pawn);
    if (!dawn) return std::nullopt;
    const std::string& name = picture.slowToStir.at(pawn.units.front().corps);
    std::optional<Time> start;
    for (const Entry& entry : picture.knowledge.journal) {
        if (entry.what == msg("cup.woken", name)) return std::nullopt;
        for (Time hour = *dawn; entry.what.key == "cup.starts-at" && hour < dawn->plus(minutesPerDay);
             hour = hour.plus(minutesPerHour)) {
            if (entry.what == msg("cup.starts-at", name, clockText(hour))) start = hour;
        }
    }
    return start > picture.almanac.now ? start : std::nullopt;
}

}  // namespace estafette
