#pragma once

#include <functional>

#include "core/base/files.h"

namespace estafette {

/// Has `fill` write an empty file beside `path`, and only then gives it that name, so that half a campaign is never
/// mistaken for one. Never overwrites a file. A failure is thrown as a Refusal, and leaves nothing behind.
void writeNewFile(const Path& path, const std::function<void(const Path& draft)>& fill);

}  // namespace estafette
