#include "post/envelope/mime.h"

#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "post/envelope/charset.h"

#include <QRegularExpression>

#include <algorithm>
#include <cctype>

namespace bg {
namespace {

// Longer ones are lists of recipients or signatures, which nothing here reads.
constexpr qsizetype longestField = 4000;

qsizetype endOfLine(const QByteArray& bytes, qsizetype from)
{
    const qsizetype end = bytes.indexOf('\n', from);
    return end < 0 ? bytes.size() : end;
}

// A stray = stays as it is.
QByteArray fromQuotedPrintable(const QByteArray& bytes)
{
    const auto isHex = [&](qsizetype at) { return at < bytes.size() && std::isxdigit(static_cast<uchar>(bytes[at])); };
    QByteArray decoded;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (bytes[at] != '=') {
            decoded += bytes[at];
            continue;
        }
        qsizetype next = at + 1;
        while (next < bytes.size() && (bytes[next] == ' ' || bytes[next] == '\t'))
            ++next;
        if (next == bytes.size() || bytes[next] == '\n') {
            at = next;
        } else if (isHex(at + 1) && isHex(at + 2)) {
            decoded += QByteArray::fromHex(bytes.mid(at + 1, 2));
            at += 2;
        } else {
            decoded += '=';
        }
    }
    return decoded;
}

// A line that ends in a space goes on in the next, if that is quoted as deeply.
QString unflowed(const QString& text, bool deletesSpace)
{
    QStringList lines;
    qsizetype openDepth = -1;
    for (QStringView line : QStringView(text).split(u'\n')) {
        const qsizetype depth = std::ranges::find_if(line, [](QChar c) { return c != u'>'; }) - line.begin();
        line = line.mid(depth);
        if (line.startsWith(u' '))
            line = line.mid(1);
        const bool isSignature = line == u"-- ";
        const bool flows = line.endsWith(u' ') && !isSignature;
        if (depth != openDepth || isSignature)
            lines << (depth > 0 ? QString(depth, u'>') + u' ' : QString());
        lines.back() += line.chopped(flows && deletesSpace ? 1 : 0);
        openDepth = flows ? depth : -1;
    }
    return lines.join(u'\n');
}

std::map<QString, QString> parametersIn(const QString& field)
{
    static const QRegularExpression parameter(R"re(;\s*+([^\s;=]++)\s*+=\s*+(?:"((?:[^"\\]|\\.)*+)"|([^;]*+)))re");
    static const QRegularExpression escape(R"(\\(.))");
    static const QRegularExpression comment(R"(\s\([^()]*\)\s*$)");
    std::map<QString, QString> parameters;
    for (const QRegularExpressionMatch& match : parameter.globalMatch(field))
        parameters.try_emplace(match.captured(1).toLower(),
                               match.captured(2).replace(escape, "\\1") + match.captured(3).remove(comment).trimmed());
    return parameters;
}

} // namespace

MimePart::MimePart(const QByteArray& bytes, QString defaultType) : m_defaultType(std::move(defaultType))
{
    QByteArrayList fields;
    qsizetype at = 0;
    for (qsizetype end = 0; at < bytes.size() && (end = endOfLine(bytes, at)) > at; at = end + 1) {
        const QByteArray line = bytes.mid(at, end - at);
        const QByteArray name = line.left(std::max<qsizetype>(0, line.indexOf(':'))).trimmed();
        if ((line[0] == ' ' || line[0] == '\t') && !fields.isEmpty())
            fields.back() += line;
        else if (!name.isEmpty() && std::ranges::all_of(name, [](char c) { return c > ' ' && c <= '~'; }))
            fields << line;
        else
            break;
    }
    for (const QByteArray& line : fields) {
        const qsizetype colon = line.indexOf(':');
        const QString name = QString::fromLatin1(line.left(colon).trimmed().toLower());
        if (!has(name))
            m_fields[name] = inCharset(line.mid(colon + 1, longestField), {}).trimmed();
    }
    m_body = bytes.mid(at < bytes.size() && bytes[at] == '\n' ? at + 1 : at);
}

QString MimePart::field(const QString& name) const
{
    return has(name) ? m_fields.at(name) : QString();
}

QString MimePart::parameter(const QString& fieldName, const QString& name) const
{
    std::map<QString, QString> parameters = parametersIn(field(fieldName));
    // RFC 2231: name*=charset'language'value, or in sections name*0*, name*1...
    if (parameters.contains(name + u'*'))
        parameters[name + "*0*"] = parameters[name + u'*'];
    QByteArray bytes;
    QString charset;
    for (int section = 0;; ++section) {
        const QString key = name + u'*' + QString::number(section);
        if (parameters.contains(key + u'*')) {
            const QString value = parameters[key + u'*'];
            const bool hasCharset = section == 0 && value.count(u'\'') >= 2;
            charset = hasCharset ? value.section(u'\'', 0, 0) : charset;
            bytes += QByteArray::fromPercentEncoding((hasCharset ? value.section(u'\'', 2) : value).toUtf8());
        } else if (parameters.contains(key)) {
            bytes += parameters[key].toUtf8();
        } else {
            return section == 0 ? parameters[name] : inCharset(bytes, charset);
        }
    }
}

QString MimePart::type() const
{
    static const QRegularExpression typeName(R"(^[\w.+-]++/[\w.+-]++)");
    const auto match = typeName.match(field("content-type"));
    return match.hasMatch() ? match.captured().toLower() : m_defaultType;
}

bool MimePart::isAttachment() const
{
    return field("content-disposition").startsWith("attachment", Qt::CaseInsensitive);
}

QString MimePart::fileName() const
{
    const QString name = parameter("content-disposition", "filename");
    return decodedWords(name.isEmpty() ? parameter("content-type", "name") : name);
}

QByteArray MimePart::content() const
{
    const QString encoding = field("content-transfer-encoding").toLower();
    if (encoding.startsWith("base64"))
        return QByteArray::fromBase64(m_body);
    return encoding.startsWith("quoted-printable") ? fromQuotedPrintable(m_body) : m_body;
}

QString MimePart::text(const QString& source) const
{
    const QString plain = decodeText(inCharset(content(), parameter("content-type", "charset")).toUtf8(), source);
    if (parameter("content-type", "format").toLower() != "flowed")
        return plain;
    return unflowed(plain, parameter("content-type", "delsp").toLower() == "yes");
}

std::vector<MimePart> MimePart::children(const QString& source) const
{
    const QByteArray delimiter = "--" + parameter("content-type", "boundary").toUtf8();
    const QString childType = type() == "multipart/digest" ? "message/rfc822" : "text/plain";
    std::vector<MimePart> parts;
    qsizetype start = -1;
    const auto endPart = [&](qsizetype end) {
        if (parts.size() >= mostMimeParts)
            refuse(fill(Text::tr("%1 has a mail of more than %2 parts."), source, mostMimeParts));
        if (start >= 0 && end > start)
            parts.emplace_back(m_body.mid(start, end - start), childType);
    };
    for (qsizetype at = 0, end = 0; at < m_body.size(); at = end + 1) {
        end = endOfLine(m_body, at);
        const QByteArrayView line = QByteArrayView(m_body).sliced(at, end - at);
        if (!line.startsWith(delimiter))
            continue;
        const QByteArray rest = line.sliced(delimiter.size()).toByteArray().trimmed();
        if (!rest.isEmpty() && rest != "--")
            continue;
        endPart(at - 1);
        if (!rest.isEmpty())
            return parts;
        start = end + 1;
    }
    // It was cut short.
    endPart(m_body.size());
    return parts;
}

QString decodedWords(const QString& text)
{
    static const QRegularExpression word(R"(=\?([^?*\s]++)(?:\*[^?\s]*+)?\?([bBqQ])\?([^?\s]*+)\?=(?:\s++(?==\?))?)");
    QString decoded;
    qsizetype at = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        QByteArray bytes = match.captured(3).toLatin1();
        bytes = match.captured(2).toLower() == "b" ? QByteArray::fromBase64(bytes)
                                                   : fromQuotedPrintable(bytes.replace('_', ' '));
        decoded += text.mid(at, match.capturedStart() - at) + inCharset(bytes, match.captured(1));
        at = match.capturedEnd();
    }
    return decoded + text.mid(at);
}

} // namespace bg
