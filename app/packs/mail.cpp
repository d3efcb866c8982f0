#include "packs/mail.h"

#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "orders/order_reader.h"

#include <QFile>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTextDocumentFragment>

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

struct Part {
    std::map<QString, QString> headers;
    QByteArray body;

    QString header(const QString& name) const { return headers.contains(name) ? headers.at(name) : QString(); }
    QString type() const
    {
        return headers.contains("content-type") ? header("content-type").section(u';', 0, 0).trimmed().toLower()
                                                : "text/plain";
    }
    QString parameter(const QString& name) const
    {
        const auto match = QRegularExpression(R"(;\s*)" + name + R"re(\s*=\s*(?:"([^"]*)"|([^;\s]*)))re",
                                              QRegularExpression::CaseInsensitiveOption)
                               .match(header("content-type"));
        return match.captured(1) + match.captured(2);
    }
};

// No headers if the bytes do not begin with some.
Part partOf(const QByteArray& bytes)
{
    static const QRegularExpression header(R"(^([A-Za-z][\w-]*):\s*(.*)$)");
    const qsizetype end = bytes.startsWith('\n') ? 0 : bytes.indexOf("\n\n");
    Part part{{}, bytes.mid(end + (end == 0 ? 1 : 2))};
    const QString unfolded =
        QString::fromUtf8(bytes.left(std::max<qsizetype>(end, 0))).replace("\n ", " ").replace("\n\t", " ");
    for (const QString& line : unfolded.split(u'\n', Qt::SkipEmptyParts)) {
        if (const auto match = header.match(line); match.hasMatch())
            part.headers.try_emplace(match.captured(1).toLower(), match.captured(2));
        else if (!line.startsWith("From "))
            return {{}, bytes};
    }
    return part;
}

QString decodedBody(const Part& part, const QString& source)
{
    const QString encoding = part.header("content-transfer-encoding").trimmed().toLower();
    QByteArray bytes = part.body;
    if (encoding == "base64")
        bytes = QByteArray::fromBase64(bytes);
    else if (encoding == "quoted-printable")
        bytes = QByteArray::fromPercentEncoding(bytes.replace("=\n", ""), '=');
    QString text = decodeText(bytes, source);
    // RFC 3676: a line that ends in a space goes on in the next.
    static const QRegularExpression softBreak(R"((?<!^--) \n(?:>+ ?)?)", QRegularExpression::MultilineOption);
    if (part.parameter("format").toLower() == "flowed")
        text.replace(softBreak, part.parameter("delsp").toLower() == "yes" ? "" : " ");
    return text;
}

QString textOfHtml(const QString& html)
{
    static const QRegularExpression quote("<blockquote\\b.*</blockquote>",
                                          QRegularExpression::CaseInsensitiveOption
                                              | QRegularExpression::DotMatchesEverythingOption);
    const auto plain = [](const QString& markup) {
        return QTextDocumentFragment::fromHtml(markup).toPlainText().remove(QChar::ObjectReplacementCharacter);
    };
    const auto quoted = quote.match(html);
    if (!quoted.hasMatch())
        return plain(html);
    return plain(html.left(quoted.capturedStart())) + "\n> " + plain(quoted.captured()).replace(u'\n', "\n> ") + u'\n'
           + plain(html.mid(quoted.capturedEnd()));
}

QString textOf(const Part& part, const QString& source, int depth)
{
    constexpr int deepestPart = 8;
    if (part.type() == "text/plain")
        return decodedBody(part, source);
    if (part.type() == "text/html")
        return textOfHtml(decodedBody(part, source));
    if (!part.type().startsWith("multipart/") || part.parameter("boundary").isEmpty() || depth > deepestPart)
        return {};
    const QByteArray body = '\n' + part.body;
    const QByteArray boundary = "\n--" + part.parameter("boundary").toUtf8();
    QStringList texts;
    for (qsizetype at = body.indexOf(boundary), next = 0; at >= 0 && (next = body.indexOf(boundary, at + 1)) >= 0;
         at = next) {
        const qsizetype start = body.indexOf('\n', at + 1) + 1;
        const Part child = partOf(body.mid(start, std::max<qsizetype>(0, next - start)));
        // Orders may come as an attached text, but a pack's own page sent back is not orders.
        if (child.type() != "text/html"
            || !child.header("content-disposition").startsWith("attachment", Qt::CaseInsensitive))
            texts << textOf(child, source, depth + 1);
    }
    texts.removeIf([](const QString& text) { return text.trimmed().isEmpty(); });
    return part.type() == "multipart/alternative" ? texts.value(0) : texts.join(u'\n');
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

Letter readLetter(const QByteArray& bytes, const QString& source)
{
    static const QRegularExpression address(R"([^\s<>"(),;]+@[^\s<>"(),;]+(?=[^@]*$))");
    if (bytes.size() > largestMail)
        refuse(fill(Text::tr("%1 is larger than the limit of %2 KiB."), source, largestMail / 1024));
    const Part mail = partOf(QByteArray(bytes).replace("\r\n", "\n"));
    const QString sender = address.match(mail.header("from")).captured();
    const bool isMail = mail.headers.contains("mime-version") || (!sender.isEmpty() && mail.headers.contains("date"));
    Letter letter{isMail ? sender : QString(), isMail ? textOf(mail, source, 0) : decodeText(bytes, source)};
    if (isMail && letter.text.trimmed().isEmpty())
        refuse(
            fill(Text::tr("The mail %1 has no text in it. Ask for the orders as text, not as a picture or document."),
                 source));
    if (letter.text.size() > largestOrderText)
        refuse(fill(Text::tr("%1 is larger than the limit of %2 KiB."), source, largestOrderText / 1024));
    return letter;
}

Letter readLetterFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refuse(fill(Text::tr("%1 cannot be read: %2."), path, file.errorString()));
    return readLetter(file.read(largestMail + 1), path);
}

} // namespace bg
