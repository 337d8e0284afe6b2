#include "referee-app/server/wakefulness.h"

#include "core/common/text/message.h"

namespace estafette {

/// `cat` ends when our end of its input closes, so not even a crash leaves the computer sleepless.
Wakefulness::Wakefulness() {
    holder_.start("systemd-inhibit", {"--what=sleep:idle:handle-lid-switch", "--who=Estafette",
                                      "--why=" + QString::fromStdString(worded(msg("hall.hosting"))), "cat"});
}

Wakefulness::~Wakefulness() {
    holder_.closeWriteChannel();
    holder_.waitForFinished(1000);
}

}  // namespace estafette
