#pragma once

#include <QDialog>
#include <QFormLayout>

#include "core/common/commands/form.h"
#include "referee-app/umpire/umpire.h"

namespace estafette {

/// A form that ends in one of the umpire's commands. If that is refused it stays open, with what was typed.
class CommandDialog : public QDialog {
    Q_OBJECT

public:
    CommandDialog(Umpire& umpire, QWidget* parent, const QString& title, const QString& explanation);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    /// Adds the buttons and shows it. It deletes itself.
    void offer(const QString& action, const std::function<Node()>& command);
    /// The same, for a deed that says whether it was done. Gives its button.
    QPushButton* offerTo(const QString& action, const std::function<bool()>& deed);
    /// As offer(), for a command that has a preview: he is shown all that it does, and then books it or goes back.
    void offerToBook(const QString& action, const std::function<Node()>& command);
    void confirmBooking(const Node& command);
    void offerToClose();

private:
    /// Empty if it is refused, which is then said.
    [[nodiscard]] QStringList consequencesOf(Node command);

    Umpire& umpire_;
    QFormLayout* form_;
};

/// The forms of the umpire's commands.
[[nodiscard]] std::vector<Form> formsOf(Umpire& umpire);
/// Shows a family of them, starting with the values in `draft`. A form that takes a place comes with a map.
void askForm(Umpire& umpire, const std::string& family, const Node& draft, QWidget* parent,
             const std::function<void()>& given = {});

}  // namespace estafette
