#pragma once

#include <map>

#include "core/debrief/chronicle.h"
#include "core/world/tactical_events.h"

namespace estafette::debrief {

/// Follows the battles. For a side's edition it notes only what befell that side's own units.
class WarDiary {
public:
    WarDiary(const Chronicle& chronicle, const Map& map, const Rules& rules)
        : chronicle_(chronicle), map_(map), rules_(rules) {}

    /// Round each event that changes a table.
    void before(const World& world, const TableChanged& event);
    void after(const World& world, const BattleId& id);
    /// Before it is applied.
    void close(const World& world, const BattleClosed& event);

    /// In the order in which they began. The chronicle must have all its moments.
    [[nodiscard]] std::vector<Action> finish(const World& world);

private:
    struct Record {
        Action action;
        Time clock;           ///< Before the change in hand, as is the next.
        bool fought = false;  ///< The change adds to the battle's story.
        std::map<SideId, int> menLost;
        std::set<GeneralId> joined;
        std::set<PawnId> broken;
        std::size_t unitsOnPlan = 0;
    };

    [[nodiscard]] std::string nameOf(const Battle& battle) const;
    [[nodiscard]] Bout& boutOf(Record& record, Time from, Time to) const;
    void noteTroops(const World& world, const Battle& battle, Record& record, Bout& bout) const;
    void describeField(const World& world, const Battle& battle, Action& action) const;
    void absorb(Record& record, const Record& other) const;
    void conclude(const World& world, const Battle& battle, Record& record);

    const Chronicle& chronicle_;
    const Map& map_;
    const Rules& rules_;
    std::map<BattleId, Record> open_;
    std::vector<Action> done_;
};

}  // namespace estafette::debrief
