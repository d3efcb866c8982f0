#include "cli/invocation.h"

#include "base/names.h"
#include "base/text.h"

#include <QRegularExpression>

namespace bg {
namespace {

int wholeNumber(const QString& typed)
{
    bool isNumber = false;
    const int number = typed.toInt(&isNumber);
    if (!isNumber)
        throw UsageError(fill(Text::tr("“%1” is not a whole number."), typed));
    return number;
}

} // namespace

Invocation::Invocation(const CommandSpec& spec, const QStringList& arguments, QIODevice& input, QTextStream& output)
    : m_input(input), m_output(output)
{
    static const QRegularExpression option(R"(--([a-z-]+)(?: ([A-Za-z][^\s\]]*))?)");
    static const QRegularExpression optionalPart(R"(\[[^\]]*\](\.\.\.)?|\([^)]*\))");
    QStringList known;
    for (const QRegularExpressionMatch& match : option.globalMatch(spec.synopsis)) {
        m_parser.addOption({match.captured(1), QString(), match.captured(2)});
        known << "--" + match.captured(1);
    }
    if (!m_parser.parse(QStringList{spec.name} + arguments)) {
        if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.isEmpty())
            throw UsageError(
                fill(Text::tr("There is no option --%1 here. %2"), unknown[0], suggestion(unknown[0], known)));
        throw UsageError(m_parser.errorText());
    }
    const QStringList wanted =
        QString(spec.synopsis).remove(optionalPart).remove(option).split(u' ', Qt::SkipEmptyParts);
    const QStringList given = m_parser.positionalArguments();
    if (given.size() < wanted.size())
        throw UsageError(fill(Text::tr("%1 is missing."), wanted[given.size()]));
    if (given.size() > wanted.size())
        throw UsageError(
            fill(Text::tr("“%1” is one argument too many. Put names with spaces in quotes."), given[wanted.size()]));
}

int Invocation::numberArgument(int index) const
{
    return wholeNumber(argument(index));
}

std::optional<QString> Invocation::optionalText(const QString& option) const
{
    return has(option) ? std::optional(text(option)) : std::nullopt;
}

QString Invocation::required(const QString& option) const
{
    if (text(option).isEmpty())
        throw UsageError(fill(Text::tr("%1 is missing."), "--" + option));
    return text(option);
}

std::optional<int> Invocation::number(const QString& option) const
{
    return has(option) ? std::optional(wholeNumber(text(option))) : std::nullopt;
}

QString Invocation::oneOf(const QString& option, const QStringList& choices) const
{
    if (!choices.contains(required(option), Qt::CaseInsensitive))
        throw UsageError(
            fill(Text::tr("--%1 cannot be “%2”. %3"), option, text(option), suggestion(text(option), choices)));
    return text(option);
}

void Invocation::forbidTogether(const QString& option, const QStringList& others) const
{
    for (const QString& other : others) {
        if (has(option) && has(other))
            throw UsageError(fill(Text::tr("--%1 and --%2 cannot be used together."), option, other));
    }
}

} // namespace bg
