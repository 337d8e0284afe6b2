#pragma once

#include <functional>

namespace estafette {

/// Does the work on another thread, and throws what it throws. Meanwhile this one paints, and serves its sockets and
/// timers. Keys and clicks are kept for afterwards, and no window can be closed.
void runAside(const std::function<void()>& work);

}  // namespace estafette
