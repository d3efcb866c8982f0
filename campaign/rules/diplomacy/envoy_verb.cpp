#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "rules/topics.h"

#include <algorithm>

namespace bg {
namespace {

class ErrandReader {
public:
    explicit ErrandReader(Clause& clause) : m_clause(clause) {}

    bool takePart() { return takeNeutral() || takeAlly() || takeHome() || takeLinkToVerb(); }

    // "Send the diplomat to the Centaurs" is an errand. The bare "move Centaurs" is the plain order that it looks like.
    bool isMeant() const
    {
        const bool isDiplomat = m_clause.namesPiece() && m_clause.pieces().front().kind == PieceKind::Diplomat;
        return m_clause.hasVerb()
               || (isDiplomat && m_neutral && m_clause.mayLackVerb()
                   && (m_isLinked || m_clause.borrowedVerb() != orderWording(english()).name(Verb::Move)));
    }

    Order order() const
    {
        const World& world = m_clause.world();
        if (const Party side = partyOf(world, m_clause.context().writer); side && m_neutral && !m_clause.namesPiece())
            m_clause.assumePiece(diplomatPiece(*side));
        Order order = m_clause.order();
        for (const Neutral& neutral : world.neutrals) {
            if (m_neutral ? neutral.id.key == m_neutral->key : neutral.home == m_home)
                order.army = neutral.id;
        }
        if (m_neutral && m_home && m_home != m_neutral->hex)
            refuse(fill(Text::tr("%1 is at home in %2. Leave the hex out."), m_neutral->name,
                        hexInWords(world, m_neutral->hex)),
                   "D2");
        if (m_ally)
            order.player = PlayerId{m_ally->key};
        return order;
    }

private:
    bool takeNeutral()
    {
        const bool isLinked = m_clause.words.sees({Sense::To, Sense::With, Sense::At, Sense::Article});
        const Named* neutral =
            m_neutral ? nullptr : m_clause.takeName(ofKind(NameKind::Neutral), {Sense::To, Sense::With, Sense::At});
        if (!neutral)
            return false;
        m_neutral = neutral;
        m_isLinked = isLinked;
        return true;
    }

    bool takeAlly()
    {
        if (m_ally || !m_clause.words.sees({Sense::For}))
            return false;
        m_ally = m_clause.takeName(ofKind(NameKind::Player), {Sense::For});
        return m_ally != nullptr;
    }

    bool takeHome()
    {
        const auto takeHex = [&] { return m_clause.takePlace({Sense::To, Sense::At}, Directory::Fit::Whole); };
        const std::optional<Hex> hex = m_home ? std::nullopt : m_clause.peek(takeHex);
        if (!hex || std::ranges::count(m_clause.world().neutrals, *hex, &Neutral::home) == 0)
            return false;
        m_home = takeHex();
        return true;
    }

    // "goes as an envoy to recruit them"
    bool takeLinkToVerb()
    {
        Words words = m_clause.words;
        if (!words.take({Sense::Purpose, Sense::Called}))
            return false;
        words.skipFillers();
        m_clause.words = words.sees({Sense::Verb}) ? words : m_clause.words;
        return words.sees({Sense::Verb});
    }

    Clause& m_clause;
    const Named* m_neutral = nullptr;
    const Named* m_ally = nullptr;
    std::optional<Hex> m_home;
    bool m_isLinked = false;
};

std::optional<Order> readEnvoy(Clause& clause)
{
    ErrandReader errand(clause);
    const auto takePart = [&] { return (clause.namesPiece() || clause.hasVerb()) && errand.takePart(); };
    clause.borrow(Verb::Move);
    clause.borrow(Verb::Recruit);
    return clause.read({}, takePart) && errand.isMeant() ? std::optional(errand.order()) : std::nullopt;
}

void checkEnvoy(const World& world, Router&, const Order& order)
{
    if (!world.neutrals.find(order.army))
        refuse(Text::tr("Name the neutral that the envoy is to visit."), "D2");
    if (order.player)
        checkAlly(world, order, "D2");
}

QString envoyArguments(const World& world, const Order& order)
{
    const QString neutral = order.army ? armyName(world, *order.army) : QString();
    return order.player ? fill("%1 %2 %3", neutral, orderWording().forWhom, nameOf(world, order.player)) : neutral;
}

std::vector<VerbHelp> envoyHelp()
{
    const OrderWording& words = orderWording();
    return {{words.line(clubWording().diplomat, Verb::Envoy,
                        fill("%1 %2 %3", Text::tr("NEUTRAL"), words.forWhom, Text::tr("ALLY"))),
             Text::tr("go there and try to win it; “for” is optional")}};
}

} // namespace

VerbRule envoyRule()
{
    return {.verb = Verb::Envoy,
            .pieces = {PieceKind::Diplomat},
            .written = {"envoy", "verhandle mit", "négocier avec"},
            .words = {"envoy, embassy, seek/s an alliance, offer/s an alliance, call/s on, pay/s a visit, sound/s out, "
                      "charm/s, bribe/s, contact/s, entreat/s, diplomacy, negotiate/s, negotiating, negotiations, "
                      "open/s talks, open/s negotiations, treat/s, parley/s, talk/s, speak/s, chat/s, have a word, has "
                      "a word, visit/s, see/s, meet/s, approach/es, woo/s, court/s, persuade/s, convince/s, win/s, "
                      "sweet talk/s, try, tries, try to, tries to, attempt/s to",
                      "verhand/le/eln/elt, verhandlung/en, gesandte/r/n, gesandtschaft, besuch/e/en/t, rede/n/t, "
                      "sprich/t, sprechen, umwerben, umwirbt",
                      "négoci/e/er/ez, émissaire, ambassade, en ambassade, parl/e/er, parlement/e/er, voir, rend/re "
                      "visite, visit/e/er, rencontr/e/er, convaincre, rallier"},
            .read = readEnvoy,
            .check = checkEnvoy,
            .arguments = envoyArguments,
            .help = envoyHelp};
}

} // namespace bg
