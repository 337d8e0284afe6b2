#include "core/common/rules/weather_table.h"

#include <algorithm>

namespace estafette {

bool WeatherTable::Row::covers(const std::string& lastSky, int to, int roll) const {
    return after == lastSky && std::ranges::count(turns, to) > 0 && roll >= lowest && roll <= highest;
}

Weather WeatherTable::lookUp(const Turn& turn, const std::string& lastSky, int roll) const {
    const int to = turn.isNight() ? nightReadsAs : turn.to;
    const std::string before = to == 1 ? clearSky : lastSky;
    // The reader has checked that some row covers every case.
    Weather weather = std::ranges::find_if(rows, [&](const Row& row) { return row.covers(before, to, roll); })->weather;
    weather.roll = roll;
    if (const auto ground = morning.find(lastSky); turn.to == 1 && ground != morning.end()) {
        weather.road = std::min(weather.road, ground->second.road);
        weather.offRoad = std::min(weather.offRoad, ground->second.offRoad);
    }
    return weather;
}

}  // namespace estafette
