#pragma once

#include "referee-app/post/mail_server.h"
#include "referee-app/post/post_office.h"
#include "referee-app/umpire/umpire.h"

namespace estafette::post {

/// Carries mail between the post office and the servers, on other threads, one errand at a time.
class Postman : public QObject {
    Q_OBJECT

public:
    explicit Postman(Umpire& umpire);
    ~Postman() override;

    [[nodiscard]] PostOffice& office() { return office_; }
    [[nodiscard]] const Account& account() const { return account_; }
    [[nodiscard]] bool hasAccount() const { return !account_.address.empty(); }
    void setAccount(Account account) { account_ = std::move(account); }
    /// In words. Nothing while he is idle.
    [[nodiscard]] const QString& doing() const { return doing_; }
    [[nodiscard]] const QString& trouble() const { return trouble_; }
    /// The messages that have been left in the mailbox since the campaign was opened.
    [[nodiscard]] QStringList& left() { return left_; }

    /// Takes the new replies, and sends their answers and any reminders.
    void fetch();
    /// This turn, to each who has an address and has not been sent it.
    void sendTurns();
    void sendAnswers();
    void stop() { cancelled_ = true; }

signals:
    void changed();
    void wantsPassword();

private:
    void begin(const QString& doing, const std::function<void()>& errand);
    void finish(const QString& trouble = {});
    void fetchNow();
    void takeIn(const Fetched& fetched);
    void sendEach(std::vector<Outgoing> queue, const QString& trouble = {});

    Umpire& umpire_;
    PostOffice office_;
    Account account_;
    QString doing_;
    QString trouble_;
    QStringList left_;
    QTimer round_;
    std::atomic<bool> cancelled_ = false;
    Errands errands_;
};

}  // namespace estafette::post
