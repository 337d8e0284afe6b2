#pragma once

#include <QTimer>
#include <QWebSocket>

#include "core/common/formats/node.h"

namespace estafette {

/// One attempt at talking JSON to the umpire's machine, which must show the pinned certificate.
class UmpireSocket : public QObject {
    Q_OBJECT

public:
    UmpireSocket(const QUrl& url, const QByteArray& pinned);
    ~UmpireSocket() override;

    void send(const Node& message);

signals:
    void opened();
    void received(const estafette::Node& message);
    /// It showed another certificate, and has been sent nothing. This ends the line, as `closed` does.
    void metStranger(const QByteArray& certificate);
    void closed(const QString& why);

private:
    void end(const QString& why);

    QWebSocket socket_;
    QTimer pulse_;
    int silentBeats_ = 0;
    bool ended_ = false;
};

}  // namespace estafette
