#pragma once

#include <functional>

class QThreadPool;
class QWidget;

namespace estafette {

/// Threads enough for every seat to be waiting on one.
[[nodiscard]] QThreadPool& backOffice();

/// Does the work on another thread, and throws what it throws. If it is not done in a moment, this one meanwhile
/// paints, and serves its sockets and timers. Keys and clicks are kept for afterwards, and no window can be closed.
/// If there is a `modal` window, it is shown meanwhile and takes them.
void runAside(const std::function<void()>& work, QWidget* modal = nullptr);
/// Whether this is such a meanwhile.
[[nodiscard]] bool isWaitingAside();

}  // namespace estafette
