#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/common/base/ids.h"
#include "core/common/map/routing.h"
#include "core/common/rules/work_table.h"

namespace estafette {

/// Something that engineers have made or broken.
struct Site {
    std::string work;  ///< Its letter.
    Effect effect = Effect::cover;
    SideId side;
    Point at;
    Message what;              ///< What charges are laid on.
    std::optional<Span> span;  ///< A field bridge, or the one that charges are laid on.
    bool infantryOnly = false;
    std::vector<Cut> cuts;  ///< What charges will break.
    Time made;
    Time fired;
    ESTAFETTE_FIELDS(work, effect, side, at, what, span, infantryOnly, cuts, made, fired)

    /// Charges are the same site once fired.
    [[nodiscard]] bool isSameAs(const Site& other) const {
        return made == other.made && at == other.at && work == other.work && side == other.side;
    }
};

ESTAFETTE_ENUM(WorkState, going, done, abandoned)

/// One company's task. Its die is kept apart, in the world.
struct Work {
    GeneralId seat;
    PawnId pawn;
    Point camp;  ///< Where the pawn must stay.
    Site site;
    Ticks ticks = 0;
    WorkState state = WorkState::going;
    bool holdsUp = true;  ///< The pawn's present order asked for it, and its next step waits.
    ESTAFETTE_FIELDS(seat, pawn, camp, site, ticks, state, holdsUp)

    [[nodiscard]] bool occupies(const PawnId& id) const { return pawn == id && state == WorkState::going; }
};

/// Whether this would add anything to what is known.
[[nodiscard]] bool isNews(const std::vector<Site>& known, const Site& site);
void learn(std::vector<Site>& known, const Site& site);

/// By a later one of these, as a field bridge is by its breach.
[[nodiscard]] bool isUndone(const Site& site, const std::vector<Site>& sites);
[[nodiscard]] std::vector<const Site*> standing(Effect effect, const std::vector<Site>& sites);

}  // namespace estafette
