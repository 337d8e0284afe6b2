#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/windows/umpire_window.h"

namespace estafette {

/// Starts a campaign from a scenario, or reopens one, and then gives way to the umpire's window.
class StartWindow : public QWidget {
    Q_OBJECT

public:
    StartWindow(Library library, Door door);

    /// A campaign is opened, and a scenario is chosen in the list.
    void open(const QString& file);
    /// None while this window, or the editor, is on show.
    [[nodiscard]] QString campaignOpen() const { return campaignOpen_; }

private:
    [[nodiscard]] QWidget* heading();
    [[nodiscard]] QWidget* newCampaign();
    [[nodiscard]] QWidget* oldCampaigns();
    void addScenario(const Path& file);
    void showScenario();
    void showInForce();
    void listRecent();
    [[nodiscard]] Choices choices() const;
    /// `prepare` is given the new file before it is opened.
    void start(const std::function<void(const Path&)>& prepare = {}, const std::string& seed = {});
    void guide();
    void rehearse();
    /// A bundle is edited where it is, and anything else in a copy. With no file, a new one.
    void edit(const QString& file, const std::string& period = {});
    void offer(const QString& file);
    void serve(QString file);
    void beSpare(const QString& file);
    void comeBack();

    Library library_;
    Door door_;
    ui::List* scenarios_;
    QLabel* about_;
    QBoxLayout* variants_;
    QLabel* inForce_;
    QPushButton* asPrinted_;
    std::map<std::string, QCheckBox*> ticks_;
    QLineEdit* file_;
    QComboBox* role_;
    QPushButton* start_;
    QPushButton* solo_;
    QPushButton* rehearse_;
    QPushButton* edit_;
    ui::List* recent_;
    QString campaignOpen_;
    std::unique_ptr<QWidget> window_;  ///< The umpire's, a lone player's, a spare's, or the editor.
};

}  // namespace estafette
