#include "cli/man_page.h"

#include "base/language.h"
#include "cli/help.h"

#include <utility>

namespace bg {
namespace {

constexpr auto opening = R"(.TH BIGGAME 6 "" "biggame )" BIGGAME_VERSION R"(" "Games"
.nh
.ad l
.SH NAME
biggame \- referee a multi-player miniatures campaign
.SH SYNOPSIS
.B biggame
.RI [ FILE ]
.br
.B biggame
.I COMMAND
.RI [ ARGUMENT ]...
.br
.B biggame
.I COMMAND
.B \-\-help
.br
.B biggame
.BR \-\-help " | " \-\-version " | " \-\-man\-page
.SH DESCRIPTION
The Big Game runs the hex map between game nights, keeps each player's secrets, turns each contact into a battle for a
real table, and takes the result back as casualties and prisoners.
.PP
Without a command it opens the window, on the campaign
.I FILE
if one is named.
The commands need no display.
Every step is saved at once and can be undone, and nothing overwrites an existing campaign.
.SH COMMANDS
)";

constexpr auto closing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
Refused, or bad input. The cause is on standard error.
.TP
.B 2
Wrong usage.
.SH ENVIRONMENT
.TP
.B BIGGAME_LANGUAGE
The language of the window and of the commands' answers, whatever is chosen in the window:
.BR en ", " de " or " fr .
.SH EXAMPLES
.nf
biggame new club.biggame \-\-from big\-game
biggame orders club.biggame \-\-player Elves orders.txt
biggame turn club.biggame
biggame packs club.biggame \-\-out packs
.fi
.SH SEE ALSO
The manual, which F1 opens in the window. Its pages are also in
.I share/doc/biggame
under the prefix of the installation.
)";

// One line of text, which roff will not take for a request.
QString roffLine(const QString& text)
{
    QString line = QStringLiteral("\\&");
    for (const uint character : text.simplified().toUcs4()) {
        if (character == '\\')
            line += "\\e";
        else if (character == '-')
            line += "\\-";
        else if (character < 128)
            line += QChar(character);
        else
            line += "\\[u" + QString::number(character, 16).toUpper().rightJustified(4, u'0') + u']';
    }
    return line;
}

QString entryOf(const biggame::CommandInfo& command)
{
    QString entry = ".TP\n\\fB" + roffLine(command.name) + "\\fR " + roffLine(command.synopsis) + u'\n'
                    + roffLine(command.summary) + "\n.RS\n";
    for (const biggame::ParameterInfo& parameter : command.parameters)
        entry += ".TP\n\\fI" + roffLine(formOf(parameter)) + "\\fR\n" + roffLine(parameter.help) + u'\n';
    entry += ".TP\nExample:\n";
    for (const QString& line : command.example)
        entry += roffLine("biggame " + line) + "\n.br\n";
    if (!command.place.isEmpty())
        entry += ".PP\n" + roffLine(windowHint(command)) + u'\n';
    return entry + ".RE\n";
}

} // namespace

QString manPage()
{
    const InLanguage language(english());
    QString page = opening;
    QString group;
    for (const biggame::CommandInfo& command : biggame::commands()) {
        if (std::exchange(group, command.group) != command.group)
            page += ".SS " + roffLine(group) + u'\n';
        page += entryOf(command);
    }
    return page + closing;
}

} // namespace bg
