#include "referee-app/server/campaign.h"

#include <utility>

#include "core/store/backups.h"

namespace estafette {

Campaign::Campaign(const Path& file)
    : host_(file, Store::Access::write), turnStart_(host_.rules().clock.turnAt(hour()).start) {}

Node Campaign::execute(const Actor& actor, const Node& command) {
    return announced(host_.execute(actor, command));
}

Node Campaign::executeLine(const Actor& actor, std::string_view json) {
    return announced(host_.executeLine(actor, json));
}

/// In a single battle the map's clock stands still, and the tables' goes on.
Time Campaign::hour() const {
    const World& world = host_.world();
    return world.almanac.oneOff && !world.battles.empty() ? world.battles.begin()->second.clock() : world.almanac.now;
}

Node Campaign::announced(Node answer) {
    if (std::exchange(announced_, host_.revision()) == host_.revision()) return answer;
    emit changed();
    const Time start = host_.rules().clock.turnAt(hour()).start;
    if (std::exchange(turnStart_, start) < start) backUp();
    return answer;
}

std::vector<Path> Campaign::backUp() {
    std::vector<Path> made;
    backupTrouble_.clear();
    const auto into = [&](const std::function<Path()>& folder) {
        try {
            if (const Path within = folder(); !within.empty()) made.push_back(makeBackup(store(), within, hour()));
        } catch (const std::exception& trouble) {
            backupTrouble_ = english(msg("cli.backup-failed", trouble.what()));
        }
    };
    into([this] { return std::filesystem::absolute(store().path()).parent_path(); });
    into([this] { return secondFolder(); });
    emit backedUp();
    return made;
}

}  // namespace estafette
