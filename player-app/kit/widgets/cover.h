#pragma once

#include <QDeadlineTimer>
#include <QWidget>

#include "player-app/kit/widgets/widgets.h"

class QGridLayout;

namespace estafette {

/// What a shared screen shows between turns at it: a button for each seat, and nothing that any of them knows.
class Cover : public QWidget {
    Q_OBJECT

public:
    /// For a seat's key, a secret that lasts as long as its PIN is to.
    using Tenancy = std::function<QString(const QString& key)>;
    explicit Cover(Tenancy tenancy);

    /// Each a general's name and a key for it.
    void offer(const ui::Choices& seats);
    [[nodiscard]] bool hasPin(const QString& key) const;
    /// For the player who is at that seat now.
    void askNewPin(const QString& key);
    /// Has him say that it is he, or give his PIN.
    void challenge(const QString& key);

signals:
    /// Once he has done so.
    void chosen(const QString& key);

private:
    [[nodiscard]] QString pinSetting(const QString& key) const;
    [[nodiscard]] QString digestOf(const QString& key, const QString& pin) const;
    void askPin(const QString& words, const std::function<void(const QString& pin)>& take);
    void tryPin(const QString& key, const QString& pin);

    Tenancy tenancy_;
    QGridLayout* buttons_;
    ui::Choices offered_;
    std::map<QString, QDeadlineTimer> barred_;  ///< After a wrong PIN.
};

}  // namespace estafette
