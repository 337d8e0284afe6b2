#pragma once

#include <QElapsedTimer>
#include <QLabel>
#include <QTimer>

namespace estafette {

/// Real time, on a label: counting up, or down to nothing.
class Stopwatch : public QLabel {
    Q_OBJECT

public:
    Stopwatch();

    /// `pattern` has a %1 for the time. With no seconds allowed it counts up.
    void start(const QString& pattern, int spent, int allowed = 0);
    void stop();
    [[nodiscard]] int seconds() const;
    [[nodiscard]] bool isUp() const { return allowed_ > 0 && seconds() >= allowed_; }

signals:
    void timeUp();

private:
    void tick();

    QElapsedTimer since_;
    QTimer ticker_;
    QString pattern_;
    int allowed_ = 0;
    int spent_ = 0;  ///< Before it was started here.
};

}  // namespace estafette
