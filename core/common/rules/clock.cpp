#include "core/common/rules/clock.h"

namespace estafette {

Time Clock::dawnOf(Time time) const {
    return time.plus(-time.plus(-dayStartMinute).minuteOfDay());
}

Turn Clock::turnAt(Time time) const {
    const Time dawn = dawnOf(time);
    const int index = ticksBetween(dawn, time) / ticksPerTurn;
    if (index >= turnsPerDay) return {after(dawn, turnsPerDay * ticksPerTurn), dawn.plus(minutesPerDay), 0};
    return {after(dawn, index * ticksPerTurn), after(dawn, (index + 1) * ticksPerTurn), index + 1};
}

Time Clock::next(Time now, int to, int tick) const {
    const Time today = after(dawnOf(now), (to - 1) * ticksPerTurn + tick - 1);
    return today >= now ? today : today.plus(minutesPerDay);
}

Message Clock::turnName(Time time) const {
    const Turn turn = turnAt(time);
    return turn.isNight() ? msg("time.night") : msg("time.to", turn.to);
}

Message Clock::tickName(Time time) const {
    const Turn turn = turnAt(time);
    return turn.isNight() ? msg("time.night") : msg("time.tt", turn.to, tickAt(time));
}

}  // namespace estafette
