#include "core/seat/scenery/furniture.h"

#include "core/common/map/homesteads.h"
#include "core/common/map/outlines.h"
#include "core/seat/scenery/hills.h"

namespace estafette {
namespace {

bool isWater(const Piece& one) {
    return one.kind == PieceKind::river || one.kind == PieceKind::stream;
}

class Furnisher {
public:
    Furnisher(const Map& map, const Lattice& lattice, const Groundwork& work)
        : map_(map), lattice_(lattice), frame_(lattice.frame), work_(work), box_(boxOf(frame_.outline())) {}

    std::vector<Piece> furnish() {
        woods();
        for (const Homestead& one : homesteadsIn(map_, box_, work_.sketches)) {
            if (isWorthLaying(one))
                pieces_.push_back({.kind = one.village ? PieceKind::village : PieceKind::farm,
                                   .line = one.outline,
                                   .name = one.name,
                                   .invented = one.invented});
        }
        for (const River& river : map_.rivers)
            lay(river.rank == RiverClass::stream ? PieceKind::stream : PieceKind::river, river.line, river.name);
        for (const std::size_t index : map_.waysMeeting(box_)) {
            const Way& way = map_.ways[index];
            lay(way.isRail()                 ? PieceKind::rail
                : way.kind == WayClass::main ? PieceKind::road
                                             : PieceKind::lane,
                way.line);
        }
        crossings();
        // No club's river pieces follow every meander.
        for (Piece& one : pieces_) one.line = isWater(one) ? simplified(one.line, lattice_.inch / 3) : one.line;
        for (const Lettering& one : map_.lettering) {
            if (one.local && frame_.holds(one.at))
                pieces_.push_back({.kind = PieceKind::name, .line = {one.at}, .name = one.name});
        }
        std::ranges::stable_sort(pieces_, {}, &Piece::kind);
        return std::move(pieces_);
    }

private:
    /// A sliver of a village, at the table's edge, is not.
    [[nodiscard]] bool isWorthLaying(const Homestead& one) const {
        const Box top = frame_.top().grown(one.village ? -lattice_.inch : 0);
        return encloses(one.outline, frame_.centre) ||
               std::ranges::any_of(frame_.toTable(one.outline),
                                   [&](Point corner) { return top.meets({corner, corner}); });
    }

    void woods() {
        const Landscape land(map_, work_.sketches);
        Raster<float> share = lattice_.sampled([&](Point at) { return land.coverAt(at) == Covering::wood ? 1 : 0; });
        share.blur(std::max(1, lattice_.spread(0.7)));
        for (const Line& shape : lattice_.shapesOf(share, 1.5)) {
            Piece piece{.kind = PieceKind::wood, .line = shape, .hollow = areaOf(shape) < 0};
            piece.invented = isInvented(piece, lattice_, work_);
            piece.line = frame_.toMap(shape);
            const Point heart = heartOf(piece.line);
            for (const std::size_t index : map_.woodsMeeting({heart, heart})) {
                if (!piece.hollow && piece.name.empty() && map_.woods[index].holds(heart))
                    piece.name = map_.woods[index].name;
            }
            pieces_.push_back(std::move(piece));
        }
    }

    void lay(PieceKind kind, const Line& line, const std::string& name = {}) {
        if (!boxOf(line).meets(box_)) return;
        for (const Line& part : partsWithin(frame_.toTable(line), frame_.top())) {
            if (lengthOf(part) > lattice_.step)
                pieces_.push_back({.kind = kind, .line = frame_.toMap(part), .name = name});
        }
    }

    /// A lane fords a stream. All else has a bridge.
    void crossings() {
        std::vector<Piece> found;
        for (const Piece& way : pieces_) {
            for (const Piece& water : way.kind >= PieceKind::road ? std::span(pieces_) : std::span<Piece>{}) {
                for (const Point at : isWater(water) ? meetings(way.line, water.line) : Line{}) {
                    const auto isThere = [&](const Piece& one) {
                        return distance(between(one.line[0], one.line[1], 0.5), at) < lattice_.inch;
                    };
                    if (std::ranges::any_of(found, isThere)) continue;
                    const Km along = nearestOn(way.line, at).along;
                    const Point half = heading(pointAlong(way.line, along - 0.02), pointAlong(way.line, along + 0.02)) *
                                       (lattice_.inch / 2);
                    const bool ford = way.kind == PieceKind::lane && water.kind == PieceKind::stream;
                    found.push_back(
                        {ford ? PieceKind::ford : PieceKind::bridge, {rounded(at - half), rounded(at + half)}});
                }
            }
        }
        std::ranges::move(found, std::back_inserter(pieces_));
    }

    const Map& map_;
    const Lattice& lattice_;
    const Frame& frame_;
    const Groundwork& work_;
    Box box_;
    std::vector<Piece> pieces_;
};

}  // namespace

std::vector<Piece> furnitureOf(const Map& map, const Lattice& lattice, const Groundwork& work) {
    return Furnisher(map, lattice, work).furnish();
}

}  // namespace estafette
