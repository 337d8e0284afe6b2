#pragma once

#include <QPointer>
#include <QTimer>
#include <map>

#include "core/common/formats/node.h"
#include "player-app/connection/message_line.h"
#include "referee-app/server/identity.h"

namespace estafette {

/// Which machine the campaign is being played on. Each takeover starts a new *reign*, and a machine that learns of a
/// later one than its own stops. It learns from the machines that it calls, from those that call it, and from players.
class Succession : public QObject {
    Q_OBJECT

public:
    Succession(Store& store, const Identity& identity);

    /// Once the server is listening, at these addresses. A spare's copy takes over now; a backup does unless the game
    /// is
    /// still being served elsewhere.
    void begin(const QStringList& addresses);
    /// Starts a reign that is later than any known here.
    void takeOver();

    /// The latest known: `id`, which sorts as text; `addresses`; and a `proof` that only the campaign can make.
    [[nodiscard]] Node reign() const;
    /// Anything that is not a later reign of this campaign is passed over.
    void heed(const Node& reign);
    /// Where the campaign has gone. Empty while it is here.
    [[nodiscard]] std::string successor() const { return store_.setting(Store::supersededBy); }

    /// Where the machines that have followed it would serve it.
    [[nodiscard]] QStringList spares() const { return listed("spares"); }
    void addSpare(const QString& address);
    void forgetSpares();

signals:
    void changed();

private:
    [[nodiscard]] QStringList listed(const char* setting) const;
    [[nodiscard]] std::string proofOf(const Node& reign) const;
    void giveWayTo(const Node& reign);
    void callRound();
    void call(const QString& address);

    Store& store_;
    const Identity& identity_;
    QStringList addresses_;
    QTimer round_;
    std::map<QString, QPointer<MessageLine>> calls_;
};

}  // namespace estafette
