#include "referee-app/hall/network.h"

#include <QLineEdit>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/hall/seats.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {

void askPublicAddress(Umpire& umpire, QWidget* parent) {
    if (!doorIsOpen(umpire, parent)) return;
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Players who are elsewhere"),
        QObject::tr(
            "Run a reverse proxy or a tunnel on this machine that supplies HTTPS and leads to 127.0.0.1:%1, and give "
            "its address here. Seat cards can then carry it. Leave it empty if everyone is in the hall.")
            .arg(umpire.server().port()));
    auto* address = ui::named(new QLineEdit(umpire.server().publicAddress()), "public-address");
    address->setPlaceholderText("https://club.example/");
    dialog->form().addRow(QObject::tr("&Public address"), address);
    dialog->setMinimumWidth(560);
    dialog->offer(QObject::tr("Use it"), [address] {
        return Node::table({{"do", "public_url"}, {"url", address->text().trimmed().toStdString()}});
    });
}

void showSpareCode(Umpire& umpire, QWidget* parent) {
    if (!doorIsOpen(umpire, parent)) return;
    Server& server = umpire.server();
    auto* dialog =
        new CommandDialog(umpire, parent, QObject::tr("A spare machine"),
                          QObject::tr("A second laptop can keep a live copy, and take over in one click if this one "
                                      "dies. On it, start Estafette, choose Be the spare, and type these. The code "
                                      "gives away every secret, so let no player see it. It works for one machine."));
    const QString code = qs(server.hall().spares.code());
    const auto add = [dialog](const QString& name, const char* id, const QString& text) {
        QLabel* value = ui::named(ui::paragraph(text), id);
        value->setFont(theme::sans(15, true));
        dialog->form().addRow(name, value);
    };
    add(QObject::tr("Address"), "spare-address", server.addresses().join(QObject::tr(" or ")));
    add(QObject::tr("Code"), "spare-code", code);
    add(QObject::tr("Check words"), "spare-words", qs(server.checkWords()));
    auto* link = ui::named(new QLineEdit(server.linkFor(code.toStdString(), server.addresses().front())), "spare-link");
    link->setReadOnly(true);
    link->setCursorPosition(0);
    dialog->form().addRow(QObject::tr("Or the link"), link);
    QLabel* state = ui::named(ui::paragraph(), "spare-state");
    dialog->form().addRow(state);
    const auto showState = [&server, state] {
        const QStringList following = server.hall().spares.inTouch();
        state->setText(following.isEmpty() ? QObject::tr("No spare is following yet.")
                                           : qs(msg("spare.in-touch", following.join(", ").toStdString())));
    };
    showState();
    QObject::connect(&umpire, &Umpire::changed, dialog, showState);
    dialog->setMinimumWidth(620);
    dialog->offerToClose();
}

}  // namespace estafette
