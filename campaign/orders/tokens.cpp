#include "orders/tokens.h"

#include "base/names.h"

#include <QStringList>

#include <algorithm>

namespace bg {
namespace {

bool isApostrophe(QChar c)
{
    return c == u'\'' || c == u'’' || c == u'‘' || c == u'ʼ' || c == u'´';
}

bool isLetter(QChar c)
{
    return c.isLetter() && !isApostrophe(c);
}

QString folded(const QString& word)
{
    const bool isAscii = std::ranges::all_of(word, [](QChar c) { return c.unicode() < 0x80; });
    return isAscii ? word.toLower() : foldName(word).remove(u' ');
}

int endOfLetters(const QString& text, int at)
{
    while (at < text.size() && (isLetter(text[at]) || text[at].isMark() || text[at].category() == QChar::Other_Format))
        ++at;
    return at;
}

// English "don't" is one word, and French "l'armée" is two.
Token wordAt(const QString& text, int from)
{
    static const QStringList endings{"s", "t", "d", "m", "ll", "re", "ve"};
    const int end = endOfLetters(text, from);
    Token word{Token::Kind::Word, folded(text.mid(from, end - from)), from, end};
    if (end < text.size() && isApostrophe(text[end])) {
        const QString ending = text.mid(end + 1, endOfLetters(text, end + 1) - end - 1).toLower();
        if (endings.contains(ending)) {
            word.key += u'\'' + ending;
            word.to += 1 + static_cast<int>(ending.size());
        }
    }
    return word;
}

Token numberAt(const QString& text, int from)
{
    Token number{Token::Kind::Number, {}, from, from};
    for (; number.to < text.size() && text[number.to].isDigit(); ++number.to)
        number.key += QChar(u'0' + text[number.to].digitValue());
    return number;
}

// Its key is empty if the sign means nothing.
Token signAt(const QString& text, int at)
{
    static const std::vector<std::pair<QStringList, QString>> signs{
        {{"->", "=>", ">", "→", "⇒", "⟶", "➡", "➜", "➔", "👉"}, "to"},
        {{"&", "+"}, "and"},
        {{"×"}, "x"},
        {{"@"}, "at"},
        {{"❌", "🚫", "⛔", "✗", "✘"}, "not"},
        {{"?", "？", "¿", "❓", "❔", "🤔"}, "?"},
        {{":", "：", "="}, ":"},
        {{",", ";", "，", "|"}, ","},
        {{".", "!", "…", "。"}, "."},
        {{"(", "[", "{"}, "("},
        {{")", "]", "}"}, ")"},
        {{"-", "–", "—"}, "-"},
        {{"/"}, "/"},
        {{"#"}, "#"}};
    const bool isHyphen = at > 0 && at + 1 < text.size() && QStringView(u"-–").contains(text[at])
                          && text[at - 1].isLetterOrNumber() && text[at + 1].isLetterOrNumber();
    const bool isMention = at == 0 && text[at] == u'@';
    if (!isHyphen && !isMention && !text[at].isSpace()) {
        for (const auto& [spellings, key] : signs) {
            for (const QString& sign : spellings) {
                if (QStringView(text).mid(at).startsWith(sign))
                    return {key[0].isLetter() ? Token::Kind::Word : Token::Kind::Mark, key, at,
                            at + static_cast<int>(sign.size())};
            }
        }
    }
    return {Token::Kind::Mark, {}, at, at + 1};
}

} // namespace

std::vector<Token> tokenise(const QString& text, const OddNameFinder& oddNameAt)
{
    std::vector<Token> tokens;
    for (int at = 0; at < text.size();) {
        Token token;
        if (const int length = oddNameAt ? oddNameAt(at) : 0; length > 0)
            token = {Token::Kind::Word, nameKey(text.mid(at, length)), at, at + length};
        else if (isLetter(text[at]))
            token = wordAt(text, at);
        else
            token = text[at].isDigit() ? numberAt(text, at) : signAt(text, at);
        at = token.to;
        if (!token.key.isEmpty())
            tokens.push_back(std::move(token));
    }
    return tokens;
}

bool isOddName(const QString& name)
{
    const auto isPlain = [](QChar c) { return isLetter(c) || c.isDigit() || c == u' '; };
    return !std::ranges::all_of(name, isPlain);
}

QString nameKey(const QString& name)
{
    // Most names are so, and every reading lists them all.
    if (std::ranges::all_of(name, [](QChar c) { return c.unicode() < 0x80 && (c.isLetterOrNumber() || c == u' '); }))
        return name.toLower().remove(u' ');
    QString key;
    for (const Token& token : tokenise(name)) {
        if (token.kind != Token::Kind::Mark && name[token.from].isLetterOrNumber())
            key += token.key;
    }
    return key.isEmpty() ? name.toCaseFolded() : key.remove(u'\'');
}

} // namespace bg
