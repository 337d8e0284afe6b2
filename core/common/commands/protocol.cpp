#include "core/common/commands/protocol.h"

#include <iterator>
#include <sstream>
#include "core/common/base/built_in.h"
#include "core/common/base/digest.h"
#include "core/common/formats/codec.h"

namespace estafette::protocol {

std::string checkWords(std::string_view certificateDer) {
    std::istringstream list{std::string(built_in::checkWords())};
    const std::vector<std::string> words(std::istream_iterator<std::string>(list), {});
    const Digest digest = sha256(certificateDer);
    std::string chosen = words.at(digest[0]);
    for (std::size_t i = 1; i < checkWordCount; ++i) chosen += ' ' + words.at(digest.at(i));
    return chosen;
}

std::string packMap(const Folder& map) {
    return jsonText(codec::encode(map));
}

Folder unpackMap(std::string_view packed) {
    return codec::decode<Folder>(parseJson(packed));
}

}  // namespace estafette::protocol
