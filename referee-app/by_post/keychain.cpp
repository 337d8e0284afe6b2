#include "referee-app/by_post/keychain.h"

#include <qt6keychain/keychain.h>
#include <QSettings>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette::post {
namespace {

const std::map<QString, std::string Account::*> accountSettings{{"mail/address", &Account::address},
                                                                {"mail/user", &Account::user},
                                                                {"mail/smtp", &Account::smtp},
                                                                {"mail/imap", &Account::imap},
                                                                {"mail/certificate", &Account::certificate}};

/// A password is never offered to any servers but those for which it was typed.
template <class Job>
Job* jobFor(const Account& account) {
    auto* job = new Job("Estafette");
    job->setKey(qs("Estafette: " + account.address + ' ' + account.smtp + ' ' + account.imap));
    job->setInsecureFallback(false);
    return job;
}

}  // namespace

Account rememberedAccount() {
    Account account;
    for (const auto& [key, member] : accountSettings) account.*member = QSettings().value(key).toString().toStdString();
    return account;
}

void rememberAccount(const Account& account, QObject* asker, const std::function<void(bool)>& done) {
    for (const auto& [key, member] : accountSettings) QSettings().setValue(key, qs(account.*member));
    auto* job = jobFor<QKeychain::WritePasswordJob>(account);
    job->setTextData(qs(account.password));
    QObject::connect(job, &QKeychain::Job::finished, asker, [job, done] { done(job->error() == QKeychain::NoError); });
    job->start();
}

void recallPassword(const Account& account, QObject* asker, const std::function<void(std::string)>& done) {
    auto* job = jobFor<QKeychain::ReadPasswordJob>(account);
    QObject::connect(job, &QKeychain::Job::finished, asker, [job, done] { done(job->textData().toStdString()); });
    job->start();
}

}  // namespace estafette::post
