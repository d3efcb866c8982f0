#include "referee/commands/groups.h"

namespace bg {
namespace {

using biggame::Reply;

biggame::Telling tellingOf(const Invocation& call)
{
    call.forbidTogether("news", {"to"});
    return {call.text("tell"), call.all("to"), call.has("news")};
}

Reply runEditArmy(const Invocation& call)
{
    call.forbidTogether("add", {"remove"});
    return call.referee().editArmy(
        call.argument(1),
        {call.has("add"), call.has("remove"), call.text("name"), call.text("owner"), call.text("hex"), call.all("unit"),
         tellingOf(call),
         call.has("hidden") ? std::optional(call.oneOf("hidden", {"yes", "no"}) == "yes") : std::nullopt},
        call.required("reason"));
}

Reply runEditSettlement(const Invocation& call)
{
    return call.referee().editSettlement(
        call.argument(1),
        {call.text("name"), call.text("owner"), call.text("kind"), call.number("value"), tellingOf(call)},
        call.required("reason"));
}

Reply runEditPlayer(const Invocation& call)
{
    return call.referee().editPlayer(call.argument(1),
                                     {call.number("command"), call.text("commander"), call.text("diplomat"),
                                      call.optionalText("person"), call.optionalText("email"),
                                      call.optionalText("language"), tellingOf(call)},
                                     call.required("reason"));
}

Reply runEditSighting(const Invocation& call)
{
    return call.referee().editSighting(
        call.argument(1), call.argument(2),
        {call.has("remove"), call.text("side"), call.number("ap"), call.all("types"), tellingOf(call)},
        call.required("reason"));
}

Reply runTruce(const Invocation& call)
{
    return call.referee().truce(call.argument(1), call.argument(2), !call.has("end"), call.text("reason"),
                                tellingOf(call));
}

} // namespace

CommandGroup editCommands()
{
    constexpr auto itsName = QT_TRANSLATE_NOOP("Text", "its name, or the start of it");
    constexpr Parameter newName{Use::Optional, "--name NAME", QT_TRANSLATE_NOOP("Text", "a new name")};
    constexpr Parameter owner{Use::Optional, "--owner PLAYER|none", QT_TRANSLATE_NOOP("Text", "a new owner")};
    constexpr Parameter remove{Use::Optional, "--remove", QT_TRANSLATE_NOOP("Text", "remove it")};
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "The GM's edits")};
    group.commands = {
        {.name = "edit-army",
         .summary = QT_TRANSLATE_NOOP("Text", "change, add or remove an army"),
         .parameters =
             {usual::file,
              {Use::Needed, "ARMY", itsName},
              usual::reason,
              {Use::Optional, "--add", QT_TRANSLATE_NOOP("Text", "make a new army; needs --owner, --hex and --unit")},
              remove,
              newName,
              owner,
              {Use::Optional, "--hex HEX", QT_TRANSLATE_NOOP("Text", "put it there")},
              {Use::Optional, "--hidden yes|no", QT_TRANSLATE_NOOP("Text", "whether a neutral has no public home")},
              {Use::Repeated, "--unit NAME=TYPE:AMOUNT",
               QT_TRANSLATE_NOOP("Text",
                                 "add or change a unit; without TYPE it keeps its type, and 0 removes it. A bare "
                                 "number is in what the campaign counts; “400 men” is always understood")}},
         .example =
             {R"(edit-army club.biggame "Deep Guard" --unit Hammers=400 --reason plague --tell "A plague has struck.")"},
         .place = {QT_TRANSLATE_NOOP("Text", "click an army"), QT_TRANSLATE_NOOP("Text", "Edit…")},
         .run = runEditArmy},
        {.name = "edit-settlement",
         .summary = QT_TRANSLATE_NOOP("Text", "change a settlement"),
         .parameters = {usual::file,
                        {Use::Needed, "SETTLEMENT", itsName},
                        usual::reason,
                        newName,
                        owner,
                        {Use::Optional, "--kind KIND", QT_TRANSLATE_NOOP("Text", "town or fortification")},
                        {Use::Optional, "--value RV", QT_TRANSLATE_NOOP("Text", "its recruitment value")}},
         .example = {R"(edit-settlement club.biggame Highgate --value 8 --reason "a new mine")"},
         .place = {QT_TRANSLATE_NOOP("Text", "click a settlement"), QT_TRANSLATE_NOOP("Text", "Edit…")},
         .run = runEditSettlement},
        {.name = "edit-player",
         .summary = QT_TRANSLATE_NOOP("Text", "change a player, or move a commander or diplomat"),
         .parameters = {usual::file,
                        usual::player,
                        usual::reason,
                        {Use::Optional, "--command N", QT_TRANSLATE_NOOP("Text", "the commander's range, in hexes")},
                        {Use::Optional, "--commander HEX", QT_TRANSLATE_NOOP("Text", "put the commander there")},
                        {Use::Optional, "--diplomat HEX", QT_TRANSLATE_NOOP("Text", "put the side's diplomat there")},
                        {Use::Optional, "--person NAME", QT_TRANSLATE_NOOP("Text", "who plays the faction")},
                        {Use::Optional, "--email ADDRESS", QT_TRANSLATE_NOOP("Text", "where the packs go")},
                        {Use::Optional, "--language en|de|fr|gm",
                         QT_TRANSLATE_NOOP("Text", "the language of the packs")}},
         .example = {R"(edit-player club.biggame Elves --email elves@example.org --reason "new address")"},
         .place = {QT_TRANSLATE_NOOP("Text", "click a commander"), QT_TRANSLATE_NOOP("Text", "Edit player…")},
         .run = runEditPlayer},
        {.name = "edit-sighting",
         .summary = QT_TRANSLATE_NOOP("Text", "write, change or remove a player's sighting"),
         .parameters = {usual::file,
                        usual::player,
                        {Use::Needed, "HEX", QT_TRANSLATE_NOOP("Text", "where something was seen")},
                        usual::reason,
                        {Use::Optional, "--side SIDE",
                         QT_TRANSLATE_NOOP("Text", "whose force it seems to be; by default, a neutral's")},
                        {Use::Optional, "--ap N", QT_TRANSLATE_NOOP("Text", "how strong it seems")},
                        {Use::Optional, "--types TYPE,TYPE", QT_TRANSLATE_NOOP("Text", "the troop types seen")},
                        remove},
         .example = {"edit-sighting club.biggame Elves 1410 --side Evil --ap 30 --reason rumour"},
         .place = {QT_TRANSLATE_NOOP("Text", "click a hex"), QT_TRANSLATE_NOOP("Text", "Write sighting…")},
         .run = runEditSighting},
        {.name = "truce",
         .summary = QT_TRANSLATE_NOOP("Text", "record a truce, or its end"),
         .parameters = {usual::file,
                        {Use::Needed, "SIDE", QT_TRANSLATE_NOOP("Text", "one side")},
                        {Use::Needed, "SIDE", QT_TRANSLATE_NOOP("Text", "the other side")},
                        {Use::Optional, "--end", QT_TRANSLATE_NOOP("Text", "the truce is over")},
                        usual::optionalReason},
         .example = {"truce club.biggame Good Aztecs"},
         .place = {menus::edit, QT_TRANSLATE_NOOP("Text", "&Truces…")},
         .run = runTruce},
    };
    for (CommandSpec& spec : group.commands)
        spec.parameters.insert(
            spec.parameters.end(),
            {{Use::Optional, "--tell TEXT",
              QT_TRANSLATE_NOOP("Text", "words for the next report of whoever it concerns")},
             {Use::Optional, "--to PLAYER...", QT_TRANSLATE_NOOP("Text", "tell these players instead")},
             {Use::Optional, "--news", QT_TRANSLATE_NOOP("Text", "tell everybody, in the news")}});
    return group;
}

} // namespace bg
