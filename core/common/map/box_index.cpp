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
    positions.reserve(16);
    tree.query(query, boost::make_function_output_iterator([&](const Entry& one) { positions.push_back(one.second); }));
    if (positions.size() * 32 < tree.size()) {
        std::ranges::sort(positions);
        return positions;
    }
    // So many are sooner ticked off than sorted.
    std::vector<char> found(tree.size());
    for (const std::size_t one : positions) found[one] = 1;
    auto next = found.begin();
    for (std::size_t& one : positions) one = (next = std::find(next, found.end(), 1))++ - found.begin();
    return positions;
}

}  // namespace

/// Going through this many boxes is quicker than making a tree of them.
constexpr std::size_t fewBoxes = 128;

struct BoxIndex::Tree {
    explicit Tree(const std::vector<Entry>& all) : entries(all) {}
    explicit Tree(std::vector<Box> all) : few(std::move(all)) {
        fromTheWest.reserve(few.size());
        for (const Box& box : few) {
            fromTheWest.emplace_back(box.low.x, fromTheWest.size());
            widest = std::max(widest, box.high.x - box.low.x);
        }
        std::ranges::sort(fromTheWest);
    }

    std::vector<Box> few;
    std::vector<std::pair<Km, std::size_t>> fromTheWest;
    Km widest = 0;
    bg::index::rtree<Entry, bg::index::linear<16>> entries;
};

BoxIndex::BoxIndex(std::vector<Box> boxes, Use use) {
    if (boxes.size() <= (use == Use::brief ? 8 : 1) * fewBoxes) {
        tree_ = std::make_shared<Tree>(std::move(boxes));
        return;
    }
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (const Box& box : boxes) entries.emplace_back(convert(box), entries.size());
    tree_ = std::make_shared<Tree>(entries);
}

std::vector<std::size_t> BoxIndex::meeting(const Box& box) const {
    if (!tree_->entries.empty()) return positionsOf(tree_->entries, bg::index::intersects(convert(box)));
    std::vector<std::size_t> found;

    const auto& sorted = tree_->fromTheWest;
    for (auto one = std::ranges::lower_bound(sorted, std::pair(box.low.x - tree_->widest - hair, std::size_t{}));
         one != sorted.end() && one->first <= box.high.x; ++one) {
        if (!tree_->few[one->second].meets(box)) continue;
        found.reserve(16);
        found.push_back(one->second);
    }
    std::ranges::sort(found);
    return found;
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
