#pragma once

#include "core/umpire/world/records.h"
#include "tests/core/battle/fighting.h"

namespace estafette::test {

/// f1 attacks p1 early, and f3 comes up to help at about midday. Far to the north, f2 attacks p2 some hours after the
/// first shot.
struct Evening : Game {
    static Sandbox field() {
        Sandbox made = facing({10, 0}, aDivision, aDivision);
        made.places.insert({{"Nord", {0, 60}}, {"Norden", {20, 60}}, {"Rear", {-14, 0}}, {"Quiet", {-90, 120}}});
        made.road({"Nord", "Norden"});
        made.road({"Home", "Rear", "Here"});
        for (const auto& [seat, pawn, place] :
             {std::tuple("wing", "f2", "Nord"), {"green", "f3", "Rear"}, {"idle", "f4", "Quiet"}}) {
            made.general(seat, "france", pawn);
            made.pawn(pawn, seat, place, aDivision);
        }
        made.pawn("p2", "red", "Norden", aDivision);
        return made;
    }
    explicit Evening(const Sandbox& ground = field()) : Game(ground, Kept::onDisk) {
        order("blue", "f1", "{'march':'There'}", "'on_contact':'attack'");
        order("green", "f3", "{'march':'There'}", "'on_contact':'attack'");
        order("wing", "f2", "{'march':'Norden'}", "'on_contact':'attack'");
        if (world().pawns.contains({"f5"})) order("blue", "f5", "", "'on_contact':'attack'");
        must("play_day");
        if (!world().battleOf({"f1"})) playTo("06:00");
        south = inBattleOf(*this, "f1");
    }

    [[nodiscard]] Time hour(const std::string& clock) const {
        return *parseTime(isoText(world().almanac.start).substr(0, 11) + clock);
    }
    void playTo(const std::string& clock) {
        must("play_day", "",
             "'tt':" + std::to_string(host().rules().clock.ticksBetween(world().almanac.now, hour(clock))));
    }
    [[nodiscard]] std::string endedAt(const std::string& clock) const {
        return ",'ended':'" + isoText(hour(clock)) + "'";
    }
    [[nodiscard]] std::string victory(const std::string& more = "") const {
        return south + ",'bp':{'p1-1':2,'f1-1':5},'holds':'france'" + more;
    }
    void fight(const std::string& pawn, int turns) {
        atTable(*this, "table", "", pawn);
        passTurns(*this, turns, pawn);
    }
    [[nodiscard]] std::string state() const { return worldText(world()); }

    std::string south;
};

}  // namespace estafette::test
