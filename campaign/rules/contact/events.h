#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<SideRef> contactTied{
    "contact.tied",
    QT_TRANSLATE_NOOP("Text",
                      "The forces at {here} are equal, so a die decides: the defence falls to {defender:party}."),
    "defender"};
inline constexpr Kind<SideRef, SideRef> contactBrushed{
    "contact.brushed",
    QT_TRANSLATE_NOOP("Text",
                      "At {here}, a force of {weak:party} is brushed aside by a far larger one of {strong:party}."),
    "weak", "strong"};
inline constexpr Kind<BattleId, QString, QString> battleOpened{
    "battle.opened",
    QT_TRANSLATE_NOOP("Text", "Battle {battle} opens at {here}: {attacker:party} attacking {defender:party}."),
    "battle",
    "attacker",
    "defender",
    Tone::Headline};
inline constexpr Kind<ArmyRef, BattleId> battleJoined{
    "battle.joined", QT_TRANSLATE_NOOP("Text", "{army} joins battle {battle}."), "army", "battle"};
inline constexpr Kind<ArmyRef, BattleId> battleWaiting{
    "battle.waiting", QT_TRANSLATE_NOOP("Text", "{army} comes upon battle {battle}, and waits for its end."), "army",
    "battle"};
inline constexpr Kind<BattleId> battleCalledOff{
    "battle.called-off", QT_TRANSLATE_NOOP("Text", "Battle {battle} at {here} is called off."), "battle"};

inline constexpr auto contactKinds =
    listOf(contactTied, contactBrushed, battleOpened, battleJoined, battleWaiting, battleCalledOff);

} // namespace bg::events
