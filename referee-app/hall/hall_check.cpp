#include <QBoxLayout>
#include <QPainter>

#include "player-app/connection/sealed_line.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/hall/network.h"
#include "referee-app/hall/seats.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

QString kindOf(const Network& network) {
    if (network.address.isLoopback()) return QObject::tr("this machine alone");
    if (network.isVirtual()) return QObject::tr("a tunnel or virtual network, seldom the hall's");
    if (network.address.isLinkLocal()) return QObject::tr("no router has given it an address");
    return network.type == QNetworkInterface::Wifi       ? QObject::tr("Wi-Fi")
           : network.type == QNetworkInterface::Ethernet ? QObject::tr("cable")
                                                         : QObject::tr("network");
}

QString remedies(int port) {
    return QObject::tr(
               "If the phone shows nothing, try these in order.\n"
               "1. Put the phone on the same Wi-Fi as this machine. If it says that there is no internet, tell it to "
               "stay connected, and turn off its mobile data and any VPN.\n"
               "2. Try each other address in the list.\n"
               "3. Let Estafette, or TCP port %1, through this machine's firewall. It may be taking the hall for a "
               "public network.\n"
               "4. Many halls' guest networks keep devices apart. Use a phone's hotspot or a router of your own; it "
               "needs no internet.")
        .arg(port);
}

class HallCheck : public QWidget {
public:
    explicit HallCheck(Server& server)
        : server_(server), addresses_(ui::choice("check-address")), square_(new QLabel),
          link_(ui::named(ui::paragraph(), "check-link")), trouble_(ui::named(ui::warning(), "check-trouble")),
          result_(ui::named(ui::paragraph(), "check-result")) {
        link_->setFont(theme::sans(13, true));
        result_->setFont(theme::sans(15, true));
        QBoxLayout* middle = ui::row(
            {square_, ui::boxed(ui::column({ui::paragraph(QObject::tr("Scan the square with a phone, or open:")), link_,
                                            trouble_, result_, nullptr}))});
        middle->setStretch(1, 1);
        setLayout(ui::column({addresses_, ui::boxed(middle), ui::paragraph(remedies(server.port()))}));
        addresses_->setAccessibleName(QObject::tr("Address"));
        connect(addresses_, &QComboBox::activated, this, &HallCheck::showAddress);
        connect(&server, &Server::visited, this, &HallCheck::note);
        // He may join another network while it is open.
        connect(&watch_, &QTimer::timeout, this, &HallCheck::listAddresses);
        watch_.start(std::chrono::seconds(2));
        listAddresses();
    }

private:
    void listAddresses() {
        ui::Choices all;
        for (const Network& network : server_.networks()) {
            const QString address = addressText(network.address, server_.port());
            all.emplace_back(QString("%1 (%2)").arg(address, kindOf(network)), address);
        }
        if (const QString& open = server_.publicAddress(); !open.isEmpty())
            all.emplace_back(QObject::tr("%1 (for players elsewhere)").arg(open), open);
        ui::offer(addresses_, all);
        if (qs(ui::chosen(addresses_)) != shown_) showAddress();
    }

    void showAddress() {
        constexpr int side = 200;
        shown_ = qs(ui::chosen(addresses_));
        link_->setText(pageAt(shown_) + "#check");
        QPixmap picture(side, side);
        picture.fill();
        QPainter painter(&picture);
        paintQrCode(painter, QRectF(picture.rect()).adjusted(8, 8, -8, -8), link_->text());
        painter.end();
        square_->setPixmap(picture);
        reached_ = false;
        result_->setStyleSheet({});
        result_->setText(QObject::tr("No phone has come yet."));
        ui::say(trouble_, !server_.allowsBrowsers()
                              ? QObject::tr("Phones are turned off. Tick Hall › Allow phones and browsers.")
                          : shown_.startsWith("127.")
                              ? QObject::tr("This machine is on no network, so no other device can reach that address.")
                              : QString());
        if (shown_ == server_.publicAddress()) tryTheProxy();
    }

    void tryTheProxy() {
        auto* line =
            new SealedLine({.address = shown_,
                            .certificate = QByteArray::fromStdString(server_.hall().identity.greeting.certificate)});
        line->setParent(this);
        const auto fail = [this, tried = shown_](const QString& why) {
            if (tried == shown_)
                ui::say(trouble_, QObject::tr("That address does not lead to this campaign (%1). Is the proxy or "
                                              "tunnel running, and does it lead to 127.0.0.1:%2?")
                                      .arg(why, qs(server_.port())));
        };
        connect(line, &MessageLine::closed, this, fail);
        connect(line, &SealedLine::metStranger, this, [fail] { fail(qs(msg("spare.stranger"))); });
        connect(line, &MessageLine::opened, line, &QObject::deleteLater);
    }

    void note(const Visitor& visitor, bool hasLine) {
        if ((reached_ && !hasLine) || visitor.proxied != (shown_ == server_.publicAddress())) return;
        const InLanguage umpires(deviceLanguage());
        const QString from = visitor.address.toString();
        // This machine reaches itself whatever the firewall and the router do.
        const bool own = !visitor.proxied &&
                         (visitor.address.isLoopback() || QNetworkInterface::allAddresses().contains(visitor.address));
        reached_ = hasLine && !own;
        result_->setStyleSheet(reached_ ? "color: " + theme::good.name() : QString());
        result_->setText(
            own        ? QObject::tr("This machine has reached itself, which proves nothing. Try a phone.")
            : !hasLine ? QObject::tr("A device at %1 has fetched the page, but has opened no line yet.").arg(from)
            : visitor.polled
                ? QObject::tr(
                      "A device at %1 has got through, by plain requests since its WebSockets fail. It can play.")
                      .arg(from)
                : QObject::tr("A device at %1 has got through. The hall is ready.").arg(from));
    }

    Server& server_;
    QComboBox* addresses_;
    QLabel* square_;
    QLabel* link_;
    QLabel* trouble_;
    QLabel* result_;
    QString shown_;
    bool reached_ = false;
    QTimer watch_;
};

}  // namespace

void openHallCheck(Umpire& umpire, QWidget* parent) {
    if (!doorIsOpen(umpire, parent)) return;
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Hall check"),
        QObject::tr(
            "Do this before the players come, on the network that they will use. The first address is the likeliest."));
    dialog->form().addRow(new HallCheck(umpire.server()));
    dialog->setMinimumWidth(680);
    dialog->offerToClose();
}

}  // namespace estafette
