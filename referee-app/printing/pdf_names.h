#pragma once

#include <QString>

#include "core/common/formats/files.h"

namespace estafette {

/// A path that no file has, in a folder beside the campaign, which it makes. In `folder`, %1 is the campaign's name.
[[nodiscard]] QString pdfBeside(const Path& campaign, const QString& folder, const QString& name);

}  // namespace estafette
