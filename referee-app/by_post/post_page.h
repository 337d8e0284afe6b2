#pragma once

#include <QTabWidget>

#include "player-app/kit/map/map_widget.h"
#include "referee-app/by_post/club_night_panel.h"
#include "referee-app/by_post/matters_panel.h"

namespace estafette::post {

/// A campaign by post: fetch, look, play, send.
class PostPage : public QWidget {
    Q_OBJECT

public:
    explicit PostPage(Umpire& umpire);
    ~PostPage() override;

    [[nodiscard]] Postman& postman() { return postman_; }
    [[nodiscard]] bool isInUse() { return !postman_.office().correspondents().empty(); }

signals:
    void left();
    void visited(const estafette::BattleId& battle, int sector);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab : std::uint8_t { messageTab, dayTab, clubTab, gazetteTab };

    [[nodiscard]] QWidget* seatsPanel();
    [[nodiscard]] QWidget* gazettePanel();
    [[nodiscard]] QString stateOf(const Correspondent& one, const Outgoing* turn) const;
    [[nodiscard]] QString nextThing(int unsent);
    void refresh();
    void showMessage();
    void showGazette();
    void fetch();
    void look();
    void askToPlay();
    void play(const Node& command);
    void send();

    Umpire& umpire_;
    Postman postman_;
    std::vector<Outgoing> turns_;
    QLabel* title_;
    QLabel* status_;
    QLabel* trouble_;
    QPushButton* fetch_;
    QPushButton* look_;
    QPushButton* play_;
    QPushButton* send_;
    QPushButton* stop_;
    ui::List* seats_;
    MattersPanel* matters_;
    QTabWidget* tabs_;
    ui::Page* message_;
    MapWidget* map_;
    ui::Page* day_;
    ClubNightPanel* club_;
    ui::Page* gazette_;
    QLabel* withheld_;
    QString settled_;    ///< How the battle ended that he has just left to the program.
    int lookedAt_ = -1;  ///< The campaign's revision.
    bool refreshing_ = false;
};

}  // namespace estafette::post
