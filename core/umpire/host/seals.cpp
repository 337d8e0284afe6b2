#include "core/umpire/host/seals.h"

#include <algorithm>

#include "core/common/base/digest.h"
#include "core/common/formats/codec.h"
#include "core/umpire/cups/shake.h"
#include "core/umpire/store/backups.h"

namespace estafette {
namespace {

/// Chits that were brought forward stay so.
void shake(std::vector<cup::Chit>& chits, const std::string& seed, const std::string& purpose) {
    for (cup::Chit& chit : chits) {
        if (chit.lot != 0) chit.lot = keyedRoll(seed, purpose + chit.id, cup::lots);
    }
    std::ranges::stable_sort(chits, {}, &cup::Chit::lot);
}

bool showsAnEnd(const Path& file, const Store& of) {
    try {
        const Store other(file, Store::Access::read);
        return other.setting("campaign") == of.setting("campaign") &&
               (other.setting("salt") != of.setting("salt") || other.load().world.almanac.isOver());
    } catch (const Refusal&) {
        return false;
    }
}

}  // namespace

Seal sealOf(const Store& store, const World& world) {
    const std::string proof = store.setting("salt") + ':' + world.seed;
    return {hexText(sha256(proof)), proof};
}

std::vector<Seal> earlierSeals(const Store& store) {
    const std::string kept = store.setting("earlier-seals");
    return kept.empty() ? std::vector<Seal>{} : codec::decode<std::vector<Seal>>(parseJson(kept));
}

Store::Settings newSeed(const Store& store, const World& world, bool disclosed) {
    std::vector<Seal> earlier = earlierSeals(store);
    earlier.push_back(sealOf(store, world));
    if (!disclosed) earlier.back().proof.clear();
    return {{"earlier-seals", codec::text(earlier)}, {"salt", randomSecret()}, {"seed", randomSecret()}};
}

void takeSeedInForce(const Store& store, World& world) {
    const std::string seed = store.setting("seed");
    if (seed.empty() || seed == world.seed) return;
    world.seed = seed;
    shake(world.cup.cup, seed, isoText(world.almanac.now) + "\nlot chit ");
    for (auto& [id, battle] : world.battles) {
        for (Sector& sector : battle.sectors)
            shake(sector.sequence.undrawn, seed, isoText(sector.time) + "\ntable lot ");
    }
}

std::string keptDicePrefix(const Store& store) {
    return "die/" + std::to_string(earlierSeals(store).size()) + '/';
}

void restoreBackup(const Store& backup, const Path& to) {
    const std::vector<Path> all = backupsBeside(backup.path());
    World world = backup.load().world;
    takeSeedInForce(backup, world);
    const bool disclosed = !world.almanac.isOver() && std::ranges::any_of(all, [&](const Path& file) {
        return file.filename() > backup.path().filename() && showsAnEnd(file, backup);
    });
    backup.restoreTo(to, disclosed ? newSeed(backup, world, true) : Store::Settings{});
}

}  // namespace estafette
