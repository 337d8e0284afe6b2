#include "referee-app/server/addresses.h"

#include <QRegularExpression>
#include <QUrl>
#include <algorithm>

#include "core/common/text/message.h"
#include "core/common/text/text.h"

namespace estafette {

bool Network::isVirtual() const {
    static const QRegularExpression names(
        R"(^(docker|br-|veth|virbr|lx[cd]br|vmnet|vboxnet|tun|tap|wg|zt|tailscale)|virtual|vmware|vpn)",
        QRegularExpression::CaseInsensitiveOption);
    return type == QNetworkInterface::Virtual || names.match(name).hasMatch();
}

std::vector<Network> networksOfThisMachine() {
    std::vector<Network> all;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries())
            all.push_back({entry.ip(), card.humanReadableName(), card.type(),
                           card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)});
    }
    return all;
}

std::vector<Network> worthOffering(std::vector<Network> networks) {
    std::erase_if(networks, [](const Network& one) {
        return !one.live || one.address.isLoopback() || one.address.protocol() != QAbstractSocket::IPv4Protocol;
    });
    std::ranges::stable_sort(networks, {}, [](const Network& one) {
        return std::tuple(one.isVirtual(), one.address.isLinkLocal(), one.type != QNetworkInterface::Wifi,
                          !one.address.toString().startsWith("192.168."));
    });
    if (networks.empty()) networks.push_back({QHostAddress::LocalHost, {}, QNetworkInterface::Loopback});
    return networks;
}

std::string clientAt(const QHostAddress& address) {
    const bool many = address.protocol() == QAbstractSocket::IPv6Protocol;
    return (many ? QHostAddress::parseSubnet(address.toString().section('%', 0, 0) + "/64").first : address)
        .toString()
        .toStdString();
}

QString addressText(const QHostAddress& host, int port) {
    const bool bracketed = host.protocol() == QAbstractSocket::IPv6Protocol;
    return (bracketed ? '[' + host.toString() + ']' : host.toString()) + ':' + QString::number(port);
}

QString pageAt(const QString& address) {
    return (address.contains("://") ? address : "http://" + address) + (address.endsWith('/') ? "" : "/");
}

QString publicAddressFrom(const QString& typed) {
    if (typed.trimmed().isEmpty()) return {};
    const QUrl url(typed.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.scheme() != "https" || url.host().isEmpty() || url.hasQuery() || url.hasFragment() ||
        !url.userInfo().isEmpty())
        refuse("hall.bad-public-url", excerpt(typed.toStdString()));
    return pageAt(url.toString(QUrl::FullyEncoded));
}

}  // namespace estafette
