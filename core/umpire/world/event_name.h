#pragma once

#include <string_view>

/// Gives an event the name and version that it is stored under. A stored event must mean the same for ever: to change
/// its meaning, add one with the next version and keep the old. A member called `cause` is its line in the log.
#define ESTAFETTE_EVENT(storedName, storedVersion)            \
    static constexpr std::string_view eventName = storedName; \
    static constexpr int eventVersion = storedVersion;
