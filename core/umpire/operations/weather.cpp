#include "core/umpire/operations/weather.h"

#include "core/common/text/text.h"

namespace estafette {
namespace {

void settle(Play& play, const std::string& region, const std::string& lastSky, Roll roll) {
    const Turn turn = play.rules.clock.turnAt(play.now());
    const bool changes =
        play.comingRules && play.now() >= play.world().houseRules.at(play.world().houseRules.size() - 1).from;
    play.emit(WeatherRolled{region, lastSky, roll,
                            (changes ? *play.comingRules : play.rules).weather.lookUp(turn, lastSky, roll.face)});
}

}  // namespace

void rollWeather(Play& play) {
    const WeatherByRegion before = play.world().almanac.weather;
    for (const std::string& region : play.map.regionNames()) {
        const auto last = before.find(region);
        settle(play, region, last == before.end() ? WeatherTable::clearSky : last->second.sky,
               play.roll("weather " + region,
                         msg("roll.weather",
                             play.map.regions.empty() ? play.rules.clock.turnName(play.now()) : argument(region)),
                         d10));
    }
}

void replaceWeather(Play& play, int face, const std::string& region) {
    const auto& regions = play.map.regionNames();
    if (play.now() != play.rules.clock.turnAt(play.now()).start && play.now() != play.world().almanac.start) {
        refuse("weather.too-late");
    }
    bool found = false;
    for (const std::string& name : regions) {
        if (!region.empty() && folded(region) != folded(name)) continue;
        found = true;
        play.keepDie("weather " + name, face == 0 ? d10 : face);
        settle(play, name, play.world().lastSky.at(name), {face == 0 ? d10 : face, true});
    }
    if (!found) refuse("weather.no-region", region, listOf(regions));
}

}  // namespace estafette
