#include "orders/resemblance.h"

#include "base/names.h"
#include "map/hex_number.h"
#include "orders/verb_table.h"

namespace bg {
namespace {

using Fit = Directory::Fit;

bool startsHex(Words words, const HexMap& map)
{
    const std::optional<QString> number = words.takeHexNumber(map);
    const std::optional<Hex> hex = number && number->size() > 1 ? parseHexNumber(map, *number) : std::nullopt;
    return hex && map.contains(*hex);
}

bool startsArgument(Words words, const HexMap& map)
{
    return startsHex(words, map) || words.findName(Fit::Whole, ofKind(NameKind::Place)).length > 0
           || (words.takeCount() && words.findName(Fit::Whole, ofKind(NameKind::Troop)).length > 0);
}

// "attack Black Tower", "to 0507"
bool startsOrder(Words words, const HexMap& map)
{
    if (!words.take({Sense::Verb}))
        return words.take({Sense::To}) && startsHex(words, map);
    words.take({Sense::To, Sense::At});
    words.take({Sense::Article});
    return startsArgument(words, map);
}

// "Vanguard: retreat", "Sivler: mvoe 0507"
bool startsFormLine(Words words, const HexMap& map)
{
    if (!words.takeMark(u":"))
        return false;
    const Words verb = words;
    if (words.take({Sense::Verb}))
        return words.next().kind == Token::Kind::Mark || writtenVerbs().contains(verb.typed(), Qt::CaseInsensitive);
    words.skip(words.next().kind == Token::Kind::Word ? 1 : 0);
    return words.next().key.size() > 2 && words.next(1).key.isEmpty() && startsHex(words, map);
}

// "Sliver Host" and then more.
bool followsMisspeltPiece(const Words& line, const Words& at)
{
    constexpr int mostWordsInName = 6;
    const int length = at.position() - line.position();
    if (length == 0 || length > mostWordsInName
        || !(at.sees({Sense::Verb, Sense::To}) || at.seesMark(u":") || at.next().kind == Token::Kind::Number))
        return false;
    return !similarNames(line.typed(length), line.directory().names(isOwnPiece, line.typed(length))).isEmpty();
}

// "Our ambassador", with somewhere to go.
bool sendsOfficer(Words words, const HexMap& map)
{
    if (!words.take({Sense::Commander, Sense::Diplomat}))
        return false;
    while (!words.atEnd() && !startsArgument(words, map))
        words.skip();
    return !words.atEnd();
}

// The end of a wrapped line: nothing but hexes, units and the words between them.
bool isOnlyArguments(Words words, const HexMap& map)
{
    bool hasArgument = false;
    for (; !words.atEnd(); words.skipTerm()) {
        hasArgument =
            hasArgument || startsArgument(words, map) || words.findName(Fit::Whole, ofKind(NameKind::Unit)).length > 0;
        if (words.next().kind == Token::Kind::Word && words.wholeNameLength() == 0
            && !words.sees({Sense::And, Sense::To, Sense::Via, Sense::Into}))
            return false;
    }
    return hasArgument;
}

// "cancel all my orders", but not "hold on".
bool startsWithPlainVerb(Words words)
{
    words.skipFillers();
    const auto isUnit = [](const Words& at) { return at.findName(Fit::Whole, ofKind(NameKind::Unit)).length > 0; };
    return words.sees({Sense::FillUp}) || (words.sees({Sense::Verb}) && holds(words, isUnit))
           || (words.sees({Sense::Verb}) && writtenVerbs().contains(words.typed(), Qt::CaseInsensitive));
}

// "3 knights", "the lances", "RA", "everyone else"
bool speaksOfForces(Words words)
{
    if (words.sees({Sense::OtherArmies, Sense::Decline}))
        return true;
    if (words.take({Sense::TheRest}))
        return words.sees({Sense::Verb});
    if (words.next().kind == Token::Kind::Number && words.takeCount())
        return words.findName(Fit::Whole, ofKind(NameKind::Troop)).length > 0;
    const NameMatch match = words.isKnownWord() ? NameMatch() : words.findName(Fit::Loose, isOwnMover);
    const bool isInitials = words.isUpperCase() && words.next().key.size() > 1;
    return match.length > 0
           && (isInitials
               || match.candidates.front()->name.endsWith(u' ' + words.typed(match.length), Qt::CaseInsensitive));
}

} // namespace

bool isAfterthought(const Words& line)
{
    constexpr int mostWords = 8;
    const auto takesBack = [](const Words& at) { return at.wholeNameLength() == 0 && at.sees({Sense::Retraction}); };
    const auto isInstead = [](const Words& at) { return at.sees({Sense::Instead}); };
    const auto saysWhat = [](const Words& at) {
        return at.sees({Sense::Negation, Sense::Verb}) || at.next().kind == Token::Kind::Number;
    };

    // In a longer line: "That was his idea. Ignore it."
    constexpr int mostWordsInLastSentence = 4;
    const auto endsTakingBack = [&](const Words& at) {
        return at.seesMark(u".") && at.next(mostWordsInLastSentence + 1).key.isEmpty() && holds(at, takesBack);
    };
    if (!line.next(mostWords).key.isEmpty())
        return holds(line, endsTakingBack);
    return holds(line, takesBack) || (holds(line, isInstead) && holds(line, saysWhat));
}

bool looksLikeOrder(const Words& line, const HexMap& map)
{
    for (Words at = line; !at.atEnd(); at.skipTerm()) {
        if (startsOrder(at, map) || startsFormLine(at, map) || followsMisspeltPiece(line, at) || sendsOfficer(at, map)
            || speaksOfForces(at))
            return true;
    }
    return startsWithPlainVerb(line) || isAfterthought(line) || isOnlyArguments(line, map);
}

} // namespace bg
