#include "referee/table_words.h"
#include "base/language.h"
#include "games/mini_amw/umpire.h"

namespace bg {

QString systemText(const TableOptions& options)
{
    if (options.isOwn())
        return ruleWord(options.ownGame.name);
    return options.system == System::Hott ? Text::tr("Hordes of the Things") : Text::tr("Mini-AMW");
}

QString boardText(const Setup& setup, Measure measure)
{
    const QString depth = lengthText(setup.boardMm, measure);
    return setup.frontMm() == setup.boardMm ? depth : fill("%1 × %2", lengthText(setup.frontMm(), measure), depth);
}

QStringList specialRules(const Profile& profile, Measure measure)
{
    QStringList rules;
    const auto add = [&](bool holds, const QString& text) {
        if (holds)
            rules << text;
    };
    add(profile.hasImpact, Text::tr("One more die in the first round when it charges."));
    add(profile.isAgile(), profile.weapon ? Text::tr("Turns freely, and shoots all round, even after moving.")
                                          : Text::tr("Turns freely."));
    add(profile.isNimble,
        fill(Text::tr("May withdraw %1 from heavy cavalry or mounted knights, from the second round on."),
             lengthText(profile.moveMm, measure)));
    add(profile.shootsUntil.has_value(),
        Text::tr("Shoots only until it has %n casualties.", nullptr, profile.shootsUntil.value_or(0)));
    add(profile.weapon && profile.weapon->savePenalty > 0,
        fill(Text::tr("Saves against its shooting are at −%1."), profile.weapon ? profile.weapon->savePenalty : 0));
    add(profile.isArtillery(), Text::tr("No save against it. Overrun as soon as an enemy touches it."));
    add(profile.takesOneHit, Text::tr("Destroyed by one casualty."));
    add(profile.flies, Text::tr("Flies over all terrain and all stands."));
    add(profile.isHorse && !profile.flies, profile.isHeavyHorse || profile.isNimble
                                               ? Text::tr("Counts as horse, and as heavy cavalry.")
                                               : Text::tr("Counts as horse."));
    add(profile.isWoodsman, Text::tr("Not slowed by bad going."));
    return rules;
}

QString goingText(const Feature& feature)
{
    const std::array texts{Text::tr("good going"), Text::tr("bad going"), Text::tr("river"), Text::tr("road"),
                           Text::tr("impassable")};
    return texts.at(static_cast<size_t>(feature.going));
}

QStringList generalRules(const amw::TableBattle& battle, Measure measure)
{
    return {
        fill(Text::tr(
                 "Turn: a side charges, moves and shoots, and then every melee is fought. A stand has a front of %1. "
                 "Turning over 30° costs half a move. Stands pass through friends. Measure from edge to edge."),
             lengthText(standFrontMm, measure)),
        Text::tr(
            "Charge: one ordinary move in a straight line, into the nearest free face of an enemy. Each face takes one "
            "stand, "
            "so from in front a flank can be charged only once the front is taken. "
            "Flank: a stand whose front touches an enemy's side or rear edge is on its flank, and the enemy does not "
            "turn."),
        Text::tr("Shooting: one die, unless the stand has moved. Arc: 45° to each side of straight ahead, from the "
                 "middle of the stand to the middle of its target. Friends do not "
                 "block a shot. Nobody shoots into or out of a melee."),
        fill(Text::tr(
                 "Melee: all strike at once and hit on %1, with one more die on a flank or rear. A stand strikes the "
                 "enemy in front of it, if there is one. Each hit that is not saved is a casualty. Each casualty in "
                 "melee forces a morale check, and each failed check is one more casualty."),
             amw::scoreText(battle.amw.meleeHitsOn)),
        Text::tr(
            "Withdrawal: only a type whose rules say so leaves a melee. It goes a full move straight back, in its own "
            "turn, and only from a single enemy."),
        Text::tr("Commander: he stays with his stand, and adds no dice. If it is destroyed, he falls on a D6 of 1 or "
                 "2, and always if it was surrounded.")};
}

QStringList terrainRules(const amw::TableBattle& battle, Measure measure)
{
    const bool groundCounts = battle.amw.groundCounts;
    QStringList rules;
    bool hasCover = false;
    bool hasFooting = false;
    const auto add = [&](bool holds, const QString& text) {
        if (holds)
            rules << text;
        return holds;
    };
    hasFooting |= add(
        groundCounts && battle.setup.field.isHeavy,
        Text::tr("The whole field is heavy: off the road, horse have poor footing in the first round of every melee."));
    for (const Feature& piece : battle.setup.field.features) {
        const bool isTown = groundCounts && piece.type == battle.fieldRules.settlementPiece;
        const bool isRiver = piece.going == Going::River;
        hasFooting |= piece.isWalls();
        hasCover |=
            add(piece.isWalls(), Text::tr("Walls: a stand behind them is uphill, and has cover against shots and blows "
                                          "from outside, which are struck on poor footing. Climbing in costs a move."));
        hasCover |= add(piece.isWood, fill(Text::tr("%1: types that count as horse may not enter, it blocks shots "
                                                    "across it, and it gives cover against shots."),
                                           ruleWord(piece.name)));
        hasCover |=
            add(isTown, fill(Text::tr("%1: it also gives cover against blows from outside."), ruleWord(piece.name)));
        add(piece.going == Going::Bad, Text::tr("Bad going halves moves."));
        hasFooting |= add(groundCounts && (piece.going == Going::Bad || piece.isWood),
                          Text::tr("Horse that fight in or into bad going have poor footing."));
        add(piece.isHill || piece.isWalls() || (groundCounts && isRiver),
            Text::tr("A stand that is uphill has one more die in the first round of a melee."));
        hasFooting |= add(groundCounts && piece.isHill,
                          Text::tr("A stand that fights up a hill has poor footing, and shoots up it at −1."));
        add(isRiver, Text::tr("Crossing the river costs a move."));
        hasFooting |= add(groundCounts && isRiver,
                          fill(Text::tr("A stand in it has poor footing, and its enemy on the bank is uphill. Shots "
                                        "from further off at a stand within %1 of it are at −1."),
                               lengthText(bankMm, measure)));
        add(piece.going == Going::Road, Text::tr("A road is good going, and bridges whatever it crosses."));
    }
    add(hasCover, Text::tr("Cover: each hit stands only on a further 4+."));
    add(hasFooting, Text::tr("Poor footing: −1 to hit, and no die for charging."));
    add(!rules.isEmpty(), Text::tr("A stand is where its middle is."));
    rules.removeDuplicates();
    return rules;
}

} // namespace bg
