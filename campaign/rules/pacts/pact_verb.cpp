#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/order_wording.h"
#include "rules/pacts/pacts.h"
#include "rules/topics.h"

namespace bg {
namespace {

// These are not in the vocabulary, since they mean something only beside "pact", "truce" or "alliance".
const QStringList& endingWords()
{
    static const QStringList words{"end",      "break", "cancel", "withdraw", "reject",  "decline",
                                   "refuse",   "ende",  "beende", "beenden",  "kundige", "kundigen",
                                   "ablehnen", "fin",   "rompre", "romps",    "refuser"};
    return words;
}

const QStringList& makingWords()
{
    static const QStringList words{"offer",      "propose",  "accept",   "make",    "biete",    "anbieten", "schliesse",
                                   "schliessen", "annehmen", "proposer", "accepte", "accepter", "offre"};
    return words;
}

// "End the truce" ends it.
std::optional<Terms> termsNamedIn(Words words, int end)
{
    static const QStringList truce{"truce", "peace", "waffenruhe", "waffenstillstand", "treve"};
    static const QStringList alliance{"alliance", "bundnis", "buendnis", "allianz"};
    static const QStringList war{"war", "kriegserklarung", "guerre"};
    std::optional<Terms> terms;
    while (words.position() < end) {
        const QString& key = words.next().key;
        if (const int name = words.findName(Directory::Fit::Whole, ofKind(NameKind::Player)).length; name > 0) {
            words.skip(name);
            continue;
        }
        if (endingWords().contains(key) || war.contains(key))
            return Terms::End;
        if (truce.contains(key) || alliance.contains(key))
            terms = truce.contains(key) ? Terms::Truce : Terms::Alliance;
        words.skip();
    }
    return terms;
}

// "I accept the alliance" needs no name if only one side has offered it.
std::optional<SideId> soleOfferer(const World& world, const PlayerId& writer, Terms terms)
{
    std::vector<SideId> sides;
    for (const PactOffer& offer : world.offers) {
        if (offer.to == partyOf(world, writer) && offer.isAlliance == (terms == Terms::Alliance))
            sides.push_back(offer.from);
    }
    return sides.size() == 1 && terms != Terms::End ? std::optional(sides.front()) : std::nullopt;
}

std::optional<Order> readPact(Clause& clause)
{
    const Words start = clause.words;
    const Named* other = nullptr;
    bool isAfterDeed = false;
    bool isAccepted = false;
    const auto isParty = [](const Named& named) {
        return named.kind == NameKind::Player || named.kind == NameKind::Side;
    };
    const auto takePart = [&] {
        if (clause.takeWritersName())
            return true;
        // "Orcs offer an alliance" is a remark.
        const bool mayName = clause.hasVerb() || clause.words.sees({Sense::With, Sense::To}) || isAfterDeed;
        if (!other && mayName
            && (other = clause.takeName(isParty, {Sense::With, Sense::To, Sense::At}, Directory::Fit::Whole)))
            return true;
        if (const QString& key = clause.words.next().key; endingWords().contains(key) || makingWords().contains(key)) {
            isAccepted = key.startsWith("accept") || key == "annehmen";
            clause.words.skip();
            isAfterDeed = true;
            return true;
        }
        return !other && clause.hasVerb() && !clause.words.sees({Sense::Verb})
               && (other = clause.takeName(ofKind(NameKind::Player), {Sense::With, Sense::To}));
    };
    if (!clause.read({}, takePart) || !clause.hasVerb())
        return std::nullopt;
    Order order = clause.orderOfFaction();
    const std::optional<Terms> terms = termsNamedIn(start, clause.words.position());
    const std::optional<SideId> party = other ? SideId{other->key}
                                        : terms && isAccepted
                                            ? soleOfferer(clause.world(), order.issuer.value(), *terms)
                                            : std::nullopt;
    if (!party || !terms)
        refuse(fill(Text::tr("Say which pact, and with whom, as in “%1”."), ruleOf(Verb::Pact).help().front().form),
               "X8");
    const auto members = playersOf(clause.world(), *party);
    order.player = members.empty() ? PlayerId{party->key} : members.front()->id;
    order.term = enumName(*terms);
    return order;
}

void checkPact(const World& world, Router&, const Order& order)
{
    const Player* own = world.players.find(order.issuer);
    const Player* other = world.players.find(order.player);
    const std::optional<Terms> terms = enumNamed<Terms>(order.term);
    if (!own || !other || !terms)
        refuse(fill(Text::tr("Say which pact, and with whom, as in “%1”."), ruleOf(Verb::Pact).help().front().form),
               "X8");
    // It may take back an offer of this very turn.
    if (terms == Terms::End && own->side != other->side)
        return;
    if (const QString objection = objectionTo(world, own->side, other->side, *terms); !objection.isEmpty())
        refuse(objection, "X8");
}

QString pactArgumentsWith(Terms terms, const QString& player)
{
    return fill("%1 %2 %3", termsWord(terms), orderWording().with, player);
}

QString pactArguments(const World& world, const Order& order)
{
    return pactArgumentsWith(enumNamed<Terms>(order.term).value_or(Terms::Truce), nameOf(world, order.player));
}

std::vector<VerbHelp> pactHelp()
{
    const auto form = [](Terms terms) {
        return orderWording().doing(Verb::Pact, pactArgumentsWith(terms, Text::tr("PLAYER")));
    };
    return {{form(Terms::Truce), Text::tr("offer or accept a truce")},
            {form(Terms::Alliance), Text::tr("offer or accept an alliance")},
            {form(Terms::End), Text::tr("end a pact from the next turn, or turn an offer down")}};
}

} // namespace

VerbRule pactRule()
{
    return {.verb = Verb::Pact,
            .pieces = {PieceKind::Faction},
            .written = {"pact", "Pakt", "pacte"},
            .words = {"pact, truce, alliance, offer/s an alliance, make/s peace, declare/s war",
                      "pakt, waffenruhe, waffenstillstand, bündnis, allianz, kriegserklärung",
                      "pacte, trêve, alliance, déclar/e/er la guerre"},
            .read = readPact,
            .check = checkPact,
            .arguments = pactArguments,
            .help = pactHelp};
}

} // namespace bg
