#pragma once

#include "core/umpire/debrief/chronicle.h"

namespace estafette::debrief {

/// What the world no longer shows of one ride: names change when generals are taken.
struct Waybill {
    std::string sender;
    std::string captor;
    bool rewritten = false;
};

/// By the place of each in World::couriers.
using Waybills = std::map<std::size_t, Waybill>;

/// Every ride of every courier, and the letters that needed none. A side's edition has only what is in its seats'
/// outboxes and inboxes: no die, and no fate but that a letter came.
[[nodiscard]] std::vector<DispatchRecord> postOf(const World& world, const SideId& edition, const Waybills& waybills);

}  // namespace estafette::debrief
