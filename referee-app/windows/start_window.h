#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "player-app/common/widgets.h"
#include "referee-app/windows/umpire_window.h"

namespace estafette {

/// Starts a campaign from a scenario, or reopens one, and then gives way to the umpire's window.
class StartWindow : public QWidget {
    Q_OBJECT

public:
    StartWindow(Library library, Door door);

    void open(QString file);

private:
    [[nodiscard]] QWidget* newCampaign();
    [[nodiscard]] QWidget* oldCampaigns();
    void addScenario(const Path& file);
    void showScenario();
    void listRecent();
    [[nodiscard]] Choices choices() const;
    void start();
    void rehearse();
    /// A bundle is edited where it is, and anything else in a copy. With no file, a new one.
    void edit(const QString& file);
    void offer(const QString& file);
    void comeBack();

    Library library_;
    Door door_;
    ui::List* scenarios_;
    QLabel* about_;
    QBoxLayout* variants_;
    std::map<std::string, QCheckBox*> ticks_;
    QLineEdit* file_;
    QComboBox* role_;
    QPushButton* start_;
    QPushButton* rehearse_;
    ui::List* recent_;
    std::unique_ptr<QWidget> window_;  ///< The umpire's, a lone player's, or the editor.
};

}  // namespace estafette
