#include "orders/order_line.h"

#include "base/language.h"
#include "base/names.h"
#include "orders/order_vocabulary.h"

#include <QBitArray>
#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

QBitArray coveredByNames(const QString& line, const QStringList& names)
{
    QBitArray covered(line.size());
    for (const QString& name : names) {
        for (qsizetype at = 0; (at = line.indexOf(name, at, Qt::CaseInsensitive)) >= 0; ++at)
            covered.fill(true, at, at + name.size());
    }
    return covered;
}

// "battle #2"
bool isNumberSign(const QString& before, const QString& after)
{
    return std::ranges::any_of(vocabularies(), [&](const Vocabulary& words) {
        return before.contains(words.beforeNumberSign) && (words.language == english() || after.left(1).toInt() > 0);
    });
}

QString withoutMarkup(const QString& line, const QStringList& names)
{
    static const QString markup = QStringLiteral("*_`~\"“”„«»");
    const QBitArray covered = coveredByNames(line, names);
    QString kept;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar c = line[i];
        if (covered[i])
            kept += c;
        else if (c == u'#' && !isNumberSign(kept, line.mid(i + 1)))
            break;
        else if (c == u'：')
            kept += u':';
        else if (c != u'#' && !markup.contains(c) && c.category() != QChar::Other_Format)
            kept += c;
    }
    return kept.simplified();
}

bool startsWithName(const QString& line, const QStringList& names)
{
    return std::ranges::any_of(names, [&](const QString& name) {
        return line.startsWith(name, Qt::CaseInsensitive)
               && (line.size() == name.size() || !line[name.size()].isLetterOrNumber());
    });
}

QString withoutBullets(QString line, const QStringList& names)
{
    static const QRegularExpression bullet(
        R"(^(?:\[[^\]]*\d:\d\d[^\]]*\]\s*[^:]{1,40}:|\[[ xX]?\]|\(?\d{1,3}\s?[.):-](?!\d)|\(?[a-zA-Z]\)|[^\p{L}\p{N}\s])\s*)");
    while (!startsWithName(line, names)) {
        const auto match = bullet.match(line);
        if (!match.hasMatch())
            break;
        line.remove(0, match.capturedLength());
    }
    return line;
}

// "Tour" and "Zug" also begin names: "Tour 2 - hold", or "Tour 0507" for "Tour Noire: move 0507".
bool mayNamePiece(const QRegularExpressionMatch& turn, const QString& text, const QStringList& names)
{
    const auto beginsWithWord = [&](const QString& name) {
        return name.startsWith(turn.captured(1), Qt::CaseInsensitive);
    };
    const bool mayBeHex = turn.capturedLength(2) > 2 || turn.captured().contains(u',');
    return coveredByNames(text, names)[turn.capturedStart(2)]
           || (mayBeHex && std::ranges::any_of(names, beginsWithWord));
}

// "turn 2", also with a heading's words round it, but not inside a sentence or an order.
std::optional<int> turnIn(const Vocabulary& words, const QString& text, const QStringList& names)
{
    const auto match = words.turn.match(text);
    if (!match.hasMatch() || (words.language != english() && mayNamePiece(match, text, names)))
        return std::nullopt;
    const auto meaning = [&](const QString& part) { return foldName(part).remove(words.headingWord).simplified(); };
    const QString rest = meaning(text.left(match.capturedStart()) + u' ' + text.mid(match.capturedEnd()));
    const bool isHeading =
        rest.isEmpty() || std::ranges::any_of(names, [&](const QString& name) { return meaning(name) == rest; });
    return isHeading ? std::optional(match.captured(2).toInt()) : std::nullopt;
}

} // namespace

bool startsQuotation(const QString& raw)
{
    const QString text = raw.simplified();
    return std::ranges::any_of(vocabularies(),
                               [&](const Vocabulary& words) { return text.contains(words.quotationRule); });
}

OrderLine cleanLine(const QString& raw, const QStringList& names)
{
    OrderLine line;
    QString text = raw.normalized(QString::NormalizationForm_C).simplified();
    while (text.startsWith(u'>') && !startsWithName(text, names)) {
        line.isQuoted = true;
        text = text.mid(1).trimmed();
    }
    text = withoutMarkup(text, names);
    line.text = withoutBullets(text, names);
    for (const Vocabulary& words : vocabularies()) {
        // The number of "3. Runde" is no bullet.
        const bool isOrdinal = text.contains(words.turnOrdinal) && !startsWithName(text, names);
        const QString heading =
            isOrdinal ? withoutBullets(QString(text).replace(words.turnOrdinal, "\\2 \\1"), names) : line.text;
        if (!line.turn)
            line.turn = turnIn(words, heading, names);
    }
    return line;
}

} // namespace bg
