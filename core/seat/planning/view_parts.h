#pragma once

#include <map>
#include <optional>
#include "core/common/formats/patch.h"
#include "core/seat/knowledge/picture.h"
#include "core/seat/knowledge/view.h"

namespace estafette {

/// A part of a view, which is made again only when what it is made from has changed.
template <class Source, class Part>
class Kept {
public:
    /// Nothing but the sources may go into the part, except the rules, the map and the language.
    template <class Sources, class Build>
    const Part& from(const Sources& sources, Build build) {
        if (!part_ || !std::ranges::equal(sources_, sources, codec::same<Source>)) {
            part_ = build();
            sources_.assign(sources.begin(), sources.end());
        }
        return *part_;
    }

private:
    std::vector<Source> sources_;
    std::optional<Part> part_;
};

/// What one reader keeps from one view to the next, for as long as the rules and his language stay the same.
struct ViewParts {
    struct Units {
        SharedList<UnitView> units;
        std::string strength;
        Arm arm = Arm::infantry;
    };

    Kept<Landmark, SharedList<LandmarkView>> landmarks;
    Kept<Site, SharedList<SiteView>> sites;
    std::map<PawnId, Kept<Unit, Units>> units;
};

}  // namespace estafette
