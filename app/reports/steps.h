#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<> newStep{"step.new", QT_TRANSLATE_NOOP("Text", "start the campaign")};
inline constexpr Kind<int> turnStep{"step.turn", QT_TRANSLATE_NOOP("Text", "resolve turn {turn}"), "turn"};
inline constexpr Kind<PlayerRef> ordersStep{"step.orders", QT_TRANSLATE_NOOP("Text", "orders of {player:party}"),
                                            "player"};
inline constexpr Kind<BattleId> resultStep{"step.result", QT_TRANSLATE_NOOP("Text", "result of battle {battle}"),
                                           "battle"};
inline constexpr Kind<BattleId> withdrawalStep{"step.withdrawal",
                                               QT_TRANSLATE_NOOP("Text", "withdrawal from battle {battle}"), "battle"};
inline constexpr Kind<BattleId> amendStep{"step.amend", QT_TRANSLATE_NOOP("Text", "amendment of battle {battle}"),
                                          "battle"};
inline constexpr Kind<BattleId> setupStep{"step.setup", QT_TRANSLATE_NOOP("Text", "setup of battle {battle}"),
                                          "battle"};
inline constexpr Kind<BattleId> standInStep{"step.stand-in", QT_TRANSLATE_NOOP("Text", "stand-in for battle {battle}"),
                                            "battle"};
inline constexpr Kind<QString> editStep{"step.edit", QT_TRANSLATE_NOOP("Text", "edit {name}"), "name"};
inline constexpr Kind<SideRef, SideRef> truceStep{
    "step.truce", QT_TRANSLATE_NOOP("Text", "truce between {side} and {other}"), "side", "other"};
inline constexpr Kind<PlayerRef> sightingStep{"step.sighting", QT_TRANSLATE_NOOP("Text", "sighting of {player}"),
                                              "player"};
inline constexpr Kind<> caretakersStep{"step.caretakers", QT_TRANSLATE_NOOP("Text", "change of caretakers")};
inline constexpr Kind<> battlesStep{"step.battles", QT_TRANSLATE_NOOP("Text", "battles fought by the app")};
inline constexpr Kind<> mapStep{"step.map", QT_TRANSLATE_NOOP("Text", "map edit")};
inline constexpr Kind<> rulesStep{"step.rules", QT_TRANSLATE_NOOP("Text", "house rules")};
inline constexpr Kind<> importArmiesStep{"step.import-armies", QT_TRANSLATE_NOOP("Text", "import of armies")};
inline constexpr Kind<> importPlayersStep{"step.import-players", QT_TRANSLATE_NOOP("Text", "import of players")};
inline constexpr Kind<> importSettlementsStep{"step.import-settlements",
                                              QT_TRANSLATE_NOOP("Text", "import of settlements")};
inline constexpr Kind<BattleId> fieldStep{"step.field", QT_TRANSLATE_NOOP("Text", "field of battle {battle}"),
                                          "battle"};
inline constexpr Kind<> standInsStep{"step.stand-ins", QT_TRANSLATE_NOOP("Text", "stand-ins for game night")};
inline constexpr Kind<> leftoversStep{"step.leftovers", QT_TRANSLATE_NOOP("Text", "battles left to the app")};
inline constexpr Kind<BattleId> pursuitStep{"step.pursuit", QT_TRANSLATE_NOOP("Text", "pursuit after battle {battle}"),
                                            "battle"};

inline constexpr Kind<> wordsStep{"step.words", QT_TRANSLATE_NOOP("Text", "words to the players")};
inline constexpr Kind<> deadlineStep{"step.deadline", QT_TRANSLATE_NOOP("Text", "deadline")};

inline constexpr Kind<PlayerRef> ledgerStep{"step.ledger", QT_TRANSLATE_NOOP("Text", "entry for {player}"), "player"};
inline constexpr Kind<QString> incidentStep{"step.event", QT_TRANSLATE_NOOP("Text", "event for {name}"), "name"};
inline constexpr Kind<QString> peopleStep{"step.people", QT_TRANSLATE_NOOP("Text", "change of players: {name}"),
                                          "name"};

inline constexpr auto stepKinds =
    listOf(ledgerStep, incidentStep, peopleStep, newStep, turnStep, ordersStep, resultStep, withdrawalStep, amendStep,
           setupStep, standInStep, editStep, truceStep, sightingStep, caretakersStep, battlesStep, mapStep, rulesStep,
           importArmiesStep, importPlayersStep, importSettlementsStep, fieldStep, standInsStep, leftoversStep,
           pursuitStep, wordsStep, deadlineStep);

} // namespace bg::events

namespace bg {

inline bool endsItsBattle(const Message& title)
{
    return events::resultStep.is(title) || events::withdrawalStep.is(title);
}

} // namespace bg
