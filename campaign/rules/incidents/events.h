#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, Worded> incidentOfArmy{"incident.army", QT_TRANSLATE_NOOP("Text", "{army}: {text}"),
                                                      "army", "text", Tone::Headline};
inline constexpr Kind<QString, Worded> incidentOfPlace{"incident.named", QT_TRANSLATE_NOOP("Text", "{name}: {text}"),
                                                       "name", "text", Tone::Headline};
inline constexpr Kind<Worded> incidentNews{"incident.news", QT_TRANSLATE_NOOP("Text", "Word goes round: {text}"),
                                           "text", Tone::Headline};
inline constexpr Kind<ArmyRef, Amount> incidentLoss{"incident.loss",
                                                    QT_TRANSLATE_NOOP("Text", "{army} loses {n:amount}."), "army", "n"};
inline constexpr Kind<ArmyRef> incidentHalt{
    "incident.halt", QT_TRANSLATE_NOOP("Text", "{army} cannot march in the coming turn."), "army"};
inline constexpr Kind<SettlementRef, int, int> incidentValue{
    "incident.value", QT_TRANSLATE_NOOP("Text", "{settlement} is now worth {after} RV, and was worth {before}."),
    "settlement", "before", "after"};
inline constexpr Kind<Worded> incidentsRolled{
    "incident.rolled", QT_TRANSLATE_NOOP("Text", "The table “{name}” is rolled."), "name", Tone::Scouting};

inline constexpr auto incidentKinds =
    listOf(incidentOfArmy, incidentOfPlace, incidentNews, incidentLoss, incidentHalt, incidentValue, incidentsRolled);

} // namespace bg::events
