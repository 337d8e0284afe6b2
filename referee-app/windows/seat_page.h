#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "referee-app/chair/local_link.h"

namespace estafette {

/// "See as": a general's own desk, inside the umpire's window.
class SeatPage : public QWidget {
    Q_OBJECT

public:
    SeatPage(Chair& chair, const GeneralId& seat);

signals:
    void left();

protected:
    void showEvent(QShowEvent* /*event*/) override { link_->setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { link_->setWatched(false); }

private:
    void amend(Node& command);

    QLineEdit* dice_;
    QCheckBox* atOnce_;
    LocalLink* link_ = nullptr;
};

}  // namespace estafette
