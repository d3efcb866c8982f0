#include "post/packs/mail.h"

#include <QDateTime>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QUrl>

namespace bg {
namespace {

QByteArray base64Lines(const QByteArray& bytes)
{
    QByteArray lines;
    for (qsizetype at = 0; at < bytes.size(); at += 57)
        lines += bytes.mid(at, 57).toBase64() + "\r\n";
    return lines;
}

// RFC 2047, in pieces that each hold whole characters.
QByteArray encodedWords(const QString& text)
{
    const QList<uint> characters = text.toUcs4();
    QByteArrayList words;
    for (qsizetype at = 0; at < characters.size(); at += 10) {
        const std::u32string piece(characters.begin() + at, characters.begin() + std::min(at + 10, characters.size()));
        words << "=?UTF-8?B?" + QString::fromStdU32String(piece).toUtf8().toBase64() + "?=";
    }
    return words.join("\r\n ");
}

QByteArray quotedPrintable(const QString& text)
{
    constexpr int longestLine = 72;
    QByteArray encoded;
    for (const QByteArray& line : text.toUtf8().split('\n')) {
        qsizetype start = encoded.size();
        for (qsizetype at = 0; at < line.size(); ++at) {
            if (encoded.size() - start >= longestLine)
                start = encoded.append("=\r\n").size();
            const char c = line[at];
            const bool isPlain = (c > ' ' && c <= '~' && c != '=' && (c != '-' || encoded.size() > start))
                                 || (c == ' ' && at + 1 < line.size());
            encoded += isPlain ? QByteArray(1, c) : '=' + QByteArray(1, c).toHex().toUpper();
        }
        encoded += "\r\n";
    }
    return encoded;
}

// No line of either encoding starts with a hyphen, so no content can be taken for the boundary.
QByteArray mimeBody(const QString& text, const Files& attachments, bool isDraft)
{
    const auto inBase64 = [](const QByteArray& bytes) { return "base64\r\n\r\n" + base64Lines(bytes); };
    const QByteArray words = "Content-Type: text/plain; charset=UTF-8\r\nContent-Transfer-Encoding: "
                             + (isDraft ? inBase64(text.toUtf8().replace("\n", "\r\n"))
                                        : "quoted-printable\r\n\r\n" + quotedPrintable(text));
    if (attachments.empty() && !isDraft)
        return "MIME-Version: 1.0\r\n" + words;
    QByteArray body =
        "MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=\"biggame-pack\"\r\n\r\n--biggame-pack\r\n"
        + words;
    for (const auto& [name, content] : attachments) {
        const QByteArray type = QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name().toUtf8();
        body += "--biggame-pack\r\nContent-Type: " + type
                + (!isDraft && type.startsWith("text/") ? "; charset=UTF-8" : "")
                + "\r\nContent-Disposition: attachment; filename=\"" + name.toUtf8()
                + "\"\r\nContent-Transfer-Encoding: " + inBase64(content);
    }
    return body + "--biggame-pack--\r\n";
}

} // namespace

QByteArray mailDraft(const QString& to, const QString& subject, const QString& text, const Files& attachments)
{
    // Apple Mail has a mark of its own for a draft, and opens any other mail only to be read.
    return "To: " + to.toUtf8() + "\r\nSubject: " + encodedWords(subject)
           + "\r\nX-Unsent: 1\r\nX-Uniform-Type-Identifier: com.apple.mail-draft\r\n"
           + mimeBody(text, attachments, true);
}

QByteArray finishedMail(const MailHead& head, const QString& text, const Files& attachments)
{
    static const QRegularExpression messageId("<[!-;=?-~]{1,250}>");
    QByteArrayList fields{"From: " + plainAddress(head.from),
                          "To: " + plainAddress(head.to),
                          "Subject: " + encodedWords(head.subject.simplified()) + "\r\n [" + head.code.toLatin1() + ']',
                          "Date: " + QDateTime::currentDateTime().toString(Qt::RFC2822Date).toLatin1(),
                          "Message-ID: <" + head.messageId.toLatin1() + '>',
                          ownMailField + QByteArray(": yes"),
                          "X-Auto-Response-Suppress: OOF, AutoReply"};
    if (const QByteArray answered = messageId.match(head.inReplyTo).captured().toLatin1(); !answered.isEmpty())
        fields << "In-Reply-To: " + answered << "References: " + answered;
    if (head.isAnswer)
        fields << "Auto-Submitted: auto-replied";
    return fields.join("\r\n") + "\r\n" + mimeBody(text, attachments, false);
}

QByteArray plainAddress(const QString& address)
{
    static const QRegularExpression shape(R"(\A[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]+@[A-Za-z0-9.-]+\z)");
    const QString plain = address.section(u'@', 0, 0) + u'@' + QUrl::toAce(address.section(u'@', 1));
    return plain.contains(shape) ? plain.toLatin1() : QByteArray();
}

} // namespace bg
