#pragma once

#include <QRectF>

#include "core/umpire/debrief/document.h"

class QPainter;

namespace estafette::report {

/// A line for each series against time, with the nights shaded.
void paintChart(QPainter& painter, const QRectF& rect, const debrief::Chart& chart,
                const debrief::Chronicle& chronicle);

}  // namespace estafette::report
