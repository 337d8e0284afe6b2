#pragma once

#include "player-app/kit/widgets/widgets.h"
#include "referee-app/by_post/postman.h"

namespace estafette::post {

/// What of the post needs the umpire, each with what he can do about it.
class MattersPanel : public QWidget {
    Q_OBJECT

public:
    MattersPanel(Umpire& umpire, Postman& postman);

    void refresh();

private:
    struct Deed {
        QString caption;
        std::function<void()> act;
    };
    struct Item {
        QString key;
        QString title;
        QString text;
        Deed first;
        Deed second;
    };

    [[nodiscard]] Item itemFor(const Matter& matter);
    [[nodiscard]] Item itemFor(const Outgoing& unsure);
    [[nodiscard]] const Item* chosen() const;
    void showChosen();
    void act(Deed Item::* deed);

    Umpire& umpire_;
    Postman& postman_;
    std::vector<Item> items_;
    ui::List* list_;
    QLabel* text_;
    QPushButton* first_;
    QPushButton* second_;
};

}  // namespace estafette::post
