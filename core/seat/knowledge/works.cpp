#include "core/seat/knowledge/works.h"

#include <algorithm>

namespace estafette {

bool isNews(const std::vector<Site>& known, const Site& site) {
    return std::ranges::none_of(known,
                                [&](const Site& old) { return old.isSameAs(site) && old.effect >= site.effect; });
}

void learn(std::vector<Site>& known, const Site& site) {
    if (!isNews(known, site)) return;
    std::erase_if(known, [&](const Site& old) { return old.isSameAs(site); });
    known.push_back(site);
}

std::vector<const Site*> standingBridges(const std::vector<Site>& sites) {
    std::vector<const Site*> bridges;
    for (const Site& site : sites) {
        const auto broke = [&](const Site& other) {
            return other.effect == Effect::breach && other.span == site.span && other.fired >= site.made;
        };
        if (site.effect == Effect::bridge && std::ranges::none_of(sites, broke)) bridges.push_back(&site);
    }
    return bridges;
}

}  // namespace estafette
