#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<SideRef, SideRef> truceMade{
    "truce.made", QT_TRANSLATE_NOOP("Text", "A truce is made between {side} and {other}."), "side", "other"};
inline constexpr Kind<SideRef, SideRef> truceEnded{
    "truce.ended", QT_TRANSLATE_NOOP("Text", "The truce between {side} and {other} is over."), "side", "other"};
inline constexpr Kind<Worded, Worded, QString> gmEdited{
    "gm.edited", QT_TRANSLATE_NOOP("Text", "The GM changed {before:edit}. Reason: {reason}"), "before", "after",
    "reason"};
inline constexpr Kind<Worded, QString> gmAdded{
    "gm.added", QT_TRANSLATE_NOOP("Text", "The GM added “{after}”. Reason: {reason}"), "after", "reason"};
inline constexpr Kind<Worded, QString> gmRemoved{
    "gm.removed", QT_TRANSLATE_NOOP("Text", "The GM removed “{before}”. Reason: {reason}"), "before", "reason"};
inline constexpr Kind<PlayerRef, int, QString> gmPlayer{
    "gm.player", QT_TRANSLATE_NOOP("Text", "The GM edited the player {player} (command {command}). Reason: {reason}"),
    "player", "command", "reason"};
inline constexpr Kind<PlayerRef, QString> gmPerson{
    "gm.person", QT_TRANSLATE_NOOP("Text", "The GM changed who plays {player}. Reason: {reason}"), "player", "reason"};
inline constexpr Kind<PlayerRef, QString> gmEmail{
    "gm.email", QT_TRANSLATE_NOOP("Text", "The GM changed the e-mail address of {player}. Reason: {reason}"), "player",
    "reason"};
inline constexpr Kind<PlayerRef, QString> gmLanguage{
    "gm.language", QT_TRANSLATE_NOOP("Text", "The GM changed the language of {player}. Reason: {reason}"), "player",
    "reason"};
inline constexpr Kind<PlayerRef, QString> gmCommander{
    "gm.commander", QT_TRANSLATE_NOOP("Text", "The GM put the commander of {player} at {here}. Reason: {reason}"),
    "player", "reason"};
inline constexpr Kind<SideRef, QString> gmDiplomat{
    "gm.diplomat", QT_TRANSLATE_NOOP("Text", "The GM put the diplomat of {side} at {here}. Reason: {reason}"), "side",
    "reason"};
inline constexpr Kind<PlayerRef, QString> gmSighting{
    "gm.sighting", QT_TRANSLATE_NOOP("Text", "The GM wrote a sighting at {here} for {player}. Reason: {reason}"),
    "player", "reason"};
inline constexpr Kind<PlayerRef, QString> gmSightingErased{
    "gm.sighting-erased",
    QT_TRANSLATE_NOOP("Text", "The GM erased a sighting at {here} for {player}. Reason: {reason}"), "player", "reason"};
inline constexpr Kind<int> gmImportedArmies{"gm.imported-armies",
                                            QT_TRANSLATE_NOOP("Text", "Armies added from a table: {count}."), "count"};
inline constexpr Kind<int> gmImportedPlayers{
    "gm.imported-players", QT_TRANSLATE_NOOP("Text", "Players added from a table: {count}."), "count"};
inline constexpr Kind<int> gmImportedSettlements{
    "gm.imported-settlements", QT_TRANSLATE_NOOP("Text", "Settlements added from a table: {count}."), "count"};
inline constexpr Kind<QString> gmNote{"gm.note", QT_TRANSLATE_NOOP("Text", "Note: {text}"), "text"};
inline constexpr Kind<QString, QString, QString> gmRule{
    "gm.rule", QT_TRANSLATE_NOOP("Text", "The GM changed a house rule. {key:rule}."), "key", "before", "after"};
inline constexpr Kind<int, QString> gmCommandValue{
    "gm.command-value",
    QT_TRANSLATE_NOOP("Text",
                      "The command value is now {command} for {players}. Anyone else keeps a value of their own."),
    "command", "players"};
inline constexpr Kind<Worded, QString, int> gmPainted{
    "gm.painted", QT_TRANSLATE_NOOP("Text", "The GM painted {name} from {first} on. Hexes: {count}."), "name", "first",
    "count"};
inline constexpr Kind<QString, int> gmHexesRemoved{
    "gm.hexes-removed", QT_TRANSLATE_NOOP("Text", "The GM took hexes off the map from {first} on: {count}."), "first",
    "count"};
inline constexpr Kind<int> gmSpared{
    "gm.spared", QT_TRANSLATE_NOOP("Text", "Hexes left as they were, since they are in use: {count}."), "count"};
inline constexpr Kind<QString, int> gmRoads{
    "gm.roads", QT_TRANSLATE_NOOP("Text", "The GM changed roads from {first} on. Hexes: {count}."), "first", "count"};
inline constexpr Kind<QString, int> gmRivers{
    "gm.rivers", QT_TRANSLATE_NOOP("Text", "The GM changed rivers from {first} on. Hexes: {count}."), "first", "count"};
inline constexpr Kind<QString, int> gmRegions{
    "gm.regions", QT_TRANSLATE_NOOP("Text", "The GM changed regions from {first} on. Hexes: {count}."), "first",
    "count"};
inline constexpr Kind<QString, QString> gmLabel{
    "gm.label", QT_TRANSLATE_NOOP("Text", "The GM set a label of {first} to “{text}”."), "first", "text"};
inline constexpr Kind<int, int> gmResized{
    "gm.resized", QT_TRANSLATE_NOOP("Text", "The GM resized the map to {columns} × {rows}."), "columns", "rows"};
inline constexpr Kind<QString, QString> gmRenumbered{
    "gm.renumbered", QT_TRANSLATE_NOOP("Text", "The hexes have new numbers, from {first} to {last}."), "first", "last"};
inline constexpr Kind<> gmPicture{"gm.picture", QT_TRANSLATE_NOOP("Text", "The GM fitted a picture to the map.")};
inline constexpr Kind<> gmPictureRemoved{"gm.picture-removed",
                                         QT_TRANSLATE_NOOP("Text", "The GM removed the map's picture.")};
inline constexpr Kind<QString> gmJoined{"gm.joined", QT_TRANSLATE_NOOP("Text", "The GM added the player {name}."),
                                        "name"};
inline constexpr Kind<QString> gmFounded{"gm.founded", QT_TRANSLATE_NOOP("Text", "The GM added the settlement {name}."),
                                         "name"};
inline constexpr Kind<QString> gmChanged{"gm.changed", QT_TRANSLATE_NOOP("Text", "The GM edited {name}."), "name"};
inline constexpr Kind<QString> gmRecoloured{"gm.recoloured",
                                            QT_TRANSLATE_NOOP("Text", "The GM gave {name} another colour."), "name"};
inline constexpr Kind<QString, QString> gmRenamed{
    "gm.renamed", QT_TRANSLATE_NOOP("Text", "“{before}” is now called “{after}”."), "before", "after"};
inline constexpr Kind<QString> gmLeft{"gm.left", QT_TRANSLATE_NOOP("Text", "The GM removed {name}."), "name"};

inline constexpr Kind<QString> gmTells{"gm.tells", QT_TRANSLATE_NOOP("Text", "From the GM: {text}"), "text"};
inline constexpr Kind<> gmStory{"gm.story", QT_TRANSLATE_NOOP("Text", "The GM changed the story for the news.")};
inline constexpr Kind<PlayerRef> gmWrote{
    "gm.wrote", QT_TRANSLATE_NOOP("Text", "The GM changed the private note for {player}."), "player"};
inline constexpr Kind<QString> gmDeadline{"gm.deadline",
                                          QT_TRANSLATE_NOOP("Text", "The GM set the deadline to {when}."), "when"};
inline constexpr Kind<> gmNoDeadline{"gm.no-deadline", QT_TRANSLATE_NOOP("Text", "The GM lifted the deadline.")};
inline constexpr Kind<> gmReplyTo{"gm.reply-to", QT_TRANSLATE_NOOP("Text", "The GM changed the address for orders.")};

inline constexpr Kind<PlayerRef, SideRef> playerArrived{
    "player.arrived", QT_TRANSLATE_NOOP("Text", "{player} enters the campaign, on the side of {party}."), "player",
    "party"};
inline constexpr Kind<PlayerRef> playerArrivedAlone{
    "player.arrived-alone", QT_TRANSLATE_NOOP("Text", "{player} enters the campaign as an independent."), "player"};
inline constexpr Kind<PlayerRef, SideRef> playerDefected{
    "player.changed-side", QT_TRANSLATE_NOOP("Text", "{player} goes over to {party}."), "player", "party"};
inline constexpr Kind<PlayerRef> playerSeceded{
    "player.seceded", QT_TRANSLATE_NOOP("Text", "{player} is an independent from now on."), "player"};
inline constexpr Kind<QString, PlayerRef> playerBequeathed{
    "player.bequeathed", QT_TRANSLATE_NOOP("Text", "{name} leaves the campaign, and everything passes to {player}."),
    "name", "player"};
inline constexpr Kind<QString> playerAbdicated{
    "player.abdicated",
    QT_TRANSLATE_NOOP(
        "Text", "{name} leaves the campaign. Its armies are now free neutrals, and its settlements have no lord."),
    "name"};
inline constexpr Kind<ArmyRef, PlayerRef> armyHandedOver{
    "player.gets-army", QT_TRANSLATE_NOOP("Text", "{army} now serves {player}."), "army", "player"};
inline constexpr Kind<SettlementRef, PlayerRef> settlementHandedOver{
    "player.gets-settlement", QT_TRANSLATE_NOOP("Text", "{settlement} now belongs to {player}."), "settlement",
    "player"};

inline constexpr auto editKinds = listOf(
    playerArrived, playerArrivedAlone, playerDefected, playerSeceded, playerBequeathed, playerAbdicated, armyHandedOver,
    settlementHandedOver, truceMade, truceEnded, gmEdited, gmAdded, gmRemoved, gmPlayer, gmPerson, gmEmail, gmLanguage,
    gmCommander, gmDiplomat, gmSighting, gmSightingErased, gmImportedArmies, gmImportedPlayers, gmImportedSettlements,
    gmNote, gmRule, gmCommandValue, gmPainted, gmHexesRemoved, gmSpared, gmRoads, gmRivers, gmRegions, gmLabel,
    gmResized, gmRenumbered, gmPicture, gmPictureRemoved, gmJoined, gmFounded, gmChanged, gmRecoloured, gmRenamed,
    gmLeft, gmTells, gmStory, gmWrote, gmDeadline, gmNoDeadline, gmReplyTo);

} // namespace bg::events
