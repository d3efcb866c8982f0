#include "orders/order_head.h"

#include "base/enum_names.h"
#include "base/names.h"
#include "orders/order_check.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

// In the order of Verb.
constexpr std::array verbWords{"moves?|march(?:es)?|go|goes|goto|to|->|=>|→",
                               "holds?|stays?|waits?|halts?",
                               "splits?(?: off)?|detach",
                               "gives?",
                               "joins?|merges?",
                               "releases?",
                               "envoy",
                               "recruits?|raises?",
                               "delegates?",
                               "stand ?[-–‑]? ?in",
                               "cancel"};

struct VerbAt {
    Verb verb;
    QString before;
    QString after;
    bool followsColon = false;
};

QString trimmedOfColons(QString text)
{
    static const QRegularExpression edges(R"(^[\s:,;–—-]+|[\s:,;–—-]+$)");
    return text.remove(edges);
}

std::vector<VerbAt> verbsIn(const QString& line)
{
    static const QRegularExpression pattern = [] {
        QStringList groups;
        for (const char* words : verbWords)
            groups << u'(' + QString::fromUtf8(words) + u')';
        return QRegularExpression(R"((?:(?<![\p{L}\p{N}])|(?=[-=→]))(?:)" + groups.join(u'|')
                                      + R"()(?:(?!\p{L})|(?<=[>→])))",
                                  QRegularExpression::CaseInsensitiveOption);
    }();
    std::vector<VerbAt> verbs;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
        const QString before = line.left(match.capturedStart()).trimmed();
        verbs.push_back({static_cast<Verb>(match.lastCapturedIndex() - 1), trimmedOfColons(before),
                         line.mid(match.capturedEnd()).trimmed(), before.endsWith(u':')});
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

std::optional<Piece> findPiece(const QString& typed, Verb verb, const std::vector<NamedPiece>& pieces, Match match)
{
    static const QRegularExpression battle(R"(^battle\s*([0-9]{1,6})$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression article("^(?:the|my|our) ", QRegularExpression::CaseInsensitiveOption);
    if (const auto number = battle.match(typed); number.hasMatch() && verb == Verb::StandIn)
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
    return typed.contains(article) ? findPiece(QString(typed).remove(article), verb, pieces, match) : std::nullopt;
}

bool looksLikePlace(const QString& text, const std::vector<NamedPiece>& pieces)
{
    static const QRegularExpression hex(
        R"(^(?:to )?(?:hex )?(?:[0-9]{3,6}|[a-z]{1,2}[0-9]{1,3}|[0-9]{1,3}[.,] ?[0-9]{1,3})(?:\W*$| via ))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression to("^to ", QRegularExpression::CaseInsensitiveOption);
    return text.contains(hex) || !matchNames(QString(text).remove(to), namesOf(pieces), Match::Whole).empty();
}

// "Silver Host: move 0603", with or without the colon. A name may itself hold a verb, so the longest fit wins.
std::optional<OrderHead> pieceThenVerb(const std::vector<VerbAt>& verbs, const std::vector<NamedPiece>& pieces)
{
    for (const VerbAt& verb : std::views::reverse(verbs)) {
        if (const auto piece = findPiece(verb.before, verb.verb, pieces, Match::Whole))
            return OrderHead{*piece, verb.verb, verb.after};
    }
    const bool hasColon = std::ranges::any_of(verbs, &VerbAt::followsColon);
    for (const VerbAt& verb : std::views::reverse(verbs)) {
        // Without a colon, the "I" of "I go on Friday" is not the start of "Iron Company".
        const bool isMeant =
            hasColon ? verb.followsColon : verb.before.size() > 2 || looksLikePlace(verb.after, pieces);
        if (const auto piece = isMeant ? findPiece(verb.before, verb.verb, pieces, Match::OrStart) : std::nullopt)
            return OrderHead{*piece, verb.verb, verb.after};
    }
    return std::nullopt;
}

struct LeadingPiece {
    Piece piece;
    QString rest;
};

std::optional<LeadingPiece> leadingPiece(const QString& text, Verb verb, const std::vector<NamedPiece>& pieces)
{
    for (qsizetype end = std::min<qsizetype>(text.size(), 2 * qsizetype{longestName}); end > 0; --end) {
        if (end < text.size() && text[end] != u' ' && text[end] != u':')
            continue;
        if (const auto piece = findPiece(text.left(end), verb, pieces, Match::Whole))
            return LeadingPiece{*piece, trimmedOfColons(text.mid(end))};
    }
    return std::nullopt;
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
    if (similarNames(typed, namesOf(pieces)).isEmpty())
        std::erase_if(pieces, [](const NamedPiece& named) { return named.remoteness > 0; });
    refuse(fill(Text::tr("You have no piece called “%1”. %2"), typed.left(longestName),
                suggestion(typed, namesOf(pieces))));
}

[[noreturn]] void refuseUnknownVerb(const QString& rest)
{
    if (rest.isEmpty())
        refuse(Text::tr("This names a piece but gives it no order. Add one, such as “hold”."));
    const QString word = rest.section(u' ', 0, 0);
    refuse(fill(Text::tr("“%1” is not an order. %2"), word.left(longestName), suggestion(word, allEnumNames<Verb>())));
}

void refuseIfMeantAsOrder(const QString& line, const std::vector<VerbAt>& verbs, const std::vector<NamedPiece>& pieces)
{
    const QStringList names = namesOf(pieces);
    const QString beforeColon = line.section(u':', 0, 0);
    const QString afterColon = line.section(u':', 1).trimmed();
    for (const VerbAt& verb : verbs) {
        static const QRegularExpression number("^[0-9]");
        const bool hasArguments = looksLikePlace(verb.after, pieces)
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
    if (beforeColon.size() > 2 && findPiece(beforeColon, Verb::Move, pieces, Match::OrStart))
        refuseUnknownVerb(afterColon);
    if (!similarNames(beforeColon, names).isEmpty())
        refuseUnknownPiece(beforeColon, pieces);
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
    const std::vector<VerbAt> verbs = verbsIn(line);
    if (auto head = pieceThenVerb(verbs, pieces))
        return head;
    if (const auto lead = leadingPiece(line, Verb::Move, pieces)) {
        if (looksLikePlace(lead->rest, pieces))
            return OrderHead{lead->piece, Verb::Move, lead->rest};
        refuseUnknownVerb(lead->rest);
    }
    // "move Silver Host to 0603"
    if (!verbs.empty() && verbs.front().before.isEmpty() && !line.startsWith("to", Qt::CaseInsensitive)) {
        const auto lead = leadingPiece(verbs.front().after, verbs.front().verb, pieces);
        if (lead && takes(lead->piece.kind, verbs.front().verb))
            return OrderHead{lead->piece, verbs.front().verb, lead->rest};
    }
    refuseIfMeantAsOrder(line, verbs, pieces);
    return std::nullopt;
}

} // namespace bg
