#include "referee-app/server/campaign.h"

#include <mutex>
#include <utility>

#include "core/umpire/store/backups.h"
#include "core/umpire/world/game_mode.h"
#include "player-app/kit/widgets/aside.h"

namespace estafette {

Campaign::Campaign(const Path& file)
    : host_(file, Store::Access::write), turnStart_(host_.rules().clock.turnAt(hour()).start),
      over_(host_.world().almanac.isOver()), clerks_(host_, [this] { announce(); }) {}

Node Campaign::execute(const Actor& actor, const Node& command) {
    Node answer = clerks_.execute(actor, command);
    if (!Host::onlyAsks(command) && std::exchange(backupDue_, false)) backUp();
    return answer;
}

/// In a single battle the map's clock stands still, and the tables' goes on.
Time Campaign::hour() const {
    return modeOf(host_.rules()).hourOf(host_.world());
}

void Campaign::announce() {
    tellNotice();
    if (std::exchange(announced_, host_.revision()) == host_.revision()) return;
    const InLanguage umpires(deviceLanguage());  // His windows are redrawn, whoever gave the command.
    emit changed();
    const Time start = host_.rules().clock.turnAt(hour()).start;
    const bool ended = !std::exchange(over_, host_.world().almanac.isOver()) && over_;
    if (std::exchange(turnStart_, start) >= start && !ended) return;
    backupDue_ = true;
    QTimer::singleShot(0, this, &Campaign::backUpIfDue);
}

void Campaign::backUpIfDue() {
    if (!std::exchange(backupDue_, false)) return;
    const auto backup = std::make_shared<Backup>();
    errands_.run(prepareBackup(backup), [this, backup] { conclude(*backup); });
}

void Campaign::tellNotice() {
    const auto notice = store().takeNotice();
    if (notice) emit carriedOn(QString::fromStdString(worded(*notice, deviceLanguage())));
}

std::vector<Path> Campaign::backUp() {
    const auto backup = std::make_shared<Backup>();
    runAside(prepareBackup(backup));
    conclude(*backup);
    return backup->made;
}

std::function<void()> Campaign::prepareBackup(const std::shared_ptr<Backup>& backup) {
    try {
        store().stayWhole();
    } catch (const Refusal& refusal) {
        backup->trouble = worded(msg("cli.backup-failed", refusal.reason()));
        return [] {};
    }
    tellNotice();
    return [backup, own = store().reader(), second = secondFolder(), now = hour()] {
        static std::mutex oneAtATime;
        const std::scoped_lock alone(oneAtATime);
        for (const Path& within : {std::filesystem::absolute(own->path()).parent_path(), second}) {
            try {
                if (!within.empty()) backup->made.push_back(makeBackup(*own, within, now));
            } catch (const std::exception& fault) {
                backup->trouble = worded(msg("cli.backup-failed", fault.what()));
            }
        }
    };
}

void Campaign::conclude(const Backup& backup) {
    backupTrouble_ = backup.trouble;
    emit backedUp();
}

}  // namespace estafette
