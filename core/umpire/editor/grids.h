#pragma once

#include <optional>

#include "core/common/formats/files.h"
#include "core/common/formats/node.h"
#include "core/common/formats/problems.h"
#include "core/common/text/message.h"

/// The tables of a ruleset, as grids of text.
namespace estafette::workshop {

struct Cell {
    std::string text;
    std::optional<std::string> bundled;  ///< What it differs from, if it does.
};

struct GridRow {
    std::string name;
    std::string basis;
    int line = 0;
    std::vector<Cell> cells;
};

struct Grid {
    std::string file;
    std::string table;                 ///< None for the figures at the top of the file.
    std::vector<std::string> columns;  ///< None if each row is one figure.
    std::vector<GridRow> rows;
    bool inWatches = false;  ///< It is a clock whose turns have a length of their own.

    [[nodiscard]] int differences() const;
    [[nodiscard]] Message title() const;
    [[nodiscard]] Message help() const;
    /// Of a column, or of a row that is one figure.
    [[nodiscard]] Message label(const std::string& key) const;
};

/// The files of the rules and the charts together, beside the bundled ones.
class RuleBook {
public:
    using Files = std::map<std::string, std::string>;

    RuleBook(Files files, Files bundled) : files_(std::move(files)), bundled_(std::move(bundled)) {}

    [[nodiscard]] const Files& files() const { return files_; }
    [[nodiscard]] std::vector<Grid> grids() const;

    /// What differs from the bundled rules is marked as a house rule. A blank takes the cell out. Refuses what is not
    /// of the column's kind.
    void set(const Grid& grid, std::size_t row, std::size_t column, const std::string& text);
    /// A copy of a row. `name` is needed where rows have names.
    void addRow(const Grid& grid, std::size_t like, const std::string& name);
    void removeRow(const Grid& grid, std::size_t row);
    /// The whole table, as it is bundled.
    void restore(const Grid& grid);

private:
    [[nodiscard]] Node bundledOf(const std::string& file) const;

    Files files_;
    Files bundled_;
};

[[nodiscard]] RuleBook::Files filesOf(const Folder& rules, const Folder& charts);
/// What is wrong with the rules, with the figure named as its grid names it.
[[nodiscard]] Message asLabelled(const Problem& problem, const RuleBook::Files& files);

}  // namespace estafette::workshop
