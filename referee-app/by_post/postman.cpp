#include "referee-app/by_post/postman.h"

#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/by_post/keychain.h"

namespace estafette::post {
namespace {

/// Gives why it failed, or nothing.
QString troubleWith(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Refusal& refusal) {
        return qs(refusal.reason());
    } catch (const std::exception& fault) {
        return fault.what();
    }
}

}  // namespace

Postman::Postman(Umpire& umpire)
    : umpire_(umpire),
      office_(umpire.campaign().host(),
              [&umpire](const Actor& actor, const Node& command) { return umpire.campaign().execute(actor, command); }),
      account_(rememberedAccount()) {
    const auto goRound = [this] {
        if (!account_.password.empty() && !isWaitingAside() && !office_.ledger().value("since").empty()) fetch();
    };
    connect(&round_, &QTimer::timeout, this, goRound);
    round_.start(std::chrono::minutes(10));
    if (!hasAccount() || office_.correspondents().empty()) return;
    recallPassword(account_, this, [this, goRound](std::string password) {
        if (account_.password.empty()) account_.password = std::move(password);
        goRound();
    });
}

Postman::~Postman() {
    stop();
}

void Postman::begin(const QString& doing, const std::function<void()>& errand) {
    if (!doing_.isEmpty()) return;
    if (account_.password.empty()) return emit wantsPassword();
    cancelled_ = false;
    doing_ = doing;
    trouble_.clear();
    if (const QString trouble = troubleWith(errand); !trouble.isEmpty()) return finish(trouble);
    emit changed();
}

void Postman::finish(const QString& trouble) {
    doing_.clear();
    trouble_ = trouble;
    emit changed();
}

void Postman::fetch() {
    begin(tr("Fetching the mail…"), [this] { fetchNow(); });
}

void Postman::sendTurns() {
    begin(tr("Sending…"), [this] {
        std::vector<Outgoing> all = office_.answers();
        std::ranges::move(office_.turns(), std::back_inserter(all));
        sendEach(std::move(all));
    });
}

void Postman::sendAnswers() {
    if (!account_.password.empty()) begin(tr("Sending…"), [this] { sendEach(office_.answers()); });
}

void Postman::fetchNow() {
    const Ledger& ledger = office_.ledger();
    const QDate first = QDate::fromString(qs(ledger.value("since")), Qt::ISODate);
    const auto found = std::make_shared<std::pair<Fetched, QString>>();
    const auto work = [found, server = MailServer(account_, cancelled_), secrets = ledger.secrets(),
                       since = (first.isValid() ? first : QDate::currentDate()).addDays(-1),
                       cursor = MailCursor{ledger.value("mailbox"), qs(ledger.value("last-fetched")).toLongLong()}] {
        const auto wanted = [&](const Received& head) {
            return head.bounce || !secretIn(head.subject, secrets).empty();
        };
        found->second = troubleWith([&] { found->first = server.fetch(cursor, since, wanted); });
    };
    errands_.run(work, [this, found] {
        const QString trouble = found->second.isEmpty() ? troubleWith([&] { takeIn(found->first); }) : found->second;
        if (!trouble.isEmpty()) finish(trouble);
    });
}

void Postman::takeIn(const Fetched& fetched) {
    for (const std::string& line : fetched.left) left_.append(qs(line));
    for (const std::string& message : fetched.messages) {
        const auto leave = [&](const Message& why) {
            const Received head = parseMail(message.substr(0, message.find("\r\n\r\n")));
            left_.append(qs(msg("post.left", verbatim(head.from), verbatim(head.subject), why)));
        };
        try {
            static_cast<void>(parseMail(message));
        } catch (const Refusal& refusal) {
            leave(refusal.reason());
            continue;
        }
        // If the campaign cannot be written, the rest are fetched again next time.
        if (const Collected one = office_.collect(message); one.fate == Collected::Fate::notOurs)
            leave(verbatim(one.text));
    }
    office_.ledger()
        .put("mailbox", fetched.cursor.mailbox)
        .put("last-fetched", std::to_string(fetched.cursor.last))
        .commit();
    office_.remind(QDateTime::currentDateTime());
    sendEach(office_.answers());
}

void Postman::sendEach(std::vector<Outgoing> queue, const QString& trouble) {
    // The turn may have been played, or an address changed, while the last one went.
    const auto turns = office_.turns();
    std::erase_if(queue, [&](const Outgoing& one) {
        const auto now = office_.ledger().outgoing(one.id);
        return !now || now->state != Posting::waiting ||
               (one.kind == Sending::turn && std::ranges::count(turns, one.id, &Outgoing::id) == 0) ||
               office_.ledger().correspondent(one.seat).value_or(Correspondent{}).address.empty();
    });
    if (queue.empty() || cancelled_) return finish(trouble);
    const Outgoing one = queue.front();
    queue.erase(queue.begin());
    const auto went = std::make_shared<std::pair<MailServer::Sent, QString>>();
    const auto work = [went, server = MailServer(account_, cancelled_), compose = office_.compose(one),
                       ground = umpire_.ground()] {
        went->second = troubleWith([&] { went->first = server.send(compose(*ground)); });
    };
    office_.mark(one, Posting::leaving);
    doing_ = tr("Writing to %1…").arg(qs(umpire_.view().findGeneral(one.seat)->name));
    emit changed();
    errands_.run(work, [=, this] {
        const QString failure = troubleWith([&] {
            if (!went->second.isEmpty()) office_.mark(one, Posting::waiting, went->second.toStdString());
            if (went->second.isEmpty() && went->first == MailServer::Sent::yes) office_.mark(one, Posting::gone);
            // One bad address does not stop the rest. The same fault twice does.
            !went->second.isEmpty() && went->second == trouble
                ? finish(trouble)
                : sendEach(queue, went->second.isEmpty() ? trouble : went->second);
        });
        if (!failure.isEmpty()) finish(failure);
    });
}

}  // namespace estafette::post
