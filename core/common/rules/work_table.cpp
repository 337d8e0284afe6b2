#include "core/common/rules/work_table.h"

#include <algorithm>

#include "core/common/rules/figures.h"

namespace estafette {
namespace {

WorkKind readKind(const Field& work, const std::vector<Field>& columns) {
    constexpr Ticks longest = 1000;
    work.allowOnly({"name", "size", "effect", "infantry_only", "heavy", "odds"});
    static_cast<void>(work["effect"].oneOf({"bridge", "cover", "charges"}));
    WorkKind kind{work["name"].word(), work.textOr("size"), work["effect"].choice<Effect>(),
                  work.flagOr("infantry_only"), work.flagOr("heavy")};
    const auto odds = figureOf(work["odds"]).items();
    for (std::size_t i = 0; i < std::min(odds.size(), columns.size()); ++i) {
        const int percent = odds[i].whole(kind.odds.empty() ? 0 : kind.odds.back(), d100);
        kind.odds.resize(columns[i].whole(static_cast<int>(kind.odds.size()) + 1, longest), percent);
    }
    if (odds.size() > columns.size() || kind.odds.empty() || kind.odds.back() != d100)
        work.fail("rules.bad-odds", work.name());
    return kind;
}

}  // namespace

int WorkKind::chance(Ticks ticks) const {
    return ticks < 1 ? 0 : odds[std::min<std::size_t>(ticks, odds.size()) - 1];
}

Ticks WorkKind::ticksFor(int roll) const {
    return static_cast<Ticks>(std::ranges::lower_bound(odds, roll) - odds.begin()) + 1;
}

WorkTable readWorkTable(const Field& root) {
    root.allowOnly({"columns", "reach_km", "work"});
    WorkTable table{{}, figureOf(root["reach_km"]).number(0.01, 10)};
    const auto columns = figureOf(root["columns"]).items();
    for (const Field& work : root["work"].members()) table.kinds[work.name()] = readKind(work, columns);
    return table;
}

}  // namespace estafette
