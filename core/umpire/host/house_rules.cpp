#include "core/umpire/host/house_rules.h"

#include <algorithm>

#include "core/common/rules/rules_reader.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/commands.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/scenario/card.h"

namespace estafette {
namespace {

/// Troops and works on the map may be of any kind that the rules have had.
template <class Table>
void requireAllOf(const Table& before, const Table& after) {
    for (const auto& entry : before) {
        if (!after.contains(entry.first)) refuse("workshop.cannot-remove", entry.first);
    }
}

void requireToFit(const Rules& before, const Rules& after) {
    const auto figures = [](const Clock& clock) {
        return std::tie(clock.dayStartMinute, clock.tickMinutes, clock.ticksPerTurn, clock.turnsPerDay);
    };
    if (figures(before.clock) != figures(after.clock)) refuse("workshop.clock-is-fixed");
    requireAllOf(before.types, after.types);
    requireAllOf(before.nations, after.nations);
    requireAllOf(before.works.kinds, after.works.kinds);
    for (const auto& row : before.weather.rows) {
        const auto hasSky = [&](const WeatherTable::Row& other) { return other.weather.sky == row.weather.sky; };
        if (std::ranges::none_of(after.weather.rows, hasSky)) refuse("workshop.cannot-remove", row.weather.sky);
    }
}

}  // namespace

RuleFiles changedFilesAt(const World& world, Time time) {
    RuleFiles files;
    for (const HouseRules& rules : world.houseRules) {
        for (const auto& [name, text] : rules.from <= time ? rules.files : RuleFiles{}) files[name] = text;
    }
    return files;
}

Sources amendedSources(Sources sources, const RuleFiles& changed) {
    for (const auto& [name, text] : changed)
        (sources.charts.files.contains(name) ? sources.charts : sources.rules).files[name] = text;
    sources.rules.origin.clear();
    sources.charts.origin.clear();
    return sources;
}

std::shared_ptr<const Rules> amendedRules(const Sources& sources, const RuleFiles& changed) {
    const Sources now =
        amendedSources({{}, sources.rules, sources.charts, sources.scenario, sources.variants}, changed);
    Problems problems;
    auto rules = withCard(readRules(now.rules, now.charts, now.variants, problems), now, problems);
    problems.refuseErrors();
    return rules;
}

void amendRules(Play& play, const Sources& sources, const Field& command) {
    allowCommandKeys(command, {"files"});
    const Almanac& almanac = play.world().almanac;
    if (almanac.isOver()) refuse("turn.over");
    if (isCupGame(play.rules)) refuse("cup.no-map");
    HouseRules rules{almanac.oneOff ? play.now() : play.rules.clock.turnAt(play.now()).end, {}};
    RuleFiles all = changedFilesAt(play.world(), rules.from);
    std::vector<std::string> names;
    for (const Folder* folder : {&sources.rules, &sources.charts}) {
        for (const auto& entry : folder->files) names.push_back(entry.first);
    }
    command["files"].allowOnly(names);
    for (const Field& file : command["files"].members()) all[file.name()] = rules.files[file.name()] = file.text();
    if (rules.files.empty()) return;
    requireToFit(play.rules, *amendedRules(sources, all));
    const Message news = msg("workshop.rules-change", when(rules.from, play.now()));
    const std::string reason = trimmed(readWords(command, "reason"));
    play.emit(RulesAmended{std::move(rules)});
    play.emit(
        UmpireRuled{"house_rules", reason,
                    joined("space", {news, reason.empty() ? Message{} : msg("override.reason", verbatim(reason))})});
    for (const GeneralId& seat : play.world().commanders) play.emit(SeatNotified{seat, news});
}

}  // namespace estafette
