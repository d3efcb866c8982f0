#include "cli/help.h"

#include "base/text.h"

#include <algorithm>

namespace bg {
namespace {

using biggame::CommandInfo;
using biggame::ParameterInfo;

constexpr int lineWidth = 100;

// Adds the parts to the line, and goes on under `indent` when it is full.
QString wrapped(const QString& start, const QStringList& parts, qsizetype indent)
{
    QStringList lines{start};
    for (const QString& part : parts) {
        if (lines.back().size() + part.size() >= lineWidth)
            lines << QString(indent, u' ');
        lines.back() += u' ' + part;
    }
    return lines.join(u'\n');
}

using HelpRows = QList<std::pair<QString, QString>>;

QString inColumns(const HelpRows& rows)
{
    qsizetype width = 0;
    for (const auto& row : rows)
        width = std::max(width, row.first.size() + 3);
    QStringList lines;
    for (const auto& [left, right] : rows)
        lines << wrapped(("  " + left).leftJustified(width), right.split(u' '), width);
    return lines.join(u'\n');
}

QString withArguments(const CommandInfo& command)
{
    QString words = "biggame " + command.name;
    for (const ParameterInfo& parameter : command.parameters) {
        if (!parameter.name.startsWith(u'-'))
            words += u' ' + parameter.name;
    }
    // What the synopsis has before its first bracket cannot be left out.
    return command.synopsis.section(u'[', 0, 0).contains("--") ? words + " …" : words;
}

} // namespace

QString generalHelp()
{
    QStringList sections{
        Text::tr("Usage:") + u'\n'
        + inColumns({{"biggame [FILE]", Text::tr("open the window")},
                     {"biggame COMMAND --help", Text::tr("explain one command, with its options and an example")}})};
    const QList<CommandInfo> commands = biggame::commands();
    for (auto command = commands.begin(); command != commands.end();) {
        const QString group = command->group;
        HelpRows rows;
        for (; command != commands.end() && command->group == group; ++command)
            rows.append({withArguments(*command), command->summary});
        sections << group + u'\n' + inColumns(rows);
    }
    sections << Text::tr("Exit status: 0 done, 1 refused or bad input, 2 wrong usage.");
    return sections.join("\n\n");
}

QString helpOn(const CommandInfo& command)
{
    HelpRows rows;
    for (const ParameterInfo& parameter : command.parameters)
        rows.append({formOf(parameter), parameter.help});
    QStringList sections{Text::tr("Usage:") + u'\n' + usageOf(command), inColumns(rows),
                         Text::tr("Example:") + "\n  biggame " + command.example.join("\n  biggame "),
                         windowHint(command)};
    sections.removeAll(QString());
    return sections.join("\n\n");
}

QString usageOf(const CommandInfo& command)
{
    return wrapped("  biggame " + command.name, QString(command.synopsis).replace(" [", "\n[").split(u'\n'), 11)
           + "\n      " + command.summary;
}

QString formOf(const ParameterInfo& parameter)
{
    return (parameter.name + u' ' + parameter.value).trimmed();
}

QString windowHint(const CommandInfo& command)
{
    return command.place.isEmpty() ? QString() : fill(Text::tr("In the window: %1"), command.place.join(" → "));
}

} // namespace bg
