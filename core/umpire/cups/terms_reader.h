#pragma once

#include <memory>

#include "core/common/formats/field.h"
#include "core/common/formats/problems.h"
#include "core/umpire/cups/terms.h"

namespace estafette::cup {

/// A ruleset's `cup.toml`, and the scenario that picks from it.
struct Papers {
    Field game;
    std::string gameFile;
    Field scenario;
    std::string scenarioFile;
    std::set<std::string> variants;  ///< Those ticked.
    std::optional<Time> endOnMap;    ///< For a card that is played on the operational map.
};

/// Gives nothing if there is an error.
[[nodiscard]] std::shared_ptr<const Terms> readTerms(const Papers& papers, Problems& problems);

}  // namespace estafette::cup
