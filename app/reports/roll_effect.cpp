#include "reports/roll_effect.h"

#include "base/arithmetic.h"
#include "rules/losses/events.h"
#include "ruleset/roll_words.h"
#include "systems/table_events.h"

namespace bg {
namespace {

// The log does not name a unit's type, and a unit that is lost whole is in no army any more.
bool isOfSingleType(const World& world, const QString& unitName, std::span<const Event> later)
{
    for (const Event& event : later) {
        const auto losses = events::unitLosses.read(event.message);
        if (!losses || std::get<QString>(*losses) != unitName)
            continue;
        const auto& [name, army, killed, captured, left] = *losses;
        const Army* known = world.armies.find(army.id);
        if (const Unit* unit = known ? findUnit(*known, name) : nullptr)
            return world.rules().troop(unit->type).isSingle;
        return left.men == 0 && (killed.men + captured.men) % world.rules().scale.menPerStand == 0;
    }
    return false;
}

} // namespace

QString throwText(const Roll& roll)
{
    QString text = fill(Text::tr("D%1 shows %2"), roll.sides, roll.die);
    for (const Modifier& modifier : roll.modifiers)
        text += fill(", %1 %2", signedText(modifier.value), rollWord(modifier.name));
    if (!roll.modifiers.empty())
        text += fill(" = %1", roll.total);
    if (!roll.result.isEmpty())
        text += " → " + resultText(roll.result, roll.percent);
    QStringList notes;
    if (roll.isRealDie)
        notes << Text::tr("the GM's die");
    if (roll.rerolls > 0)
        notes << Text::tr("re-rolled %n times by the GM", nullptr, roll.rerolls);
    if (!roll.reason.isEmpty())
        notes << roll.reason;
    return notes.isEmpty() ? text : fill("%1 [%2]", text, notes.join(": "));
}

QString whyEffectDiffers(const World& world, std::span<const Event> fromStand)
{
    constexpr int half = 50;
    const Event& event = fromStand.front();
    if (event.rolls.empty() || event.rolls.back().percent == 0)
        return {};
    const int percent = event.rolls.back().percent;
    // With so few men to a stand, the share may have been rounded away.
    if (events::standRallied.is(event.message) && percentOf(world.rules().scale.menPerStand, percent) > 0)
        return percent < half ? Text::tr("A single being, such as a hero, is unharmed by a loss of less than half.")
                              : Text::tr("Its unit had no more men to lose.");
    const auto killed = events::standKilled.read(event.message);
    const auto lost = killed ? killed : events::standCaptured.read(event.message);
    if (lost && percent >= half && percent < 100 && std::get<Amount>(*lost).men == world.rules().scale.menPerStand
        && isOfSingleType(world, std::get<1>(*lost), fromStand))
        return Text::tr("A single being, such as a hero, cannot be divided: a loss of half or more takes it whole.");
    return {};
}

} // namespace bg
