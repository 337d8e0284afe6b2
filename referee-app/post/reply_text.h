#pragma once

#include <set>
#include <string>
#include <vector>

namespace estafette::post {

/// What a player has written in a reply.
struct OwnWords {
    std::string text;                  ///< With any standing orders that he has changed where they are quoted.
    std::vector<std::string> changed;  ///< Those, folded.
    std::vector<std::string> astray;   ///< Orders among the quoted text that cannot be told from a quotation cut short.
};

/// `known` has, folded, each standing order that he was sent and each change that he has already returned.
[[nodiscard]] OwnWords ownWordsOf(const std::string& reply, const std::vector<std::string>& pawns,
                                  const std::set<std::string>& known);

}  // namespace estafette::post
