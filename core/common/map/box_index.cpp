#include "core/common/map/box_index.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <algorithm>
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <numeric>

namespace estafette {
namespace {

namespace bg = boost::geometry;
using Corner = bg::model::point<double, 2, bg::cs::cartesian>;
using Entry = std::pair<bg::model::box<Corner>, std::size_t>;

bg::model::box<Corner> convert(const Box& box) {
    return {{box.low.x, box.low.y}, {box.high.x, box.high.y}};
}

template <class Tree, class Query>
std::vector<std::size_t> positionsOf(const Tree& tree, const Query& query) {
    std::vector<std::size_t> positions;
    tree.query(query, boost::make_function_output_iterator([&](const Entry& one) { positions.push_back(one.second); }));
    std::ranges::sort(positions);
    return positions;
}

}  // namespace

/// Going through this many boxes is quicker than making a tree of them.
constexpr std::size_t fewBoxes = 128;

struct BoxIndex::Tree {
    explicit Tree(const std::vector<Entry>& all) : entries(all) {}
    explicit Tree(std::vector<Box> all) : few(std::move(all)) {}

    std::vector<Box> few;
    bg::index::rtree<Entry, bg::index::linear<16>> entries;
};

BoxIndex::BoxIndex(const std::vector<Box>& boxes) {
    if (boxes.size() <= fewBoxes) {
        tree_ = std::make_shared<Tree>(boxes);
        return;
    }
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (const Box& box : boxes) entries.emplace_back(convert(box), entries.size());
    tree_ = std::make_shared<Tree>(entries);
}

std::vector<std::size_t> BoxIndex::meeting(const Box& box) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < tree_->few.size(); ++i) {
        if (tree_->few[i].meets(box)) found.push_back(i);
    }
    return tree_->few.empty() ? positionsOf(tree_->entries, bg::index::intersects(convert(box))) : found;
}

std::vector<std::size_t> BoxIndex::nearest(Point point, unsigned count) const {
    const Corner corner{point.x, point.y};
    if (tree_->few.empty()) return positionsOf(tree_->entries, bg::index::nearest(corner, count));
    std::vector<std::size_t> found(tree_->few.size());
    std::iota(found.begin(), found.end(), 0);
    std::ranges::stable_sort(found, {},
                             [&](std::size_t i) { return bg::comparable_distance(corner, convert(tree_->few[i])); });
    found.resize(std::min<std::size_t>(count, found.size()));
    std::ranges::sort(found);
    return found;
}

}  // namespace estafette
