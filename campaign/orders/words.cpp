#include "orders/words.h"

#include "map/hex_number.h"

#include <algorithm>

namespace bg {
namespace {

bool isMark(const Token& token, QChar mark)
{
    return token.kind == Token::Kind::Mark && token.key == mark;
}

// The # of "battle #2" starts no comment.
void dropComment(std::vector<Token>& tokens)
{
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (!isMark(tokens[i], u'#'))
            continue;
        const std::vector<Meaning>* before = i > 0 ? meaningsOf(tokens[i - 1].key) : nullptr;
        const auto isNumbered = [](const Meaning& word) {
            return word.sense == Sense::Battle || word.sense == Sense::Turn;
        };
        const bool isNumberSign = before && std::ranges::any_of(*before, isNumbered) && i + 1 < tokens.size()
                                  && tokens[i + 1].kind == Token::Kind::Number;
        const auto sign = tokens.begin() + static_cast<std::ptrdiff_t>(i);
        tokens.erase(sign, isNumberSign ? sign + 1 : tokens.end());
    }
}

bool startsInLowerCase(const QString& text, const Token& token)
{
    return !text[token.from].isUpper();
}

} // namespace

Line::Line(QString typed, const Directory& known) : text(std::move(typed)), directory(known)
{
    tokens = tokenise(text, [&](int position) { return directory.oddNameLength(text, position); });
    if (const auto sign = std::ranges::find_if(tokens, [](const Token& token) { return isMark(token, u'#'); });
        sign != tokens.end()) {
        const int comment = sign->from;
        dropComment(tokens);
        text.truncate(tokens.empty() ? 0 : std::max(comment, tokens.back().to));
    }
    const int count = static_cast<int>(tokens.size());
    phrases.resize(tokens.size());
    for (int at = count - 1; at >= 0; --at) {
        Phrase& phrase = phrases[at];
        phrase.nameLength =
            directory.find(std::span(tokens).subspan(at), Directory::Fit::Whole, [](const Named&) { return true; })
                .length;
        QString words;
        for (int last = at; last < count; ++last) {
            // "cancel the march" is a phrase, but not in "cancel the March Lances".
            if (last > at && phrases[last].nameLength > (startsInLowerCase(text, tokens[last]) ? 1 : 0))
                break;
            words += last == at ? tokens[last].key : u' ' + tokens[last].key;
            const std::vector<Meaning>* meanings = directory.meaningsOf(words);
            if (!meanings)
                break;
            if (!meanings->empty())
                phrase = {last - at + 1, meanings, phrase.nameLength};
        }
    }
}

Words Words::upTo(int end) const
{
    Words shorter = *this;
    shorter.m_end = end;
    return shorter;
}

const Token& Words::next(int ahead) const
{
    static const Token none{Token::Kind::Mark};
    return m_at + ahead >= 0 && m_at + ahead < m_end ? m_line->tokens[m_at + ahead] : none;
}

Line::Phrase Words::phrase() const
{
    return atEnd() ? Line::Phrase() : m_line->phrases[m_at];
}

void Words::skipTerm()
{
    skip(std::max({1, phrase().length, phrase().nameLength}));
}

QString Words::typed(int tokens) const
{
    return atEnd() ? QString()
                   : m_line->text.mid(next().from, next(std::min(tokens, m_end - m_at) - 1).to - next().from);
}

QString Words::typedSince(const Words& start) const
{
    const int from = start.m_at > 0 ? m_line->tokens[start.m_at - 1].to : 0;
    const qsizetype to = m_at < std::ssize(m_line->tokens) ? m_line->tokens[m_at].from : m_line->text.size();
    return m_line->text.mid(from, to - from).trimmed();
}

bool Words::isLowerCase() const
{
    return !atEnd() && (startsInLowerCase(m_line->text, next()) || m_line->text == m_line->text.toUpper());
}

bool Words::seesMark(QStringView marks) const
{
    return !atEnd() && next().kind == Token::Kind::Mark && marks.contains(next().key);
}

bool Words::takeMark(QStringView marks)
{
    const bool isThere = seesMark(marks);
    skip(isThere ? 1 : 0);
    return isThere;
}

std::vector<Meaning> Words::meanings(Sense sense) const
{
    std::vector<Meaning> found;
    if (sees({sense}))
        std::ranges::copy_if(*phrase().meanings, std::back_inserter(found),
                             [&](const Meaning& meaning) { return meaning.sense == sense; });
    return found;
}

bool Words::sees(Senses senses) const
{
    const Line::Phrase here = phrase();
    return here.meanings && here.nameLength <= here.length
           && std::ranges::any_of(
               *here.meanings, [&](const Meaning& meaning) { return std::ranges::count(senses, meaning.sense) > 0; });
}

bool Words::take(Senses senses)
{
    const bool isThere = sees(senses);
    skip(isThere ? phrase().length : 0);
    return isThere;
}

void Words::skipFillers()
{
    while (take({Sense::Article, Sense::Filler})) {
    }
}

std::optional<int> Words::takeCount()
{
    constexpr int mostDigits = 7;
    constexpr int hundred = 100;
    int count = 0;
    if (next().kind == Token::Kind::Number) {
        QString digits = next().key;
        skip();
        // 1,000 and 1.000
        if (digits.size() <= 2 && seesMark(u",.") && next(1).kind == Token::Kind::Number && next(1).key.size() == 3
            && next(1).from == next(-1).to + 1) {
            digits += next(1).key;
            skip(2);
        }
        return digits.size() > mostDigits ? mostMenInUnit + 1 : digits.toInt();
    }
    for (std::vector<Meaning> word; !(word = meanings(Sense::Count)).empty();) {
        if (count > 0 && (word.front().value != hundred || count >= hundred))
            break;
        count = std::max(count, 1) * word.front().value;
        take({Sense::Count});
    }
    return count > 0 ? std::optional(count) : std::nullopt;
}

double Words::takeFraction()
{
    Words after = *this;
    after.skip(2);
    // A comma also parts a list: "Guard 100,2 spears".
    if (!(typed() == u'.' || (seesMark(u",") && after.sees({Sense::Stands, Sense::ArmyPoints})))
        || next(1).kind != Token::Kind::Number || next(1).from != next(-1).to + 1)
        return 0;
    const double fraction = ("0." + next(1).key).toDouble();
    *this = after;
    return fraction;
}

std::optional<Count> Words::takeMeasure()
{
    if (take({Sense::Men}))
        return Count::Men;
    if (take({Sense::Stands})) {
        take({Sense::Men});
        return Count::Stands;
    }
    return take({Sense::ArmyPoints}) ? std::optional(Count::Ap) : std::nullopt;
}

std::optional<QString> Words::takeHexNumber(const HexMap& map)
{
    const auto isNumber = [&](int ahead) { return next(ahead).kind == Token::Kind::Number; };
    const auto isShort = [&](int ahead) { return isNumber(ahead) && next(ahead).key.size() <= hexDigits(map); };
    QString number = next().key;
    int length = 1;
    if (map.numbering().style == NumberStyle::Lettered) {
        // "to 12" is no hex.
        length = next(1).key == u'.' ? 3 : 2;
        if (next().kind != Token::Kind::Word || !isNumber(length - 1)
            || (isKnownWord() && number.size() > 1 && next().to != next(1).from))
            return std::nullopt;
        number += next(length - 1).key;
    } else if (isShort(0)
               && ((isShort(1) && typed(2).contains(u' '))
                   || (isShort(2) && (next(1).key == u'.' || next(1).key == u',')))) {
        length = isShort(1) ? 2 : 3;
        number += u'.' + next(length - 1).key;
    }
    if (!parseHexNumber(map, number))
        return std::nullopt;
    skip(length);
    return number.toUpper();
}

NameMatch Words::findName(Directory::Fit fit, const NameFilter& accepts) const
{
    if (atEnd() || (fit == Directory::Fit::Whole && wholeNameLength() == 0))
        return {};
    return directory().find(std::span(m_line->tokens).subspan(m_at, m_end - m_at), fit, accepts);
}

bool holds(Words words, const std::function<bool(const Words&)>& isThere)
{
    for (; !words.atEnd(); words.skipTerm()) {
        if (isThere(words))
            return true;
    }
    return false;
}

NameFilter ofKind(NameKind kind)
{
    return [kind](const Named& named) { return named.kind == kind; };
}

bool isOwnMover(const Named& named)
{
    return isOwnPiece(named) && named.pieceKind != PieceKind::Settlement;
}

bool isOwnPiece(const Named& named)
{
    return named.kind == NameKind::Piece && named.remoteness == 0;
}

NameMatch looseMatch(const Words& words, const NameFilter& accepts)
{
    const NameMatch match = words.findName(Directory::Fit::Loose, accepts);
    if (match.length == 0 || (match.length == 1 && words.next().kind == Token::Kind::Number))
        return {};
    const bool isPlace = match.candidates.front()->kind == NameKind::Place;
    const bool isCapitalised = words.position() > 0 && !words.isLowerCase() && words.next().key.size() > 2;
    const bool mayBeName = isCapitalised
                               ? words.sees({Sense::Terrain, Sense::Count}) || (!isPlace && words.sees({Sense::Filler}))
                               : !isPlace && words.sees({Sense::Terrain, Sense::Turn});
    const bool isWord = match.length == 1 && words.isKnownWord() && !mayBeName;
    return isWord || (isPlace && words.wholeNameLength() >= match.length) ? NameMatch() : match;
}

} // namespace bg
