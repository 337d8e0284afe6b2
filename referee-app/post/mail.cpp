#include "referee-app/post/mail.h"

#include <mimetic/mimetic.h>
#include <QDateTime>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include "core/common/base/digest.h"
#include "core/common/base/limits.h"
#include "core/common/text/encodings.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette::post {
namespace {

using mimetic::MimeEntity;

constexpr const char* ownHeader = "X-Estafette";

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// RFC 2047. The last word stays as it is, so that a server can find it there.
std::string headerWords(const std::string& text) {
    constexpr int lettersInAWord = 11;
    const QString line = qs(text).simplified();
    QStringList words;
    const std::u32string head = line.left(line.lastIndexOf(' ') + 1).toStdU32String();
    for (std::size_t at = 0; at < head.size(); at += lettersInAWord)
        words.append("=?UTF-8?B?" + QString::fromStdU32String(head.substr(at, lettersInAWord)).toUtf8().toBase64() +
                     "?=");
    words.append(line.section(' ', -1));
    return words.join("\r\n ").toStdString();
}

std::string headerText(const std::string& value) {
    static const QRegularExpression word(R"(=\?([\w-]+)[^?]*\?([bBqQ])\?([^?]*)\?=(\s+(?==\?))?)");
    const QString text = qs(decodeAs(value, "UTF-8"));
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& one : word.globalMatch(text)) {
        QByteArray coded = one.captured(3).toLatin1();
        const QByteArray bytes = one.captured(2).toUpper() == "B"
                                     ? QByteArray::fromBase64(coded)
                                     : QByteArray::fromPercentEncoding(coded.replace('_', ' '), '=');
        plain +=
            text.mid(end, one.capturedStart() - end) + qs(decodeAs(bytes.toStdString(), one.captured(1).toStdString()));
        end = one.capturedEnd();
    }
    return (plain + text.mid(end)).simplified().toStdString();
}

/// Not one that is only in the sender's name, or in a comment.
std::string addressIn(const std::string& from) {
    static const QRegularExpression asides(R"("(\\.|[^"\\])*"|\([^()]*\))");
    static const QRegularExpression one(R"(^[^<>@,]*<([^<>]+)>$|^([^<>\s,]+)$)");
    const auto found = one.match(qs(decodeAs(from, "UTF-8")).remove(asides).trimmed());
    return (found.captured(1) + found.captured(2)).toStdString();
}

std::string fieldOf(const MimeEntity& part, const char* name) {
    return part.header().hasField(name) ? part.header().field(name).value() : std::string();
}

QString textOf(const MimeEntity& part) {
    const QString encoding = qs(fieldOf(part, "Content-Transfer-Encoding")).trimmed().toLower();
    std::string bytes = part.body();
    if (encoding == "base64") bytes = QByteArray::fromBase64(QByteArray::fromStdString(bytes)).toStdString();
    if (encoding == "quoted-printable") {
        mimetic::QP::Decoder decoder;
        bytes.clear();
        mimetic::code(part.body().begin(), part.body().end(), decoder, std::back_inserter(bytes));
    }
    if (bytes.size() > limits::megabyte) refuse("post.too-wordy");
    const QString charset = qs(part.header().contentType().param("charset")).toLower();
    return qs(decodeAs(bytes, charset.isEmpty() || charset == "us-ascii" ? "UTF-8" : charset.toStdString()))
        .remove('\r');
}

/// RFC 3676: a line that ends in a space goes on in the next.
QString unwrapped(const MimeEntity& part) {
    QString text = textOf(part);
    const auto says = [&](const char* key, const char* value) {
        return qs(part.header().contentType().param(key)).toLower() == value;
    };
    static const QRegularExpression softBreak(R"((?<!^--) \n(?![>\n]))", QRegularExpression::MultilineOption);
    return says("format", "flowed") ? text.replace(softBreak, says("delsp", "yes") ? "" : " ") : text;
}

/// Without what has been struck out.
QString fromHtml(const QString& html) {
    QTextDocument document;
    document.setHtml(
        QString(html).replace(anyCase(R"(<(/?)(strike|del)\b)"), "<\\1s").remove(anyCase(R"(<(img|link)\b[^>]*>)")));
    QString text;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString line = block.textList() ? "- " : "";
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            if (!piece.fragment().charFormat().fontStrikeOut()) line += piece.fragment().text();
        }
        const bool quoted = block.blockFormat().intProperty(QTextFormat::BlockQuoteLevel) > 0;
        for (const QString& one : line.split(QChar::LineSeparator)) text += (quoted ? "> " : "") + one + '\n';
    }
    return text;
}

/// The parts of that kind of text that are shown in the message itself, and are not attached to it.
void gather(const MimeEntity& part, const char* subtype, std::vector<const MimeEntity*>& found) {
    const mimetic::ContentType& type = part.header().contentType();
    if (qs(fieldOf(part, "Content-Disposition")).trimmed().startsWith("attachment", Qt::CaseInsensitive)) return;
    if (type.isMultipart()) {
        for (const MimeEntity* inner : part.body().parts()) gather(*inner, subtype, found);
    } else if (type.type().empty() ? std::string_view(subtype) == "plain"
                                   : type.type() == "text" && type.subtype() == subtype) {
        found.push_back(&part);
    }
}

QString wordsOf(const MimeEntity& message) {
    std::vector<const MimeEntity*> plain;
    std::vector<const MimeEntity*> html;
    gather(message, "plain", plain);
    gather(message, "html", html);
    QString text;
    for (const MimeEntity* part : plain) text += unwrapped(*part) + '\n';
    const QString page = html.empty() ? QString() : textOf(*html.front());
    // The plain twin of a message shows what was struck out as if it stood.
    return text.trimmed().isEmpty() || page.contains(anyCase(R"(<(s|strike|del)[\s>]|line-through)")) ? fromHtml(page)
                                                                                                      : text;
}

void addBody(std::string& out, const std::string& headers, const std::string& bytes) {
    constexpr int width = 76;
    out += headers + "Content-Transfer-Encoding: base64\r\n\r\n";
    const std::string coded = QByteArray::fromStdString(bytes).toBase64().toStdString();
    for (std::size_t at = 0; at < coded.size(); at += width) out += coded.substr(at, width) + "\r\n";
}

}  // namespace

bool isAddress(const std::string& text) {
    static const QRegularExpression address(R"(\A[\w.!#$%&'*+/=?^`{|}~-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*\z)");
    return text.size() <= limits::nameCharacters && address.match(qs(text)).hasMatch();
}

bool isSameAddress(const std::string& one, const std::string& other) {
    return !one.empty() && qs(one).compare(qs(other), Qt::CaseInsensitive) == 0;
}

std::string bytesOf(const Mail& mail) {
    static const QRegularExpression messageId(R"(\A<[!-;=?-~]{1,250}>\z)");
    const std::string boundary = "=_" + randomSecret();
    std::string out = mail.from.empty() ? "X-Unsent: 1\r\n" : "From: " + mail.from + "\r\n";
    out += "To: " + mail.to + "\r\nSubject: " + headerWords(mail.subject) +
           "\r\nDate: " + QDateTime::currentDateTimeUtc().toString(Qt::RFC2822Date).toStdString() +
           "\r\nMessage-ID: <" + randomSecret() + "@estafette.invalid>\r\n" + ownHeader +
           ": 1\r\nX-Auto-Response-Suppress: OOF, AutoReply\r\n";
    if (messageId.match(qs(mail.inReplyTo)).hasMatch())
        out += "In-Reply-To: " + mail.inReplyTo + "\r\nReferences: " + mail.inReplyTo + "\r\n";
    if (mail.automatic) out += "Auto-Submitted: auto-replied\r\n";
    out += "MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=\"" + boundary + "\"\r\n\r\n--" + boundary +
           "\r\n";
    addBody(out, "Content-Type: text/plain; charset=UTF-8\r\n", qs(mail.text).replace('\n', "\r\n").toStdString());
    for (const Attachment& one : mail.attachments)
        addBody(out,
                "--" + boundary + "\r\nContent-Type: " + one.type + "\r\nContent-Disposition: attachment; filename=\"" +
                    one.name + "\"\r\n",
                one.bytes);
    return out + "--" + boundary + "--\r\n";
}

Received parseMail(std::string_view bytes) {
    constexpr int mostParts = 500;
    if (bytes.size() > limits::mailBytes) refuse("post.too-large", limits::mailBytes / limits::megabyte);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    // As a mailbox file begins.
    if (bytes.starts_with("From ")) bytes.remove_prefix(bytes.find('\n') + 1);
    if (QByteArray(bytes.data(), std::ssize(bytes)).toLower().count("content-type") > mostParts)
        refuse("post.too-many-parts", mostParts);
    const std::string whole = std::string(bytes) + '\n';
    const MimeEntity message(whole.begin(), whole.end());
    const auto says = [&](const char* field, const char* pattern) {
        return qs(fieldOf(message, field)).trimmed().contains(anyCase(pattern));
    };
    Received mail{.id = qs(fieldOf(message, "Message-ID")).trimmed().toStdString(),
                  .from = addressIn(fieldOf(message, "From")),
                  .subject = headerText(fieldOf(message, "Subject")),
                  .ours = message.header().hasField(ownHeader)};
    mail.bounce = says("Content-Type", "multipart/report.*delivery-status") ||
                  says("From", R"(\b(mailer-daemon|postmaster)@)") || says("X-Failed-Recipients", ".");
    mail.automatic =
        says("Auto-Submitted", "^auto") || says("X-Autoreply", ".") || says("X-Autorespond", ".") ||
        says("Precedence", "^(auto_reply|junk)") || says("Content-Type", "multipart/report") ||
        qs(mail.subject)
            .contains(anyCase(
                "^(automatic reply|auto[- ]?(reply|response)|out of (the )?office|réponse automatique|absen(t|ce))"));
    mail.written =
        QDateTime::fromString(qs(fieldOf(message, "Date")).section('(', 0, 0).simplified().replace("GMT", "+0000"),
                              Qt::RFC2822Date)
            .toUTC()
            .toString(Qt::ISODate)
            .toStdString();
    mail.text = wordsOf(message).toStdString();
    return mail;
}

}  // namespace estafette::post
