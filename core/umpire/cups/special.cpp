#include "core/umpire/cups/special.h"

namespace estafette::cup {

const std::vector<Special>& specials() {
    static const std::vector<Special> all{
        dailyGoalsRule(), escapeRule(),      arrivalsRule(),      forcedMarchRule(), hurryRule(),
        offMapRule(),     activationsRule(), morningQueueRule(),  bivouacRule(),     eventChitsRule(),
        commandersRule(), fortunesRule(),    commandTracksRule(), ordersRule(),      combinedMarkersRule(),
        snowstormRule(),  nightRule(),       initiativeRule(),    openingRule(),     lastMarkerRule()};
    return all;
}

}  // namespace estafette::cup
