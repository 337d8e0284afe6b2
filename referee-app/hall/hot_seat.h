#pragma once

#include <QTimer>
#include <QWidget>

#include "player-app/kit/widgets/cover.h"
#include "referee-app/umpire/local_connection.h"

class QStackedWidget;

namespace estafette {

/// The umpire's own screen, lent to several seats in turn. It has none of his powers and none of his view.
class HotSeat : public QWidget {
    Q_OBJECT

public:
    /// As askHotSeat() left it, so that it is still covered after a crash.
    explicit HotSeat(Umpire& umpire);

    [[nodiscard]] static bool isLent(Umpire& umpire);
    void askUmpire();

signals:
    void left();

private:
    void open(const GeneralId& seat);
    void cover();

    Umpire& umpire_;
    Node terms_;  ///< `seats`, and the `lock` that the `salt` and the password make.
    Cover* cover_;
    QStackedWidget* pages_;
    QPushButton* covering_;
    QPushButton* pin_;
    QPushButton* returns_;
    QLabel* lifting_;
    QTimer forgotten_;
    bool unlocked_ = false;
    GeneralId atDesk_;
    std::map<GeneralId, LocalConnection*> connections_;
};

/// Asks which seats are to share the screen, and for a password.
void askHotSeat(Umpire& umpire, QWidget* parent, const std::function<void()>& begin);

}  // namespace estafette
