#pragma once

#include "model/army.h"

// X4: a number of men, and what the rule set counts it as.
namespace bg {

struct Amount {
    int men = 0;
    std::optional<Points> points; // only if it was taken while the campaign counted in them

    Amount& operator+=(const Amount& more);
    bool operator==(const Amount&) const = default;
};

Amount amountOf(const RuleSet& rules, const QString& type, int men);
Amount amountOf(const RuleSet& rules, const Unit& unit);
Amount amountOf(const RuleSet& rules, const Army& army);

// "250", "2.5" or "5", to at most two places.
QString amountFigure(const RuleSet& rules, const Amount& amount);
// "250 men", "2.5 stands" or "5 AP".
QString amountText(const RuleSet& rules, const Amount& amount);
QString menText(int men);
QString standsText(const RuleSet& rules, int men);
// To the nearest, and at least one.
int standsToShow(const RuleSet& rules, int men);
// What one stand holds: men, or where the campaign counts in them, points.
QString standSizeText(const RuleSet& rules, const QString& type);
// A column's heading.
QString countHeading(const RuleSet& rules);

// The most men that those points pay for.
int menWorth(const RuleSet& rules, const QString& type, Points points);
// To the nearest man, and no more than one past mostMenInUnit.
int menCounted(const RuleSet& rules, const QString& type, double number, Count count);

struct TypedAmount {
    double number = 0;
    Count count = Count::Men;
};
// "250", "2.5 stands" or "300 pts". A bare number counts as `count` says. Refuses anything else.
TypedAmount readAmount(const QString& typed, Count count);

} // namespace bg
