#include "player-app/desk/command_forms.h"

#include <QGroupBox>

#include "core/seat/knowledge/command_writer.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {

CommandForms::CommandForms(Connection& connection)
    : connection_(connection), rider_(ui::choice("rider")), refuge_(ui::choice("ride-to-pawn")),
      place_(ui::named(
          new PlaceEdit(*connection.ground()->map, PlaceEdit::Holds::one, tr("Click the map, or type a place")),
          "ride-to")),
      division_(ui::choice("transfer-pawn")), corps_(ui::choice("transfer-to")), from_(ui::choice("trains-from")),
      to_(ui::choice("trains-to")), count_(ui::named(new QSpinBox, "trains-count")) {
    auto* ride = new QFormLayout;
    ride->addRow(tr("General"), rider_);
    ride->addRow(tr("Joins"), refuge_);
    ride->addRow(tr("Place"), place_);
    connect(refuge_, &QComboBox::currentIndexChanged, this, [this](int index) { place_->setEnabled(index <= 0); });
    QWidget* riding = group(tr("Ride, alone and at cavalry pace"), ride, tr("Ride"), "ride", [this] {
        const bool toPawn = refuge_->currentIndex() > 0;
        return Node::table({{"do", "ride"},
                            {"general", ui::chosen(rider_)},
                            {toPawn ? "pawn" : "to", toPawn             ? Node(ui::chosen(refuge_))
                                                     : place_->target() ? toNode(*place_->target())
                                                                        : Node("")}});
    });

    auto* transfer = new QFormLayout;
    transfer->addRow(tr("Division"), division_);
    transfer->addRow(tr("Goes to"), corps_);
    transfers_ = group(tr("Transfer a division, by courier"), transfer, tr("Send the dispatch"), "transfer", [this] {
        return Node::table({{"do", "transfer"}, {"pawn", ui::chosen(division_)}, {"to", ui::chosen(corps_)}});
    });

    auto* allot = new QFormLayout;
    count_->setRange(1, 1000);
    for (const Place& place : connection.ground()->map->places) {
        if (place.station) to_->addItem(qs(place.name), qs(place.name));
    }
    to_->model()->sort(0);
    to_->setPlaceholderText(tr("Choose a station"));
    to_->setCurrentIndex(-1);
    allot->addRow(tr("From"), from_);
    allot->addRow(tr("Bound for"), to_);
    allot->addRow(tr("How many"), count_);
    trains_ = group(tr("Move empty trains"), allot, tr("Send the trains"), "move-trains", [this] {
        return Node::table(
            {{"do", "trains"}, {"from", ui::chosen(from_)}, {"to", ui::chosen(to_)}, {"count", count_->value()}});
    });

    setLayout(ui::column({riding, transfers_, trains_, nullptr}));
    connect(&connection, &Connection::viewChanged, this, &CommandForms::listChoices);
    listChoices();
}

QWidget* CommandForms::group(const QString& title, QFormLayout* form, const QString& action, const char* name,
                             const std::function<Node()>& command) {
    QLabel* answerLine = ui::paragraph();
    answerLine->setObjectName(QString(name) + "-answer");
    QPushButton* go = ui::button(action, name, [this, answerLine, command] {
        connection_.ask(command(), answerLine, [this, answerLine](const Node& answer) {
            answerLine->setStyleSheet("color: " + (answer["ok"].isTrue() ? theme::good : theme::warning).name());
            answerLine->setText(answer["ok"].isTrue() ? tr("Ordered at %1.").arg(qs(when(connection_.view().time)))
                                                      : qs(refusalIn(answer)));
        });
    });
    QBoxLayout* last = ui::row({go, answerLine});
    last->setStretch(1, 1);
    form->addRow(last);
    auto* box = new QGroupBox(title);
    box->setLayout(form);
    return box;
}

void CommandForms::aim(const Target& target) {
    refuge_->setCurrentIndex(0);
    place_->setTargets({target});
}

void CommandForms::listChoices() {
    const View& view = connection_.view();
    ui::Choices riders;
    ui::Choices refuges{{tr("No pawn: rides to a place"), {}}};
    ui::Choices divisions;
    ui::Choices corps;
    ui::Choices stations;
    for (const GeneralView& general : view.generals) {
        if (general.id == view.seat || !general.seat) riders.emplace_back(titleOf(general), qs(general.id.text));
        if (general.subordinate) corps.emplace_back(titleOf(general), qs(general.id.text));
    }
    transfers_->setVisible(view.leadsArmy && !corps.empty());
    corps.emplace_back(tr("Your own reserve"), qs(view.seat.text));
    for (const PawnView& pawn : view.pawns) {
        refuges.emplace_back(qs(pawn.name), qs(pawn.id.text));
        divisions.emplace_back(tr("%1 (yours)").arg(qs(pawn.name)), qs(pawn.id.text));
    }
    for (const FriendView& other : view.friends) {
        const GeneralView* seat = view.findGeneral(other.seat);
        refuges.emplace_back(seat ? tr("%1 (%2)").arg(qs(other.name), qs(seat->name)) : qs(other.name),
                             qs(other.id.text));
        if (seat && seat->subordinate) divisions.push_back(refuges.back());
    }
    for (const StationView& station : view.stations) {
        if (station.trains > 0)
            stations.emplace_back(tr("%1 (has %2)").arg(qs(station.name), qs(station.trains)), qs(station.name));
    }
    trains_->setVisible(view.leadsArmy && !view.stations.empty());
    ui::offer(rider_, riders);
    ui::offer(refuge_, refuges);
    ui::offer(division_, divisions);
    ui::offer(corps_, corps);
    ui::offer(from_, stations);
}

}  // namespace estafette
