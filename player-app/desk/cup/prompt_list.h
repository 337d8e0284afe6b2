#pragma once

#include <QLabel>

#include "core/seat/knowledge/view.h"
#include "player-app/desk/cup/prompt_form.h"

namespace estafette {

class Connection;

/// The choices that are open. A form is left alone, with what has been ticked in it, until its prompt changes.
class PromptList : public QWidget {
    Q_OBJECT

public:
    /// For the umpire, whose screen players may see: why a form is to be folded away, or nothing if it is not.
    using Discretion = std::function<QString(const PromptView&)>;

    explicit PromptList(Discretion discretion = {});
    /// A seat's own, which keeps itself up to date.
    explicit PromptList(Connection& connection);

    void showView(const View& view);

signals:
    void chose(const estafette::Node& command);

private:
    [[nodiscard]] PromptForm* formFor(const View& view, const PromptView& prompt, const QString& folded);

    Discretion discretion_;
    QLabel* none_;
    QBoxLayout* column_;
    std::vector<std::pair<PromptForm*, QString>> forms_;
    Time time_;
};

}  // namespace estafette
