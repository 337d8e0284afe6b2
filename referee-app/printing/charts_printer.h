#pragma once

#include <QStringList>

#include "core/common/rules/rules.h"

class QIODevice;

namespace estafette {

/// The whole of the charts on one page, with their notice. Gives the number of pages that they took.
int printCharts(QIODevice& device, const Rules& rules);

/// "-2 or less", "-1, 0" and so on.
[[nodiscard]] QStringList chartColumns(const Charts& charts);
/// Each starts with its name: one for each activity, and then counter-battery fire.
[[nodiscard]] std::vector<QStringList> chartRows(const Charts& charts);

}  // namespace estafette
