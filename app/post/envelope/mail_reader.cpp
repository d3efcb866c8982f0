#include "post/envelope/mail_reader.h"

#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "order_book/order_reader.h"
#include "post/envelope/html_text.h"
#include "post/envelope/mail_header.h"
#include "post/envelope/mime.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <algorithm>

namespace bg {
namespace {

QByteArray withPlainLineEnds(QByteArray bytes)
{
    return bytes.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
}

bool isMail(const MimePart& part)
{
    const auto hasAny = [&](const QStringList& fields) {
        return std::ranges::any_of(fields, [&](const QString& field) { return part.has(field); });
    };
    if (hasAny({"mime-version", "content-type", "content-transfer-encoding"}))
        return true;
    // With only the fields that are also printed, the block may run on into orders, which look like fields.
    return part.has("from")
           && (hasAny({"message-id", "received", "return-path"})
               || (part.has("date") && hasAny({"x-mailer", "user-agent", "in-reply-to"})));
}

// A screenshot of orders is shown in the text just as a logo is, but is larger.
bool isLogo(const MimePart& part)
{
    constexpr qsizetype largestLogo = qsizetype{32} * 1024;
    static const QRegularExpression name(R"(logo|signature|^image\d{3}\.|^outlook-)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (!part.type().startsWith("image/"))
        return false;
    const bool isShown = part.has("content-id") && !part.isAttachment();
    return (isShown || part.fileName().contains(name)) && part.content().size() <= largestLogo;
}

struct Contents {
    QStringList body;
    QStringList attached;
    QStringList unread;
    std::vector<Letter> forwarded;
};

class MailReader {
public:
    explicit MailReader(QString source) : m_source(std::move(source)) {}

    std::vector<Letter> read(const MimePart& mail, int depth)
    {
        if (++m_mails > mostMails)
            refuse(fill(Text::tr("%1 holds more than %2 mails. Save only this turn's."), m_source, mostMails));
        Contents contents;
        gather(mail, depth, contents);
        Letter letter = mailFrom(mail.field("from"), mail.field("date"));
        // Attachments first, since all that follows the start of a quotation may be taken as quoted.
        letter.text = (contents.attached + contents.body).join(u'\n');
        for (const QString& name : contents.unread)
            noteUnread(letter, name);
        std::vector<Letter> letters = std::move(contents.forwarded);
        for (Letter& forwarded : letters)
            forwarded.forwarder = letter.sender;
        if (letters.empty() || !letter.text.trimmed().isEmpty() || !letter.unread.isEmpty())
            letters.push_back(letter);
        return letters;
    }

private:
    void gather(const MimePart& part, int depth, Contents& contents)
    {
        const QString type = part.type();
        const QString name = part.fileName();
        if (isNoOrders(name) || isLogo(part) || type.endsWith("-signature") || type.endsWith("vcard"))
            return;
        if (depth > deepestMimePart || !gatherReadable(part, depth, contents))
            contents.unread << (name.isEmpty() ? type : name);
    }

    bool gatherReadable(const MimePart& part, int depth, Contents& contents)
    {
        const QString type = part.type();
        if (type.startsWith("multipart/")) {
            std::vector<MimePart> children = part.children(m_source);
            if (type == "multipart/alternative")
                gatherBest(children, depth, contents);
            else
                std::ranges::for_each(children, [&](const MimePart& child) { gather(child, depth + 1, contents); });
            return !children.empty();
        }
        if (type == "message/rfc822" || type == "message/global"
            || part.fileName().endsWith(".eml", Qt::CaseInsensitive)) {
            std::ranges::move(read(MimePart(withPlainLineEnds(part.content())), depth + 1),
                              std::back_inserter(contents.forwarded));
            return true;
        }
        return gatherText(part, contents);
    }

    // RFC 2046 5.1.4: the last that can be read. The plain part of a pair is often wrapped, and never struck out.
    void gatherBest(const std::vector<MimePart>& children, int depth, Contents& contents)
    {
        Contents best;
        for (auto child = children.rbegin(); child != children.rend() && best.body.isEmpty(); ++child) {
            best = {};
            gather(*child, depth + 1, best);
            // Apple Mail keeps the attachments in the last alternative alone.
            if (child->type().startsWith("multipart/") || !best.body.isEmpty()) {
                contents.attached += best.attached;
                contents.unread += best.unread;
                std::ranges::move(best.forwarded, std::back_inserter(contents.forwarded));
            }
        }
        contents.body += best.body;
    }

    bool gatherText(const MimePart& part, Contents& contents) const
    {
        static const QRegularExpression textFile(R"(^[^.]+$|\.(?:txt|text|md|csv|tsv)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QString type = part.type();
        const QString name = part.fileName();
        const bool isHtml = type == "text/html";
        if (!isHtml && type != "text/plain"
            && !((type.startsWith("text/") || type == "application/octet-stream") && name.contains(textFile)))
            return false;
        const auto decoded = attempt([&] { return part.text(m_source); });
        if (!decoded)
            return false;
        const QString text = isHtml ? textOfHtml(decoded.value()) : decoded.value();
        const bool isAttached = part.isAttachment() || !name.isEmpty();
        if (isAttached && (text.size() > largestOrderText || text.count(u'\n') >= mostOrderLines))
            return false;
        if (!text.trimmed().isEmpty())
            (isAttached ? contents.attached : contents.body) << text;
        return true;
    }

    QString m_source;
    int m_mails = 0;
};

// RFC 4155. Empty if the bytes are no mailbox.
QByteArrayList mailsOfMailbox(const QByteArray& bytes)
{
    static const QRegularExpression separator(R"(^From \S* .*\d:\d\d)");
    static const QRegularExpression field(R"(^[!-9;-~]+:)");
    constexpr int longestSeparator = 400;
    QByteArrayList mails;
    for (qsizetype at = 0, end = 0; at < bytes.size(); at = end + 1) {
        end = bytes.indexOf('\n', at);
        end = end < 0 ? bytes.size() : end;
        const QByteArray line = bytes.mid(at, end - at);
        if (line.startsWith("From") && QString::fromUtf8(line.left(longestSeparator)).simplified().contains(separator)
            && QString::fromLatin1(bytes.mid(end + 1, longestSeparator)).contains(field)) {
            mails << QByteArray();
            continue;
        }
        if (mails.isEmpty())
            break;
        const qsizetype quotes = std::ranges::find_if(line, [](char c) { return c != '>'; }) - line.begin();
        mails.back() += line.mid(quotes > 0 && line.mid(quotes, 5) == "From " ? 1 : 0) + '\n';
    }
    return mails;
}

} // namespace

std::vector<Letter> readLetters(const QByteArray& bytes, const QString& source)
{
    if (bytes.size() > largestPost)
        refuse(fill(Text::tr("%1 is larger than the limit of %2 KiB."), source, largestPost / 1024));
    if (bytes.startsWith("PK\x03\x04"))
        refuse(fill(Text::tr("%1 is a zip file or a document. Unpack it, or save it as text, and give the text."),
                    source));
    const bool isResaved = QStringConverter::encodingForData(bytes) || bytes.left(2).contains('\0');
    QByteArray raw = withPlainLineEnds(isResaved ? decodeText(bytes, source).toUtf8() : bytes);
    raw.remove(0, std::find_if(raw.cbegin(), raw.cend(), [](char c) { return c != '\n' && c != ' '; }) - raw.cbegin());

    MailReader reader(source);
    std::vector<Letter> letters;
    for (const QByteArray& mail : mailsOfMailbox(raw))
        std::ranges::move(reader.read(MimePart(mail), 0), std::back_inserter(letters));
    if (!letters.empty())
        return letters;
    if (const MimePart mail(raw); isMail(mail))
        return reader.read(mail, 0);
    const QString text = decodeText(bytes, source);
    if (std::optional<Letter> printed = readPrintedMail(text))
        return {std::move(*printed)};
    if (const MimePart mail(raw); mail.has("date") && mail.field("from").contains(u'@'))
        return reader.read(mail, 0);
    return {{.text = text}};
}

} // namespace bg
