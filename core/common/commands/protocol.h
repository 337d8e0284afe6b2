#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/common/formats/files.h"

/// What both ends of a connection agree on. docs/protocol.md describes the messages.
namespace estafette::protocol {

constexpr int version = 1;
constexpr int defaultPort = 18700;
constexpr std::size_t mapPartBytes = 256 * std::size_t{1024};

constexpr std::size_t checkWordCount = 6;

/// Plain words that stand for a certificate, for two people to compare aloud. check_words.txt has one for each value
/// of a byte. Released apps must show the same words, so it never changes.
[[nodiscard]] std::string checkWords(std::string_view certificateDer);

/// A map's files as the one text that is hashed and sent.
[[nodiscard]] std::string packMap(const Folder& map);
[[nodiscard]] Folder unpackMap(std::string_view packed);

}  // namespace estafette::protocol
