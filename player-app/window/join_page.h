#pragma once

#include <QLineEdit>
#include <QStackedWidget>

#include "player-app/connection/ticket.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

/// Asks for what the umpire reads out, or offers a seat that this computer has held.
class JoinPage : public QWidget {
    Q_OBJECT

public:
    JoinPage();

    /// `seated` if there is a desk to go back to.
    void showForm(const QString& trouble, bool seated = false);
    void showWaiting();
    void showCheckWords(const QString& words);
    void showKnock(int number);

signals:
    void joining(const estafette::Ticket& ticket);
    void trusted();
    void cancelled();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* form();
    void join(Ticket ticket);
    void rejoin();

    std::vector<Ticket> remembered_;
    QStackedWidget* stages_;
    QLineEdit* address_;
    QLineEdit* code_;
    QLabel* trouble_;
    ui::List* seats_;
    QWidget* again_ = nullptr;
    QWidget* back_ = nullptr;
    QLabel* words_;
    QLabel* number_;
};

}  // namespace estafette
