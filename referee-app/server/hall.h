#pragma once

#include "core/umpire/host/seating.h"
#include "referee-app/server/campaign.h"
#include "referee-app/server/deadline.h"
#include "referee-app/server/throttles.h"

namespace estafette {

/// What every connection to one campaign shares.
struct Hall {
    explicit Hall(Campaign& played);

    /// A general's name, or "Assistant 1".
    [[nodiscard]] std::string nameOf(const GeneralId& seat) const;

    /// One that is set in a pause would tell of the pause, so those who are held back are shown none.
    [[nodiscard]] std::optional<int> secondsLeftFor(const GeneralId& post) const;

    Campaign& campaign;
    Seating seating;
    Deadline deadline;
    GuessLimit guesses;
    std::string packedMap;
    std::string mapHash;
};

}  // namespace estafette
