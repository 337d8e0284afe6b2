#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "core/common/formats/field.h"
#include "core/common/formats/problems.h"
#include "core/common/map/map.h"
#include "core/common/rules/rules.h"
#include "core/common/text/text.h"

namespace estafette {

/// What the parts of a scenario are read against, and where their problems go.
struct Reading {
    const Map& map;
    const Rules& rules;
    const std::string& file;
    Problems& problems;

    /// Reads each table of a list that may be missing. A bad one is a problem, and the rest are still read.
    void each(const Field& root, const char* key, const std::function<void(const Field&)>& read) const;
    [[nodiscard]] const Place& place(const Field& name) const;
    /// `at` is a place or a position in the map's own coordinates; `offset` is km east and north of it.
    [[nodiscard]] Point position(const Field& table) const;
};

/// A date alone is its dawn.
[[nodiscard]] Time readTick(const Field& field, const Clock& clock);

/// Looks the field's text up, and gives any refusal the field's line.
template <class Find>
decltype(auto) at(const Field& field, Find find) {
    try {
        return find(field.word());
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.reason(), field.node().line);
    }
}

inline const std::string& spelling(const std::string& key) {
    return key;
}
template <class Tag>
const std::string& spelling(const Id<Tag>& key) {
    return key.text;
}

/// The entry that the name refers to. Refuses an unknown name, offering the nearest.
template <class Table>
[[nodiscard]] auto& lookUp(Table& table, const std::string& name, const char* what, int line) {
    const auto found = table.find(typename Table::key_type{name});
    if (found != table.end()) return *found;
    const auto isAlike = [key = folded(name)](const auto& entry) { return folded(spelling(entry.first)) == key; };
    if (std::ranges::count_if(table, isAlike) == 1) return *std::ranges::find_if(table, isAlike);
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& entry : table) names.push_back(spelling(entry.first));
    throw Refusal(msg("scenario.unknown-name", what, excerpt(name), suggestion(name, names)), line);
}

template <class Table>
[[nodiscard]] auto& lookUp(Table& table, const Field& name, const char* what) {
    return lookUp(table, name.word(), what, name.node().line);
}

}  // namespace estafette
