#include "reports/event_wording.h"

namespace bg {

Wordings editorWordings()
{
    return {
        {"step.map", QT_TRANSLATE_NOOP("Text", "map edit")},
        {"step.rules", QT_TRANSLATE_NOOP("Text", "house rules")},
        {"step.import-armies", QT_TRANSLATE_NOOP("Text", "import of armies")},
        {"step.import-players", QT_TRANSLATE_NOOP("Text", "import of players")},
        {"step.import-settlements", QT_TRANSLATE_NOOP("Text", "import of settlements")},
        {"gm.imported-armies", QT_TRANSLATE_NOOP("Text", "Armies added from a table: {count}.")},
        {"gm.imported-players", QT_TRANSLATE_NOOP("Text", "Players added from a table: {count}.")},
        {"gm.imported-settlements", QT_TRANSLATE_NOOP("Text", "Settlements added from a table: {count}.")},
        {"gm.note", QT_TRANSLATE_NOOP("Text", "Note: {text}")},
        {"gm.rule", QT_TRANSLATE_NOOP("Text", "The GM changed the rule {key} from {before} to {after}.")},
        {"gm.command-value",
         QT_TRANSLATE_NOOP(
             "Text", "The command value is now {command} for {players}. Anyone else keeps a value of their own.")},
        {"gm.painted", QT_TRANSLATE_NOOP("Text", "The GM painted {name} from {first} on. Hexes: {count}.")},
        {"gm.hexes-removed", QT_TRANSLATE_NOOP("Text", "The GM took hexes off the map from {first} on: {count}.")},
        {"gm.spared", QT_TRANSLATE_NOOP("Text", "Hexes left as they were, since they are in use: {count}.")},
        {"gm.roads", QT_TRANSLATE_NOOP("Text", "The GM changed roads from {first} on. Hexes: {count}.")},
        {"gm.rivers", QT_TRANSLATE_NOOP("Text", "The GM changed rivers from {first} on. Hexes: {count}.")},
        {"gm.regions", QT_TRANSLATE_NOOP("Text", "The GM changed regions from {first} on. Hexes: {count}.")},
        {"gm.label", QT_TRANSLATE_NOOP("Text", "The GM set a label of {first} to “{text}”.")},
        {"gm.resized", QT_TRANSLATE_NOOP("Text", "The GM resized the map to {columns} × {rows}.")},
        {"gm.renumbered", QT_TRANSLATE_NOOP("Text", "The hexes have new numbers, from {first} to {last}.")},
        {"gm.picture", QT_TRANSLATE_NOOP("Text", "The GM fitted a picture to the map.")},
        {"gm.picture-removed", QT_TRANSLATE_NOOP("Text", "The GM removed the map's picture.")},
        {"gm.joined", QT_TRANSLATE_NOOP("Text", "The GM added the player {name}.")},
        {"gm.founded", QT_TRANSLATE_NOOP("Text", "The GM added the settlement {name}.")},
        {"gm.changed", QT_TRANSLATE_NOOP("Text", "The GM edited {name}.")},
        {"gm.renamed", QT_TRANSLATE_NOOP("Text", "“{before}” is now called “{after}”.")},
        {"gm.left", QT_TRANSLATE_NOOP("Text", "The GM removed {name}.")},
    };
}

} // namespace bg
