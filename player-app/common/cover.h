#pragma once

#include <QWidget>

#include "player-app/common/widgets.h"

class QGridLayout;

namespace estafette {

/// What a shared screen shows between turns at it: a button for each seat, and nothing that any of them knows.
class Cover : public QWidget {
    Q_OBJECT

public:
    Cover();

    /// Each a general's name and a key for it.
    void offer(const ui::Choices& seats);

signals:
    /// Once he has said that it is he, and that nobody is looking.
    void chosen(const QString& key);

private:
    QGridLayout* buttons_;
    ui::Choices offered_;
};

}  // namespace estafette
