#pragma once

#include <array>

#include "core/umpire/imports/map_draft.h"
#include "core/umpire/scenario/order_of_battle.h"
#include "core/umpire/scenario/scenario.h"

/// A scenario that is being written in the editor. It may be unfinished, or wrong.
namespace estafette::workshop {

/// One table of the scenario: the nth of a list such as "pawn", or with no list, the scenario's own keys.
struct RecordRef {
    std::string list;
    std::size_t index = 0;
    bool operator==(const RecordRef&) const = default;
};

struct TitlePage {
    std::string title;
    std::string credits;
    bool operator==(const TitlePage&) const = default;
};

/// Copies are cheap, and are what undo goes back to.
struct Draft {
    std::shared_ptr<const MapDraft> map;
    Node scenario;
    std::vector<ForceRow> forces;
    Folder rules;
    Folder charts;
    std::optional<std::string> cup;

    /// To be changed at once: earlier copies keep the map as it was.
    [[nodiscard]] MapDraft& editMap();
    [[nodiscard]] const Node* find(const RecordRef& record) const;
    [[nodiscard]] Node& at(const RecordRef& record);
    /// The one of that list with that id, or a Node of nothing.
    [[nodiscard]] const Node& named(const std::string& list, const std::string& id) const;
    [[nodiscard]] PawnNames pawnNames() const;
    /// Where its `at` and `offset`, or the pawn that it rides with, put it.
    [[nodiscard]] std::optional<Point> positionOf(const Node& record) const;

    /// With an id of its own and what it needs to start with, taken where that can be from the record in hand.
    RecordRef add(const std::string& list, const RecordRef& inHand);
    /// A pawn's units go with it, and whatever was under a general goes to his superior.
    void remove(const RecordRef& record);
    /// By the nearest place and, unless `atPlace`, an offset from it.
    void place(const RecordRef& record, Point point, bool atPlace);
    /// The map, and whatever stands on it. Of a map that is true to longitude and latitude, only the scan is changed.
    void enlarge(double factor);
    /// Pawns that the card would have brought on are then there from the start.
    void dropCard();
    /// The `title` and `credits` of the map, the rules and the charts, in that order.
    [[nodiscard]] std::array<TitlePage, 3> titlePages() const;
    /// Refuses a blank title.
    void retitle(const std::array<TitlePage, 3>& pages);
    /// In the scenario too. Refuses a place's name that is blank or taken.
    void renameShape(std::size_t shape, const std::string& name);
};

/// The bundled period whose charts these rules name, or else 1870.
[[nodiscard]] std::string periodOf(const Library& library, const Folder& rules);
/// An empty map and two sides, under a bundled ruleset.
[[nodiscard]] Draft blankDraft(const Library& library, const std::string& period = "rog70");
/// From a bundle, which need not be sound, or a sound scenario. Refuses a cup game.
[[nodiscard]] Draft openDraft(const Path& file, const Library& library);
/// `map` is that of folderOf, which is worth keeping while the map stays the same.
[[nodiscard]] Sources sourcesOf(const Draft& draft, Folder map);
/// With pawns' and types' names, which is how it is read back.
[[nodiscard]] std::vector<std::vector<std::string>> exportedForces(const Draft& draft);

}  // namespace estafette::workshop
