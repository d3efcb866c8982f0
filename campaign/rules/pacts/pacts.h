#pragma once

#include "model/world.h"
#include <set>

namespace bg {

// X8: what a pact order asks for.
enum class Terms { Truce, Alliance, End };
constexpr auto enumNames(Terms)
{
    return std::array{"truce", "alliance", "end"};
}
inline constexpr std::array allTermsOfPacts{Terms::Truce, Terms::Alliance, Terms::End};

// As an order has it, in the current language.
QString termsWord(Terms terms);
// "a truce"
QString pactText(bool isAlliance);

bool mayAlly(const World& world, const SideId& a, const SideId& b);
// In which it can be answered.
int lastTurnOf(const World& world, const PactOffer& offer);
// Empty if the order makes sense.
QString objectionTo(const World& world, const SideId& own, const SideId& other, Terms terms);

// A sentence for each pact and offer in the world; given sides, only for those between them.
QStringList pactLines(const World& world, const std::set<SideId>& between = {});

// An order that a side could give now.
struct PactChoice {
    PlayerId player;
    Terms terms = Terms::Truce;
    QString label;
};
std::vector<PactChoice> pactChoices(const World& world, const SideId& own);

} // namespace bg
