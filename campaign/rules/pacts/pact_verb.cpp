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
    static const QStringList words{"offer",    "propose",  "accept",   "make",      "form",
                                   "conclude", "biete",    "anbieten", "schliesse", "schliessen",
                                   "annehmen", "proposer", "accepte",  "accepter",  "offre"};
    return words;
}

// "End the truce" ends it.
std::optional<Terms> termsNamedIn(Words words, int end)
{
    static const QStringList truce{"truce", "peace", "ceasefire", "armistice", "waffenruhe", "waffenstillstand",
                                   "treve"};
    static const QStringList alliance{"alliance", "ally", "bundnis", "buendnis", "allianz"};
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

// "I accept the alliance" needs no name, and "accept the Orcs' offer" no terms, if only one offer can be meant.
const PactOffer* soleOffer(const World& world, const PlayerId& writer, const std::optional<SideId>& from,
                           std::optional<Terms> terms)
{
    std::vector<const PactOffer*> offers;
    for (const PactOffer& offer : world.offers) {
        if (offer.to == partyOf(world, writer) && from.value_or(offer.from) == offer.from
            && (terms != Terms::Alliance || offer.isAlliance))
            offers.push_back(&offer);
    }
    return offers.size() == 1 ? offers.front() : nullptr;
}

std::optional<Order> readPact(Clause& clause)
{
    const Words start = clause.words;
    static const QStringList answers{"accept",  "accepte", "accepter", "annehmen", "reject",
                                     "decline", "refuse",  "ablehnen", "refuser"};
    const Named* other = nullptr;
    bool isAfterDeed = false;
    bool isAnswer = false;
    bool namesOffer = false;
    const auto isParty = [](const Named& named) {
        return named.kind == NameKind::Player || named.kind == NameKind::Side;
    };
    const auto takePart = [&] {
        if (clause.takeWritersName())
            return true;
        // "Orcs offer an alliance" is a remark.
        const bool mayName = clause.hasVerb() || clause.words.sees({Sense::With, Sense::To}) || isAfterDeed;
        if (!other && mayName
            && (other = clause.takeName(isParty, {Sense::With, Sense::To, Sense::At},
                                        isAnswer ? Directory::Fit::Loose : Directory::Fit::Whole)))
            return true;
        if (const QString& key = clause.words.next().key; endingWords().contains(key) || makingWords().contains(key)) {
            namesOffer = namesOffer || (isAnswer && key.startsWith("off"));
            isAnswer = isAnswer || answers.contains(key);
            clause.words.skip();
            isAfterDeed = true;
            return true;
        }
        return !other && clause.hasVerb() && !clause.words.sees({Sense::Verb})
               && (other = clause.takeName(ofKind(NameKind::Player), {Sense::With, Sense::To}));
    };
    if (!clause.read({}, takePart) || !(clause.hasVerb() || (namesOffer && clause.world().rules().pacts.isEnabled)))
        return std::nullopt;
    Order order = clause.orderOfFaction();
    std::optional<Terms> terms = termsNamedIn(start, clause.words.position());
    std::optional<SideId> party;
    if (other)
        party = clause.world().sides.contains({other->key}) ? SideId{other->key}
                                                            : partyOf(clause.world(), PlayerId{other->key});
    if (const PactOffer* offer = isAnswer ? soleOffer(clause.world(), order.issuer.value(), party, terms) : nullptr) {
        if (terms == Terms::End && clause.world().truces.contains(Truce::idOf(offer->from, offer->to)))
            refuse(Text::tr("An offer that you do not answer lapses by itself. “pact end” would also end the truce "
                            "that you have."),
                   "X8");
        party = offer->from;
        terms = terms.value_or(offer->isAlliance ? Terms::Alliance : Terms::Truce);
    }
    if (!party || !terms)
        refuse(fill(Text::tr("Say which pact, and with whom, as in “%1”."), ruleOf(Verb::Pact).help().front().form),
               "X8");
    const auto members = playersOf(clause.world(), *party);
    const bool namesPlayer = other && other->kind == NameKind::Player;
    if (!namesPlayer && members.empty())
        return std::nullopt;
    order.player = namesPlayer ? PlayerId{other->key} : members.front()->id;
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
    return {
        .verb = Verb::Pact,
        .pieces = {PieceKind::Faction},
        .written = {"pact", "Pakt", "pacte"},
        .words =
            {"pact, truce, ceasefire, armistice, alliance, ally with, offer/s an alliance, make/s peace, declare/s war",
             "pakt, waffenruhe, waffenstillstand, bündnis, allianz, kriegserklärung",
             "pacte, trêve, alliance, déclar/e/er la guerre"},
        .read = readPact,
        .check = checkPact,
        .arguments = pactArguments,
        .help = pactHelp};
}

} // namespace bg
