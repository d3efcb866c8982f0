#pragma once

#include <QCoreApplication>
#include <QStringList>

// The one translation context.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

namespace bg {

inline QString asText(const QString& text)
{
    return text;
}

inline QString asText(qint64 number)
{
    return QString::number(number);
}

// Fills %1, %2... in one pass, so that a name holding "%2" stays text.
template <class... Args>
QString fill(const QString& pattern, const Args&... args)
{
    return pattern.arg(asText(args)...);
}

// Army Points in hundredths.
using Points = qint64;
constexpr Points wholePoints(qint64 ap)
{
    return ap * 100;
}

QString pointsText(Points points);
QString listText(const QStringList& items);
QString capitalised(const QString& text);
QString signedText(int number);

} // namespace bg
