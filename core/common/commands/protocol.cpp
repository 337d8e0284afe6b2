#include "core/common/commands/protocol.h"

#include "core/common/base/digest.h"
#include "core/common/formats/codec.h"

namespace estafette::protocol {
namespace {

/// One for each value of a byte. Released apps must show the same words, so the list never changes.
constexpr std::string_view wordList =
    "acorn, anchor, anvil, apple, apron, arrow, attic, autumn, badger, bakery, ballad, balloon, banner, barley, "
    "barrel, basket, "
    "beacon, beaver, bellows, berry, biscuit, bishop, blanket, blossom, bonnet, bottle, bramble, brandy, bridge, "
    "bucket, bugle, butter, "
    "cabbage, cabin, camel, candle, canoe, canvas, captain, carpet, carrot, castle, cellar, chapel, cherry, chestnut, "
    "chimney, cider, "
    "circus, clover, cobweb, coffee, comet, compass, copper, cottage, cricket, crystal, curtain, cushion, daisy, "
    "diamond, dolphin, donkey, "
    "dragon, drum, eagle, elbow, engine, falcon, feather, ferry, fiddle, finch, flannel, flute, forest, fountain, fox, "
    "furnace, "
    "garden, garlic, giant, ginger, glacier, glove, goblet, goose, granite, grape, guitar, hammer, harbour, harvest, "
    "hazel, hedgehog, "
    "helmet, heron, honey, hornet, iceberg, inkwell, island, ivory, jacket, jasmine, jewel, jockey, jungle, juniper, "
    "kettle, kitchen, "
    "kitten, ladder, lagoon, lantern, laurel, leather, lemon, leopard, lettuce, library, lilac, linen, lion, lizard, "
    "lobster, locket, "
    "magnet, magpie, mallet, maple, marble, market, meadow, melon, mermaid, mirror, monkey, mountain, muffin, "
    "mushroom, mustard, napkin, "
    "needle, nettle, nutmeg, oatmeal, ocean, olive, onion, orange, orchard, ostrich, otter, oyster, paddle, palace, "
    "pancake, parrot, "
    "parsley, peacock, pebble, pelican, pencil, pepper, piano, pigeon, pillow, pirate, planet, pocket, pony, poppy, "
    "potato, pudding, "
    "pumpkin, puppet, pyramid, quarry, quilt, rabbit, radish, rainbow, raisin, raven, ribbon, river, robin, rocket, "
    "ruby, saddle, "
    "sailor, salmon, sandal, saucer, scarlet, school, shadow, shepherd, shovel, silver, snail, sparrow, spider, "
    "spinach, squirrel, stable, "
    "statue, steeple, stirrup, sugar, summer, sunset, swallow, sword, tailor, teapot, temple, thimble, thistle, "
    "thunder, tiger, timber, "
    "toffee, tomato, tower, treacle, trumpet, tulip, tunnel, turnip, turtle, umbrella, uncle, valley, velvet, village, "
    "vinegar, violet, "
    "volcano, wagon, walnut, walrus, weasel, whistle, willow, window, winter, wizard, wolf, woodland, yacht, yellow, "
    "zebra, zinc";

}  // namespace

std::string checkWords(std::string_view certificateDer) {
    static const auto words = splitIdentifiers(wordList, '-');
    const Digest digest = sha256(certificateDer);
    return words.at(digest[0]) + ' ' + words.at(digest[1]) + ' ' + words.at(digest[2]) + ' ' + words.at(digest[3]);
}

std::string packMap(const Folder& map) {
    return jsonText(codec::encode(map));
}

Folder unpackMap(std::string_view packed) {
    return codec::decode<Folder>(parseJson(packed));
}

}  // namespace estafette::protocol
