#include "referee-app/server/wakefulness.h"

#include <windows.h>

namespace estafette {
namespace {

/// The request is the thread's, however many campaigns it hosts.
thread_local int wakeful = 0;

}  // namespace

/// A laptop with Modern Standby sleeps when its screen goes off, so the screen stays on too.
Wakefulness::Wakefulness() {
    ++wakeful;
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
}

Wakefulness::~Wakefulness() {
    if (--wakeful == 0) SetThreadExecutionState(ES_CONTINUOUS);
}

}  // namespace estafette
