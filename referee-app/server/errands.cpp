#include "referee-app/server/errands.h"

#include <QThreadPool>

#include "player-app/kit/widgets/aside.h"

namespace estafette {

Errands::~Errands() {
    for (const Errand& errand : running_) errand.done.wait();
}

void Errands::run(std::function<void()> work, std::function<void()> then) {
    const auto ended = std::make_shared<std::promise<void>>();
    const auto errand = running_.insert(running_.end(), {std::move(work), std::move(then), ended->get_future()});
    backOffice().start([this, errand, ended] {
        errand->work();
        QMetaObject::invokeMethod(
            this,
            [this, errand] {
                errand->done.wait();
                const std::function<void()> next = std::move(errand->then);
                running_.erase(errand);
                next();
            },
            Qt::QueuedConnection);
        ended->set_value();
    });
}

}  // namespace estafette
