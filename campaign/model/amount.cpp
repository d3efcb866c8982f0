#include "model/amount.h"

#include "base/arithmetic.h"
#include "base/names.h"
#include "base/refusal.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bg {
namespace {

// A last man is not rounded away.
QString standsFigure(const RuleSet& rules, int men)
{
    return pointsText(std::max(std::min(men, 1), divideRounded(wholePoints(men), rules.scale.menPerStand)));
}

std::optional<Count> countNamed(const QString& word)
{
    const std::array<QStringList, 3> usual{
        {{"men", "man", "mann", "hommes"},
         {"stands", "stand", "elements", "element", "bases", "base", "basen", "socles"},
         {"points", "point", "pts", "pt", "ap", "punkte", "pa"}}};
    for (size_t count = 0; count < usual.size(); ++count) {
        QStringList words = usual.at(count);
        if (const auto own = currentWords())
            words << own->formsOf(allTerms.at(count)).one << own->formsOf(allTerms.at(count)).many;
        if (words.contains(word, Qt::CaseInsensitive))
            return static_cast<Count>(count);
    }
    return std::nullopt;
}

} // namespace

Amount& Amount::operator+=(const Amount& more)
{
    if (more.men != 0)
        points = more.points && (points || men == 0) ? std::optional(points.value_or(0) + *more.points) : std::nullopt;
    men += more.men;
    return *this;
}

Amount amountOf(const RuleSet& rules, const QString& type, int men)
{
    const bool hasPoints = rules.scale.count == Count::Ap && rules.troops.contains(type);
    return {men, hasPoints ? std::optional(pointsOf(rules, Unit{{}, type, men})) : std::nullopt};
}

Amount amountOf(const RuleSet& rules, const Unit& unit)
{
    return amountOf(rules, unit.type, unit.men);
}

Amount amountOf(const RuleSet& rules, const Army& army)
{
    Amount sum;
    for (const Unit& unit : army.units)
        sum += amountOf(rules, unit);
    return sum;
}

QString amountFigure(const RuleSet& rules, const Amount& amount)
{
    if (rules.scale.count == Count::Stands)
        return standsFigure(rules, amount.men);
    return rules.scale.count == Count::Ap && amount.points ? pointsText(*amount.points) : asText(amount.men);
}

QString amountText(const RuleSet& rules, const Amount& amount)
{
    if (rules.scale.count == Count::Stands)
        return standsText(rules, amount.men);
    return rules.scale.count == Count::Ap && (amount.points || amount.men == 0)
               ? fill(Text::tr("%1 AP"), amountFigure(rules, amount))
               : menText(amount.men);
}

QString menText(int men)
{
    return Text::tr("%n men", nullptr, men);
}

QString standsText(const RuleSet& rules, int men)
{
    return men % rules.scale.menPerStand == 0 ? Text::tr("%n stands", nullptr, men / rules.scale.menPerStand)
                                              : fill(Text::tr("%1 stands"), standsFigure(rules, men));
}

int standsToShow(const RuleSet& rules, int men)
{
    return std::max(1, divideRounded(men, rules.scale.menPerStand));
}

QString standSizeText(const RuleSet& rules, const QString& type)
{
    const int men = rules.scale.menPerStand;
    return rules.scale.count == Count::Ap ? amountText(rules, amountOf(rules, type, men)) : menText(men);
}

QString countHeading(const RuleSet& rules)
{
    return std::array{Text::tr("Men"), Text::tr("Stands"), Text::tr("AP")}.at(static_cast<size_t>(rules.scale.count));
}

int menWorth(const RuleSet& rules, const QString& type, Points points)
{
    return static_cast<int>(
        std::min<Points>(mostMenInUnit, points * rules.scale.menPerStand / wholePoints(rules.troop(type).cost)));
}

int menCounted(const RuleSet& rules, const QString& type, double number, Count count)
{
    const double stands = count == Count::Ap ? number / rules.troop(type).cost : number;
    const double men = count == Count::Men ? number : stands * rules.scale.menPerStand;
    return static_cast<int>(std::lround(std::min<double>(men, mostMenInUnit + 1)));
}

TypedAmount readAmount(const QString& typed, Count count)
{
    // Three digits after a mark are thousands, unless a 0 stands before it.
    static const QRegularExpression form(
        R"(^([1-9][0-9]{0,2}(?:[,.'’ ][0-9]{3})+|[0-9]{1,10})(?:[.,]([0-9]{1,3}))? *(\p{L}.*?)?\.?$)");
    static const QRegularExpression separator("[^0-9]");
    const auto match = form.match(typed.normalized(QString::NormalizationForm_KC).simplified());
    const std::optional<Count> named = match.hasCaptured(3) ? countNamed(match.captured(3)) : count;
    if (!match.hasMatch() || !named || (named == Count::Men && match.captured(2).toInt() != 0))
        refuse(fill(Text::tr("“%1” is no amount. Write it as “400 men”, “2.5 stands” or “300 points”."),
                    typed.left(longestName)),
               "X4");
    static const QRegularExpression eighths(R"(^[0-9]{1,3}[.,][0-9]{3}$)");
    if (named == Count::Stands && match.captured(1).contains(eighths))
        refuse(fill(Text::tr("“%1” could be thousands or a fraction. Write it without the mark, or with two decimals."),
                    match.captured(1)),
               "X4");
    return {(match.captured(1).remove(separator) + u'.' + match.captured(2) + u'0').toDouble(), *named};
}

} // namespace bg
