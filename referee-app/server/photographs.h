#pragma once

#include "core/umpire/host/host.h"

/// Photographs of a table, from the phones at it. They are kept in the album, with its battle.
namespace estafette {

/// Refuses what is not a JPEG of a fair size, and keeps only its picture. Gives its id.
std::int64_t keepPhotograph(const Host& host, const Battle& battle, const Sector& sector, const std::string& jpeg);
/// The newest first, and without their pictures unless asked. The umpire's own pictures are not among them.
[[nodiscard]] std::vector<Annotation> photographsOf(const Store& store, const BattleId& battle, int sector,
                                                    bool pictures);

}  // namespace estafette
