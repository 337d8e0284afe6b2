#pragma once

#include <QObject>
#include <functional>
#include <future>
#include <list>

namespace estafette {

/// Work that is done on other threads while this one goes on. Deleting it waits for them, and nothing follows.
class Errands : public QObject {
public:
    ~Errands() override;

    /// `work` must not throw. `then` is called on this thread, and both are let go on it.
    void run(std::function<void()> work, std::function<void()> then);

private:
    struct Errand {
        std::function<void()> work;
        std::function<void()> then;
        std::future<void> done;
    };
    std::list<Errand> running_;
};

}  // namespace estafette
