#include "player-app/kit/map/gazetteer.h"

#include "core/common/formats/codec.h"

namespace estafette {

Node gazetteerOf(const Map& map, const Box& bounds) {
    Node places = Node::list();
    for (const Place& place : map.places) {
        if (!bounds.meets({place.at, place.at})) continue;
        places.items.push_back(Node::table({{"name", place.name},
                                            {"at", codec::encode(rounded(place.at))},
                                            {"rank", nameOf(place.rank)},
                                            {"station", place.station}}));
    }
    return Node::table(
        {{"credits", map.credits}, {"bounds", codec::encode(Line{bounds.low, bounds.high})}, {"places", places}});
}

}  // namespace estafette
