#include "orders/order_head.h"

#include "base/names.h"
#include "orders/order_check.h"
#include "orders/order_phrases.h"
#include "orders/order_wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <ranges>

namespace bg {
namespace {

struct VerbAt {
    Verb verb;
    QString before;
    QString after;
    bool followsColon = false;
    QString word;
};

QString trimmedOfColons(QString text)
{
    static const QRegularExpression edges(R"(^[\s:,;–—-]+|[\s:,;–—-]+$)");
    return text.remove(edges);
}

std::vector<VerbAt> verbsIn(const Vocabulary& words, const QString& line)
{
    std::vector<VerbAt> verbs;
    for (const QRegularExpressionMatch& match : words.verb.globalMatch(line)) {
        const QString before = line.left(match.capturedStart()).trimmed();
        verbs.push_back({static_cast<Verb>(match.lastCapturedIndex() - 1), trimmedOfColons(before),
                         line.mid(match.capturedEnd()).trimmed(), before.endsWith(u':'), match.captured()});
    }
    return verbs;
}

QStringList namesOf(const std::vector<NamedPiece>& pieces)
{
    QStringList names;
    for (const NamedPiece& piece : pieces)
        names << piece.name;
    return names;
}

QString nameIn(const QString& language, const NamedPiece& named)
{
    if (named.piece.kind == PieceKind::Commander)
        return orderWording(language).commander;
    return named.piece.kind == PieceKind::Diplomat ? orderWording(language).diplomat : named.name;
}

std::optional<Piece> findPiece(const Vocabulary& words, const QString& typed, Verb verb,
                               const std::vector<NamedPiece>& pieces, Match match)
{
    if (const auto number = words.battle.match(typed); number.hasMatch() && verb == Verb::StandIn)
        return battlePiece(number.captured(1).toInt());
    for (const bool mustTakeVerb : {true, false}) {
        for (int remoteness = 0; remoteness <= 2; ++remoteness) {
            std::vector<NamedPiece> tier;
            std::ranges::copy_if(pieces, std::back_inserter(tier), [&](const NamedPiece& named) {
                return named.remoteness == remoteness && takes(named.piece.kind, verb) == mustTakeVerb;
            });
            const QStringList names = namesOf(tier);
            const std::vector<int> found = matchNames(typed, names, match);
            const auto isFirst = [&](int index) { return tier[index].piece == tier[found.front()].piece; };
            if (!found.empty())
                return tier[std::ranges::all_of(found, isFirst) ? found.front() : pickName(typed, names, {}, match)]
                    .piece;
        }
    }
    return typed.contains(words.article) ? findPiece(words, QString(typed).remove(words.article), verb, pieces, match)
                                         : std::nullopt;
}

bool looksLikePlace(const Vocabulary& words, const QString& text, const std::vector<NamedPiece>& pieces)
{
    return text.contains(words.march)
           || !matchNames(QString(text).remove(words.to), namesOf(pieces), Match::Whole).empty();
}

// "Silver Host: move 0603", with or without the colon. A name may itself hold a verb, so the longest fit wins.
std::optional<OrderHead> pieceThenVerb(const Vocabulary& words, const std::vector<VerbAt>& verbs,
                                       const std::vector<NamedPiece>& pieces)
{
    for (const VerbAt& verb : std::views::reverse(verbs)) {
        if (const auto piece = findPiece(words, verb.before, verb.verb, pieces, Match::Whole))
            return OrderHead{*piece, verb.verb, verb.after};
    }
    const bool hasColon = std::ranges::any_of(verbs, &VerbAt::followsColon);
    for (const VerbAt& verb : std::views::reverse(verbs)) {
        // Without a colon, the "I" of "I go on Friday" is not the start of "Iron Company".
        const bool isMeant = hasColon ? verb.followsColon
                                      : (verb.before.size() > 2 && !verb.before.contains(words.pronoun))
                                            || looksLikePlace(words, verb.after, pieces);
        if (const auto piece =
                isMeant ? findPiece(words, verb.before, verb.verb, pieces, Match::OrStart) : std::nullopt)
            return OrderHead{*piece, verb.verb, verb.after};
    }
    return std::nullopt;
}

struct LeadingPiece {
    Piece piece;
    QString rest;
};

std::optional<LeadingPiece> leadingPiece(const Vocabulary& words, const QString& text, Verb verb,
                                         const std::vector<NamedPiece>& pieces)
{
    for (qsizetype end = std::min<qsizetype>(text.size(), 2 * qsizetype{longestName}); end > 0; --end) {
        if (end < text.size() && text[end] != u' ' && text[end] != u':')
            continue;
        if (const auto piece = findPiece(words, text.left(end), verb, pieces, Match::Whole))
            return LeadingPiece{*piece, trimmedOfColons(text.mid(end))};
    }
    return std::nullopt;
}

// "Silver Host: nach 0507 ziehen"
std::optional<OrderHead> verbLast(const Vocabulary& words, const std::vector<VerbAt>& verbs,
                                  const std::vector<NamedPiece>& pieces)
{
    if (verbs.empty() || verbs.back().followsColon || !verbs.back().word.contains(words.infinitive))
        return std::nullopt;
    const VerbAt& verb = verbs.back();
    if (!foldName(verb.after).remove(words.courtesy).isEmpty())
        return std::nullopt;
    std::optional<LeadingPiece> lead = leadingPiece(words, verb.before, verb.verb, pieces);
    if (!lead && verb.before.contains(u':')) {
        if (const auto piece = findPiece(words, verb.before.section(u':', 0, 0), verb.verb, pieces, Match::OrStart))
            lead = {*piece, verb.before.section(u':', 1)};
    }
    if (!lead)
        return std::nullopt;
    const QString rest = lead->rest.trimmed().remove(words.courtesy);
    // After another verb, this one is a name.
    const std::vector<VerbAt> others = verbsIn(words, rest);
    if (!others.empty() && others.front().before.isEmpty() && !rest.contains(words.to))
        return std::nullopt;
    return OrderHead{lead->piece, verb.verb, rest};
}

bool mentionsPiece(const QString& line, const std::vector<NamedPiece>& pieces)
{
    const QString folded = u' ' + foldName(line) + u' ';
    return std::ranges::any_of(pieces, [&](const NamedPiece& named) {
        return named.piece.kind != PieceKind::Settlement && folded.contains(u' ' + foldName(named.name) + u' ');
    });
}

[[noreturn]] void refuseUnknownPiece(const QString& typed, std::vector<NamedPiece> pieces)
{
    std::erase_if(pieces, [](const NamedPiece& named) { return named.remoteness > 0 && !named.name.contains(u'/'); });
    if (similarNames(typed, namesOf(pieces)).isEmpty()) {
        std::erase_if(pieces, [](const NamedPiece& named) { return named.remoteness > 0; });
        for (NamedPiece& named : pieces)
            named.name = nameIn(currentLanguage(), named);
    }
    refuse(fill(Text::tr("You have no piece called “%1”. %2"), typed.left(longestName),
                suggestion(typed, namesOf(pieces))));
}

[[noreturn]] void refuseUnknownVerb(const Vocabulary& words, const QString& rest)
{
    if (rest.isEmpty())
        refuse(Text::tr("This names a piece but gives it no order. Add one, such as “hold”."));
    const QString word = rest.section(u' ', 0, 0);
    QStringList verbs = orderWording().verbNames();
    if (const QStringList others = orderWording(words.language).verbNames();
        similarNames(word, verbs).isEmpty() && !similarNames(word, others).isEmpty())
        verbs = others;
    refuse(fill(Text::tr("“%1” is not an order. %2"), word.left(longestName), suggestion(word, verbs)));
}

void refuseIfMeantAsOrder(const Vocabulary& words, const QString& line, const std::vector<VerbAt>& verbs,
                          const std::vector<NamedPiece>& pieces)
{
    const QStringList names = namesOf(pieces);
    const QString beforeColon = line.section(u':', 0, 0);
    const QString afterColon = line.section(u':', 1).trimmed();
    for (const VerbAt& verb : verbs) {
        static const QRegularExpression number("^[0-9]");
        const bool hasArguments = looksLikePlace(words, verb.after, pieces)
                                  || (verb.verb == Verb::Split && verb.after.contains(u':'))
                                  || (verb.verb == Verb::Recruit && verb.after.contains(number));
        if (verb.followsColon || (!verb.before.isEmpty() && !similarNames(verb.before, names).isEmpty()))
            refuseUnknownPiece(verb.before, pieces);
        if (mentionsPiece(line, pieces) || (hasArguments && verb.before.isEmpty()))
            refuse(Text::tr("Write the piece first and then its order, as in “Army name: move 0507”."));
        if (hasArguments)
            refuseUnknownPiece(verb.before, pieces);
    }
    if (afterColon.isEmpty())
        return;
    if (beforeColon.size() > 2 && findPiece(words, beforeColon, Verb::Move, pieces, Match::OrStart))
        refuseUnknownVerb(words, afterColon);
    if (!similarNames(beforeColon, names).isEmpty())
        refuseUnknownPiece(beforeColon, pieces);
}

std::optional<OrderHead> readWith(const Vocabulary& words, const QString& line, const std::vector<NamedPiece>& pieces)
{
    const std::vector<VerbAt> verbs = verbsIn(words, line);
    if (auto head = verbLast(words, verbs, pieces))
        return head;
    if (auto head = pieceThenVerb(words, verbs, pieces))
        return head;
    if (const auto lead = leadingPiece(words, line, Verb::Move, pieces)) {
        // "Silver Host à 0507" has no word that tells its language.
        if (std::ranges::any_of(vocabularies(),
                                [&](const Vocabulary& each) { return looksLikePlace(each, lead->rest, pieces); }))
            return OrderHead{lead->piece, Verb::Move, lead->rest};
        refuseUnknownVerb(words, lead->rest);
    }
    // "move Silver Host to 0603"
    if (!verbs.empty() && verbs.front().before.isEmpty() && !line.startsWith("to", Qt::CaseInsensitive)) {
        const auto lead = leadingPiece(words, verbs.front().after, verbs.front().verb, pieces);
        if (lead && takes(lead->piece.kind, verbs.front().verb))
            return OrderHead{lead->piece, verbs.front().verb, lead->rest};
    }
    // "Silver 0303"
    if (const QString name = trimmedOfColons(line.section(u' ', 0, -2)), last = line.section(u' ', -1);
        name.size() > 2 && last.contains(QRegularExpression("[0-9]")) && looksLikePlace(words, last, {})) {
        if (const auto piece = findPiece(words, name, Verb::Move, pieces, Match::OrStart))
            return OrderHead{*piece, Verb::Move, last};
        if (!similarNames(name, namesOf(pieces)).isEmpty())
            refuseUnknownPiece(name, pieces);
    }
    refuseIfMeantAsOrder(words, line, verbs, pieces);
    return std::nullopt;
}

// Where the line first shows that language. A word inside a piece's name does not: "Sans Attendre 0507" is English.
std::optional<qsizetype> firstWordOf(const Vocabulary& words, const QString& line,
                                     const std::vector<NamedPiece>& pieces)
{
    for (const QRegularExpressionMatch& word : words.telltale.globalMatch(line)) {
        const auto covers = [&](const NamedPiece& named) {
            const qsizetype at = line.lastIndexOf(named.name, word.capturedStart(), Qt::CaseInsensitive);
            return at >= 0 && at + named.name.size() >= word.capturedEnd()
                   && (at == 0 || named.name.size() > word.capturedLength());
        };
        if (std::ranges::none_of(pieces, covers))
            return word.capturedStart();
    }
    return std::nullopt;
}

// Adds that language's names for the commander and the diplomat, unless an army or settlement has taken them.
std::vector<NamedPiece> withNamesIn(const QString& language, std::vector<NamedPiece> pieces)
{
    std::vector<NamedPiece> own = pieces;
    std::erase_if(own, [](const NamedPiece& named) { return named.remoteness > 0; });
    for (const NamedPiece& named : own) {
        const QString name = nameIn(language, named);
        if (name != named.name && matchNames(name, namesOf(own), Match::Whole).empty())
            pieces.push_back({name, named.piece});
    }
    return pieces;
}

} // namespace

std::vector<NamedPiece> namedPieces(const World& before, const World& planned, const std::optional<PlayerId>& issuer)
{
    std::vector<NamedPiece> pieces;
    const Party side = partyOf(before, issuer);
    const auto remoteness = [&](const std::optional<PlayerId>& owner) {
        return owner == issuer ? 0 : 1 + static_cast<int>(partyOf(before, owner) != side);
    };
    const auto addArmy = [&](const Army& army) {
        const int far = remoteness(army.owner);
        pieces.push_back({army.name, pieceOf(army.id), far});
        if (army.owner && far < 2)
            pieces.push_back({nameOf(before, army.owner) + u'/' + army.name, pieceOf(army.id), far + 1});
    };
    for (const Army& army : planned.armies)
        addArmy(army);
    for (const Army& army : before.armies) {
        if (!planned.armies.contains(army.id))
            addArmy(army);
    }
    for (const Settlement& settlement : before.settlements)
        pieces.push_back(
            {settlement.name, pieceOf(settlement.id), settlement.owner ? remoteness(settlement.owner) : 2});
    if (issuer && side) {
        pieces.push_back({"commander", commanderPiece(*issuer)});
        pieces.push_back({"diplomat", diplomatPiece(*side)});
    }
    return pieces;
}

std::optional<OrderHead> readHead(const QString& line, const std::vector<NamedPiece>& pieces)
{
    std::multimap<qsizetype, const Vocabulary*> likeliest;
    for (const Vocabulary& words : vocabularies()) {
        if (const auto place = firstWordOf(words, line, pieces))
            likeliest.emplace(*place, &words);
    }
    std::optional<Result<std::optional<OrderHead>>> outcome;
    for (const Vocabulary* words : std::views::values(likeliest)) {
        auto reading = attempt([&] { return readWith(*words, line, withNamesIn(words->language, pieces)); });
        if (std::optional<OrderHead> head = reading ? reading.value() : std::nullopt) {
            head->language = words->language;
            return head;
        }
        if (!outcome || *outcome)
            outcome = std::move(reading);
    }
    return outcome ? outcome->value() : readWith(vocabularies().front(), line, pieces);
}

} // namespace bg
