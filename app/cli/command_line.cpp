#include "cli/command_line.h"

#include "base/names.h"
#include "base/text.h"
#include "cli/command_table.h"
#include "cli/man_page.h"
#include "referee/failure.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

#include <algorithm>

namespace bg {
namespace {

QStringList commandNames()
{
    QStringList names;
    for (const CommandSpec& spec : commandTable())
        names << spec.name;
    return names;
}

QString usageOf(const CommandSpec& spec)
{
    constexpr int lineWidth = 100;
    QStringList lines{"  biggame " + spec.name};
    for (const QString& part : QString(spec.synopsis).replace(" [", "\n[").split(u'\n')) {
        if (lines.back().size() + part.size() >= lineWidth)
            lines << QString(11, u' ');
        lines.back() += u' ' + part;
    }
    return lines.join(u'\n') + "\n      " + spec.summary;
}

ExitStatus runSpec(const CommandSpec& spec, const QStringList& arguments, const Console& console)
{
    try {
        const Invocation call(spec, arguments, console.in, console.out);
        const biggame::Reply reply = spec.run(call);
        if (call.has("json") && !reply.json.isEmpty())
            console.out << QJsonDocument(reply.json).toJson();
        else if (!reply.text.isEmpty())
            console.out << reply.text << '\n';
        console.out.flush();
        if (!reply.error.isEmpty())
            console.err << reply.error << '\n';
        return reply.ok ? Done : Refused;
    } catch (const UsageError& error) {
        console.err << error.message << '\n' << Text::tr("Usage:") << '\n' << usageOf(spec) << '\n';
        return WrongUsage;
    }
}

ExitStatus dispatch(const QStringList& arguments, const Console& console)
{
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h" || name == "help") {
        console.out << usageText() << '\n';
        return Done;
    }
    if (name == "--version") {
        console.out << "biggame " << BIGGAME_VERSION << '\n';
        return Done;
    }
    if (name == "--man-page") {
        console.out << manPage();
        return Done;
    }
    const std::vector<CommandSpec> table = commandTable();
    const auto spec = std::ranges::find(table, name, &CommandSpec::name);
    if (spec == table.end()) {
        console.err << fill(Text::tr("There is no command “%1”. %2"), name, suggestion(name, commandNames())) << '\n';
        return WrongUsage;
    }
    if (arguments.contains("--help")) {
        console.out << usageOf(*spec) << '\n';
        return Done;
    }
    return runSpec(*spec, arguments.mid(1), console);
}

} // namespace

bool asksForWindow(const QStringList& arguments)
{
    if (arguments.size() != 1)
        return arguments.isEmpty();
    // A bare word that names no file is a mistyped command.
    const QString& word = arguments.front();
    return !word.startsWith(u'-') && !commandNames().contains(word)
           && (QFileInfo::exists(word) || word.contains(u'.') || word.contains(u'/'));
}

bool needsFonts(const QStringList& arguments)
{
    return QStringList{"map", "packs", "handover", "chronicle", "battle", "quick-battle", "plan", "balance"}.contains(
        arguments.value(0));
}

QString usageText()
{
    QStringList lines{Text::tr("Usage:"), "  biggame [FILE]\n      " + Text::tr("open the window")};
    for (const CommandSpec& spec : commandTable())
        lines << usageOf(spec);
    lines << Text::tr("Exit status: 0 done, 1 refused or bad input, 2 wrong usage.");
    return lines.join(u'\n');
}

ExitStatus runCommandLine(const QStringList& arguments, const Console& console)
{
    const WorkInHand inHand;
    try {
        const ExitStatus status = dispatch(arguments, console);
        console.out.flush();
        if (console.out.status() == QTextStream::Ok)
            return status;
        // A script that is told of a failure may repeat the command.
        console.err << (inHand.hasSaved()
                            ? Text::tr("Warning: the campaign is saved, but the answer could not be written out.")
                            : Text::tr("The answer could not be written out. Check that the disk has room."))
                    << '\n';
        return inHand.hasSaved() ? status : Refused;
    } catch (...) {
        console.out.flush();
        console.err << inHand.failureText() << '\n';
        return Refused;
    }
}

} // namespace bg
