#pragma once

#include <string>
#include <vector>

#include "core/seat/knowledge/view.h"

namespace estafette {

struct BriefItem {
    std::string lead;
    std::string text;
    ESTAFETTE_FIELDS(lead, text)
};

/// Something has happened that the scenario's briefing does not tell.
[[nodiscard]] bool isUnderWay(const View& view);

/// Where things stand, for someone who takes a seat in mid-campaign. It is made from the seat's view alone.
/// `inFull` adds his troops, the enemy, and the last few lines of his journal and inbox.
[[nodiscard]] std::vector<BriefItem> catchUpBrief(const View& view, bool inFull = true);

/// What a general who is ready, and has no table to play, can do while he waits. It is made from his view alone, so
/// it cannot tell him what he is waiting for.
[[nodiscard]] std::string meanwhile(const View& view);

}  // namespace estafette
