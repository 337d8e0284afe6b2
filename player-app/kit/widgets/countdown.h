#pragma once

#include <QLabel>
#include <functional>
#include <optional>

namespace estafette {

/// The time left until the umpire's deadline. It is hidden while there is none.
class Countdown : public QLabel {
    Q_OBJECT

public:
    Countdown(std::function<std::optional<int>()> secondsLeft, int pixels);

private:
    void tick();

    std::function<std::optional<int>()> secondsLeft_;
};

}  // namespace estafette
