#include "referee-app/server/wakefulness.h"

#include <QProcess>

#include "core/common/text/message.h"

namespace estafette {

/// `cat` ends when our end of its input closes, so not even a crash leaves the computer sleepless.
Wakefulness::Wakefulness() {
    (new QProcess(this))
        ->start("systemd-inhibit", {"--what=sleep:idle:handle-lid-switch", "--who=Estafette",
                                    "--why=" + QString::fromStdString(worded(msg("hall.hosting"))), "cat"});
}

Wakefulness::~Wakefulness() {
    auto* holder = findChild<QProcess*>();
    holder->closeWriteChannel();
    holder->waitForFinished(1000);
}

}  // namespace estafette
