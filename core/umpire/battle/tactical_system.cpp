#include "core/umpire/battle/tactical_system.h"

#include "core/common/formats/field.h"

namespace estafette {

const TacticalSystem& systemOf(const Method& method) {
    const auto& all = Declarations<TacticalSystem>::all();
    const auto found = std::ranges::find(all, method, &TacticalSystem::key);
    if (found == all.end()) refuse("input.wants-choice", "method", method, listOf(methodKeys()));
    return **found;
}

std::vector<std::string> methodKeys() {
    std::vector<std::string> keys;
    for (const TacticalSystem* system : Declarations<TacticalSystem>::all()) keys.push_back(system->key().text);
    return keys;
}

Method readMethod(const Field& name) {
    return {methodKeys()[name.oneOf(methodKeys())]};
}

}  // namespace estafette
