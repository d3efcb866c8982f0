#include "post/packs/mail.h"

#include <QMimeDatabase>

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

} // namespace

QByteArray mailDraft(const QString& to, const QString& subject, const QString& text, const Files& attachments)
{
    // Base64 holds no hyphen, so no content can be taken for the boundary.
    const QByteArray boundary = "--biggame-pack";
    QByteArray mail =
        "To: " + to.toUtf8() + "\r\nSubject: " + encodedWords(subject)
        + "\r\nX-Unsent: 1\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=\"biggame-pack\"\r\n\r\n";
    const auto add = [&](const QByteArray& headers, const QByteArray& content) {
        mail += boundary + "\r\n" + headers + "\r\nContent-Transfer-Encoding: base64\r\n\r\n" + base64Lines(content);
    };
    add("Content-Type: text/plain; charset=UTF-8", text.toUtf8().replace("\n", "\r\n"));
    for (const auto& [name, content] : attachments)
        add("Content-Type: " + QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name().toUtf8()
                + "\r\nContent-Disposition: attachment; filename=\"" + name.toUtf8() + '"',
            content);
    return mail + boundary + "--\r\n";
}

} // namespace bg
