#include "base/names.h"
#include "model/amount.h"
#include "orders/clause.h"
#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/topics.h"

#include <algorithm>

// T4: split and give, which name the units that change armies.
namespace bg {
namespace {

using Fit = Directory::Fit;

bool startsArmy(Words words)
{
    words.take({Sense::From, Sense::Of});
    words.take({Sense::Article});
    return words
               .findName(Fit::Whole,
                         [](const Named& named) {
                             return named.kind == NameKind::Piece && named.pieceKind == PieceKind::Army;
                         })
               .length
           > 0;
}

// "Outriders, 100 of the Guard, 2 stands of spears"
class UnitList {
public:
    explicit UnitList(Clause& clause) : m_clause(clause) {}

    bool isEmpty() const { return m_items.empty(); }

    bool takeUnit(Fit fit = Fit::Loose)
    {
        Words& words = m_clause.words;
        const Words start = words;
        // A unit may be called 2nd Foot, or A Company.
        if (words.wholeNameLength() == 0)
            words.take({Sense::Stands});
        const Named* unit = words.wholeNameLength() > 0 ? takeUnitName(Fit::Whole) : nullptr;
        std::optional<TypedAmount> men =
            unit || (words.sees({Sense::Article}) && !isCounted(words)) ? std::nullopt : takeMen();
        unit = unit ? unit : takeUnitName(fit);
        if (!unit) {
            words = start;
            return false;
        }
        const Words end = words;
        words.takeMark(u"(:");
        words.take({Sense::Times});
        const bool isNumber = words.next().kind == Token::Kind::Number && words.wholeNameLength() == 0;
        const std::optional<TypedAmount> after = men || !isNumber ? std::nullopt : takeMen();
        words.takeMark(u")");
        // In "Outriders 100 Guard", it is not plain whose they are.
        if (after && words.findName(Fit::Whole, ofKind(NameKind::Unit)).length > 0
            && words.position() == end.position() + 1)
            m_clause.object(Refusal(Text::tr("Put commas between the units."), "T4"));
        if (!after)
            words = end;
        const bool isType = unit->kind == NameKind::Troop;
        m_items.push_back({isType ? QString() : unit->name, isType ? unit->key : QString(), men ? men : after});
        return true;
    }

    // With no army named, it is the one that has those units.
    Order order()
    {
        const World& world = m_clause.world();
        if (!m_clause.namesPiece() && !isEmpty() && !m_items.front().unit.isEmpty()) {
            Armies holders;
            for (const Army& army : world.armies) {
                if (army.owner == m_clause.context().writer && findUnit(army, m_items.front().unit))
                    holders.push_back(&army);
            }
            if (holders.size() == 1 && m_clause.pieces().empty())
                m_clause.assumePiece(pieceOf(holders.front()->id));
        }
        Order order = m_clause.order();
        const Army* army = world.armies.find(ArmyId{order.piece.key});
        for (const Item& item : m_items) {
            const QString name = item.type.isEmpty() || !army ? item.unit : unitOfType(*army, item.type);
            order.items.push_back(
                {name, army ? QString() : item.type, menOf(item, army ? findUnit(*army, name) : nullptr)});
        }
        return order;
    }

private:
    struct Item {
        QString unit;
        QString type;
        std::optional<TypedAmount> amount;
    };

    // Points mean nothing without the unit, whose lack the check will tell.
    std::optional<int> menOf(const Item& item, const Unit* unit) const
    {
        if (!item.amount || (!unit && item.amount->count == Count::Ap))
            return std::nullopt;
        const RuleSet& rules = m_clause.world().rules();
        const auto [number, count] = *item.amount;
        const int men = menCounted(rules, unit ? unit->type : QString(), number, count);
        // Reports round a unit's size, and that figure means all of it.
        const bool isAsReported =
            unit && count == Count::Stands
            && (rules.scale.count == Count::Stands ? std::abs(men - unit->men) * 200 <= rules.scale.menPerStand
                                                   : rules.scale.menPerStand != usualMenPerStand && men > unit->men
                                                         && number == standsToShow(rules, unit->men));
        return isAsReported ? unit->men : men;
    }

    static bool isCounted(Words words) { return words.takeCount() > 1 || words.sees({Sense::Stands}); }

    std::optional<TypedAmount> takeMen()
    {
        const std::optional<int> count = m_clause.words.takeCount();
        if (!count)
            return std::nullopt;
        return TypedAmount{*count + m_clause.words.takeFraction(),
                           m_clause.words.takeMeasure().value_or(m_clause.world().rules().scale.count)};
    }

    const Named* takeUnitName(Fit fit)
    {
        const Army* army =
            m_clause.pieces().empty() ? nullptr : m_clause.world().armies.find(ArmyId{m_clause.pieces().front().key});
        const NameFilter isHis = [army](const Named& named) {
            return named.kind == NameKind::Unit && (!army || findUnit(*army, named.name));
        };
        for (const NameFilter& accepts : {isHis, ofKind(NameKind::Troop), ofKind(NameKind::Unit)}) {
            if (const Named* named = m_clause.takeName(accepts, {Sense::Of, Sense::From}, Fit::Whole))
                return named;
        }
        // In "from Clan Host", Clan is not short for the Clansmen.
        return fit == Fit::Loose && !startsArmy(m_clause.words) ? m_clause.takeName(isHis, {Sense::Of, Sense::From})
                                                                : nullptr;
    }

    static QString unitOfType(const Army& army, const QString& type)
    {
        if (std::ranges::count(army.units, type, &Unit::type) != 1)
            refuse(
                fill(Text::tr("Which unit of %1 is meant? The choices are: %2."), army.name, listText(unitNames(army))),
                "T4");
        return std::ranges::find(army.units, type, &Unit::type)->name;
    }

    Clause& m_clause;
    std::vector<Item> m_items;
};

bool startsUnits(Clause& clause, const Words& words)
{
    return clause.peek([&] {
        clause.words = words;
        return UnitList(clause).takeUnit(Fit::Whole);
    });
}

bool isQualm(const Words& words)
{
    return words.isLowerCase() && words.sees({Sense::Negation, Sense::Condition, Sense::Doubt, Sense::Later});
}

// Any words may be a new name, so where it starts and ends must show otherwise.
class NewName {
public:
    explicit NewName(Clause& clause) : m_clause(clause) {}

    const QString& text() const { return m_text; }

    bool take(bool hasUnits)
    {
        if (!m_text.isEmpty() || (!m_clause.namesPiece() && startsArmy(m_clause.words)))
            return false;
        Words start = m_clause.words;
        bool isAnnounced = false;
        // "into a new army called", but not the start of Into the Woods.
        for (Words words = start; words.isLowerCase();) {
            // "Detach the Pikes to Millbrook" says where, not who.
            if (hasUnits && words.sees({Sense::To, Sense::At}) && m_clause.peek([&] {
                    return m_clause.takePlace({Sense::To, Sense::At}, Fit::Whole);
                }))
                return false;
            if (words.take({Sense::Called, Sense::Into, Sense::To, Sense::At})) {
                isAnnounced = true;
                start = words;
            } else if (!words.take({Sense::Article, Sense::Army, Sense::Filler})) {
                break;
            }
        }
        if (isAnnounced ? !hasUnits && !m_clause.hasVerb() : hasUnits || !m_clause.hasVerb())
            return false;
        return (!hasUnits && takeUpToColon(start)) || takeUpToKnownWord(start, isAnnounced);
    }

private:
    bool takeUpToColon(Words start)
    {
        if (start.isLowerCase() && (start.next().key == "off" || start.next().key == "ab"))
            start.skip();
        Words end = start;
        while (!end.atEnd() && !end.seesMark(u":") && (m_clause.namesPiece() || !startsArmy(end))
               && !(isQualm(end) && end.sees({Sense::Condition})))
            end.skip();
        Words after = end;
        const bool isWhole = after.takeMark(u":") && startsUnits(m_clause, after);
        return isWhole && accept(start, end);
    }

    bool takeUpToKnownWord(Words start, bool isAnnounced)
    {
        while (start.takeMark(u":") || (start.isLowerCase() && start.take({Sense::Article, Sense::Filler}))) {
        }
        if (!isAnnounced && startsUnits(m_clause, start))
            return false;
        Words end = start;
        for (; end.next().kind != Token::Kind::Mark && !isQualm(end); end.skip()) {
            const bool isFirst = end.position() == start.position();
            Words afterOf = end;
            const bool isInName =
                afterOf.take({Sense::Of, Sense::Article}) && !startsUnits(m_clause, afterOf) && !startsArmy(afterOf);
            const bool isOrderWord = end.isLowerCase() && end.isKnownWord() && !isInName
                                     && !end.sees({Sense::Terrain, Sense::Compass, Sense::Army});
            if (isFirst ? isOrderWord && !end.sees({Sense::Verb})
                        : isOrderWord || (!isAnnounced && !isInName && startsUnits(m_clause, end)))
                break;
        }
        return end.position() > start.position() && accept(start, end);
    }

    bool accept(const Words& start, const Words& end)
    {
        static const QString markup = QStringLiteral("*_`\"“”„«»");
        QString name = end.typedSince(start);
        name.removeIf([](QChar c) { return markup.contains(c); });
        if (name.size() > 2 && QStringView(u"'‘").contains(name.front()) && QStringView(u"'’").contains(name.back()))
            name = name.sliced(1).chopped(1);
        m_text = name.simplified();
        m_clause.words = m_text.isEmpty() ? m_clause.words : end;
        return !m_text.isEmpty();
    }

    Clause& m_clause;
    QString m_text;
};

[[noreturn]] void refuseAsIncomplete(const Order& order)
{
    refuse(
        fill(Text::tr("Name the other army and then the units, as in “%1”."), ruleOf(order.verb).help().front().form),
        "T4");
}

std::optional<Order> readSplit(Clause& clause)
{
    UnitList units(clause);
    NewName name(clause);
    const auto takePart = [&] {
        if (name.take(!units.isEmpty()) || units.takeUnit())
            return true;
        Words words = clause.words;
        const bool isWith = words.take({Sense::With, Sense::From}) && startsUnits(clause, words);
        clause.words = isWith ? words : clause.words;
        return isWith;
    };
    if (!clause.read({Sense::From, Sense::Of}, takePart) || !clause.hasVerb())
        return std::nullopt;
    Order order = units.order();
    if (name.text().isEmpty() || units.isEmpty())
        refuseAsIncomplete(order);
    order.newName = checkedName(name.text());
    return order;
}

std::optional<Order> readGive(Clause& clause)
{
    UnitList units(clause);
    const Named* taker = nullptr;
    const auto takePart = [&] {
        // In "give the Longbows of Silver Host to", that army gives.
        const bool mayBeTaker = !taker && !clause.words.sees({Sense::From, Sense::Of});
        if (mayBeTaker && (taker = clause.takeArmy({Sense::To, Sense::Into, Sense::At}, Fit::Whole)))
            return true;
        return units.takeUnit() || (mayBeTaker && (taker = clause.takeArmy({Sense::To, Sense::Into, Sense::At})));
    };
    // "Move the Longbows to Vanguard" gives them.
    clause.borrow(Verb::Move);
    if (!clause.read({Sense::From, Sense::Of}, takePart) || !(clause.hasVerb() || (taker && !units.isEmpty())))
        return std::nullopt;
    Order order = units.order();
    if (!taker || units.isEmpty())
        refuseAsIncomplete(order);
    order.army = ArmyId{taker->key};
    return order;
}

QString unitsText(const World& world, const Order& order)
{
    const RuleSet& rules = world.rules();
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    QStringList parts;
    for (const OrderItem& item : order.items) {
        const Unit* unit = army ? findUnit(*army, item.unit) : nullptr;
        parts << (!item.men ? item.unit
                  : rules.scale.count == Count::Men
                      ? item.unit + u' ' + asText(*item.men)
                      : item.unit + u' ' + amountInOrder(rules, unit ? unit->type : QString(), *item.men));
    }
    return orderWording().colon + listText(parts);
}

QString splitArguments(const World& world, const Order& order)
{
    return order.newName + unitsText(world, order);
}

QString giveArguments(const World& world, const Order& order)
{
    return (order.army ? armyName(world, *order.army) : QString()) + unitsText(world, order);
}

std::vector<VerbHelp> splitHelp()
{
    const OrderWording words = clubWording();
    return {{words.line(Text::tr("ARMY"), Verb::Split,
                        Text::tr("NEW NAME") + words.colon + fill("%1, %1 2 %2", Text::tr("UNIT"), words.stands)),
             Text::tr("form a new army of whole units or whole stands; it may march at once")}};
}

std::vector<VerbHelp> giveHelp()
{
    return {
        {orderWording().line(Text::tr("ARMY"), Verb::Give, Text::tr("OTHER") + orderWording().colon + Text::tr("UNIT")),
         Text::tr("hand men to an army of yours in the same hex")}};
}

} // namespace

VerbRule splitRule()
{
    return {.verb = Verb::Split,
            .pieces = {PieceKind::Army},
            .written = {"split", "bilde", "détacher"},
            .words =
                {"split/s/ting, new army, detach/es/ing, form/s, create/s, separate/s, peel/s, hive/s, break/s, spin/s",
                 "bild/e/en/et, teil/e/en/t, spalt/e/en/et, trenn/e/en/t, abteilen, abspalten, abtrennen, ausgliedern",
                 "détach/e/er/ez/ent, scind/e/er/ez, divis/e/er/ez, sépar/e/er/ez, form/e/er/ez, cré/e/er"},
            .read = readSplit,
            .arguments = splitArguments,
            .help = splitHelp};
}

VerbRule giveRule()
{
    return {.verb = Verb::Give,
            .pieces = {PieceKind::Army},
            .written = {"give", "gib an", "donner à"},
            .words = {"give/s, transfer/s, hand/s, pass/es, lend/s, reassign/s, assign/s, swap",
                      "gib/t, geb/e/en, übergib/t, übergeb/e/en, abgeben, überstell/e/en/t",
                      "donn/e/er/ez/ent, cèd/e/er/ez, transfèr/e/er/ez, pass/e/er/ez"},
            .read = readGive,
            .arguments = giveArguments,
            .help = giveHelp};
}

} // namespace bg
