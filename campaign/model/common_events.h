#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<int> upgradeStep{"step.upgrade", QT_TRANSLATE_NOOP("Text", "upgrade to format {version}"),
                                       "version"};
inline constexpr Kind<QString, QString> campaignStarted{
    "campaign.started", QT_TRANSLATE_NOOP("Text", "The campaign “{name}” begins."), "name", "fingerprint"};
inline constexpr Kind<QString> gmDieUnused{"gm.die-unused",
                                           QT_TRANSLATE_NOOP("Text", "No roll called for the GM's die {die}."), "die"};
inline constexpr Kind<QString> gmRerollUnused{
    "gm.reroll-unused", QT_TRANSLATE_NOOP("Text", "There was no roll {die} to roll again."), "die"};
inline constexpr Kind<QString> reasonAside{"aside.reason", QT_TRANSLATE_NOOP("Text", "Reason: {reason}"), "reason"};

inline constexpr auto commonKinds = listOf(upgradeStep, campaignStarted, gmDieUnused, gmRerollUnused, reasonAside);

} // namespace bg::events
