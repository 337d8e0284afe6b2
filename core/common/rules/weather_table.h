#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/base/record.h"
#include "core/common/rules/clock.h"

namespace estafette {

constexpr int d10 = 10;

struct Weather {
    std::string result;
    std::string sky;
    double visibility = 1;
    std::optional<Km> visibilityKm;
    double road = 1;
    double offRoad = 1;
    int fatigue = 1;  ///< What a TT of marching counts toward the day's limit.
    int roll = 0;
    ESTAFETTE_FIELDS(result, sky, visibility, visibilityKm, road, offRoad, fatigue, roll)
};

using WeatherByRegion = std::map<std::string, Weather>;

struct WeatherTable {
    struct Row {
        std::string after;
        std::vector<int> turns;
        int lowest = 0;
        int highest = 0;
        Weather weather;

        [[nodiscard]] bool covers(const std::string& lastSky, int to, int roll) const;
    };
    struct Surface {
        double road = 1;
        double offRoad = 1;
    };

    static constexpr const char* clearSky = "clear";

    std::vector<Row> rows;
    std::map<std::string, Surface> morning;  ///< By the night's sky.
    int nightReadsAs = 1;

    /// `lastSky` is the sky of the turn before, which for the first TO is the night.
    [[nodiscard]] Weather lookUp(const Turn& turn, const std::string& lastSky, int roll) const;
};

}  // namespace estafette
