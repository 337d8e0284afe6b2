#pragma once

#include <QObject>
#include <string>

namespace estafette {

/// Carries whole messages, in order, both ways. Its signals come on the thread that made it. Deleting it hangs up.
class MessageLine : public QObject {
    Q_OBJECT

public:
    ~MessageLine() override;

    virtual void send(std::string message) = 0;
    /// Once all has been sent.
    virtual void close() = 0;
    /// Bytes that the other end has yet to take.
    [[nodiscard]] virtual std::size_t unsent() const = 0;

signals:
    void opened();
    void received(const std::string& message);
    void closed(const QString& why);
};

}  // namespace estafette
