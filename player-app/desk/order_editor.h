#pragma once

#include <QTimer>

#include "core/seat/knowledge/commands.h"
#include "player-app/desk/step_form.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// Writes one pawn's order, shows what it should do, and sends it. An unsent order is kept for each pawn.
class OrderEditor : public QWidget {
    Q_OBJECT

public:
    explicit OrderEditor(Connection& connection);

    void open(const PawnId& pawn);
    /// In place of that pawn's draft.
    void adopt(const GiveOrder& order) { drafts_[order.pawn] = order; }
    void aim(const Target& target, bool onTheWay) { form_->aim(target, onTheWay); }
    [[nodiscard]] bool hasDraft(const PawnId& pawn) const;

signals:
    void previewed(const estafette::Preview& preview);
    void draftsChanged();

private:
    [[nodiscard]] GiveOrder& draft();
    void showDraft();
    void listSteps();
    void readForm();
    void askPreview();
    void showPreview(const Node& answer);
    void addStep();
    void removeStep();
    void discard(const PawnId& pawn);
    void send(const GiveOrder& order);

    Connection& connection_;
    PawnId pawn_;
    std::map<PawnId, GiveOrder> drafts_;
    std::size_t step_ = 0;
    int previews_ = 0;  ///< Counts those asked for, so that a stale answer is dropped.
    QTimer typing_;
    ui::List* steps_;
    StepForm* form_;
    QPushButton* remove_;
    QComboBox* onContact_;
    QCheckBox* duplicate_;
    QLabel* outcome_;
    QLabel* trouble_;
    QPushButton* send_;
    QPushButton* discard_;
};

}  // namespace estafette
