#pragma once

#include <QLineEdit>
#include <QStackedWidget>
#include <memory>

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/server/follower.h"

namespace estafette {

/// Keeps a live copy of the campaign on another machine, until it is told to take over.
class SpareWindow : public QWidget {
    Q_OBJECT

public:
    /// If `file` is a live copy already, it goes on following.
    explicit SpareWindow(QString file);

signals:
    void left();
    /// The file has been closed, and is to be served.
    void takesOver(const QString& file);

private:
    [[nodiscard]] QWidget* form();
    void follow(const Ticket& ticket);
    void showState(bool inTouch, const QString& text);
    void showForm(const QString& trouble);
    void takeOver();

    QString file_;
    QStackedWidget* stages_;
    QLineEdit* address_;
    QLineEdit* code_;
    QLabel* trouble_;
    QLabel* words_;
    QLabel* state_;
    QLabel* note_;
    QPushButton* takeOver_;
    bool inTouch_ = false;
    QString lastHeard_;
    std::unique_ptr<Follower> follower_;
};

}  // namespace estafette
