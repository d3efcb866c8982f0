#include "orders/reading/layout.h"

#include "orders/reading/words.h"

namespace bg {
namespace {

using Fit = Directory::Fit;

// Mail programs wrap a little beyond this.
constexpr int shortestWrappedLine = 55;

// What the joining of lines needs to know of one.
struct Shape {
    bool namesPiece = false;
    bool startsWithPiece = false;
    bool startsWithArgument = false; // or with a verb
    bool startsWithLink = false;
    bool startsInLowerCase = false;
    bool startsWithCondition = false;
    bool isOnlyArguments = true;
    bool isOnlyPiece = false;
    bool endsInComma = false;
    bool endsInLink = false;
    bool endsInColon = false;
    bool withholds = false; // as a heading: "If they attack:", "Do not:"
    bool postpones = false; // "Next turn:"
};

bool isArgument(const Named& named)
{
    return named.kind != NameKind::Player && named.kind != NameKind::Side;
}

bool seesLink(const Words& words)
{
    return words.wholeNameLength() == 0
           && words.sees({Sense::And, Sense::To, Sense::Via, Sense::Into, Sense::With, Sense::From, Sense::For});
}

Shape shapeOf(const QString& text, const Directory& directory)
{
    const Line line(text, directory);
    Words words(line);
    Shape shape{.isOnlyArguments = !words.atEnd()};
    // A bullet starts afresh.
    const bool isBullet = words.takeMark(u"-") || (!words.atEnd() && words.next().from > 0 && !words.sees({Sense::To}));
    words.take({Sense::Article});
    const int pieceLength = words.findName(Fit::Whole, isOwnPiece).length;
    shape.startsWithPiece = pieceLength > 0;
    shape.isOnlyPiece = pieceLength > 0 && words.next(pieceLength).key.isEmpty();
    shape.startsWithLink = seesLink(words) && !isBullet;
    shape.startsWithArgument =
        seesLink(words) || words.sees({Sense::Verb, Sense::Compass})
        || words.findName(Fit::Whole, isArgument).length > 0
        || (words.next().kind == Token::Kind::Number && words.next(1).key != u'.' && words.next(1).key != u')');
    shape.startsInLowerCase = !isBullet && !text.isEmpty() && text.front().isLower();
    shape.startsWithCondition = words.sees({Sense::Condition, Sense::Restriction});
    for (const int start = words.position(); !words.atEnd(); words.skipTerm()) {
        const bool isWord = words.wholeNameLength() == 0;
        shape.namesPiece =
            shape.namesPiece || words.findName(Fit::Whole, isOwnPiece).length > 0 || words.sees({Sense::Verb});
        shape.isOnlyArguments = shape.isOnlyArguments && !words.seesMark(u":")
                                && (words.next().kind != Token::Kind::Word || seesLink(words)
                                    || words.sees({Sense::Article, Sense::Men, Sense::Stands})
                                    || words.findName(Fit::Whole, isArgument).length > 0);
        shape.endsInComma = words.seesMark(u",");
        shape.endsInLink = seesLink(words) || (isWord && words.sees({Sense::Article, Sense::Of}));
        shape.endsInColon = words.seesMark(u":");
        // Only the heading's last part counts: "Sorry if these are late, my orders:"
        if (words.seesMark(u",.") && !(shape.startsWithCondition && start == 0))
            shape.withholds = shape.postpones = false;
        shape.withholds = shape.withholds || (isWord && words.sees({Sense::Condition, Sense::Negation, Sense::Doubt}));
        shape.postpones = shape.postpones || (isWord && words.sees({Sense::Later}));
    }
    return shape;
}

bool goesOn(const TextLine& first, const Shape& start, const Shape& next)
{
    if (!start.namesPiece)
        return start.startsWithCondition && (start.endsInComma || start.endsInLink);
    const bool isLong = first.text.size() >= shortestWrappedLine;
    if (next.startsWithPiece && !next.isOnlyArguments)
        return start.endsInComma && start.startsWithCondition;
    if (next.startsWithArgument && (start.endsInLink || start.endsInComma))
        return true;
    if (next.isOnlyArguments)
        return next.startsWithLink || (isLong && !next.startsWithPiece);
    return next.startsInLowerCase && (next.startsWithCondition || next.startsWithLink || isLong);
}

bool isHeadingWord(const Words& words)
{
    return words.sees({Sense::Heading, Sense::Season, Sense::Article, Sense::For, Sense::Of, Sense::From, Sense::To,
                       Sense::Filler, Sense::Being})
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

std::vector<TextLine> wholeLines(const std::vector<TextLine>& lines, const Directory& directory)
{
    std::vector<TextLine> whole;
    Shape last;
    std::optional<TextLine> heading;
    bool headsAll = false;
    bool isHeadingListed = false;
    bool hasOrders = false;
    for (TextLine line : lines) {
        const bool hasWords = line.kind == TextLine::Kind::Words;
        const Shape shape = hasWords ? shapeOf(line.text, directory) : Shape();
        const bool isAdjacent = hasWords && !line.followsGap && !whole.empty() && whole.back().depth == line.depth
                                && whole.back().kind == TextLine::Kind::Words && !whole.back().text.contains(u'#');
        if (isAdjacent && !(heading && isHeadingListed)
            && whole.back().text.size() + line.text.size() < longestOrderLine && goesOn(whole.back(), last, shape)) {
            whole.back().text += u' ' + line.text;
            whole.back().typed += u' ' + line.text;
            last.endsInComma = shape.endsInComma;
            last.endsInLink = shape.endsInLink;
            last.namesPiece = last.namesPiece || shape.namesPiece;
            continue;
        }
        const bool isOwnOrder = shape.startsWithArgument && !shape.startsWithPiece && !shape.endsInColon;
        const bool isInReach = isAdjacent || (isHeadingListed && hasWords && headsAll);
        if (heading && isInReach && (headsAll || isOwnOrder)) {
            // A piece's name is part of each order below it, and has no answer of its own.
            if (std::exchange(isHeadingListed, false) && !headsAll)
                whole.pop_back();
            line.typed = heading->text + u' ' + line.text;
            line.text = heading->text + (heading->text.endsWith(u':') ? " " : ": ") + line.text;
        } else if (shape.endsInColon || shape.isOnlyPiece) {
            heading = line;
            headsAll = !shape.startsWithPiece && (shape.withholds || (shape.postpones && hasOrders));
            isHeadingListed = true;
        } else if (line.kind != TextLine::Kind::StruckOut) {
            heading.reset();
        }
        hasOrders = hasOrders || shape.startsWithPiece;
        last = shape;
        last.namesPiece = last.namesPiece || heading.has_value();
        whole.push_back(line);
    }
    return whole;
}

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
