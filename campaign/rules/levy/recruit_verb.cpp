#include "model/amount.h"
#include "model/calendar.h"
#include "orders/clause.h"
#include "orders/order_text.h"
#include "rules/levy/levy.h"
#include "rules/topics.h"

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

using Fit = Directory::Fit;

// One part of a levy as it was written, before the settlement is known.
struct Wish {
    std::optional<int> count;
    std::optional<Count> measure;
    QString type;
    QString unit;
    std::optional<ArmyId> into;
};

class LevyReader {
public:
    explicit LevyReader(Clause& clause) : m_clause(clause), m_words(clause.words) {}

    bool takePart() { return takeArmy() || takeFilling() || takeReinforced() || takeStands() || takeTotal(); }
    // Without a verb, "Ashford: 2 spears" is a levy, and "Ashford: spears" is too little.
    bool isPlain() const
    {
        return std::ranges::any_of(m_wishes, [](const Wish& wish) { return wish.count.has_value(); });
    }
    bool isFilling() const { return m_isFilling; }

    std::vector<OrderItem> items(const Settlement& town) const
    {
        if (m_wishes.empty())
            refuse(fill(Text::tr("Say what to raise, as in “%1”."),
                        orderWording().doing(Verb::Recruit, "2 " + exampleTroop(m_clause.world().rules()))),
                   "R1");
        std::vector<OrderItem> items;
        // An army named after the troops takes all since the last one named.
        std::optional<ArmyId> next;
        for (Wish wish : std::views::reverse(m_wishes)) {
            if (wish.unit.isEmpty())
                wish.into = next = wish.into ? wish.into : next;
            items.insert(items.begin(), wish.unit.isEmpty() ? OrderItem{{}, wish.type, menOf(wish, town), wish.into}
                                                            : filling(wish, town));
        }
        const Points cost =
            pointsOf(m_clause.world().rules(), recruitsIn({Order{.verb = Verb::Recruit, .items = items}}));
        if (m_total && cost != wholePoints(*m_total))
            refuse(fill(Text::tr("Those troops cost %1 AP, not %2. Which is meant?"), pointsText(cost), *m_total),
                   "R1");
        return items;
    }

private:
    bool takeArmy()
    {
        if (!m_words.sees({Sense::Into, Sense::At, Sense::For, Sense::To})
            || (!m_armyAhead && !m_wishes.empty() && m_wishes.back().into))
            return false;
        // "In Ashford" is the town, whatever else is so called.
        Words town = m_words;
        if (!m_clause.namesPiece() && town.take({Sense::At})
            && town.findName(Fit::Whole, ofKind(NameKind::Place)).length > 0)
            return false;
        const Named* army = m_clause.takeArmy({Sense::Into, Sense::At, Sense::For, Sense::To});
        if (army)
            (m_wishes.empty() || m_armyAhead ? m_armyAhead : m_wishes.back().into) = ArmyId{army->key};
        return army != nullptr;
    }

    Wish takeAmount()
    {
        Wish wish{.count = m_words.takeCount(), .into = m_armyAhead};
        while (wish.count && m_words.wholeNameLength() == 0 && m_words.take({Sense::Times, Sense::Filler})) {
        }
        wish.measure = wish.count ? m_words.takeMeasure() : std::nullopt;
        return wish;
    }

    Count usualMeasure() const { return m_clause.world().rules().scale.count; }
    bool mayFill(const Wish& wish) const
    {
        return !wish.measure || wish.measure == Count::Men || wish.measure == usualMeasure()
               || (wish.measure == Count::Stands && usualMeasure() == Count::Ap);
    }

    // "50 men for the Guard", "top up the Guard with 50"
    bool takeFilling()
    {
        const Words start = m_words;
        const bool isUnitFirst = m_words.take({Sense::FillUp});
        Wish wish = isUnitFirst ? Wish() : takeAmount();
        const bool isMeant =
            isUnitFirst
            || (wish.count && (wish.measure == Count::Men || m_words.sees({Sense::For, Sense::Into, Sense::To})));
        const Named* unit =
            isMeant && mayFill(wish)
                ? m_clause.takeName(ofKind(NameKind::Unit), {Sense::For, Sense::Into, Sense::To, Sense::FillUp})
                : nullptr;
        const Named* army = unit && isUnitFirst ? m_clause.takeArmy({Sense::At, Sense::Of}, Fit::Whole) : nullptr;
        if (unit && isUnitFirst && m_words.take({Sense::With, Sense::Via, Sense::Of}))
            wish = takeAmount();
        if (army)
            wish.into = ArmyId{army->key};
        if (!unit || !wish.count || !mayFill(wish)) {
            m_words = start;
            return false;
        }
        wish.unit = unit->name;
        m_wishes.push_back(wish);
        m_isFilling = m_isFilling || isUnitFirst;
        return true;
    }

    // "reinforce Silver Host with"
    bool takeReinforced()
    {
        const Words start = m_words;
        const Named* army = m_wishes.empty() && m_words.take({Sense::FillUp}) ? m_clause.takeArmy({}) : nullptr;
        if (!army || !m_words.take({Sense::With})) {
            m_words = start;
            return false;
        }
        m_armyAhead = ArmyId{army->key};
        return m_isFilling = true;
    }

    bool takeStands()
    {
        const Words start = m_words;
        // English "a" is also French "à".
        if (m_clause.hasVerb() && !m_words.sees({Sense::Count}))
            m_words.take({Sense::Of, Sense::At});
        Wish wish = takeAmount();
        if (wish.count)
            m_words.take({Sense::Of});
        wish.type = wish.count || m_clause.hasVerb() || m_clause.namesPiece() ? takeType() : QString();
        if (wish.type.isEmpty()) {
            m_words = start;
            return false;
        }
        // "spears x2"
        if (Words after = m_words;
            !wish.count && (after.take({Sense::Times}) || after.next().kind == Token::Kind::Number)) {
            wish.count = after.takeCount();
            if (after.findName(Fit::Whole, ofKind(NameKind::Troop)).length > 0)
                m_clause.object(Refusal(Text::tr("Put commas between the units."), "R1"));
            m_words = after;
        }
        m_words.take({Sense::Stands});
        m_wishes.push_back(wish);
        return true;
    }

    // "(12 points)"
    bool takeTotal()
    {
        Words words = m_words;
        const std::optional<int> total = words.takeCount();
        if (!total || m_total || !words.take({Sense::ArmyPoints}))
            return false;
        m_total = total;
        m_words = words;
        return true;
    }

    QString takeType()
    {
        if (const Named* troop = m_clause.takeName(ofKind(NameKind::Troop), {}, Fit::Whole))
            return troop->key;
        // With the endings of German and French.
        constexpr int mostWords = 3;
        int length = 0;
        for (Words word = m_words; length < mostWords && word.next().kind == Token::Kind::Word && !word.isKnownWord();
             word.skip())
            ++length;
        for (; length > 0 && m_words.wholeNameLength() == 0; --length) {
            if (const TroopType* troop = findInflectedTroop(m_clause.world().rules(), m_words.typed(length))) {
                m_words.skip(length);
                return troop->id;
            }
        }
        const Named* troop = m_clause.takeName(ofKind(NameKind::Troop));
        return troop ? troop->key : QString();
    }

    // "3 spears" and "300 spears" are the same three stands, unless the settlement could afford 300 stands.
    int menOf(const Wish& wish, const Settlement& town) const
    {
        const World& world = m_clause.world();
        const int count = std::min(wish.count.value_or(1), mostMenInUnit);
        const int cost = world.rules().troop(wish.type).cost;
        const int menPerStand = world.rules().scale.menPerStand;
        const bool affordsStands = qint64{count} * cost <= town.value + lootLeftFor(world, town);
        // Under that cost, "12 spears" is too likely to be too many stands.
        constexpr int leastCostInPoints = 10;
        const bool seemsPoints =
            usualMeasure() == Count::Ap && !affordsStands && cost >= leastCostInPoints && count >= cost;
        if (wish.measure == Count::Ap || (!wish.measure && seemsPoints)) {
            if (count % cost != 0)
                refuse(fill(Text::tr("A stand of that type costs %1 AP. Say how many stands."), cost), "R1");
            return menCounted(world.rules(), wish.type, count, Count::Ap);
        }
        if (wish.measure == Count::Stands || menPerStand == 1 || (!wish.measure && usualMeasure() != Count::Men))
            return menCounted(world.rules(), wish.type, count, Count::Stands);
        const bool isWholeStands = count > 0 && count % menPerStand == 0;
        if (!wish.measure && isWholeStands && affordsStands)
            refuse(fill(Text::tr("Is that %1 stands, or %1 men? Write “stands” or “men” after the number."), count),
                   "R1");
        if (!isWholeStands && (wish.measure || (!affordsStands && count >= menPerStand / 2)))
            refuse(fill(Text::tr(
                            "New troops come in stands of %1 men. Ask for whole stands, or for men to fill up a unit."),
                        menPerStand),
                   "R1");
        return isWholeStands ? count : menCounted(world.rules(), wish.type, count, Count::Stands);
    }

    // An army that is in the settlement already is the likelier one.
    OrderItem filling(const Wish& wish, const Settlement& town) const
    {
        Armies holders;
        for (const Army& army : m_clause.world().armies) {
            if (army.owner == town.owner && (!wish.into || army.id == wish.into) && findUnit(army, wish.unit))
                holders.push_back(&army);
        }
        if (std::ranges::count(holders, town.hex, &Army::hex) > 0)
            std::erase_if(holders, [&](const Army* army) { return army->hex != town.hex; });
        if (holders.empty())
            refuse(fill(Text::tr("There is no unit “%1” to fill up."), wish.unit), "R1");
        if (holders.size() > 1)
            refuse(fill(Text::tr("Several armies have a unit %1. Add “into” and the army's name."), wish.unit), "R1");
        const Unit& unit = *findUnit(*holders.front(), wish.unit);
        const RuleSet& rules = m_clause.world().rules();
        const Count measure = wish.measure.value_or(usualMeasure());
        const int count = wish.count.value_or(0);
        return {unit.name, unit.type,
                measure == Count::Ap ? menWorth(rules, unit.type, wholePoints(count))
                                     : menCounted(rules, unit.type, count, measure),
                holders.front()->id};
    }

    Clause& m_clause;
    Words& m_words;
    std::vector<Wish> m_wishes;
    std::optional<ArmyId> m_armyAhead; // named before the troops that it is to get
    std::optional<int> m_total;
    bool m_isFilling = false;
};

std::optional<Order> readRecruit(Clause& clause)
{
    LevyReader levy(clause);
    if (!clause.read({Sense::At, Sense::From, Sense::For}, [&] { return levy.takePart(); }))
        return std::nullopt;
    const bool isTown = !clause.pieces().empty() && clause.pieces().front().kind == PieceKind::Settlement;
    if (!clause.hasVerb() && !levy.isFilling()
        && !(isTown && levy.isPlain() && (clause.mayLackVerb() || !clause.namesPiece())))
        return std::nullopt;
    Order order = clause.order();
    order.items = levy.items(clause.world().settlements.at(SettlementId{order.piece.key}));
    return order;
}

void checkRecruit(const World& world, Router&, const Order& order)
{
    const Settlement& settlement = world.settlements.at(SettlementId{order.piece.key});
    if (!isLevyDue(world, settlement) && !hasSeasons(world))
        refuse(Text::tr("No levy is due here this turn.") + u' ' + nextLevyText(world), "R1");
    if (!isLevyDue(world, settlement))
        refuse(turnKind(world).recruits
                   ? fill(Text::tr("%1 has had its levy this winter. It can recruit again next year."), settlement.name)
                   : Text::tr("Troops are raised only in winter. Send this order then."),
               "R1");
    for (const OrderItem& item : order.items) {
        const Army* army = world.armies.find(item.into);
        if (item.into && (!army || army->owner != settlement.owner))
            refuse(fill(Text::tr("Recruits can join only an army of %1."), nameOf(world, settlement.owner)), "R1");
        if (army && army->isNeutral && item.unit.isEmpty())
            refuse(
                fill(Text::tr("%1 is a neutral, and takes no new units. Let the recruits form an army."), army->name),
                "D4");
    }
}

QString recruitArguments(const World& world, const Order& order)
{
    const OrderWording words = clubWording();
    const int menPerStand = world.rules().scale.menPerStand;
    QStringList parts;
    for (const OrderItem& item : order.items) {
        const int men = item.men.value_or(0);
        const int stands = men / menPerStand;
        const QString count =
            stands < menPerStand || menPerStand == 1 ? asText(stands) : fill("%1 %2", stands, words.stands);
        const QString what = item.unit.isEmpty() ? fill("%1 %2", count, troopWord(world.rules(), item.type))
                                                 : fill("%1 %2 %3", amountInOrder(world.rules(), item.type, men),
                                                        words.forWhom, item.unit);
        parts << (item.into ? fill("%1 %2 %3", what, words.into, armyName(world, *item.into)) : what);
    }
    return listText(parts);
}

std::vector<VerbHelp> recruitHelp()
{
    const OrderWording words = clubWording();
    const QString town = Text::tr("TOWN");
    const auto filling = [&](const QString& amount, Count count) {
        return VerbHelp{words.line(town, Verb::Recruit, fill("%1 %2 %3", amount, words.forWhom, Text::tr("UNIT"))),
                        Text::tr("fill up a unit that is in the settlement"), count};
    };
    return {{words.line(town, Verb::Recruit, fill("2 %1 %2 %3", Text::tr("TYPE"), words.into, Text::tr("ARMY"))),
             Text::tr("raise so many stands; “into” is optional")},
            filling("50 " + words.men, Count::Men),
            filling("1 " + words.stand, Count::Stands),
            filling("50 " + words.points, Count::Ap)};
}

} // namespace

VerbRule recruitRule()
{
    return {.verb = Verb::Recruit,
            .pieces = {PieceKind::Settlement},
            .written = {"recruit", "rekrutiere", "recruter"},
            .words = {"recruit/s/ing/ment, replace/s, spend/s, rec, raise/s, raising, muster/s, levy, levies, build/s, "
                      "buy/s, train/s, hire/s, enlist/s, produce/s, make/s, call/s up, add/s",
                      "rekrutier/e/en/t/ung, heb/e/en/t, ausheben, aushebung, anwerben, wirb/t, werbe/n, aufstellen, "
                      "stell/e/en/t, bau/e/en/t, kauf/e/en/t",
                      "recrut/e/er/ez/ent/ement, lèv/e/er/ez/ent, enrôl/e/er, achèt/e/er"},
            .read = readRecruit,
            .check = checkRecruit,
            .arguments = recruitArguments,
            .help = recruitHelp};
}

} // namespace bg
