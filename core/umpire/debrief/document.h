#pragma once

#include <variant>

#include "core/umpire/debrief/chronicle.h"

/// The report, in no format yet. All its text is plain: whoever sets it must keep it so.
namespace estafette::debrief {

struct Heading {
    int level = 1;  ///< A chapter, or 2 for a section.
    std::string text;
    bool newPage = false;
};

struct Prose {
    enum class Voice : std::uint8_t { plain, lead, umpire, code };

    std::string text;
    Voice voice = Voice::plain;
    std::vector<Message> claims;  ///< What the text is worded from, so that each can be checked against the record.
};

struct Table {
    std::vector<std::string> headings;
    std::size_t firstFigure = 0;  ///< This column and those after it hold numbers.
    std::vector<std::vector<std::string>> rows;
};

/// A long list, such as every dispatch.
struct Register {
    struct Item {
        std::string head;
        std::string text;
        ESTAFETTE_FIELDS(head, text)
    };

    std::string title;
    std::vector<Item> items;
    bool minute = false;  ///< Too much so for paper, or for a blog.
};

struct MapFigure {
    std::string caption;
    Box area;
    int moment = 0;
    GeneralId seat;
    std::optional<int> since;
};

struct PlanFigure {
    std::string caption;
    SectorView sheet;
};

struct Chart {
    struct Series {
        std::string name;
        int side = 0;
        std::vector<double> values;  ///< One for each moment.
    };

    std::string caption;
    std::vector<Series> series;
};

struct Photograph {
    std::string caption;
    std::string jpeg;
};

/// Where the replay goes, in a format that can have one.
struct ReplayPlace {};

using Block = std::variant<Heading, Prose, Table, Register, MapFigure, PlanFigure, Chart, Photograph, ReplayPlace>;

struct Document {
    std::string title;
    std::string subtitle;
    std::vector<Block> blocks;
};

[[nodiscard]] Document storyOf(const Chronicle& chronicle, const Map& map);

}  // namespace estafette::debrief
