#pragma once

#include <string_view>
#include <vector>

#include "core/common/base/geometry.h"
#include "core/common/formats/node.h"

namespace estafette {

/// One file of a map. Its lists of positions, which are nearly all of a large one, are kept out of the Nodes: that
/// takes a twentieth of the memory.
class GeoJson {
public:
    /// A position that is beyond `farthest` either way stays among its list's items, to be complained of.
    GeoJson(std::string_view text, Point farthest);

    /// The names of each feature's properties are in lower case.
    [[nodiscard]] const Node& root() const { return root_; }
    /// Those that were taken out of this list, as they were written.
    [[nodiscard]] const Line& positionsIn(const Node& list) const;

private:
    std::vector<Line> lines_{Line{}};
    Node root_;
};

/// A list that starts with two numbers, neither beyond `farthest`. A third, the height, is allowed and unused.
[[nodiscard]] bool isPosition(const Node& node, Point farthest);

/// One line through all the parts, whatever their order and whichever way each runs. There must be one at least.
[[nodiscard]] Line joinedEndToEnd(std::vector<Line> parts);

}  // namespace estafette
