#include "core/seat/reading/places.h"

#include <numbers>
#include <set>

#include "core/common/text/text.h"

namespace estafette::reading {
namespace {

/// How many of the words ahead could be one name.
std::size_t longestName(const Words& words) {
    constexpr std::size_t most = 9;
    std::size_t count = 0;
    while (count < most && (words.peek(count).kind != Word::Kind::mark || words.peek(count).text == "/")) ++count;
    return count;
}

std::optional<Point> takeBearing(Words& words) {
    constexpr std::array names{"east", "north-east", "north", "north-west",
                               "west", "south-west", "south", "south-east"};
    for (const int eighth : {1, 3, 5, 7, 0, 2, 4, 6}) {
        const double angle = eighth * std::numbers::pi / 4;
        if (words.take(names.at(eighth))) return Point{std::cos(angle), std::sin(angle)};
    }
    return std::nullopt;
}

}  // namespace

const std::vector<Gazetteer::Known>& Gazetteer::nearby() const {
    constexpr Km reach = 60;
    if (!nearby_.empty()) return nearby_;
    Line troops{picture_.self.at};
    for (const Pawn* pawn : picture_.pawns) troops.push_back(pawn->at());
    for (const auto& [id, other] : picture_.knowledge.colleagues) {
        if (picture_.isAbove(other)) troops.push_back(other.at);
    }
    const Box box = boxOf(troops).grown(reach);
    for (const Place& place : picture_.map.places) {
        if (!box.meets({place.at, place.at})) continue;
        Known& known = nearby_.emplace_back(Known{&place, foldedPlace(place.name)});
        for (std::size_t end = 0; (end = place.name.find_first_of(" -", end + 1)) != std::string::npos;)
            known.shortForms.push_back(foldedPlace(place.name.substr(0, end)));
    }
    return nearby_;
}

std::optional<Target> Gazetteer::takePoint(Words& words) const {
    return words.attempt([&]() -> std::optional<Target> {
        words.take("a-point");
        const auto km = words.takeDistance();
        if (!km) return std::nullopt;
        words.take("to-the");
        const auto way = takeBearing(words);
        if (!way || !words.take("of") || words.sees("a-point") || words.peek().kind == Word::Kind::number)
            return std::nullopt;
        return Target{{}, rounded(require(words).at + *way * *km)};
    });
}

std::optional<Target> Gazetteer::takeExact(Words& words) const {
    if (auto point = takePoint(words)) return point;
    for (std::size_t count = longestName(words); count > 0; --count) {
        if (const Place* place = picture_.map.findPlace(words.written(count))) {
            words.at += count;
            return Target{place->name, place->at};
        }
    }
    return words.attempt(
        [&] { return words.take("article") && !words.sees("article") ? takeExact(words) : std::nullopt; });
}

std::optional<Target> Gazetteer::take(Words& words) const {
    constexpr std::size_t shortest = 4;
    constexpr std::size_t longEnoughForTwo = 12;
    if (auto exact = takeExact(words)) return exact;
    for (std::size_t count = longestName(words); count > 0; --count) {
        const std::string key = foldedPlace(words.written(count));
        if (key.size() < shortest || isInVocabulary(words.peek(count - 1).text)) continue;
        const std::size_t slips = key.size() >= longEnoughForTwo && !key.starts_with("saint") ? 2
                                  : key.size() > shortest                                     ? 1
                                                                                              : 0;
        std::vector<std::string> names;
        for (const Known& known : nearby()) {
            const bool alike = known.key.starts_with(key.front()) && known.key.size() <= key.size() + slips &&
                               key.size() <= known.key.size() + slips && editDistance(key, known.key) <= slips;
            if (alike || std::ranges::count(known.shortForms, key) > 0) names.push_back(known.place->name);
        }
        if (names.size() > 1) {
            names.resize(std::min<std::size_t>(names.size(), 6));
            refuse("reading.which", verbatim(excerpt(words.written(count))), listOf(names));
        }
        if (names.empty()) continue;
        words.at += count;
        return Target{names.front(), picture_.map.place(names.front()).at};
    }
    return std::nullopt;
}

Target Gazetteer::require(Words& words) const {
    if (auto found = take(words)) return *found;
    std::size_t count = 0;
    while (count < longestName(words) && !isInVocabulary(words.peek(count).text)) ++count;
    if (count == 0) words.giveUp();
    std::vector<std::string> names;
    for (const Known& known : nearby()) names.push_back(known.place->name);
    refuse("reading.no-place", verbatim(excerpt(words.written(count))), suggestion(words.written(count), names));
}

std::vector<Target> Gazetteer::requireList(Words& words) const {
    std::vector<Target> places{require(words)};
    const auto next = [&]() -> std::optional<Target> {
        const bool comma = words.takeMark(",");
        if (!words.take("and") && !comma) return std::nullopt;
        // What begins as an order would is a place only if it is a long name.
        const std::size_t start = words.at;
        const bool plain = !isInVocabulary(words.peek().text);
        const auto place = plain ? take(words) : takeExact(words);
        return plain || words.at > start + 1 ? place : std::nullopt;
    };
    while (const auto place = words.attempt(next)) places.push_back(*place);
    return places;
}

}  // namespace estafette::reading
