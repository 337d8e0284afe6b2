#include "referee-app/server/campaign.h"

#include <mutex>
#include <utility>

#include "core/umpire/store/backups.h"
#include "core/umpire/world/game_mode.h"
#include "referee-app/server/aside.h"

namespace estafette {

Campaign::Campaign(const Path& file)
    : host_(file, Store::Access::write), turnStart_(host_.rules().clock.turnAt(hour()).start),
      over_(host_.world().almanac.isOver()) {}

Node Campaign::execute(const Actor& actor, const Node& command) {
    return announced(host_.execute(actor, command));
}

Node Campaign::playTurn(const Node& command) {
    return announced(host_.execute(Actor::theUmpire(), command, runAside), runAside);
}

Node Campaign::executeLine(const Actor& actor, std::string_view json) {
    return announced(host_.executeLine(actor, json));
}

/// In a single battle the map's clock stands still, and the tables' goes on.
Time Campaign::hour() const {
    return modeOf(host_.rules()).hourOf(host_.world());
}

Node Campaign::announced(Node answer, const Host::Runner& runner) {
    tellNotice();
    if (std::exchange(announced_, host_.revision()) == host_.revision()) return answer;
    const InLanguage umpires(deviceLanguage());  // His windows are redrawn, whoever gave the command.
    emit changed();
    const Time start = host_.rules().clock.turnAt(hour()).start;
    const bool ended = !std::exchange(over_, host_.world().almanac.isOver()) && over_;
    if (std::exchange(turnStart_, start) < start || ended) backUp(runner);
    return answer;
}

void Campaign::tellNotice() {
    const auto notice = store().takeNotice();
    if (notice) emit carriedOn(QString::fromStdString(worded(*notice, deviceLanguage())));
}

std::vector<Path> Campaign::backUp(const Host::Runner& runner) {
    std::vector<Path> made;
    std::string trouble;
    try {
        store().stayWhole();
    } catch (const Refusal& refusal) {
        backupTrouble_ = worded(msg("cli.backup-failed", refusal.reason()));
        emit backedUp();
        return made;
    }
    tellNotice();

    // It shares nothing with the host, not even a connection to the file.
    const auto copy = [&made, &trouble, file = std::filesystem::absolute(store().path()), now = hour()] {
        static std::mutex oneAtATime;
        const std::scoped_lock alone(oneAtATime);
        for (const bool second : {false, true}) {
            try {
                const Store own(file, Store::Access::read);
                const Path within = second ? pathFrom(own.setting("backup-folder")) : file.parent_path();
                if (within.empty()) continue;
                std::optional<Store> first;
                if (!made.empty()) first.emplace(made.front(), Store::Access::read);
                made.push_back(makeBackup(own, within, now, first ? &*first : nullptr));
            } catch (const std::exception& fault) {
                trouble = worded(msg("cli.backup-failed", fault.what()));
            }
        }
    };
    runner ? runner(copy) : copy();
    backupTrouble_ = trouble;
    emit backedUp();
    return made;
}

}  // namespace estafette
