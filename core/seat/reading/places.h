#pragma once

#include "core/seat/knowledge/picture.h"
#include "core/seat/reading/words.h"

namespace estafette::reading {

/// Places as a general writes them. A slip or a short form is taken only if just one place near his troops fits it.
class Gazetteer {
public:
    explicit Gazetteer(const Picture& picture) : picture_(picture) {}

    /// By its name as the map has it, or as "2 km north of" one.
    [[nodiscard]] std::optional<Target> takeExact(Words& words) const;
    /// Or by a slip. Refuses one that could be either of two.
    [[nodiscard]] std::optional<Target> take(Words& words) const;
    /// Refuses anything else, and offers the nearest name.
    [[nodiscard]] Target require(Words& words) const;
    /// "Ars, Novéant and Gorze"
    [[nodiscard]] std::vector<Target> requireList(Words& words) const;

private:
    struct Known {
        const Place* place = nullptr;
        std::string key;
        std::vector<std::string> shortForms;
    };

    [[nodiscard]] const std::vector<Known>& nearby() const;
    [[nodiscard]] std::optional<Target> takePoint(Words& words) const;

    const Picture& picture_;
    mutable std::vector<Known> nearby_;
};

}  // namespace estafette::reading
