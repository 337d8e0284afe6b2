#pragma once

#include "core/seat/knowledge/step_spec.h"
#include "core/umpire/world/play.h"

namespace estafette {

// For the StepSpec of any work.
[[nodiscard]] bool hasEngineers(const Picture& picture, const Pawn& pawn);
void previewWork(DryRun& run, const Step& step);
/// False if it must wait for a company, or cannot be done.
bool beginWork(Play& play, const Pawn& pawn, const Step& step);

/// Once the clock has moved: a TT of work is counted, or the work is given up because its pawn has gone.
void goOnWorking(Play& play);

}  // namespace estafette
