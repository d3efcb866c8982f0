#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, Hex> armyRetreated{
    "army.retreated", QT_TRANSLATE_NOOP("Text", "{army} falls back from {from:hex} to {here}."), "army", "from"};
inline constexpr Kind<ArmyRef, Amount> armyRearguard{
    "army.rearguard",
    QT_TRANSLATE_NOOP("Text", "{army} is not faster than the enemy, and loses {n:amount} in getting away."), "army",
    "n"};
inline constexpr Kind<ArmyRef, Amount> armyBrokeOff{
    "army.broke-off", QT_TRANSLATE_NOOP("Text", "{army} breaks off its attack, and loses {n:amount} in getting away."),
    "army", "n"};
inline constexpr Kind<ArmyRef, Amount> armySurrendered{
    "army.surrendered", QT_TRANSLATE_NOOP("Text", "{army} has nowhere to go, and surrenders with {n:amount}."), "army",
    "n", Tone::Headline};
inline constexpr Kind<ArmyRef> armyDestroyed{"army.destroyed", QT_TRANSLATE_NOOP("Text", "{army} is destroyed."),
                                             "army", Tone::Headline};
inline constexpr Kind<PlayerRef, Hex> commanderFled{
    "commander.fled",
    QT_TRANSLATE_NOOP("Text", "The commander of {player} is attacked at {from:hex}, and flees to {here}."), "player",
    "from"};
inline constexpr Kind<PlayerRef> commanderFell{
    "commander.fell", QT_TRANSLATE_NOOP("Text", "The commander of {player} falls at {here}."), "player"};
inline constexpr Kind<PlayerRef> commanderSucceeded{
    "commander.succeeded", QT_TRANSLATE_NOOP("Text", "A new commander of {player} appears at {here}."), "player"};
inline constexpr Kind<PlayerRef> playerOut{
    "player.out", QT_TRANSLATE_NOOP("Text", "{player}: no army and no settlement is left. The player is out."),
    "player", Tone::Headline};
inline constexpr Kind<SideRef, Hex> diplomatFled{
    "diplomat.fled",
    QT_TRANSLATE_NOOP("Text", "The diplomat of {side} is attacked at {from:hex}, and flees to {here}."), "side",
    "from"};
inline constexpr Kind<SideRef, Hex> diplomatLeft{
    "diplomat.left",
    QT_TRANSLATE_NOOP("Text", "The diplomat of {side} is attacked at {from:hex}. With no refuge, he leaves the map."),
    "side", "from"};
inline constexpr Kind<SideRef> diplomatReturned{
    "diplomat.returned", QT_TRANSLATE_NOOP("Text", "The diplomat of {side} returns to the map at {here}."), "side"};
inline constexpr Kind<QString, ArmyRef, Amount, Amount, Amount> unitLosses{
    "unit.losses",
    QT_TRANSLATE_NOOP("Text",
                      "{unit} of {army}: {killed:figure} killed, {captured:figure} captured, {left:figure} left."),
    "unit",
    "army",
    "killed",
    "captured",
    "left"};
inline constexpr Kind<Amount, QString, ArmyRef> prisonersFreed{
    "prisoners.freed", QT_TRANSLATE_NOOP("Text", "Set free: {n:amount} of {unit}, now with {army} at {here}."), "n",
    "unit", "army"};
inline constexpr Kind<Amount, QString> prisonersDispersed{
    "prisoners.dispersed",
    QT_TRANSLATE_NOOP("Text", "Set free: {n:amount} of {unit}, who have nowhere to go and disperse."), "n", "unit"};
inline constexpr Kind<QString, int> prisonersReplaced{
    "prisoners.replaced",
    QT_TRANSLATE_NOOP("Text",
                      "A replacement has been raised for the captive of {unit}, who is set free but never comes home."),
    "unit", "n"};
inline constexpr Kind<ArmyRef> neutralBeaten{
    "neutral.beaten", QT_TRANSLATE_NOOP("Text", "{army} is beaten, and goes home a free neutral."), "army"};
inline constexpr Kind<ArmyRef> neutralReturned{
    "neutral.returned", QT_TRANSLATE_NOOP("Text", "{army} is back in its home at {here}."), "army"};
inline constexpr Kind<Hex> retreatChosenAside{
    "aside.retreat-chosen",
    QT_TRANSLATE_NOOP("Text", "That is the GM's choice: by the rules it would go to {usual:hex}."), "usual"};
inline constexpr Kind<ArmyRef, Hex> armyTookShip{
    "army.took-ship", QT_TRANSLATE_NOOP("Text", "{army} takes ship again at {from:hex}, and lies at {here}."), "army",
    "from"};
inline constexpr Kind<Hex> neutralHomeAside{"aside.neutral-home", QT_TRANSLATE_NOOP("Text", "It is at {at:hex}."),
                                            "at"};
inline constexpr Kind<Hex> neutralDisplacedAside{
    "aside.neutral-displaced", QT_TRANSLATE_NOOP("Text", "Its home is occupied, so it waits at {at:hex}."), "at"};

inline constexpr auto lossesKinds =
    listOf(armyRetreated, armyTookShip, armyRearguard, armyBrokeOff, armySurrendered, armyDestroyed, commanderFled,
           commanderFell, commanderSucceeded, playerOut, diplomatFled, diplomatLeft, diplomatReturned, unitLosses,
           prisonersFreed, prisonersDispersed, prisonersReplaced, neutralBeaten, neutralReturned, retreatChosenAside,
           neutralHomeAside, neutralDisplacedAside);

} // namespace bg::events
