#include "base/text.h"

#include "base/language.h"

namespace bg {

QString pointsText(Points points)
{
    return withDecimalMark(QString::number(static_cast<double>(points) / 100, 'g', 14));
}

QString listText(const QStringList& items)
{
    return items.join(QStringLiteral(", "));
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString signedText(int number)
{
    return (number < 0 ? QStringLiteral("−") : QStringLiteral("+")) + QString::number(qAbs(number));
}

} // namespace bg
