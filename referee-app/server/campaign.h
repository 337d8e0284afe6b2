#pragma once

#include <QObject>

#include "core/umpire/host/host.h"
#include "referee-app/server/clerks.h"

namespace estafette {

/// An open campaign. Windows and connections give their commands through it, and hear from it of every change.
class Campaign : public QObject {
    Q_OBJECT

public:
    explicit Campaign(const Path& file);

    /// `changed` is emitted before the answer is given. While a long one is decided, and a turn's backup made, windows
    /// are painted and players answered. Keys and clicks wait.
    [[nodiscard]] Node execute(const Actor& actor, const Node& command);
    /// The same, without waiting for it.
    void submit(const Actor& actor, Node command, QObject* asker, Clerks::Reply reply) {
        clerks_.submit(actor, std::move(command), asker, std::move(reply));
    }
    /// One that is known to be short, answered on this thread.
    [[nodiscard]] Node askAtOnce(const Actor& actor, const Node& question) { return host_.execute(actor, question); }
    [[nodiscard]] const Host& host() const { return host_; }
    [[nodiscard]] Store& store() const { return *host_.store(); }

    /// Done by itself as each turn ends, and the campaign: beside the campaign, and in the second folder if there is
    /// one. Gives the files made. A failure never stops the game.
    std::vector<Path> backUp();
    /// What went wrong with the last backup, if anything did.
    [[nodiscard]] const std::string& backupTrouble() const { return backupTrouble_; }
    /// Empty for none.
    [[nodiscard]] Path secondFolder() const { return pathFrom(store().setting("backup-folder")); }
    void setSecondFolder(const Path& folder) const { store().setSettings({{"backup-folder", pathText(folder)}}); }

signals:
    void changed();
    void backedUp();
    /// The file was renamed or replaced while it was open, and play goes on in a whole copy.
    void carriedOn(const QString& what);

private:
    struct Backup {
        std::vector<Path> made;
        std::string trouble;
    };

    void announce();
    /// Gives the work, for any thread.
    [[nodiscard]] std::function<void()> prepareBackup(const std::shared_ptr<Backup>& backup);
    void conclude(const Backup& backup);
    void backUpIfDue();
    [[nodiscard]] Time hour() const;
    void tellNotice();

    Host host_;
    int announced_ = 0;
    Time turnStart_;
    bool over_;
    std::string backupTrouble_;
    bool backupDue_ = false;
    Errands errands_;
    Clerks clerks_;
};

}  // namespace estafette
