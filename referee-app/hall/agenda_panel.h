#pragma once

#include <QTimer>

#include "referee-app/server/agenda.h"
#include "referee-app/umpire/umpire.h"

class QBoxLayout;

namespace estafette {

/// The umpire's list, with a button for each thing that he can do about each line.
class AgendaPanel : public QWidget {
    Q_OBJECT

public:
    explicit AgendaPanel(Umpire& umpire);

signals:
    void visited(const estafette::BattleId& battle, int sector);
    /// What holds a table up, if anything does, for when the list is out of sight.
    void urgent(const QString& text);

private:
    void refresh();
    [[nodiscard]] QWidget* card(const Need& need);
    void apply(const Need& need, const Remedy& remedy);

    Umpire& umpire_;
    std::vector<Need> needs_;
    QBoxLayout* cards_;
    QWidget* list_;
    QTimer settling_;
};

/// Shows the card for the umpire's own phone, which holds every secret; or withdraws it.
void askPhone(Umpire& umpire, QWidget* parent);

}  // namespace estafette
