#pragma once

#include "core/umpire/debrief/chronicle.h"
#include "core/umpire/world/events.h"

namespace estafette::debrief {

/// Follows the battles. Every edition has the same hours for them, but a side's has only what befell its own units.
class WarDiary {
public:
    WarDiary(const Chronicle& chronicle, const Map& map, const Rules& rules)
        : chronicle_(chronicle), map_(map), rules_(rules) {}

    /// Round each event that changes a table.
    void before(const World& world, const TableChanged& event);
    void before(const World& world, const TakenBack& event);
    void after(const World& world, const BattleId& id);

    // Each before it is applied.
    /// A table's losses reach the map.
    void book(const World& world, const UnitsChanged& event);
    void amend(const ResultAmended& event);
    void close(const World& world, const BattleClosed& event);

    /// In the order in which they began. The chronicle must have all its moments.
    [[nodiscard]] std::vector<Action> finish(const World& world);

private:
    struct Record {
        Action action;
        std::optional<Battle> closed;  ///< As it ended.
        // Of the change in hand.
        Time from;
        std::set<int> sectors;
        bool fought = false;  ///< It adds to the battle's story.
        bool corrected = false;

        std::map<SideId, int> menLost;
        std::map<std::string, int> bpLost;  ///< By unit, for good.
        std::set<GeneralId> joined;
        std::set<PawnId> broken;
        std::size_t unitsOnPlan = 0;
    };

    [[nodiscard]] std::string nameOf(const Battle& battle) const;
    [[nodiscard]] Bout& boutOf(Record& record, Time from, Time to) const;
    [[nodiscard]] Time reachedBy(const Battle& battle, const Record& record) const;
    void noteTroops(const World& world, const Battle& battle, Record& record, Bout& bout) const;
    void describeField(const World& world, const Battle& battle, Action& action) const;
    void absorb(Record& record, const Record& other) const;
    [[nodiscard]] std::optional<Action> conclude(const Battle& battle, Record& record) const;

    const Chronicle& chronicle_;
    const Map& map_;
    const Rules& rules_;
    std::map<BattleId, Record> records_;
};

}  // namespace estafette::debrief
