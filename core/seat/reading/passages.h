#pragma once

#include "core/seat/reading/statements.h"

namespace estafette::reading {

/// One order or letter, which may have run on over several lines.
struct Passage {
    int line = 0;  ///< Its first, from 1.
    std::string text;
    Opening opening = Opening::none;
    bool afterGap = false;
    std::optional<Message> doubt;  ///< Why it cannot be trusted, however it reads.
};

/// Without greetings and signatures. A line that could alter the order above it is joined to that, so that the two are
/// understood together or not at all.
[[nodiscard]] std::vector<Passage> passagesOf(std::string_view text, const Picture& picture,
                                              const StatementReader& reader);

}  // namespace estafette::reading
