#pragma once

#include <QString>

#include "core/umpire/debrief/chronicler.h"
#include "player-app/kit/map/scene.h"

namespace estafette::report {

/// Refuses a name that ends in none of .html, .pdf and .md.
void requireReportName(const QString& path);

/// In the format that the name ends in. The file is replaced whole or not at all. Markdown's pictures go in a folder
/// beside it.
void publish(const debrief::Chronicle& chronicle, const Ground& ground, const QString& path,
             const debrief::Progress& progress = {});

/// A JPEG fit for the report: upright, of a modest size, and without the camera's notes of where it was taken.
[[nodiscard]] std::string photographFrom(const QString& path);

}  // namespace estafette::report
