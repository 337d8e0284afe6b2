#pragma once

#include <QObject>

#include "core/umpire/host/host.h"

namespace estafette {

/// An open campaign. Windows and connections give their commands through it, and hear from it of every change.
class Campaign : public QObject {
    Q_OBJECT

public:
    explicit Campaign(const Path& file);

    /// `changed` is emitted before the answer is returned.
    [[nodiscard]] Node execute(const Actor& actor, const Node& command);
    /// The umpire's, when it is long: the rules and the backup run on another thread, while windows are painted and
    /// players answered. His keys and clicks wait.
    [[nodiscard]] Node playTurn(const Node& command);
    [[nodiscard]] Node executeLine(const Actor& actor, std::string_view json);
    [[nodiscard]] const Host& host() const { return host_; }
    [[nodiscard]] Store& store() const { return *host_.store(); }

    /// Done by itself as each turn ends, and the campaign: beside the campaign, and in the second folder if there is
    /// one. Gives the files made. A failure never stops the game.
    std::vector<Path> backUp(const Host::Runner& runner = {});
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
    [[nodiscard]] Node announced(Node answer, const Host::Runner& runner = {});
    [[nodiscard]] Time hour() const;
    void tellNotice();

    Host host_;
    int announced_ = 0;
    Time turnStart_;
    bool over_;
    std::string backupTrouble_;
};

}  // namespace estafette
