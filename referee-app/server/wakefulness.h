#pragma once

#include <QObject>

namespace estafette {

/// While one exists the computer does not go to sleep. Under systemd that holds with the lid shut too.
class Wakefulness : public QObject {
public:
    Wakefulness();
    ~Wakefulness() override;
};

}  // namespace estafette
