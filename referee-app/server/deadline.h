#pragma once

#include <QTimer>
#include <optional>

#include "referee-app/server/campaign.h"

namespace estafette {

/// A countdown in real time, which is public. It is no part of the campaign, and ends if the campaign's clock moves.
class Deadline : public QObject {
    Q_OBJECT

public:
    explicit Deadline(Campaign& campaign);

    /// With `play`, the turn is played when it runs out.
    void set(std::chrono::seconds time, bool play);
    void cancel();
    /// Nothing if none is set. It stays at 0 if it has run out and the turn is still to be played.
    [[nodiscard]] std::optional<int> secondsLeft() const;

signals:
    void changed();
    /// It ran out, but the turn could not be played.
    void thwarted(const QString& why);

private:
    void runOut();

    Campaign& campaign_;
    QTimer timer_;
    std::optional<Time> setAt_;
    bool play_ = true;
};

}  // namespace estafette
