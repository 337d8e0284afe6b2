#pragma once

#include "core/umpire/debrief/document.h"
#include "tests/core/debrief/witness.h"

namespace estafette::test {

/// Checks each claim of a report against what a Witness saw. A claim of a kind that it does not know is a failure.
class Auditor {
public:
    Auditor(const Witness& witness, const debrief::Chronicle& chronicle);
    void audit(const debrief::Document& document);

    std::set<std::string> kinds;  ///< That it has checked.

private:
    using Check = std::function<void(const Message& claim)>;
    void learnOutcome();
    void learnDays();
    void learnHappenings();
    void learnBattles();
    void learnGenerals();
    void learnIntelligence();
    void learnTurningPoints();
    /// For a key, and its singular and its form for one side.
    void on(const Words& keys, const Check& check);

    void enter(const debrief::Heading& heading);
    void check(const Message& claim);
    void check(const debrief::Table& table);
    void checkCost(const Message& cost, const std::vector<const Battle*>& battles) const;
    void checkEnding(const Message& ending, const Battle& battle) const;
    void checkMarches(const Message& claim) const;
    void checkCouriers(const Message& claim) const;

    [[nodiscard]] bool shows(const SideId& side) const { return chronicle_.shows(side); }
    [[nodiscard]] SideId sideCalled(const Message& name) const;
    [[nodiscard]] std::vector<const Battle*> battles() const;
    [[nodiscard]] const Battle& battleCalled(const Message& name) const;
    /// Of "07:30 on 16 August".
    [[nodiscard]] Time timeOf(const Message& hourAndDay) const;
    /// The first at or after `from` that is "07:30" or "16 Aug 07:30".
    [[nodiscard]] Time timeOf(const Message& clock, Time from) const;
    [[nodiscard]] const World& worldAt(Time time) const;
    [[nodiscard]] std::vector<const World*> today() const { return witness_.between(dawn_, dusk_); }
    /// No other place is nearer by more than the rounding of the report's positions.
    [[nodiscard]] bool isNear(const Message& place, Point point) const;
    [[nodiscard]] int bpUnder(const World& world) const;

    const Witness& witness_;
    const debrief::Chronicle& chronicle_;  ///< Only for the edition, and for which battle has which name.
    const Map& map_;
    std::map<std::string, Check> checks_;

    // What the section in hand is about.
    Time dawn_;
    Time dusk_;
    const Battle* battle_ = nullptr;
    GeneralId seat_;
    const Courier* lost_ = nullptr;
    std::map<SideId, int> inBouts_;
};

}  // namespace estafette::test
