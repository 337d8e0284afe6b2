#pragma once

#include <QHostAddress>
#include <QNetworkInterface>
#include <vector>

namespace estafette {

/// One of this machine's addresses.
struct Network {
    QHostAddress address;
    QString name;  ///< As the system calls it.
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
    bool live = true;

    /// A tunnel's, a container's or a virtual machine's, which no phone in the hall can reach.
    [[nodiscard]] bool isVirtual() const;
};

[[nodiscard]] std::vector<Network> networksOfThisMachine();
/// Those at which a player might reach it, the likeliest first. With none, this machine's own.
[[nodiscard]] std::vector<Network> worthOffering(std::vector<Network> networks);

/// What limits count as one client: an IPv4 address, or the block of IPv6 addresses that one household is given.
[[nodiscard]] std::string clientAt(const QHostAddress& address);

/// "192.168.1.20:18700". The port is always named, since a browser would not guess it.
[[nodiscard]] QString addressText(const QHostAddress& host, int port);
/// That, or a public https:// address, as a browser opens it. It ends in a slash.
[[nodiscard]] QString pageAt(const QString& address);
/// Refuses anything but a plain https:// address, or nothing.
[[nodiscard]] QString publicAddressFrom(const QString& typed);

}  // namespace estafette
