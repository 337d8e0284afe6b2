#pragma once

#include "core/common/formats/field.h"
#include "core/umpire/world/sources.h"
#include "core/umpire/world/world.h"

/// Changing the rules of a campaign that is under way.
namespace estafette {

using RuleFiles = std::map<std::string, std::string>;

/// The latest of each that is in force at that time.
[[nodiscard]] RuleFiles changedFilesAt(const World& world, Time time);
[[nodiscard]] Sources amendedSources(Sources sources, const RuleFiles& changed);
/// Refuses them if they have an error.
[[nodiscard]] std::shared_ptr<const Rules> amendedRules(const Sources& sources, const RuleFiles& changed);

}  // namespace estafette
