#pragma once

#include "base/text.h"
#include "referee/commands/invocation.h"

// Each group of commands has a file, and a new command is one more entry there. Here is what they share.
namespace bg {

CommandGroup playCommands();
CommandGroup postCommands();
CommandGroup mailCommands();
CommandGroup portalCommands();
CommandGroup voiceCommands();
CommandGroup battleCommands();
CommandGroup setupCommands();
CommandGroup editCommands();
CommandGroup storyCommands();
CommandGroup botCommands();
CommandGroup ruleCommands();
CommandGroup upkeepCommands();

constexpr Parameter drawn(Parameter parameter)
{
    parameter.draws = true;
    return parameter;
}

namespace usual {

constexpr Parameter file{Use::Needed, "FILE", QT_TRANSLATE_NOOP("Text", "the campaign")};
constexpr Parameter player{Use::Needed, "PLAYER", QT_TRANSLATE_NOOP("Text", "the player's name, or the start of it")};
constexpr Parameter json{Use::Optional, "--json", QT_TRANSLATE_NOOP("Text", "answer with data, for a program")};
constexpr Parameter preview{Use::Optional, "--preview",
                            QT_TRANSLATE_NOOP("Text", "tell what would happen, and change nothing")};
constexpr Parameter reason{Use::Needed, "--reason TEXT", QT_TRANSLATE_NOOP("Text", "why, for the log")};
constexpr Parameter die{
    Use::Repeated, "--die KIND:SUBJECT=N",
    QT_TRANSLATE_NOOP("Text", "a real die, before modifiers; KIND=N is for every roll of that kind")};
constexpr Parameter reroll{Use::Repeated, "--reroll KIND:SUBJECT",
                           QT_TRANSLATE_NOOP("Text", "roll that die again; needs --reason")};
constexpr Parameter ruleSet{
    Use::Optional, "--rules SET",
    QT_TRANSLATE_NOOP("Text", "fantasy (the default), medieval, musket, warbands, or a rule set's file")};
constexpr Parameter optionalReason{Use::Optional, reason.form, reason.help};

} // namespace usual

} // namespace bg
