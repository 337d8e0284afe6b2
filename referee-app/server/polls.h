#pragma once

#include <QPointer>
#include <map>

#include "referee-app/server/listener.h"

namespace estafette {

/// Lines that are carried by plain requests, for a browser whose WebSockets fail. docs/protocol.md gives the requests.
class Polls : public QObject {
    Q_OBJECT

public:
    /// Of a path that starts with `sealedPath`.
    void answer(const WebRequest& request, const Respond& respond);

signals:
    /// The receiver takes the line.
    void arrived(estafette::MessageLine* line, const estafette::WebRequest& request);

private:
    std::map<std::string, QPointer<MessageLine>> lines_;
};

}  // namespace estafette
