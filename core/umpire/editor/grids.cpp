#include "core/umpire/editor/grids.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "core/common/rules/table_rules.h"
#include "core/common/text/idiom.h"
#include "core/common/text/text.h"
#include "core/common/text/typed.h"
#include "core/umpire/editor/cell_words.h"

namespace estafette::workshop {
namespace {

using Kind = Node::Kind;

bool isMarked(const Node& node) {
    return node.keys.size() == 1 &&
           std::set<std::string>{"printed", "ruling", "house", "reconstructed"}.contains(node.keys.front());
}

const Node& figureIn(const Node& node) {
    return isMarked(node) ? node.items.front() : node;
}

bool hasRecords(const Node& table) {
    return !table.items.empty() &&
           std::ranges::all_of(table.items, [](const Node& row) { return row.kind == Kind::table && !isMarked(row); });
}

/// Lists within a list, and the members of a table, are parted by semicolons.
std::string cellText(const Node& node) {
    if (node.kind == Kind::flag) return worded(msg(node.isTrue() ? "text.yes" : "text.no"));
    if (node.kind == Kind::number) return jsonText(node);
    std::string text = node.text;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (i > 0) text += node.kind == Kind::table || node.items[i].kind == Kind::list ? "; " : ", ";
        text += (node.kind == Kind::table ? node.keys[i] + " = " : "") + cellText(node.items[i]);
    }
    return text;
}

std::vector<std::string> partsOf(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(trimmed(part));
    return parts;
}

/// Of the same kind as `like`.
Node valueFrom(const std::string& text, const Node& like) {
    if (like.kind == Kind::flag || like.kind == Kind::number) {
        if (const auto flag = readTypedFlag(text); flag && like.kind == Kind::flag) return *flag;
        if (const auto number = readTypedNumber(text); number && like.kind == Kind::number) return *number;
        refuse(like.kind == Kind::flag ? "workshop.wants-flag" : "workshop.wants-number", excerpt(text));
    }
    if (like.kind != Kind::list && like.kind != Kind::table) return text;
    Node value = like.kind == Kind::list ? Node::list() : Node::table();
    const bool nested = like.kind == Kind::table || (!like.items.empty() && like.items.front().kind == Kind::list);
    for (const std::string& part : partsOf(text, nested || text.find(';') != std::string::npos ? ';' : ',')) {
        const Node model =
            like.items.empty() ? Node("") : like.items.at(std::min(value.items.size(), like.items.size() - 1));
        const std::size_t equals = part.find('=');
        if (like.kind == Kind::table && equals == std::string::npos) refuse("workshop.wants-pairs", excerpt(part));
        like.kind == Kind::list
            ? void(value.items.push_back(valueFrom(part, model)))
            : void(value.set(trimmed(part.substr(0, equals)), valueFrom(trimmed(part.substr(equals + 1)), model)));
    }
    return value;
}

/// The row of the bundled table that this one stands for.
const Node& counterpart(const Node& bundled, const Node& table, std::size_t row) {
    static const Node none;
    return table.kind == Kind::table    ? bundled[table.keys.at(row)]
           : row < bundled.items.size() ? bundled.items[row]
                                        : none;
}

/// A type's other names are those that spreadsheets use, in whatever language.
bool isTranslated(const std::string& column) {
    return column != "also" && column != "id";
}

bool isInMiles(const std::string& key) {
    return idiom().miles && (key == "km" || key.ends_with("_km")) && !key.ends_with("_in_a_km");
}

Cell cellOf(const Node& own, const Node& bundled, const std::string& column) {
    const auto textOf = [&](const Node& node) {
        if (isInMiles(column) && figureIn(node).kind == Kind::number)
            return argument(shownDistance(figureIn(node).number)).text;
        return cellText(isTranslated(column) ? shownValue(figureIn(node)) : figureIn(node));
    };
    Cell cell{textOf(own), textOf(bundled)};
    if (cell.bundled == cell.text) cell.bundled.reset();
    return cell;
}

/// The catalogue's words for it, or else the key as the file has it.
Message wordsOr(const std::string& entry, const std::string& key) {
    return inCatalogue(entry) ? msg(entry) : argument(key);
}

std::string nameOf(const Grid& grid) {
    return grid.file.substr(0, grid.file.find('.')) + '/' + grid.table;
}

Grid gridOf(const std::string& file, const std::string& name, const Node& table, const Node& bundled) {
    Grid grid{file, name};
    grid.inWatches = name == "clock" && figureIn(table["turn_hours"]).number > 0;
    const bool records = !name.empty() && hasRecords(table);
    for (const Node& row : records ? table.items : std::vector<Node>{}) {
        for (const std::string& key : row.keys) {
            if (key != "basis" && std::ranges::count(grid.columns, key) == 0) grid.columns.push_back(key);
        }
    }
    for (std::size_t i = 0; i < table.items.size(); ++i) {
        const Node& own = table.items[i];
        const Node& other = counterpart(bundled, table, i);
        if (!records && !isMarked(own)) continue;
        GridRow row{table.kind == Kind::table ? table.keys[i] : std::to_string(i + 1),
                    records ? own["basis"].text : own.keys.front(), own.line};
        if (!records) row.cells.push_back(cellOf(own, other, row.name));
        for (const std::string& column : grid.columns) row.cells.push_back(cellOf(own[column], other[column], column));
        grid.rows.push_back(std::move(row));
    }
    return grid;
}

/// `words` holds those that may have been typed in translation.
void setFigure(Node& figure, const Node& bundled, const Node& model, const std::string& text, const Node& words,
               const std::string& key) {
    Node value = storedValue(valueFrom(text, figureIn(model)), words);
    if (isInMiles(key)) value.number = rounded(kmOfShown(value.number));
    const bool asBundled = bundled.kind != Kind::nothing && !cellOf(value, bundled, key).bundled;
    figure = asBundled ? bundled : isMarked(model) ? Node::table({{"house", std::move(value)}}) : std::move(value);
}

}  // namespace

int Grid::differences() const {
    int count = 0;
    for (const GridRow& row : rows)
        count += static_cast<int>(
            std::ranges::count_if(row.cells, [](const Cell& cell) { return cell.bundled.has_value(); }));
    return count;
}

Message Grid::title() const {
    return wordsOr("grid." + nameOf(*this), table);
}

Message Grid::help() const {
    return wordsOr("grid-help." + nameOf(*this), {});
}

Message Grid::label(const std::string& key) const {
    const std::string own = "figure." + (inWatches ? "watches" : table) + '/' + key;
    return wordsOr(inCatalogue(own) ? own : "figure." + key, key);
}

Node RuleBook::bundledOf(const std::string& file) const {
    return bundled_.contains(file) ? parseToml(bundled_.at(file)) : Node::table();
}

std::vector<Grid> RuleBook::grids() const {
    std::vector<Grid> all;
    for (const char* file :
         {"rules.toml", "weather.toml", "works.toml", "forces.toml", "charts.toml", tableRulesFile, "cup.toml"}) {
        if (!files_.contains(file)) continue;
        const Node own = parseToml(files_.at(file));
        const Node bundled = bundledOf(file);
        for (std::size_t i = 0; i < own.keys.size(); ++i) {
            if (!isMarked(own.items[i])) all.push_back(gridOf(file, own.keys[i], own.items[i], bundled[own.keys[i]]));
        }
        all.push_back(gridOf(file, {}, own, bundled));
    }
    const Node parts = files_.contains("rules.toml") ? parseToml(files_.at("rules.toml"))["parts"] : Node();
    const auto isOff = [&](const char* part) { return parts.find(part) && !figureIn(parts[part]).isTrue(); };
    std::erase_if(all, [&](const Grid& grid) {
        return grid.rows.empty() || (grid.file == "cup.toml" && grid.table != "goal") ||
               (grid.table == "rail" && isOff("railways")) || (grid.file == "works.toml" && isOff("engineering")) ||
               ((grid.table == "supply" || grid.table == "ammunition_boxes") && isOff("supply"));
    });
    return all;
}

void RuleBook::set(const Grid& grid, std::size_t row, std::size_t column, const std::string& text) {
    Node document = parseToml(files_.at(grid.file));
    const Node whole = bundledOf(grid.file);
    Node& table = grid.table.empty() ? document : document.at(grid.table);
    const Node& bundled = grid.table.empty() ? whole : whole[grid.table];
    // This table is first, so that it has the say where two words are shown alike.
    Node words = Node::list({bundled});
    for (const auto& entry : bundled_) words.items.push_back(bundledOf(entry.first));
    if (grid.columns.empty()) {
        const std::string& key = grid.rows.at(row).name;
        setFigure(table.at(key), bundled[key], Node(table[key]), trimmed(text), words, key);
    } else {
        const std::string& key = grid.columns.at(column);
        const Node& other = counterpart(bundled, table, row);
        const Node model =
            (*std::ranges::find_if(table.items, [&](const Node& one) { return one.find(key) != nullptr; }))[key];
        Node& record = table.items.at(row);
        trimmed(text).empty()
            ? record.erase(key)
            : setFigure(record.at(key), other[key], model, trimmed(text), isTranslated(key) ? words : Node(), key);
        const auto isAsBundled = [&](const std::string& one) { return !cellOf(record[one], other[one], one).bundled; };
        if (record.find("basis"))
            record.set("basis", std::ranges::all_of(grid.columns, isAsBundled) ? other["basis"] : Node("house"));
    }
    files_[grid.file] = tomlText(document);
}

void RuleBook::addRow(const Grid& grid, std::size_t like, const std::string& name) {
    Node document = parseToml(files_.at(grid.file));
    Node& table = document.at(grid.table);
    Node row = table.items.at(like);
    if (row.find("basis")) row.set("basis", "house");
    if (table.kind == Kind::list) {
        if (row.find("id")) row.set("id", row["id"].text + '-' + std::to_string(table.items.size() + 1));
        table.items.push_back(std::move(row));
    } else {
        if (folded(name).empty()) refuse("input.blank", "name");
        if (std::ranges::count(table.keys, folded(name), folded) > 0) refuse("input.repeated", grid.table, name);
        if (row.find("name")) row.set("name", trimmed(name));
        row.erase("also");
        row.erase("army");  // A new nation is asked for its own.
        table.set(grid.table == "work" || grid.table == "strength" ? trimmed(name) : folded(name), std::move(row));
    }
    files_[grid.file] = tomlText(document);
}

void RuleBook::removeRow(const Grid& grid, std::size_t row) {
    Node document = parseToml(files_.at(grid.file));
    Node& table = document.at(grid.table);
    if (table.items.size() == 1) refuse("workshop.last-row");
    table.kind == Kind::table ? table.erase(std::string(table.keys.at(row)))
                              : void(table.items.erase(table.items.begin() + static_cast<std::ptrdiff_t>(row)));
    files_[grid.file] = tomlText(document);
}

void RuleBook::restore(const Grid& grid) {
    Node document = parseToml(files_.at(grid.file));
    const Node bundled = bundledOf(grid.file);
    if (bundled.find(grid.table)) document.set(grid.table, bundled[grid.table]);
    for (const GridRow& row : grid.table.empty() ? grid.rows : std::vector<GridRow>{}) {
        if (bundled.find(row.name)) document.set(row.name, bundled[row.name]);
    }
    files_[grid.file] = tomlText(document);
}

RuleBook::Files filesOf(const Folder& rules, const Folder& charts) {
    RuleBook::Files files = rules.files;
    files.insert(charts.files.begin(), charts.files.end());
    return files;
}

Message asLabelled(const Problem& problem, const RuleBook::Files& files) {
    const Message& what = problem.what;
    if (!what.key.starts_with("input.wants-") || what.arguments.empty()) return what;
    std::vector<Message> arguments = what.arguments.copy();
    std::vector<Grid> grids;
    Problems().attempt({}, [&] { grids = RuleBook(files, {}).grids(); });
    for (const Grid& grid : grids) {
        const auto row = std::ranges::find(grid.rows, problem.line, &GridRow::line);
        if (problem.file.ends_with(grid.file) && row != grid.rows.end())
            arguments.front() = grid.label(grid.columns.empty() ? row->name : what.arguments.front().text);
    }
    return {what.key, std::move(arguments)};
}

}  // namespace estafette::workshop
