#include "orders/turn_line.h"

#include "orders/words.h"

namespace bg {
namespace {

using Fit = Directory::Fit;

bool isHeadingWord(const Words& words)
{
    return words.sees({Sense::Heading, Sense::Orders, Sense::Season, Sense::Article, Sense::For, Sense::Of, Sense::From,
                       Sense::To, Sense::Filler, Sense::Being})
           || words.findName(Fit::Whole, ofKind(NameKind::Player)).length > 0;
}

std::optional<int> takeTurn(Words& words)
{
    Words ahead = words;
    const bool isOrdinal = !ahead.take({Sense::Turn});
    while (!isOrdinal && (ahead.take({Sense::NumberSign}) || ahead.takeMark(u".:-"))) {
    }
    // "Tour 0507" is for Tour Noire.
    const Token number = ahead.next();
    if (number.kind != Token::Kind::Number || (number.key.size() > 2 && number.key.startsWith(u'0')))
        return std::nullopt;
    ahead.skip();
    if (isOrdinal
        && !((ahead.takeMark(u".") || ahead.take({Sense::NumberSign})) && ahead.take({Sense::Turn})
             && ahead.next().kind != Token::Kind::Number))
        return std::nullopt;
    words = ahead;
    return number.key.left(7).toInt();
}

} // namespace

std::optional<TurnHeading> turnHeadingIn(const QString& text, const Directory& directory)
{
    const Line line(text, directory);
    Words words(line);
    std::optional<int> turn;
    for (; !(turn = takeTurn(words)); words.skipTerm()) {
        const bool isLabel = words.next().kind == Token::Kind::Number && words.next().key.size() < 3;
        if (words.atEnd() || words.findName(Fit::Whole, isOwnPiece).length > 0
            || !(words.next().kind == Token::Kind::Mark || isLabel || isHeadingWord(words)))
            return std::nullopt;
    }
    if (Words(line).findName(Fit::Whole, ofKind(NameKind::Piece)).length > 0)
        return std::nullopt;
    while (words.findName(Fit::Whole, isOwnPiece).length == 0
           && (isHeadingWord(words) || words.next().kind == Token::Kind::Number))
        words.skipTerm();
    if (words.next().kind != Token::Kind::Mark && words.findName(Fit::Whole, isOwnPiece).length == 0)
        return std::nullopt;
    return TurnHeading{*turn, words.atEnd() ? QString() : line.text.mid(words.next().from)};
}

} // namespace bg
