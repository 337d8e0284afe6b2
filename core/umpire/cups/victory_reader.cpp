#include <algorithm>

#include "core/common/rules/figures.h"
#include "core/umpire/cups/reader.h"

namespace estafette::cup {
namespace {

constexpr double mostPoints = 1000;

void readLevels(Reader& reader, const Field& table) {
    auto& levels = reader.terms.victory.levels;
    for (const Field& row : table.itemsOf("levels")) {
        row.allowOnly({"from", "side", "level", "basis"});
        levels.push_back({row["from"].number(0, mostPoints), row.find("side") ? reader.army(row["side"]).id : SideId{},
                          row.wordOr("level")});
    }
    std::ranges::stable_sort(levels, std::greater<>(), &Level::from);
}

void readPlaces(Reader& reader) {
    for (const Field& row : reader.card.itemsOf("places")) {
        row.allowOnly({"name", "held_by"});
        auto& places = reader.terms.places;
        if (std::ranges::count(places, row["name"].word(), &std::pair<std::string, SideId>::first) > 0)
            row.fail("input.repeated", "place", row["name"].word());
        places.emplace_back(row["name"].word(), row.find("held_by") ? reader.army(row["held_by"]).id : SideId{});
    }
}

void readConditions(Reader& reader, const Field& table) {
    Victory& victory = reader.terms.victory;
    table.allowOnly({"tests", "mandatory", "mandatory_level", "counted", "levels", "losses"});
    for (const Field& row : table.itemsOf("tests")) {
        row.allowOnly({"side", "level", "sudden", "holds", "without"});
        victory.tests.push_back({reader.army(row["side"]).id, row["level"].word(), row.flagOr("sudden"),
                                 reader.places(row, "holds"), reader.places(row, "without")});
    }
    if (const auto mandatory = table.find("mandatory")) {
        victory.mandatoryLevel = table["mandatory_level"].word();
        for (const Field& side : mandatory->members())
            victory.mandatory[reader.army(side.name(), side.node().line).id] =
                reader.places(*mandatory, side.name().c_str());
    }
    victory.counted = reader.places(table, "counted");
    readLevels(reader, table);
    if (const auto losses = table.find("losses")) {
        losses->allowOnly({"formation", "infantry"});
        victory.lossOf = reader.formation((*losses)["formation"]).id;
        victory.lossUnits = (*losses)["infantry"].whole(1, 100);
    }
}

void readGoal(Reader& reader, const Field& row) {
    row.allowOnly({"id", "basis", "name", "kind", "text", "from", "only_on", "points", "most_on_map", "awards"});
    requireBasis(row);
    Goal goal{row["id"].word(), row["name"].word(), row["kind"].choice<GoalKind>(), trimmed(row["text"].text())};
    if (const auto from = row.find("from")) goal.from = from->time();
    if (const auto day = row.find("only_on")) goal.onlyOn = day->time();
    if (const auto most = row.find("most_on_map"); most && reader.terms.onMap) goal.most = most->number(0, mostPoints);
    if (const auto points = row.find("points")) {
        points->allowOnly(namesOf<Condition>());
        for (std::size_t i = 0; i < goal.points.size(); ++i)
            goal.points.at(i) = (*points)[namesOf<Condition>()[i]].number(0, mostPoints);
    }
    for (const Field& award : row.itemsOf("awards")) {
        award.allowOnly({"all", "any", "points"});
        const bool all = award.find("all").has_value();
        goal.awards.push_back({reader.places(award, all ? "all" : "any"), all, award["points"].number(0, mostPoints)});
    }
    reader.terms.goals.push_back(std::move(goal));
}

void readCampaign(Reader& reader) {
    Terms& terms = reader.terms;
    const Field bands = reader.figures("condition", {"fit", "depleted", "shattered"});
    for (std::size_t i = 1; i < terms.conditionFrom.size(); ++i)
        terms.conditionFrom.at(i) = bands[namesOf<Condition>()[i]].number(terms.conditionFrom.at(i - 1), 1);
    const Field table = reader.figures("campaign", {"side", "automatic", "levels"});
    terms.victory.goalsOf = reader.army(table["side"]).id;
    terms.victory.automatic = table["automatic"].number(0.1, mostPoints);
    readLevels(reader, table);
    if (terms.victory.levels.empty()) table.fail("input.blank", "levels");
}

}  // namespace

void readVictory(Reader& reader) {
    reader.inCard([&] { readPlaces(reader); });
    if (!reader.terms.has("daily-goals")) {
        return reader.inCard([&] {
            if (reader.terms.onMap) reader.card.fail("cup.file-needs", "daily-goals");
            readConditions(reader, reader.card["victory"]);
        });
    }
    reader.inGame([&] { readCampaign(reader); });
    reader.eachPicked("goal", "goals", [&](const Field& row) { readGoal(reader, row); });
}

}  // namespace estafette::cup
