#include "post/envelope/mail_header.h"

#include "post/envelope/mime.h"
#include "post/envelope/timestamp.h"

#include <QRegularExpression>

namespace bg {
namespace {

constexpr int longestHeaderLine = 1000;
constexpr int longestFileName = 120;

// The English name of a printed field, or empty.
QString printedField(const QString& line)
{
    static const std::vector<QStringList> names{
        {"from", "von", "de", "expéditeur", "absender"},
        {"date", "sent", "datum", "gesendet", "envoyé", "envoyé le"},
        {"attachments", "anlagen", "anhänge", "pièces jointes"},
        {"other", "to",       "an",         "à",          "pour",       "cc",          "bcc",
         "cci",   "kopie",    "kopie (cc)", "copie à",    "subject",    "betreff",     "objet",
         "sujet", "reply-to", "antwort an", "répondre à", "importance", "wichtigkeit", "priorität"}};
    const QString name = line.left(std::max<qsizetype>(0, line.indexOf(u':'))).trimmed().toLower();
    for (const QStringList& field : names) {
        if (field.contains(name))
            return field.front();
    }
    return {};
}

} // namespace

Letter mailFrom(const QString& from, const QString& date)
{
    // The last, since a name may look like one.
    static const QRegularExpression address(R"((?<![^\s<>"()\[\],;:])[^\s<>"()\[\],;:@]++@[^\s<>"()\[\],;:@]++)");
    static const QRegularExpression comment(R"(>.*$)");
    static const QRegularExpression punctuation(R"(mailto:|[<>"()\[\]\\])");
    const QString line = from.left(longestHeaderLine);
    Letter letter{Medium::Mail};
    const QString withoutComment = line.contains(u'"') ? line : QString(line).remove(comment);
    for (const QRegularExpressionMatch& match : address.globalMatch(withoutComment))
        letter.sender = match.captured();
    letter.displayName = decodedWords(QString(line).remove(address).remove(punctuation)).simplified();
    if (letter.sender.isEmpty())
        letter.sender = letter.displayName;
    if (const std::optional<Timestamp> stamp = readTimestamp(date.simplified(), QDate::currentDate())) {
        // By the later reading, so that no mail is taken for older than it is.
        letter.sent =
            stamp->monthFirst.isValid() && !(stamp->monthFirst < stamp->dayFirst) ? stamp->monthFirst : stamp->dayFirst;
        letter.clock = stamp->clock;
        letter.day = stamp->day;
    }
    return letter;
}

std::optional<Letter> readPrintedMail(const QString& text)
{
    constexpr int mostLines = 40;
    const QString whole = text.trimmed();
    std::map<QString, QString> fields;
    QString field;
    qsizetype at = 0;
    for (int count = 0; count < mostLines && at < whole.size(); ++count) {
        const qsizetype end = whole.indexOf(u'\n', at);
        const QString line = whole.mid(at, end < 0 ? -1 : end - at);
        if (const QString name = printedField(line); !name.isEmpty() && (name == "other" || !fields.contains(name)))
            fields[field = name] = line.section(u':', 1).trimmed();
        // Thunderbird puts each value under its name.
        else if (!field.isEmpty() && !line.trimmed().isEmpty() && (fields[field].isEmpty() || line[0].isSpace()))
            fields[field] += u' ' + line.trimmed();
        else
            break;
        at += line.size() + 1;
    }
    if (!fields.contains("from")
        || !(fields.contains("date") || (fields.contains("other") && fields["from"].contains(u'@'))))
        return std::nullopt;
    Letter letter = mailFrom(fields["from"], fields["date"]);
    letter.text = whole.mid(at + (whole.mid(at, 1) == "\n" ? 1 : 0));
    static const QRegularExpression logo(R"(^image\d{3}\.)");
    for (const QString& name : fields["attachments"].left(longestHeaderLine).split(u';', Qt::SkipEmptyParts)) {
        if (!name.trimmed().contains(logo))
            noteUnread(letter, name);
    }
    return letter;
}

bool isNoOrders(const QString& fileName)
{
    static const QRegularExpression name(
        R"(^(?:report|news|guide)(?:-[a-z]{2})?(?:-letter)?(?: ?\(\d+\)|[ -]\d)?\.(?:pdf|html|txt|png)$|\.(?:p7s|vcf)$|signature\.asc$)",
        QRegularExpression::CaseInsensitiveOption);
    return fileName.contains(name);
}

void noteUnread(Letter& letter, const QString& fileName)
{
    QString name = fileName.simplified().right(longestFileName);
    name.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.category() == QChar::Other_Format; });
    if (!isNoOrders(name))
        letter.unread << name;
}

} // namespace bg
