#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/umpire/world/world.h"

namespace estafette {

/// A campaign as it stands at one point of its history.
struct CampaignState {
    World world;
    History<Entry> log;
};

/// A CampaignState as JSON. Its Histories are left out, so that it is no longer on the last day than on the first.
struct Snapshot {
    std::string world;
    std::string lists;  ///< Each History's length, and the keys of its pages.
};

/// Where the pages are put.
struct Shelf {
    std::function<bool(const std::string& key)> holds;
    /// Gives the page's key.
    std::function<std::string(const std::string& page)> keep;
};

[[nodiscard]] Snapshot snapshotOf(const CampaignState& state, const Shelf& shelf);

/// `fetch` is kept, and is called for each page when it is first wanted.
[[nodiscard]] CampaignState stateFrom(const Snapshot& snapshot,
                                      const std::function<Node(const std::string& key)>& fetch);

}  // namespace estafette
