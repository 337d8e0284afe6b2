#include "tests/core/debrief/auditor.h"

#include "core/umpire/debrief/phrases.h"
#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

Auditor::Auditor(const Witness& witness, const debrief::Chronicle& chronicle)
    : witness_(witness), chronicle_(chronicle), map_(*witness.game.host().map()) {
    learnOutcome();
    learnDays();
    learnHappenings();
    learnBattles();
    learnGenerals();
    learnIntelligence();
    learnTurningPoints();
    // These explain the report, and say nothing of the game.
    for (const char* key :
         {"edition", "what-bp-is", "about-losses", "key", "seal-is", "first-seal", "any-tool", "written-by"})
        checks_["debrief." + std::string(key)] = [](const Message&) {};
}

void Auditor::on(const Words& keys, const Check& check) {
    for (const std::string& key : keys) {
        for (const char* form : {"", "-one", "-side"}) checks_["debrief." + key + form] = check;
    }
}

SideId Auditor::sideCalled(const Message& name) const {
    const auto& sides = witness_.last().almanac.sides;
    return sides.at(std::ranges::find(sides, worded(name), &Side::name) - sides.begin()).id;
}

std::vector<const Battle*> Auditor::battles() const {
    std::vector<const Battle*> his = witness_.battles();
    std::erase_if(his, [&](const Battle* battle) { return menOf(*battle, chronicle_.edition, &Troop::fullBp) == 0; });
    return his;
}

const Battle& Auditor::battleCalled(const Message& name) const {
    const auto& actions = chronicle_.actions;
    const Battle& battle = *witness_.last().findBattle(
        actions.at(std::ranges::find(actions, worded(name), &debrief::Action::name) - actions.begin()).id);
    EXPECT_THAT(worded(name), testing::HasSubstr(battle.title.empty() ? map_.nearestPlace(battle.at).name : ""));
    return battle;
}

Time Auditor::timeOf(const Message& hourAndDay) const {
    const Almanac& almanac = witness_.last().almanac;
    for (Time time = almanac.start; time <= almanac.end.plus(minutesPerDay);
         time = time.plus(chronicle_.clock.tickMinutes)) {
        if (debrief::hourAndDay(time) == hourAndDay) return time;
    }
    throw std::runtime_error("no such time: " + worded(hourAndDay));
}

Time Auditor::timeOf(const Message& clock, Time from) const {
    while (clockText(from) != worded(clock) && when(from) != clock) from = from.plus(chronicle_.clock.tickMinutes);
    return from;
}

const World& Auditor::worldAt(Time time) const {
    return std::prev(witness_.before.upper_bound(time))->second;
}

bool Auditor::isNear(const Message& place, Point point) const {
    return distance(map_.findPlace(worded(place))->at, point) <= distance(map_.nearestPlace(point).at, point) + 0.03;
}

void Auditor::enter(const debrief::Heading& heading) {
    const World& last = witness_.last();
    battle_ = nullptr;
    inBouts_.clear();
    if (std::ranges::count(chronicle_.actions, heading.text, &debrief::Action::name) > 0)
        battle_ = &battleCalled(argument(heading.text));
    if (!heading.text.starts_with("Day ") || heading.level == 1) return;
    const Time dawn =
        chronicle_.clock.dawnOf(last.almanac.start).plus((std::stoi(heading.text.substr(4)) - 1) * minutesPerDay);
    EXPECT_THAT(heading.text, testing::EndsWith(worded(dateOf(dawn))));
    dawn_ = std::max(dawn, last.almanac.start);
    dusk_ = std::min(dawn.plus(minutesPerDay), last.almanac.now);
}

void Auditor::check(const Message& claim) {
    const Almanac& almanac = witness_.last().almanac;
    const bool headline = almanac.verdict && claim == almanac.verdict->headline;
    // What the scenario or the umpire wrote, and the rules, are quoted and not claimed.
    const bool quoted = claim.key.empty() || isVerbatim(claim) || claim == chronicle_.variants ||
                        claim.key.starts_with("victory.terms");
    if (headline || quoted) return;
    SCOPED_TRACE(worded(claim));
    kinds.insert(claim.key);
    if (claim.key.starts_with("cup.")) {
        EXPECT_NE(witness_.game.log().find(worded(claim)), std::string::npos);
        return;
    }
    try {
        if (!checks_.contains(claim.key)) throw std::runtime_error("nothing checks a claim of the kind " + claim.key);
        checks_.at(claim.key)(claim);
    } catch (const std::exception& fault) {
        ADD_FAILURE() << fault.what();
    }
}

void Auditor::audit(const debrief::Document& document) {
    for (const debrief::Block& block : document.blocks) {
        if (const auto* heading = std::get_if<debrief::Heading>(&block)) enter(*heading);
        if (const auto* table = std::get_if<debrief::Table>(&block)) check(*table);
        const auto* prose = std::get_if<debrief::Prose>(&block);
        if (!prose || prose->voice == debrief::Prose::Voice::code) continue;
        EXPECT_FALSE(prose->claims.empty()) << prose->text;
        for (const Message& claim : prose->claims) check(claim);
    }
}

}  // namespace estafette::test
