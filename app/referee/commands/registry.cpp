#include "referee/commands/registry.h"

#include "base/names.h"
#include "base/text.h"
#include "referee/commands/groups.h"

#include <algorithm>
#include <stdexcept>

namespace bg {
namespace {

QString groupTitleOf(const CommandSpec& spec)
{
    for (const CommandGroup& group : commandGroups()) {
        if (std::ranges::count(group.commands, spec.name, &CommandSpec::name) > 0)
            return Text::tr(group.title);
    }
    return {};
}

} // namespace

const std::vector<CommandGroup>& commandGroups()
{
    static const std::vector<CommandGroup> groups{playCommands(),  postCommands(),   mailCommands(),  portalCommands(),
                                                  voiceCommands(), battleCommands(), setupCommands(), editCommands(),
                                                  storyCommands(), botCommands(),    ruleCommands(),  upkeepCommands()};
    return groups;
}

const CommandSpec* findCommand(const QString& name)
{
    for (const CommandGroup& group : commandGroups()) {
        for (const CommandSpec& spec : group.commands) {
            if (name == QLatin1String(spec.name))
                return &spec;
        }
    }
    return nullptr;
}

QString unknownCommandText(const QString& name)
{
    QStringList names;
    for (const CommandGroup& group : commandGroups()) {
        for (const CommandSpec& spec : group.commands)
            names << spec.name;
    }
    const bool isSlip = !similarNames(name, names).isEmpty();
    return fill(Text::tr("There is no command “%1”. %2"), name,
                isSlip ? suggestion(name, names) : Text::tr("“biggame --help” lists them all."));
}

QString synopsisOf(const CommandSpec& spec)
{
    QStringList parts;
    for (const Parameter& parameter : spec.parameters) {
        const QString form = parameter.form;
        if (parameter.use == Use::Needed)
            parts << form;
        else if (parameter.use == Use::Either)
            parts << u'(' + form + u')';
        else if (parameter.use == Use::Along)
            parts.back().insert(parts.back().size() - 1, u' ' + form);
        else
            parts << u'[' + form + (parameter.use == Use::Repeated ? "]..." : "]");
    }
    return parts.join(u' ').replace(") (", " | ");
}

biggame::CommandInfo describe(const CommandSpec& spec)
{
    biggame::CommandInfo info{spec.name, groupTitleOf(spec), Text::tr(spec.summary), synopsisOf(spec)};
    for (const Parameter& parameter : spec.parameters)
        info.parameters.append({parameter.name(), parameter.value(), Text::tr(parameter.help),
                                parameter.use == Use::Needed,
                                parameter.use == Use::Repeated || parameter.takesSeveral(), parameter.draws});
    for (const char* line : spec.example)
        info.example << line;
    for (const char* label : spec.place)
        info.place << Text::tr(label).remove(u'&');
    return info;
}

QString menuEntryOf(const QString& name, size_t depth)
{
    const CommandSpec* spec = findCommand(name);
    if (!spec)
        throw std::logic_error("a menu entry names no command");
    return Text::tr(spec->place.at(depth));
}

} // namespace bg
