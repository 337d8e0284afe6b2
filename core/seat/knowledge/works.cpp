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

bool isUndone(const Site& site, const std::vector<Site>& sites) {
    const auto broke = [&](const Site& other) {
        return other.effect == Effect::breach && other.span == site.span && other.fired >= site.made;
    };
    const auto mended = [&](const Site& other) {
        return other.effect == Effect::repair && other.made >= site.fired && other.cuts == site.cuts;
    };
    return (site.effect == Effect::bridge && std::ranges::any_of(sites, broke)) ||
           (site.effect == Effect::breach && std::ranges::any_of(sites, mended));
}

std::vector<const Site*> standing(Effect effect, const std::vector<Site>& sites) {
    std::vector<const Site*> found;
    for (const Site& site : sites) {
        if (site.effect == effect && !isUndone(site, sites)) found.push_back(&site);
    }
    return found;
}

}  // namespace estafette
