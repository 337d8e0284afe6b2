#include "referee-app/post/mail_server.h"

#include <QLocale>
#include <QRegularExpression>

#include "core/common/base/limits.h"
#include "core/common/text/text.h"
#include "player-app/kit/widgets/qt_text.h"

// Last, since on Windows it defines "near" and "far".
#include <curl/curl.h>

namespace estafette::post {

/// One connection.
class MailServer::Line {
public:
    Line(const MailServer& server, const QString& scheme, const std::string& place, int securePort)
        : cancelled_(server.cancelled_), host_(place) {
        static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
        const auto parts = QRegularExpression(R"(\A(?:()" + scheme + R"(s?)://)?([A-Za-z0-9.-]+)(?::(\d{1,5}))?\z)")
                               .match(qs(trimmed(place)));
        if (started != CURLE_OK || !parts.hasMatch()) refuse("post.no-server", verbatim(excerpt(place)));
        const int port = parts.captured(3).isEmpty() ? securePort : parts.captured(3).toInt();
        url_ = QString("%1://%2:%3")
                   .arg(port == securePort || parts.captured(1) == scheme + 's' ? scheme + 's' : scheme,
                        parts.captured(2), qs(port))
                   .toStdString();
        handle_.reset(curl_easy_init());
        const Account& account = server.account_;
        set(CURLOPT_USE_SSL, static_cast<long>(CURLUSESSL_ALL));
        set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
        account.certificate.empty() ? set(CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_NATIVE_CA))
                                    : set(CURLOPT_CAINFO, account.certificate.c_str());
        set(CURLOPT_USERNAME, (account.user.empty() ? account.address : account.user).c_str());
        set(CURLOPT_PASSWORD, account.password.c_str());
        set(CURLOPT_PROXY, "");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_CONNECTTIMEOUT, 20L);
        set(CURLOPT_TIMEOUT, 600L);
        set(CURLOPT_SERVER_RESPONSE_TIMEOUT, 60L);
        set(CURLOPT_ERRORBUFFER, error_.data());
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFODATA, this);
        set(
            CURLOPT_XFERINFOFUNCTION, +[](void* line, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
                return static_cast<Line*>(line)->cancelled_ ? 1 : 0;
            });
        set(CURLOPT_WRITEDATA, &heard_);
        set(
            CURLOPT_WRITEFUNCTION, +[](char* bytes, std::size_t, std::size_t count, void* heard) -> std::size_t {
                return static_cast<std::string*>(heard)->append(bytes, count).size() >
                               limits::mailBytes + limits::megabyte
                           ? 0
                           : count;
            });
    }

    template <class Value>
    void set(CURLoption option, Value value) {
        curl_easy_setopt(handle_.get(), option, value);
    }

    [[nodiscard]] CURLcode attempt(const std::string& path, const std::string& request = {}) {
        heard_.clear();
        error_.front() = '\0';
        set(CURLOPT_URL, (url_ + path).c_str());
        set(CURLOPT_CUSTOMREQUEST, request.empty() ? nullptr : request.c_str());
        return curl_easy_perform(handle_.get());
    }

    /// Gives what the server said.
    std::string ask(const std::string& path, const std::string& request = {}) {
        if (const CURLcode code = attempt(path, request); code != CURLE_OK) fail(code);
        return std::move(heard_);
    }

    [[nodiscard]] long lastAnswer() const {
        long number = 0;
        curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &number);
        return number;
    }

    [[noreturn]] void fail(CURLcode code) const {
        static const std::map<CURLcode, const char*> causes{{CURLE_LOGIN_DENIED, "post.denied"},
                                                            {CURLE_PEER_FAILED_VERIFICATION, "post.untrusted"},
                                                            {CURLE_USE_SSL_FAILED, "post.no-tls"},
                                                            {CURLE_COULDNT_RESOLVE_HOST, "post.unreachable"},
                                                            {CURLE_COULDNT_CONNECT, "post.unreachable"}};
        refuse(causes.contains(code) ? causes.at(code) : "post.server-fault", verbatim(host_),
               verbatim(error_.front() != '\0' ? error_.data() : curl_easy_strerror(code)));
    }

private:
    const std::atomic<bool>& cancelled_;
    std::string host_;
    std::string url_;
    std::string heard_;
    std::array<char, CURL_ERROR_SIZE> error_{};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_{nullptr, curl_easy_cleanup};
};

namespace {

constexpr int smtpsPort = 465;
constexpr int imapsPort = 993;

QString captured(const std::string& text, const char* pattern) {
    return QRegularExpression(pattern).match(qs(text)).captured(1);
}

}  // namespace

MailServer::Sent MailServer::send(const Mail& mail) const {
    constexpr long refusals = 400;
    Mail signedMail = mail;
    signedMail.from = account_.address;
    const std::string bytes = bytesOf(signedMail);
    std::string_view rest = bytes;
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(
        curl_slist_append(nullptr, ('<' + mail.to + '>').c_str()), curl_slist_free_all);
    Line line(*this, "smtp", account_.smtp, smtpsPort);
    line.set(CURLOPT_MAIL_FROM, ('<' + account_.address + '>').c_str());
    line.set(CURLOPT_MAIL_RCPT, recipients.get());
    line.set(CURLOPT_UPLOAD, 1L);
    line.set(CURLOPT_READDATA, &rest);
    line.set(
        CURLOPT_READFUNCTION, +[](char* into, std::size_t, std::size_t room, void* source) {
            auto& left = *static_cast<std::string_view*>(source);
            const std::size_t count = left.copy(into, room);
            left.remove_prefix(count);
            return count;
        });
    // The path is the name that this machine gives itself, which need not be its own.
    const CURLcode code = line.attempt("/localhost");
    if (code != CURLE_OK && (!rest.empty() || line.lastAnswer() >= refusals)) line.fail(code);
    return code == CURLE_OK ? Sent::yes : Sent::perhaps;
}

Fetched MailServer::fetch(MailCursor cursor, QDate since, const std::function<bool(const Received&)>& wanted) const {
    Line line(*this, "imap", account_.imap, imapsPort);
    // The library has selected the inbox, and goes on using it after this has made it read-only.
    const QString validity = captured(line.ask("/INBOX", "EXAMINE INBOX"), R"(UIDVALIDITY (\d+))");
    const std::string mailbox = account_.address + ' ' + account_.imap + ' ' + validity.toStdString();
    Fetched fetched{.cursor = {mailbox, cursor.mailbox == mailbox ? cursor.last : 0}};
    const std::string found =
        line.ask("/INBOX", "UID SEARCH UID " + std::to_string(fetched.cursor.last + 1) + ":* SINCE " +
                               QLocale::c().toString(since, "d-MMM-yyyy").toStdString());
    std::set<qint64> uids;
    for (const QString& number : captured(found, R"(SEARCH([ \d]*))").split(' ', Qt::SkipEmptyParts))
        uids.insert(number.toLongLong());
    for (const qint64 uid : uids) {
        // "n:*" always takes in the last message.
        if (uid <= fetched.cursor.last) continue;
        const std::string path = "/INBOX;UID=" + std::to_string(uid);
        const auto size =
            captured(line.ask("/INBOX", "UID FETCH " + std::to_string(uid) + " RFC822.SIZE"), R"(RFC822\.SIZE (\d+))")
                .toULongLong();
        const std::string headers = line.ask(path + ";SECTION=HEADER");
        fetched.cursor.last = uid;
        try {
            const Received head = parseMail(headers);
            const Message why = size > limits::mailBytes ? msg("post.too-large", limits::mailBytes / limits::megabyte)
                                : wanted(head)           ? Message{}
                                                         : msg("post.not-ours");
            if (!why.key.empty() && !head.ours)
                fetched.left.push_back(
                    worded(msg("post.left", verbatim(head.from), verbatim(excerpt(head.subject)), why)));
            if (!why.key.empty() || head.ours) continue;
        } catch (const Refusal& refusal) {
            fetched.left.push_back(worded(msg("post.left", "?", "?", refusal.reason())));
            continue;
        }
        fetched.messages.push_back(line.ask(path));
    }
    return fetched;
}

void MailServer::check() const {
    Line(*this, "smtp", account_.smtp, smtpsPort).ask("/localhost", "NOOP");
    Line(*this, "imap", account_.imap, imapsPort).ask("/INBOX", "EXAMINE INBOX");
}

}  // namespace estafette::post
