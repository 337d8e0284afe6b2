#pragma once

#include "core/umpire/store/store.h"

/// The seed of the dice, and the seals that prove it. Once a seed may have been disclosed it would foretell the dice,
/// so play goes on under a new one. That is outside history: no undo brings the old one back.
namespace estafette {

struct Seal {
    std::string seal;   ///< A salted hash of the seed, which gives nothing away.
    std::string proof;  ///< What it is the SHA-256 of. Empty while that must stay secret.
    ESTAFETTE_FIELDS(seal, proof)
};

/// The one in force, with its proof.
[[nodiscard]] Seal sealOf(const Store& store, const World& world);

/// Those that the campaign was played under before, the first first.
[[nodiscard]] std::vector<Seal> earlierSeals(const Store& store);

/// The settings that put a new seed in force. Unless the old one is `disclosed`, another campaign still plays by it,
/// and its proof is not kept.
[[nodiscard]] Store::Settings newSeed(const Store& store, const World& world, bool disclosed);

/// Gives a world that was read from the file the seed in force, and shakes its cups again if that is a new one.
void takeSeedInForce(const Store& store, World& world);

/// Real dice are kept under the seal that they were thrown in, since its report prints them too.
[[nodiscard]] std::string keptDicePrefix(const Store& store);

/// A copy of a backup, to be played on. It has a new seed if a later backup shows that the campaign was ended.
void restoreBackup(const Store& backup, const Path& to);

}  // namespace estafette
