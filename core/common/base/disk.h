#pragma once

#include <string_view>

#include "core/common/base/whole_file.h"

/// What whole_file.h asks of the operating system. A failure is a std::system_error.
namespace estafette::disk {

/// The name must be unused. Returns once the bytes are on the disk.
void create(const Path& file, std::string_view bytes, Readers readers);
void syncFile(const Path& file);
/// So that a name that was made or changed in it outlasts a power cut.
void syncFolder(const Path& folder);

/// False if the name is taken.
[[nodiscard]] bool renameToUnused(const Path& from, const Path& to);
/// A file that may not be written is not replaced either. One that is replaced keeps its permissions.
void renameOver(const Path& from, const Path& to);

}  // namespace estafette::disk
