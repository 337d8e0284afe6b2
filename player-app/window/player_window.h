#pragma once

#include <QWidget>
#include <vector>

#include "player-app/connection/network_connection.h"
#include "player-app/kit/widgets/cover.h"
#include "player-app/window/join_page.h"

class QCheckBox;
class QStackedWidget;

namespace estafette {

/// The player app: the join page, and then a desk for each seat that this computer holds.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    PlayerWindow();

    /// Goes back to the seats that were open when the app was last closed.
    void resume();

private:
    struct Seat {
        NetworkConnection* connection = nullptr;
        QWidget* desk = nullptr;  ///< Once it is seated.
        QString trouble;
        bool wanted = false;  ///< It was joined by hand, and is shown as soon as it is seated.
    };

    [[nodiscard]] QWidget* seatBar();
    [[nodiscard]] Seat* find(const NetworkConnection* connection);
    [[nodiscard]] Seat* shown();
    [[nodiscard]] QString tokenOf(const QString& key) const;
    void join(Ticket ticket, bool wanted);
    void sitDown(NetworkConnection* connection);
    void leave(NetworkConnection* connection, const QString& why);
    void cancelJoining();
    void showFirstPage();
    void showSeat(const QString& key);
    void showBar();
    void changeAddress();

    std::vector<Seat> seats_;
    JoinPage* joinPage_;
    Cover* cover_;
    QStackedWidget* pages_;
    QComboBox* chooser_;
    QCheckBox* shared_;
    QPushButton* covering_;
    QPushButton* pin_;
    QPushButton* another_;
    QLabel* seal_;
    QWidget* bar_;
    QLabel* outage_;
    QWidget* outageStrip_;
};

}  // namespace estafette
