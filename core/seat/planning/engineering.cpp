#include "core/seat/planning/engineering.h"

#include <algorithm>

namespace estafette {
namespace {

/// From the middle of a river to each end of a field bridge.
constexpr Km bank = 0.1;
/// Ways that cross a river this near each other share one bridge.
constexpr Km sameBridge = 0.1;

Result<Site> bridgeSite(const Picture& picture, Site site) {
    const Map& map = picture.map;
    const auto crossing = map.nearestBank(site.at);
    const Km reach = picture.rules.works.reachKm;
    if (!crossing || distance(crossing->at, site.at) > reach + hair) return failure("work.no-river", reach);
    // At a bend the nearest point is a corner, and only the line from the pawn is sure to cross there.
    const Point across =
        distance(site.at, crossing->at) > bank / 10 ? heading(site.at, crossing->at) : crossing->across;
    site.at = crossing->at;
    site.span = Span{site.at - across * bank, site.at + across * bank};
    if (map.isNeutral(site.span->far)) return failure("route.neutral", map.describe(site.span->far));
    return site;
}

bool isCut(const Overlay& overlay, std::size_t way, Point at) {
    return std::ranges::any_of(overlay.cuts, [&](const Cut& cut) {
        return std::cmp_equal(cut.way, way) && distance(cut.at, at) < sameBridge;
    });
}

/// Each bridge within reach that the seat believes to be standing, and that these charges can break.
std::vector<Site> bridgesToMine(const Picture& picture, const std::vector<Site>& known, const Site& blank, bool heavy) {
    const Map& map = picture.map;
    const Overlay overlay = picture.overlayFor({});
    const auto inReach = [&](Point at) { return distance(at, blank.at) <= picture.rules.works.reachKm + hair; };
    std::vector<Site> found;
    for (const Bridge& bridge : map.bridges()) {
        const bool rail = map.ways[bridge.way].isRail();
        const bool strong = rail || map.rivers[bridge.crossing.river].rank == RiverClass::major;
        if (!inReach(bridge.crossing.at) || (strong && !heavy) || isCut(overlay, bridge.way, bridge.crossing.at))
            continue;
        Site& site = found.emplace_back(blank);
        site.at = bridge.crossing.at;
        site.what = msg(rail ? "work.rail-bridge" : "work.road-bridge");
        for (const Bridge& other : map.bridges()) {
            if (map.ways[other.way].isRail() == rail && distance(other.crossing.at, site.at) < sameBridge) {
                site.cuts.push_back({static_cast<int>(other.way), other.crossing.at});
            }
        }
    }
    for (const Site* bridge : standing(Effect::bridge, known)) {
        if (!inReach(bridge->at)) continue;
        Site& site = found.emplace_back(blank);
        site.at = bridge->at;
        site.span = bridge->span;
        site.what = msg("work.field-bridge");
    }
    return found;
}

Result<Site> chargesSite(const Picture& picture, const std::vector<Site>& known, Site site, const Step& step,
                         bool heavy) {
    const Km reach = picture.rules.works.reachKm;
    auto bridges = bridgesToMine(picture, known, site, heavy);
    std::erase_if(bridges, [&](const Site& one) {
        return step.on != Structure::any && (one.what.key == "work.rail-bridge") != (step.on == Structure::railway);
    });
    if (!bridges.empty())
        return *std::ranges::min_element(bridges, {}, [&](const Site& one) { return distance(one.at, site.at); });

    const auto track = picture.map.spotsNear(site.at, true);
    if (step.on == Structure::bridge || track.empty() || track.front().on.gap > reach + hair) {
        return failure(heavy ? "work.nothing-to-mine" : "work.nothing-light", reach);
    }
    site.at = track.front().on.point;
    site.what = msg("work.track");
    for (const WaySpot& spot : track) {
        if (distance(spot.on.point, site.at) < sameBridge)
            site.cuts.push_back({static_cast<int>(spot.way), spot.on.point});
    }
    return site;
}

}  // namespace

bool hasHandsFor(const Rules& rules, const Pawn& pawn, const std::vector<Effect>& works) {
    int companies = 0;
    int bridging = 0;
    for (const Unit& unit : pawn.units) {
        const UnitType& type = rules.types.at(unit.type);
        if (type.arm == Arm::engineers) companies += unit.count;
        if (type.bridges) bridging += unit.count;
    }
    return std::ssize(works) <= companies && std::ranges::count(works, Effect::bridge) <= bridging;
}

Result<Site> planSite(const Picture& picture, const std::vector<Site>& known, const Pawn& pawn, const Step& step,
                      Point at) {
    const WorkKind& kind = picture.rules.works.kinds.at(step.work);
    if (!hasHandsFor(picture.rules, pawn, {kind.effect}))
        return failure(kind.effect == Effect::bridge ? "work.no-pontoniers" : "work.no-engineers", pawn.name);
    const Site site{
        .work = step.work, .effect = kind.effect, .side = pawn.side, .at = at, .infantryOnly = kind.infantryOnly};
    if (kind.effect == Effect::bridge) return bridgeSite(picture, site);
    return kind.effect == Effect::charges ? chargesSite(picture, known, site, step, kind.heavy) : site;
}

std::vector<const Site*> chargesNear(const Picture& picture, Point at) {
    std::vector<const Site*> found;
    for (const Site& site : picture.knowledge.sites) {
        if (site.effect == Effect::charges && distance(site.at, at) <= picture.rules.works.reachKm + hair)
            found.push_back(&site);
    }
    return found;
}

Time afterWorking(const Clock& clock, Time now, Ticks ticks) {
    for (; ticks > 0; now = clock.after(now, 1)) {
        if (!clock.turnAt(now).isNight()) --ticks;
    }
    return now;
}

Message oddsOf(const Rules& rules, const WorkKind& kind, Ticks worked, Time now, Time today) {
    const int past = kind.chance(worked);
    std::vector<Message> odds;
    for (Ticks ticks = worked + 1; kind.chance(ticks - 1) < d100; ++ticks) {
        if (kind.chance(ticks) == kind.chance(ticks - 1)) continue;
        const double percent = std::round(100.0 * (kind.chance(ticks) - past) / (d100 - past));
        odds.push_back(msg("work.odds", percent, when(afterWorking(rules.clock, now, ticks - worked), today)));
    }
    return joined("comma", std::move(odds));
}

Message describe(const Map& map, const Rules& rules, const Site& site) {
    const WorkKind& kind = rules.works.kinds.at(site.work);
    const Message name = kind.size.empty() ? argument(kind.name) : msg("site.sized", kind.name, kind.size);
    return msg("site." + nameOf(site.effect), name, map.describe(site.at), site.what);
}

}  // namespace estafette
