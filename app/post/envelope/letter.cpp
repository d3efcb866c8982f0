#include "post/envelope/letter.h"

#include <QCryptographicHash>

#include <map>

namespace bg {

void markLetters(std::vector<Letter>& letters)
{
    constexpr int hashBytes = 12;
    std::map<QString, int> repeats;
    for (Letter& letter : letters) {
        if (letter.medium == Medium::Text || !letter.mark.isEmpty())
            continue;
        const QStringList parts{letter.sender.toCaseFolded(), letter.clock.toString("HH:mm"), letter.text.simplified()};
        const QByteArray hash =
            QCryptographicHash::hash((parts + letter.unread).join(u'\n').toUtf8(), QCryptographicHash::Sha256);
        const QString digest = QString::fromLatin1(hash.left(hashBytes).toHex());
        letter.mark = digest + u'-' + QString::number(repeats[digest + letter.day]++) + u' ' + letter.day;
    }
}

QString stemOfMark(const QString& mark)
{
    return mark.section(u' ', 0, 0);
}

bool sameMark(const QString& a, const QString& b)
{
    return !a.isEmpty() && stemOfMark(a) == stemOfMark(b) && (a == b || a.endsWith(u' ') || b.endsWith(u' '));
}

} // namespace bg
