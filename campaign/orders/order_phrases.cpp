#include "orders/order_phrases.h"

namespace bg {

QString tidied(QString text)
{
    static const QRegularExpression edges(
        R"(^[\s:,;'‘’–—-]+|(?:[\s:,;'‘’.!–—\p{So}\x{FE0F}]|\b(?:please|pls|thanks|thx)\b)+$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString whole = text.trimmed();
    text.remove(edges);
    return text.isEmpty() ? whole : text;
}

QString withoutLinkWord(const Vocabulary& words, const QString& text)
{
    return tidied(text).remove(words.link);
}

QString bareName(const Vocabulary& words, const QString& text, const QStringList& names)
{
    const QString unlinked = withoutLinkWord(words, text);
    const QString bare = QString(unlinked).remove(words.article);
    if (bare == tidied(text) || !matchNames(tidied(text), names, Match::Whole).empty())
        return tidied(text);
    return matchNames(unlinked, names, Match::OrStart).empty() ? bare : unlinked;
}

std::vector<std::pair<QString, QString>> cuts(const QString& text, const QRegularExpression& separator)
{
    std::vector<std::pair<QString, QString>> found;
    for (const QRegularExpressionMatch& match : separator.globalMatch(text))
        found.emplace_back(text.left(match.capturedStart()), text.mid(match.capturedEnd()));
    return found;
}

} // namespace bg
