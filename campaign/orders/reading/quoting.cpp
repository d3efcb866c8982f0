#include "orders/reading/quoting.h"

#include <QRegularExpression>

namespace bg {
namespace {

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool isHeaderField(const TextLine& line)
{
    static const QRegularExpression field =
        caseless(R"(^\**(?:from|sent|date|to|cc|subject|reply-to|importance|von|gesendet|datum|an|betreff|kopie|de|)"
                 R"(envoyé|à|pour|objet|sujet|van|verzonden|aan|onderwerp|da|inviato|a|oggetto|para|asunto)\** ?:)");
    return line.text.contains(field);
}

bool isRule(const TextLine& line)
{
    static const QRegularExpression rule = caseless(
        R"(^(?:-{2,} ?[\p{L}'’ -]*(?:message|nachricht|mail|bericht)[\p{L}'’ ]*-{2,}|_{20,}|begin forwarded message:|)"
        R"(anfang der weitergeleiteten nachricht:|début du message réexpédié ?:|(?:gesendet|envoyé) ?: .*\d:\d\d.*)$)");
    return line.text.contains(rule);
}

// "On Monday, GM <gm@example.org> wrote:", or the end of it if it was wrapped.
bool isAttribution(const TextLine& line)
{
    static const QRegularExpression attribution =
        caseless(R"((?:\bwrote|\bwrites|\bschrieb\b[^:]*(?::\d\d[^:]*)?|\bgeschrieben|écrit|\w@\w[^\s:]*) ?:[\s-]*$)");
    return line.text.contains(attribution);
}

// Its first line, where an attribution is wrapped.
bool startsAttribution(const TextLine& line)
{
    static const QRegularExpression start = caseless(R"(^(?:on|am|le) .*\d:\d\d)");
    return line.text.contains(start);
}

TextLine lineOf(int number, const QString& typed, const Directory& directory)
{
    static const QRegularExpression chatPrefix(R"(^\[[^\]]*\d:\d\d[^\]]*\]\s*[^:]{1,40}:)");
    static const QRegularExpression struckOut(R"(~~.*?~~|(?<!\S)~[^\s~](?:[^~]*[^\s~])?~|(?:[^\x{336}]\x{336})+)");
    TextLine line{number, typed.left(longestOrderLine)};
    line.text = line.typed.normalized(QString::NormalizationForm_C).simplified();
    for (; line.text.startsWith(u'>') && directory.oddNameLength(line.text, 0) == 0; ++line.depth)
        line.text = line.text.mid(1).trimmed();
    line.text.remove(chatPrefix);
    const bool hasWords = !line.text.isEmpty();
    // A name may have tildes of its own.
    for (qsizetype at = 0; at < line.text.size() && (line.text.contains(u'~') || line.text.contains(QChar(0x336)));) {
        const QRegularExpressionMatch struck = struckOut.match(line.text, at);
        if (!struck.hasMatch())
            break;
        at = struck.capturedStart();
        if (const int name = directory.oddNameLength(line.text, static_cast<int>(at)); name > 0)
            at += name;
        else
            line.text.replace(at, struck.capturedLength(), " ");
    }
    line.text = line.text.simplified();
    if (typed.size() > longestOrderLine)
        line.kind = TextLine::Kind::TooLong;
    else if (hasWords && line.text.isEmpty())
        line.kind = TextLine::Kind::StruckOut;
    return line;
}

} // namespace

std::vector<TextLine> quotedLines(const QString& text, const Directory& directory)
{
    std::vector<TextLine> lines;
    int number = 0;
    bool followsGap = true;
    for (const QString& typed : text.split(u'\n')) {
        TextLine line = lineOf(++number, typed.trimmed(), directory);
        const bool isEmpty = line.text.isEmpty() && line.kind == TextLine::Kind::Words;
        line.followsGap = std::exchange(followsGap, isEmpty);
        if (!isEmpty)
            lines.push_back(line);
    }
    // Those who edit a quoted form often lose a line's mark, so an unmarked quotation has no end.
    int unmarked = 0;
    bool isInHeader = true; // a mail saved as text starts with its own
    for (size_t i = 0; i < lines.size(); ++i) {
        TextLine& line = lines[i];
        const TextLine* next = i + 1 < lines.size() ? &lines[i + 1] : nullptr;
        const bool isField =
            isHeaderField(line) && ((isInHeader && i > 0) || (next && !next->followsGap && isHeaderField(*next)));
        const bool opens = !isField && (isRule(line) || isAttribution(line));
        const bool isHeader = isField || opens || (next && startsAttribution(line) && isAttribution(*next));
        const bool isMarked = next && next->depth > line.depth;
        const bool startsQuotation = ((isField && !isInHeader) || opens) && !isMarked;
        line.depth += unmarked;
        unmarked += startsQuotation ? 1 : 0;
        isInHeader = isField || opens;
        if (isHeader)
            line.kind = TextLine::Kind::MailHeader;
    }
    return lines;
}

} // namespace bg
