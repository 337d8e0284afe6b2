#include "referee-app/hall/seats.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QPainter>

#include <QScreen>
#include "core/seat/knowledge/posts.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

/// Shown only if the machine is on several networks.
QComboBox* addressChoice(Umpire& umpire, QFormLayout& form) {
    QComboBox* address = ui::choice("card-address");
    address->addItems(umpire.server().allAddresses());
    form.addRow(QObject::tr("&Address on the card"), address);
    form.setRowVisible(address, address->count() > 1);
    if (address->currentText().startsWith("127.")) {
        QLabel* alone = ui::warning();
        ui::say(alone, QObject::tr("This machine is on no network, so no other device can reach that address."));
        form.addRow(alone);
    }
    return address;
}

void askNewHolder(Umpire& umpire, const GeneralId& seat, QWidget* parent) {
    const View& view = umpire.view();
    const GeneralView& general = *view.findGeneral(seat);
    ui::Choices players;
    for (const GeneralView& other : view.generals) {
        if (other.id == seat || !umpire.server().isConnected(other.id)) continue;
        const bool ally = areFriends(view.sides, other.side, general.side);
        players.emplace(ally ? players.begin() : players.end(),
                        ally ? qs(other.name) : QObject::tr("%1 (of the other side!)").arg(qs(other.name)),
                        qs(other.id.text));
    }
    if (players.empty()) return ui::complain(parent, QObject::tr("No other player is connected."));
    auto* dialog =
        new CommandDialog(umpire, parent, QObject::tr("Give the seat to another player"),
                          QObject::tr("%1's seat opens on that player's device, beside his own. Whoever holds "
                                      "it now is locked out, and so is its card.")
                              .arg(qs(general.name)));
    QComboBox* to = ui::choice("new-holder");
    ui::offer(to, players);
    dialog->form().addRow(QObject::tr("To the &player of"), to);
    dialog->offer(QObject::tr("Give it to him"), [seat, to] {
        return Node::table({{"do", "move_seat"}, {"seat", seat.text}, {"to", ui::chosen(to)}});
    });
}

}  // namespace

bool doorIsOpen(Umpire& umpire, QWidget* parent) {
    if (!umpire.doorTrouble().isEmpty())
        ui::complain(parent, QObject::tr("Players cannot join. %1").arg(umpire.doorTrouble()));
    return umpire.doorTrouble().isEmpty();
}

QString stateOfSeat(const Server& server, const GeneralId& seat) {
    if (const Guest* holder = server.holderOf(seat)) {
        if (!holder->otherRelease().empty()) return QObject::tr("Version %1!").arg(qs(holder->otherRelease()));
        return holder->visitor().browser ? QObject::tr("In a browser") : QObject::tr("Connected");
    }
    if (server.seating().isOnPaper(seat)) return QObject::tr("On paper");
    const QString code = qs(server.seating().code(seat));
    return code.isEmpty() ? QObject::tr("Away") : code;
}

SeatCard cardOf(Umpire& umpire, const GeneralId& seat, const QString& address) {
    Server& server = umpire.server();
    const View& view = umpire.view();
    QStringList role{seat == umpiresPhone() ? QObject::tr("It holds every secret") : QObject::tr("Assistant umpire")};
    if (const GeneralView* general = view.findGeneral(seat))
        role = QStringList{qs(general->command), qs(view.sides.at(view.sideIndex(general->side)).name)};
    role.removeAll(QString());
    return {qs(view.title),
            qs(server.hall().nameOf(seat)),
            role.join(", "),
            address,
            qs(server.seating().card(seat)),
            server.linkFor(server.seating().card(seat), address),
            qs(server.checkWords()),
            qs(umpire.campaign().host().seal()),
            server.allowsBrowsers(),
            isAssistant(seat)};
}

void askSeatCards(Umpire& umpire, QWidget* parent) {
    if (!doorIsOpen(umpire, parent)) return;
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("Seat cards"),
                                     QObject::tr("A card for each seat and assistant, with its code and a square for a "
                                                 "phone to scan. The address on it is this machine's on this network: "
                                                 "if it changes, players type the new one, and the codes still work."));
    QComboBox* address = addressChoice(umpire, dialog->form());
    auto* browsers =
        ui::named(new QCheckBox(QObject::tr("Let players use a phone, tablet or &browser")), "allow-browsers");
    browsers->setChecked(umpire.server().allowsBrowsers());
    dialog->form().addRow(browsers);
    dialog->form().addRow(ui::hint(QObject::tr(
        "Nobody who listens on the network can read a seat. But a browser fetches its page unprotected, so someone "
        "able to alter the network's traffic could hand it a false one. The player app has no such weakness.")));
    QObject::connect(dialog, &QDialog::accepted, parent, [&umpire, parent, address] {
        std::vector<SeatCard> cards;
        for (const GeneralId& seat : umpire.server().seating().seats())
            cards.push_back(cardOf(umpire, seat, address->currentText()));
        savePdf(parent, QObject::tr("%1, seat cards").arg(qs(umpire.view().title)),
                [cards](QIODevice& file, const PrintProgress&) { printSeatCards(file, cards); });
    });
    dialog->offer(QObject::tr("Make the PDF"),
                  [browsers] { return Node::table({{"do", "browsers"}, {"allow", browsers->isChecked()}}); });
}

void showSeatCard(Umpire& umpire, const GeneralId& seat, QWidget* parent) {
    if (!doorIsOpen(umpire, parent)) return;
    const bool spent = umpire.server().seating().code(seat).empty();
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Seat card"),
        spent
            ? QObject::tr(
                  "This card has been used. A new device that scans it shows a number, and waits for you to let it in.")
        : seat == umpiresPhone() ? QObject::tr("Scan it now, and let nobody else see it.")
                                 : QObject::tr("He can scan or copy it from here."));
    QComboBox* address = addressChoice(umpire, dialog->form());
    auto* picture = ui::named(new QLabel, "card-picture");
    const auto draw = [&umpire, seat, address, picture] {
        constexpr double enlarged = 1.7;
        const QRectF card(0, 0, 356, 250);
        QPixmap sheet((card.size() * enlarged).toSize());
        QPainter painter(&sheet);
        painter.scale(enlarged, enlarged);
        paintSeatCard(painter, card, cardOf(umpire, seat, address->currentText()));
        painter.end();
        picture->setPixmap(sheet);
    };
    draw();
    QObject::connect(address, &QComboBox::activated, dialog, draw);
    // It fills the screen, so that the player sees neither the map nor the other codes.
    picture->setAlignment(Qt::AlignCenter);
    picture->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    picture->setMinimumSize(picture->sizeHint());
    dialog->setGeometry(parent->screen()->geometry());
    dialog->setWindowState(Qt::WindowFullScreen);
    dialog->form().addRow(picture);
    dialog->offerToClose();
}

void fillSeatMenu(QMenu& menu, Umpire& umpire, const GeneralId& seat, QWidget* parent) {
    menu.clear();
    const QString name = qs(umpire.server().hall().nameOf(seat));
    const auto release = [&umpire, seat, parent](const QString& question, const QString& action, bool keepCard) {
        ui::confirm(parent, question, action, [&umpire, seat, parent, keepCard] {
            if (umpire.give(Node::table({{"do", "free_seat"}, {"seat", seat.text}, {"keep_card", keepCard}}), parent) &&
                !keepCard)
                showSeatCard(umpire, seat, parent);
        });
    };
    menu.addAction(QObject::tr("&Show the card…"), parent,
                   [&umpire, seat, parent] { showSeatCard(umpire, seat, parent); });
    menu.addAction(QObject::tr("&Let this card in again…"), parent,
                   [=] {
                       release(QObject::tr("Let %1's card be used once more, as when he changes phones? The device "
                                           "that holds the seat now is locked out.")
                                   .arg(name),
                               QObject::tr("Let it in"), true);
                   })
        ->setEnabled(umpire.server().seating().isTaken(seat));
    menu.addAction(QObject::tr("&Free it, with a new card…"), parent, [=] {
        release(QObject::tr("Make a new card for %1? The old card, and whoever holds the seat now, will be locked out.")
                    .arg(name),
                QObject::tr("Make a new card"), false);
    });
    if (isAssistant(seat)) return;
    menu.addAction(QObject::tr("&Give it to another player…"), parent,
                   [&umpire, seat, parent] { askNewHolder(umpire, seat, parent); });
    QAction* paper = menu.addAction(QObject::tr("Played on &paper"), parent, [&umpire, seat, parent](bool onPaper) {
        umpire.give(Node::table({{"do", "paper"}, {"seat", seat.text}, {"paper", onPaper}}), parent);
    });
    QAction* staff =
        menu.addAction(QObject::tr("Played by the s&taff"), parent, [&umpire, seat, parent](bool automated) {
            if (automated) umpire.give(Node::table({{"do", "paper"}, {"seat", seat.text}, {"paper", false}}), parent);
            umpire.give(Node::table({{"do", "automate"}, {"seats", Node::list({seat.text})}, {"automated", automated}}),
                        parent);
        });
    staff->setCheckable(true);
    staff->setChecked(umpire.isAutomated(seat));
    paper->setCheckable(true);
    paper->setChecked(umpire.server().seating().isOnPaper(seat));
}

}  // namespace estafette
