#include "referee/audit.h"

#include "base/arithmetic.h"
#include "dice/dice.h"
#include "forces/setup.h"
#include "model/invariants.h"
#include "reports/event_text.h"

namespace bg {
namespace {

void checkDice(const CampaignFile& file, Audit& found)
{
    const QString& seed = file.state().secrets.seed;
    for (const Event& event : file.events()) {
        if (event.message.kind == "campaign.started" && event.message.args["fingerprint"] != seedFingerprint(seed))
            found.problems << Text::tr("The dice seed is not the one with which the campaign began.");
        for (const Roll& roll : event.rolls) {
            ++found.rolls;
            int total = roll.die;
            for (const Modifier& modifier : roll.modifiers)
                total += modifier.value;
            if (total != roll.total
                || (!roll.isRealDie && roll.die != keyedDie(seed, roll.key, roll.rerolls, roll.sides)))
                found.problems << fill(Text::tr("Turn %1: this is not what the dice gave: %2"), event.turn,
                                       rollText(roll));
        }
    }
}

// Undoing each step must find every record as that step left it.
void checkHistory(const CampaignFile& file, Audit& found)
{
    State state = file.state();
    const std::vector<Step> steps = file.steps();
    found.steps = countOf(steps);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const Changes changes = file.changesOf(*step);
        // Compared as records, not as stored, since a change made in an older format lacks the newer fields.
        State repeated = state;
        applyChanges(repeated, changes);
        if (!changesBetween(state, repeated).empty())
            refuse(fill(Text::tr("Turn %1: the campaign is not as the step “%2” left it. It was changed from outside."),
                        step->turn, messageText(state, step->title)));
        applyChanges(state, inverted(changes));
    }
}

void checkSetups(const State& state)
{
    for (const Battle& battle : state.battles) {
        const Setup setup = setupOf(state, battle.id);
        for (const Role role : bothRoles) {
            qint64 men = 0;
            for (const Army* army : forceOf(state, battle, role))
                men += menOf(*army);
            for (const Stand& stand : setup.force(role).stands)
                men -= stand.men;
            for (const Reserve& reserve : setup.force(role).offTable)
                men -= reserve.men;
            if (men != 0)
                refuse(fill(Text::tr("The stands of battle %1 do not add up to its forces."), battle.id), "B4");
        }
    }
}

} // namespace

Audit audit(const CampaignFile& file)
{
    Audit found{file.damage() + brokenInvariants(file.state())};
    const auto note = [&](const std::function<void()>& check) {
        if (const auto outcome = attempt(check); !outcome)
            found.problems << outcome.refusal().text();
    };
    note([&] { checkSetups(file.state()); });
    note([&] { checkHistory(file, found); });
    note([&] { checkDice(file, found); });
    return found;
}

} // namespace bg
