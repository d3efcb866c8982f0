#include "orders/order_line.h"

#include "base/names.h"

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

QString withoutMarkup(const QString& line, const QStringList& names)
{
    static const QString markup = QStringLiteral("*_`~\"“”„«»");
    static const QRegularExpression numberSign(R"(\b(battle|turn)\s*$)", QRegularExpression::CaseInsensitiveOption);
    const QBitArray covered = coveredByNames(line, names);
    QString kept;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar c = line[i];
        if (covered[i])
            kept += c;
        else if (c == u'#' && !kept.contains(numberSign))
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

// "turn 2", also with a heading's words round it, but not inside a sentence or an order.
std::optional<int> turnIn(const QString& text, const QStringList& names)
{
    static const QRegularExpression turn(R"((?<![\p{L}\p{N}])turn\W*([0-9]{1,6})(?![0-9])(?:\s*[(,–—-].*$)?)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression filler(
        R"(\b(?:my|the|orders?|for|of|from|spring|summer|autumn|winter|year \d+)\b)");
    const auto match = turn.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto meaning = [](const QString& words) { return foldName(words).remove(filler).simplified(); };
    const QString rest = meaning(text.left(match.capturedStart()) + u' ' + text.mid(match.capturedEnd()));
    const bool isHeading =
        rest.isEmpty() || std::ranges::any_of(names, [&](const QString& name) { return meaning(name) == rest; });
    return isHeading ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace

bool startsQuotation(const QString& raw)
{
    static const QRegularExpression rule(R"(^(?:-{2,} ?Original Message ?-{2,}|_{20,})$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return raw.contains(rule);
}

OrderLine cleanLine(const QString& raw, const QStringList& names)
{
    OrderLine line;
    QString text = raw.normalized(QString::NormalizationForm_C).simplified();
    while (text.startsWith(u'>') && !startsWithName(text, names)) {
        line.isQuoted = true;
        text = text.mid(1).trimmed();
    }
    line.text = withoutBullets(withoutMarkup(text, names), names);
    line.turn = turnIn(line.text, names);
    return line;
}

} // namespace bg
