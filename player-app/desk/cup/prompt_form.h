#pragma once

#include <QFrame>
#include <QListWidget>

#include "core/seat/knowledge/cup_view.h"

class QBoxLayout;

namespace estafette {

/// One choice: a button for each of a few options, and otherwise a list.
class PromptForm : public QFrame {
    Q_OBJECT

public:
    /// If `folded` has words, only they and a button are shown until that is pressed.
    PromptForm(PromptView prompt, const QString& whose, const QString& folded);

    [[nodiscard]] const PromptView& prompt() const { return prompt_; }

signals:
    void answered(const std::vector<std::string>& picks);

private:
    [[nodiscard]] QWidget* buttons();
    [[nodiscard]] QWidget* dropDown();
    [[nodiscard]] QWidget* list();
    [[nodiscard]] QBoxLayout* movers(QListWidget* items);
    [[nodiscard]] bool isChosen(const std::string& key) const;

    PromptView prompt_;
    Qt::CheckState pressedState_ = Qt::Unchecked;
};

}  // namespace estafette
