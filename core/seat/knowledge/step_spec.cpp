#include "core/seat/knowledge/step_spec.h"

namespace estafette {

const StepSpec& Step::spec() const {
    for (const StepSpec* one : Declarations<StepSpec>::all()) {
        if (one->key == kind.text) return *one;
    }
    refuse("store.unknown-event", kind);
}

bool Step::isMission() const {
    return spec().mission != Mission::none;
}

bool Step::followsRoute() const {
    return spec().going == StepSpec::Going::byRoute;
}

bool Step::goesSomewhere() const {
    return spec().going != StepSpec::Going::nowhere;
}

}  // namespace estafette
