#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/common/base/geometry.h"

namespace estafette {

/// An R-tree over boxes, which are known by their position in the list given.
class BoxIndex {
public:
    /// One that is asked about once for each box, and thrown away, repays a tree only when it is large.
    enum class Use : bool { lasting, brief };

    explicit BoxIndex(std::vector<Box> boxes = {}, Use use = Use::lasting);

    /// In ascending order, so that no result depends on the shape of the tree.
    [[nodiscard]] std::vector<std::size_t> meeting(const Box& box) const;
    [[nodiscard]] std::vector<std::size_t> nearest(Point point, unsigned count) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> tree_;
};

}  // namespace estafette
