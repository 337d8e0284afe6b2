#pragma once

#include "core/umpire/host/seating.h"
#include "referee-app/server/attendance.h"
#include "referee-app/server/campaign.h"
#include "referee-app/server/deadline.h"
#include "referee-app/server/spares.h"
#include "referee-app/server/stopwatches.h"
#include "referee-app/server/succession.h"
#include "referee-app/server/throttles.h"
#include "referee-app/server/web_site.h"

namespace estafette {

/// What every connection to one campaign shares.
struct Hall {
    explicit Hall(Campaign& played);

    /// A general's name, or "Assistant 1".
    [[nodiscard]] std::string nameOf(const GeneralId& seat) const;

    /// One that is set in a pause would tell of the pause, so those who are held back are shown none.
    [[nodiscard]] std::optional<int> secondsLeftFor(const GeneralId& post) const;

    Campaign& campaign;
    Identity identity;
    Succession succession;
    Seating seating;
    Deadline deadline;
    Stopwatches stopwatches;
    Attendance attendance;
    Spares spares;
    GuessLimit guesses;
    std::string packedMap;
    std::string mapHash;
    WebSite site;
    bool allowsBrowsers;
};

}  // namespace estafette
