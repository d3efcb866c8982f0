#include "referee/commands/invocation.h"

#include "base/names.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace bg {
namespace {

int wholeNumber(const QString& typed, bool isPercentage = false)
{
    bool isNumber = false;
    const int number = (typed.endsWith(u'%') && isPercentage ? typed.chopped(1) : typed).toInt(&isNumber);
    if (!isNumber)
        throw UsageError(fill(Text::tr("“%1” is not a whole number."), typed));
    return number;
}

// The parser would take an argument of -5 for an option. Invocation::argument puts the hyphen back.
QStringList withMinusSigns(QStringList arguments, const QStringList& optionsWithValues)
{
    static const QRegularExpression negative(R"(^-\d+$)");
    for (qsizetype at = 0; at < arguments.size() && arguments[at] != "--"; ++at) {
        if (optionsWithValues.contains(arguments[at]))
            ++at;
        else if (arguments[at].contains(negative))
            arguments[at][0] = u'−';
    }
    return arguments;
}

} // namespace

Invocation::Invocation(const CommandSpec& spec, const QStringList& arguments, QIODevice& input, QTextStream* output)
    : m_spec(spec), m_input(input), m_output(output)
{
    QStringList wanted;
    QStringList known;
    QStringList withValues;
    for (const Parameter& parameter : spec.parameters) {
        (parameter.isOption() ? known : wanted) << parameter.name();
        if (parameter.isOption())
            m_parser.addOption({parameter.name().mid(2), QString(), parameter.value()});
        if (!parameter.value().isEmpty())
            withValues << parameter.name();
    }
    if (!m_parser.parse(QStringList{spec.name} + withMinusSigns(arguments, withValues))) {
        if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.isEmpty())
            throw UsageError(
                fill(Text::tr("There is no option --%1 here. %2"), unknown[0], suggestion(unknown[0], known)));
        throw UsageError(m_parser.errorText());
    }
    const QStringList given = m_parser.positionalArguments();
    qsizetype needed = 0;
    for (const Parameter& parameter : spec.parameters) {
        needed += !parameter.isOption() && parameter.use != Use::Optional ? 1 : 0;
        if (parameter.takesSeveral() && has(parameter.name().mid(2)))
            m_gathering = parameter.name().mid(2);
    }
    m_leftOver = given.mid(wanted.size());
    if (given.size() < needed)
        throw UsageError(fill(Text::tr("%1 is missing."), wanted[given.size()]));
    if (!m_leftOver.isEmpty() && m_gathering.isEmpty())
        throw UsageError(
            fill(Text::tr("“%1” is one argument too many. Put names with spaces in quotes."), given[wanted.size()]));
}

biggame::Reply Invocation::run() const
{
    // Qt ends the program at the first use of a font without one.
    const bool hasFonts = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
    for (const Parameter& parameter : m_spec.parameters) {
        if (parameter.draws && !hasFonts && has(parameter.name().mid(2)))
            refuse(fill(Text::tr("“%1 %2” draws, and so needs fonts. Start the program with biggame::makeApplication, "
                                 "or with a QGuiApplication."),
                        QString(m_spec.name), parameter.name()));
    }
    return m_spec.run(*this);
}

QString Invocation::argument(int index) const
{
    static const QRegularExpression swapped(R"(^−(?=\d+$))");
    return m_parser.positionalArguments().value(index).replace(swapped, "-");
}

std::optional<QString> Invocation::optionalArgument(int index) const
{
    return index < m_parser.positionalArguments().size() ? std::optional(argument(index)) : std::nullopt;
}

QStringList Invocation::all(const QString& option) const
{
    return has(option) ? m_parser.values(option) + (option == m_gathering ? m_leftOver : QStringList()) : QStringList();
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
    const bool isPercentage = std::ranges::any_of(
        m_spec.parameters, [&](const Parameter& parameter) { return parameter.form == "--" + option + " PERCENT"; });
    return has(option) ? std::optional(wholeNumber(text(option), isPercentage)) : std::nullopt;
}

QString Invocation::oneOf(const QString& option, const QStringList& choices) const
{
    for (const QString& choice : choices) {
        if (choice.compare(required(option), Qt::CaseInsensitive) == 0)
            return choice;
    }
    throw UsageError(
        fill(Text::tr("--%1 cannot be “%2”. %3"), option, text(option), suggestion(text(option), choices)));
}

void Invocation::forbidNameAsText(int index, const QString& option, const QStringList& players) const
{
    if (has(option) && !matchNames(argument(index), players, Match::Whole).empty())
        throw UsageError(
            fill(Text::tr("“%1” is a player's name. Give your words first, and then --%2."), argument(index), option));
}

void Invocation::forbidTogether(const QString& option, const QStringList& others) const
{
    for (const QString& other : others) {
        if (has(option) && has(other))
            throw UsageError(fill(Text::tr("--%1 and --%2 cannot be used together."), option, other));
    }
}

} // namespace bg
