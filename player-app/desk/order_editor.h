#pragma once

#include <QTimer>
#include "player-app/connection/connection.h"
#include "player-app/kit/forms/form_widget.h"

namespace estafette {

/// Writes one pawn's order, shows what it should do, and sends it. An unsent order is kept for each pawn.
class OrderEditor : public QWidget {
    Q_OBJECT

public:
    explicit OrderEditor(Connection& connection);

    void open(const PawnId& pawn);
    void aim(const Target& target, bool onTheWay) { form_->aim(target, onTheWay); }
    /// The order in hand is for these too.
    void setCompanions(std::vector<PawnId> pawns);
    [[nodiscard]] bool hasDraft(const PawnId& pawn) const;
    void discard(const PawnId& pawn);

signals:
    void previewed(const estafette::Preview& preview);
    void draftsChanged();

private:
    [[nodiscard]] Node order() const;
    void showForm();
    void keepDraft();
    void askPreview();
    void showPreview(const Node& answer);

    void send(const Node& order);

    Connection& connection_;
    PawnId pawn_;
    std::vector<PawnId> companions_;
    std::map<PawnId, Node> drafts_;  ///< With the steps that are not complete.
    int previews_ = 0;               ///< Counts those asked for, so that a stale answer is dropped.
    QTimer typing_;
    FormWidget* form_;
    QLabel* outcome_;
    QLabel* trouble_;
    QPushButton* send_;
    QPushButton* discard_;
};

}  // namespace estafette
