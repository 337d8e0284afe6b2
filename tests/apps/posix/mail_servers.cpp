#include "tests/apps/posix/mail_servers.h"

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include "core/common/base/digest.h"
#include "tests/apps/pdfs.h"
#include "tests/apps/relay.h"

namespace estafette::test {
namespace {

constexpr const char* smtpProgram = R"(
import asyncio, os, ssl, sys, time
from aiosmtpd.smtp import SMTP, AuthResult
os.chdir(sys.argv[1])
os.umask(0)
class Handler:
    async def handle_DATA(self, server, session, envelope):
        for to in envelope.rcpt_tos:
            fault = open('fault-' + to).read() if os.path.exists('fault-' + to) else ''
            if fault == 'refuse':
                return '452 No room'
            for part in ('new', 'cur', 'tmp'):
                os.makedirs(f'{to}/{part}', exist_ok=True)
            name = f'{int(time.time())}.{time.time_ns()}'
            with open(f'{to}/tmp/{name}', 'wb') as file:
                file.write(envelope.content)
            os.rename(f'{to}/tmp/{name}', f'{to}/new/{name}')
            if fault == 'hang-up':
                server.transport.abort()
        return '250 OK'
def login(server, session, envelope, mechanism, given):
    return AuthResult(success=given.password == b'sabre', handled=False)
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain('cert.pem', 'key.pem')
loop = asyncio.new_event_loop()
for options in (dict(tls_context=tls, require_starttls=True, auth_required=True), dict(auth_require_tls=False)):
    make = lambda options=options: SMTP(Handler(), hostname='localhost', authenticator=login, loop=loop, **options)
    print(loop.run_until_complete(loop.create_server(make, '127.0.0.1', 0)).sockets[0].getsockname()[1], flush=True)
loop.run_forever()
)";

constexpr const char* dovecotCommon = R"(
base_dir = %1/run
state_dir = %1/run
log_path = /dev/stderr
listen = 127.0.0.1
protocols = imap
ssl = required
first_valid_uid = 1
auth_failure_delay = 0
default_internal_user = %3
default_login_user = %3
default_internal_group = %4
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = 0
  }
  inet_listener imaps {
    port = %2
  }
}
)";

constexpr const char* dovecot23 = R"(
ssl_cert = <%1/cert.pem
ssl_key = <%1/key.pem
mail_location = maildir:%1/umpire@club.example
passdb {
  driver = static
  args = password=sabre
}
userdb {
  driver = static
  args = home=%1
}
)";

constexpr const char* dovecot24 = R"(dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
ssl_server_cert_file = %1/cert.pem
ssl_server_key_file = %1/key.pem
mail_driver = maildir
mail_path = %1/umpire@club.example
mail_home = %1
passdb static {
  password = sabre
}
userdb static {
}
)";

}  // namespace

MailServers::MailServers() {
    outputOf("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-days",
                         "2", "-subj", "/CN=mail", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                         root_ + "/key.pem", "-out", root_ + "/cert.pem"});
    account = {.address = "umpire@club.example", .password = "sabre", .certificate = pathText(folder_ / "cert.pem")};
    startSmtp();
    startImap();
}

void MailServers::startSmtp() {
    smtp_.start("/usr/bin/python3", {"-c", smtpProgram, root_});
    QString ports;
    await("the SMTP server", [&] { return (ports += smtp_.readAllStandardOutput()).count('\n') == 2; });
    account.smtp = "127.0.0.1:" + ports.section('\n', 0, 0).toStdString();
    withoutTls = "127.0.0.1:" + ports.section('\n', 1, 1).toStdString();
}

/// It will not serve mail as root.
void MailServers::startImap() {
    const passwd user = *(getuid() == 0 ? getpwnam("nobody") : getpwuid(getuid()));
    const int port = Relay("").serverPort();
    const bool old = outputOf("/usr/sbin/dovecot", {"--version"}).starts_with("2.3");
    const QString settings = (QString(old ? dovecot23 : dovecot24) + dovecotCommon)
                                 .arg(root_, qs(port), user.pw_name, getgrgid(user.pw_gid)->gr_name);
    folder_.write("dovecot.conf", settings.toStdString());
    outputOf("chown", {"-R", qs(static_cast<int>(user.pw_uid)), root_});
    imap_.setChildProcessModifier([user] {
        if (setgid(user.pw_gid) != 0 || setuid(user.pw_uid) != 0) _exit(1);
    });
    imap_.start("/usr/sbin/dovecot", {"-F", "-c", root_ + "/dovecot.conf"});
    QString log;
    await("Dovecot", [&] {
        log += imap_.readAllStandardError();
        if (imap_.state() == QProcess::NotRunning) throw std::runtime_error(log.toStdString());
        return log.contains("starting up");
    });
    account.imap = "imaps://127.0.0.1:" + std::to_string(port);
}

MailServers::~MailServers() {
    for (QProcess* server : {&smtp_, &imap_}) {
        server->terminate();
        server->waitForFinished();
    }
}

Words MailServers::mailOf(const std::string& address) const {
    Words all;
    for (const QFileInfo& file : QDir(root_ + '/' + qs(address) + "/new").entryInfoList(QDir::Files, QDir::Name))
        all.push_back(bytesOf(toPath(file.filePath())));
    return all;
}

QStringList MailServers::inbox() const {
    const QString maildir = root_ + '/' + qs(account.address);
    return QDir(maildir + "/new").entryList(QDir::Files) + QDir(maildir + "/cur").entryList(QDir::Files);
}

void MailServers::deliver(const std::string& message) const {
    outputOf(
        "/usr/bin/python3",
        {"-c",
         "import smtplib, sys; smtplib.SMTP(sys.argv[1]).sendmail('', sys.argv[2], open(sys.argv[3], 'rb').read())",
         qs(withoutTls), qs(account.address), qs(pathText(folder_.write("reply.eml", message)))});
}

std::string replyTo(const std::string& message, const std::string& from, const std::string& words,
                    const std::string& headers) {
    const post::Received turn = post::parseMail(message);
    const std::string reply = "From: A Player <" + from + ">\nSubject: Re: " + turn.subject + "\nMessage-ID: <" +
                              randomSecret() + "@home.example>\n" + headers +
                              "Content-Type: text/plain; charset=utf-8\n\n" + words +
                              "\n\nOn Monday, the umpire <umpire@club.example> wrote:\n> " +
                              qs(turn.text).replace('\n', "\n> ").toStdString();
    return qs(reply).replace('\n', "\r\n").toStdString();
}

}  // namespace estafette::test
