#include "referee/table_words.h"
#include "base/language.h"

namespace bg {
namespace {

QString throwText(amw::Throw purpose)
{
    const std::array texts{Text::tr("for the guns"), Text::tr("to hit"), Text::tr("through the trees"),
                           Text::tr("to save"), Text::tr("for morale")};
    return texts.at(static_cast<size_t>(purpose));
}

QString purposeText(amw::Throw purpose, int needed)
{
    return needed == 0 ? throwText(purpose) : fill("%1 (%2)", throwText(purpose), scoreText(needed));
}

QString sufferingText(const amw::Entry& entry, const QString& stand, int casualties)
{
    QStringList throws;
    std::optional<amw::Throw> last;
    for (const amw::ThrownDie& die : entry.dice) {
        if (die.stand != stand)
            continue;
        if (std::exchange(last, die.purpose) != die.purpose)
            throws << purposeText(die.purpose, die.needed) + u':';
        throws.back() += u' ' + QString::number(die.face);
    }
    if (throws.isEmpty())
        return casualties > 0 ? fill(Text::tr("%1 is overrun."), stand) : QString();
    const QString outcome =
        casualties == 0 ? Text::tr("%1 is unharmed") : Text::tr("%1 takes %n casualties", nullptr, casualties);
    return (QStringList{fill(outcome, stand) + u'.'} + throws).join("\n        ");
}

} // namespace

QString systemText(System system)
{
    return system == System::Hott ? Text::tr("Hordes of the Things") : Text::tr("Mini-AMW");
}

QString scoreText(int needed)
{
    return needed >= noSave ? QStringLiteral("–") : QString::number(needed) + u'+';
}

QStringList specialRules(const Profile& profile)
{
    QStringList rules;
    const auto add = [&](bool holds, const QString& text) {
        if (holds)
            rules << text;
    };
    add(profile.hasImpact, Text::tr("One more die in the first round when it charges."));
    add(profile.isAgile(),
        profile.weapon ? Text::tr("Turns freely, and may shoot after moving.") : Text::tr("Turns freely."));
    add(profile.isNimble, Text::tr("May withdraw from heavy cavalry or mounted knights from the second round on."));
    add(profile.shootsUntil.has_value(),
        Text::tr("Shoots only until it has %n casualties.", nullptr, profile.shootsUntil.value_or(0)));
    add(profile.weapon && profile.weapon->savePenalty > 0,
        fill(Text::tr("Saves against its shooting are at −%1."), profile.weapon ? profile.weapon->savePenalty : 0));
    add(profile.isArtillery(), Text::tr("No save against it. Overrun as soon as an enemy touches it."));
    add(profile.takesOneHit, Text::tr("Destroyed by one casualty."));
    add(profile.flies, Text::tr("Flies over all terrain and all stands."));
    add(profile.isHorse && !profile.flies, Text::tr("Counts as horse."));
    add(profile.isWoodsman, Text::tr("Not slowed by bad going."));
    return rules;
}

QString goingText(const Feature& feature)
{
    const std::array texts{Text::tr("good going"), Text::tr("bad going"), Text::tr("river"), Text::tr("road"),
                           Text::tr("impassable")};
    return texts.at(static_cast<size_t>(feature.going));
}

QStringList terrainRules(const Field& field, System system)
{
    QStringList rules;
    for (const Feature& feature : field.features) {
        if (system == System::Hott)
            break;
        if (feature.isWood)
            rules << fill(
                Text::tr("%1: horse may not enter, and each hit by shooting into it stands only on a further 4+."),
                ruleWord(feature.name));
        if (feature.going == Going::Bad)
            rules << Text::tr("Bad going halves moves.");
        if (feature.isHill)
            rules << Text::tr("A stand that is uphill has one more die in the first round of a melee.");
        if (feature.going == Going::River)
            rules << Text::tr("Crossing the river costs a move.");
        if (feature.going == Going::Road)
            rules << Text::tr("A road is good going, and bridges whatever it crosses.");
    }
    rules.removeDuplicates();
    return rules;
}

QString wantedText(const amw::DiceWanted& wanted)
{
    return fill(Text::tr("Attack on %1: throw %n dice %2.", nullptr, wanted.count), wanted.against,
                purposeText(wanted.purpose, wanted.needed));
}

QString entryText(const amw::Entry& entry)
{
    QStringList lines;
    switch (entry.deed) {
    case amw::Deed::Shoot:
        lines << fill(Text::tr("%1 shoots at %2."), entry.stand, entry.target);
        break;
    case amw::Deed::Fight:
        lines << fill(Text::tr("%1 fights %2."), entry.stand, entry.target);
        break;
    case amw::Deed::Withdraw:
        return fill(Text::tr("%1 withdraws from %2."), entry.stand, entry.target);
    case amw::Deed::Surround:
        return fill(Text::tr("%1 is held in front and rear."), entry.stand);
    case amw::Deed::Free:
        return fill(Text::tr("%1 is no longer surrounded."), entry.stand);
    case amw::Deed::Correct:
        return fill(Text::tr("The hits of %1 are corrected by %2."), entry.stand, signedText(entry.standHits));
    }
    lines << sufferingText(entry, entry.target, entry.targetHits) << sufferingText(entry, entry.stand, entry.standHits);
    lines.removeAll(QString());
    return lines.join("\n    ");
}

QString breakAnnouncement(const amw::Umpire& umpire)
{
    if (!umpire.isOver())
        return {};
    const std::optional<Role> winner = umpire.result().winner;
    if (!winner)
        return Text::tr("Both sides have broken: the battle is drawn.");
    return winner == Role::Attacker ? Text::tr("The defender has broken. The attacker wins!")
                                    : Text::tr("The attacker has broken. The defender wins!");
}

} // namespace bg
