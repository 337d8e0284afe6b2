#pragma once

#include <QProcess>

namespace estafette {

/// While one exists the computer does not go to sleep, even with its lid shut. It asks systemd, where there is one.
class Wakefulness {
public:
    Wakefulness();
    ~Wakefulness();
    Wakefulness(const Wakefulness&) = delete;
    Wakefulness& operator=(const Wakefulness&) = delete;

private:
    QProcess holder_;
};

}  // namespace estafette
