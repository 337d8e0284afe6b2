#pragma once

#include "referee-app/post/post_office.h"

namespace estafette::post {

/// A seat that has an address gets a message for a mail program. One that has none gets its text, map and pack as
/// files.
enum class Packing : std::uint8_t { usual, plainToo, byHandOnly };

/// Writes this turn for each seat, and any answers that wait, to be passed on by hand. Turns that have gone are written
/// `again` if asked. Gives the files' names.
std::vector<std::string> writeFolder(PostOffice& office, const Ground& ground, const Path& folder, Packing packing,
                                     bool again = true);

}  // namespace estafette::post
