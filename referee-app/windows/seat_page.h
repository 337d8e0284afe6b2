#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "referee-app/umpire/local_connection.h"

namespace estafette {

/// "See as": a general's own desk, inside the umpire's window.
class SeatPage : public QWidget {
    Q_OBJECT

public:
    SeatPage(Umpire& umpire, const GeneralId& seat);

signals:
    void left();

protected:
    void showEvent(QShowEvent* /*event*/) override { connection_->setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { connection_->setWatched(false); }

private:
    void amend(Node& command);

    QLineEdit* dice_;
    QCheckBox* atOnce_;
    LocalConnection* connection_ = nullptr;
};

}  // namespace estafette
