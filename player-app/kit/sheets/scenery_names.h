#pragma once

#include "core/seat/scenery/table_model.h"
#include "player-app/kit/map/lettering.h"
#include "player-app/kit/sheets/plan_layout.h"

/// The lettering of a table's scenery.
namespace estafette {

void nameVillages(Letterer& letterer, const TableModel& model, const PlanLayout& layout);
/// The tags of hills and woods, and then whatever other names there is room for.
void nameTheRest(Letterer& letterer, const TableModel& model, const PlanLayout& layout, Ink ink);

/// For a page that shows only a `part` of the plan: the level on each side of every hill's edge there, or that of the
/// whole part.
void nameLevels(QPainter& painter, const TableModel& model, const PlanLayout& layout, const QRectF& part);

/// Where the heights come from, and what a star means if there is one.
[[nodiscard]] QString groundCaption(const Map& map, const TableModel& model);

}  // namespace estafette
