#pragma once

#include <QWidget>

#include "player-app/common/cover.h"
#include "referee-app/windows/local_link.h"

class QStackedWidget;

namespace estafette {

/// The umpire's own screen, lent to several seats in turn. It has none of his powers and none of his view.
class HotSeat : public QWidget {
    Q_OBJECT

public:
    /// An empty password is not asked for.
    HotSeat(Chair& chair, const std::vector<GeneralId>& seats, QString password);

signals:
    void left();

private:
    void open(const GeneralId& seat);
    void cover();
    void askUmpire();

    Chair& chair_;
    QString password_;
    Cover* cover_;
    QStackedWidget* pages_;
    QPushButton* covering_;
    QPushButton* umpire_;
    std::map<GeneralId, LocalLink*> links_;
};

/// Asks which seats are to share the screen, and for a password.
void askHotSeat(Chair& chair, QWidget* parent,
                const std::function<void(const std::vector<GeneralId>&, const QString&)>& begin);

}  // namespace estafette
