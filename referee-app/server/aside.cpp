#include "referee-app/server/aside.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QScopeGuard>
#include <future>

namespace estafette {
namespace {

/// Whoever waits for the work must still be there when it is done.
class StayOpen : public QObject {
public:
    StayOpen() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close || !event->spontaneous()) return false;
        event->ignore();
        return true;
    }
};

}  // namespace

void runAside(const std::function<void()>& work) {
    const StayOpen guard;
    QEventLoop loop;
    auto done = std::async(std::launch::async, [&] {
        const auto wake = qScopeGuard([&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
        work();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    done.get();
}

}  // namespace estafette
