#include "core/umpire/rehearsal/findings.h"

#include <algorithm>
#include <span>

#include "core/common/formats/codec.h"
#include "core/common/text/phrasebook.h"
#include "core/umpire/operations/card.h"

namespace estafette {
namespace {

Spread spreadOf(std::vector<double> values) {
    if (values.empty()) return {};
    std::ranges::sort(values);
    const auto at = [&](double share) {
        return rounded(values[std::lround(share * static_cast<double>(values.size() - 1))]);
    };
    return {at(0.1), at(0.5), at(0.9)};
}

SideFindings findingsFor(const Almanac& almanac, const Side& side, const std::vector<RunOutcome>& outcomes) {
    std::vector<double> points;
    std::vector<double> men;
    for (const RunOutcome& outcome : outcomes) {
        points.push_back(outcome.points.contains(side.id) ? outcome.points.at(side.id) : 0);
        men.push_back(outcome.menLost.contains(side.id) ? outcome.menLost.at(side.id) : 0);
    }
    const auto wins =
        std::ranges::count_if(outcomes, [&](const RunOutcome& one) { return almanac.areFriends(one.winner, side.id); });
    return {side.id, phrasebook::translated(side.name),
            shareOf(static_cast<int>(wins), static_cast<int>(outcomes.size())), spreadOf(points), spreadOf(men)};
}

std::vector<FieldFindings> fieldsOf(const Map& map, const std::vector<RunOutcome>& outcomes) {
    struct Seen {
        std::set<const RunOutcome*> runs;
        std::vector<double> began;
        std::vector<double> men;
    };
    std::map<std::string, Seen> places;
    for (const RunOutcome& outcome : outcomes) {
        for (const FoughtBattle& battle : outcome.battles) {
            Seen& seen = places[battle.place];
            seen.runs.insert(&outcome);
            seen.began.push_back(battle.began.minutes);
            seen.men.push_back(battle.men);
        }
    }
    std::vector<FieldFindings> fields;
    for (const auto& [name, seen] : places) {
        const Point at = rounded(map.place(name).at);
        fields.push_back(
            {name, at.x, at.y, shareOf(static_cast<int>(seen.runs.size()), static_cast<int>(outcomes.size())),
             Time{static_cast<int>(spreadOf(seen.began).median)}, static_cast<int>(spreadOf(seen.men).median)});
    }
    std::ranges::stable_sort(fields, std::greater<>(), [](const FieldFindings& field) { return field.fought.runs; });
    return fields;
}

Message inWords(const Share& share) {
    constexpr double percent = 100;
    return msg("rehearsal.share", std::lround(share.rate * percent), std::lround(share.low * percent),
               std::lround(share.high * percent));
}

}  // namespace

Share shareOf(int hits, int runs) {
    constexpr double z = 1.959964;
    if (runs == 0) return {0, 0, 0, 1};
    const double n = runs;
    const double rate = hits / n;
    const double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {hits, rounded(rate), rounded(std::max(0.0, middle - half)), rounded(std::min(1.0, middle + half))};
}

Findings findingsOf(const Scenario& scenario, const std::vector<RunOutcome>& outcomes) {
    const Almanac& almanac = scenario.world.almanac;
    const Clock& clock = scenario.rules->clock;
    const int runs = static_cast<int>(outcomes.size());
    Findings findings{almanac.title, runs};
    for (const Side& side : almanac.sides) findings.sides.push_back(findingsFor(almanac, side, outcomes));
    findings.draws = shareOf(static_cast<int>(std::ranges::count(outcomes, SideId{}, &RunOutcome::winner)), runs);
    findings.cup = scenario.rules->has(Capability::cup);
    if (findings.cup) return findings;
    findings.fields = fieldsOf(*scenario.map, outcomes);

    std::vector<double> first;
    std::map<Time, int> begun;
    DispatchFindings sum;
    for (const RunOutcome& outcome : outcomes) {
        for (const FoughtBattle& battle : outcome.battles) ++begun[clock.turnAt(battle.began).end];
        if (!outcome.battles.empty())
            first.push_back(std::ranges::min(outcome.battles, {}, &FoughtBattle::began).began.minutes);
        sum = {sum.sent + outcome.dispatches, sum.captured + outcome.captured, sum.destroyed + outcome.destroyed};
    }
    const auto mean = [runs](double total) { return rounded(total / std::max(1, runs)); };
    findings.withBattle = shareOf(static_cast<int>(first.size()), runs);
    if (!first.empty()) findings.firstBattle = Time{static_cast<int>(spreadOf(first).median)};
    const Time last = outcomes.empty() ? almanac.end : std::ranges::max(outcomes, {}, &RunOutcome::ended).ended;
    for (Time time = almanac.start; time < last; time = clock.turnAt(time).end)
        findings.turns.push_back({time, mean(begun[clock.turnAt(time).end])});
    findings.dispatches = {mean(sum.sent), mean(sum.captured), mean(sum.destroyed)};
    return findings;
}

Node toNode(const Findings& findings) {
    return codec::encode(findings);
}

std::vector<Message> describe(const Findings& findings) {
    constexpr std::size_t fieldsNamed = 6;
    std::vector<Message> lines{msg("rehearsal.heading", findings.title, findings.runs)};
    for (const SideFindings& side : findings.sides) {
        lines.push_back(msg(findings.cup ? "cup.rehearsed-side" : "rehearsal.side", side.name, inWords(side.wins),
                            side.points.median, side.menLost.median, side.menLost.low, side.menLost.high));
    }
    lines.push_back(msg("rehearsal.draws", inWords(findings.draws)));
    if (findings.cup) {
        lines.push_back(msg("cup.rehearsed"));
        return lines;
    }
    lines.push_back(findings.firstBattle
                        ? msg("rehearsal.battles", inWords(findings.withBattle), when(*findings.firstBattle))
                        : msg("rehearsal.no-battle"));
    for (const FieldFindings& field : std::span(findings.fields).first(std::min(fieldsNamed, findings.fields.size())))
        lines.push_back(msg("rehearsal.field", field.place, inWords(field.fought), when(field.began), field.men));
    const DispatchFindings& post = findings.dispatches;
    lines.push_back(msg("rehearsal.dispatches", std::lround(post.sent), post.captured, post.destroyed));
    return lines;
}

}  // namespace estafette
