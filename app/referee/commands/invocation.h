#pragma once

#include "referee/commands/registry.h"

#include <QCommandLineParser>

#include <exception>

class QIODevice;
class QTextStream;

namespace bg {

// Thrown for arguments that do not fit the command.
struct UsageError : std::exception {
    explicit UsageError(QString why) : message(std::move(why)) {}
    QString message;
};

// One command's arguments, checked against its parameters.
class Invocation {
public:
    Invocation(const CommandSpec& spec, const QStringList& arguments, QIODevice& input, QTextStream* output);

    // Does it. Refuses to draw without fonts, before anything is changed.
    biggame::Reply run() const;

    biggame::Referee referee() const { return biggame::Referee(argument(0)); }
    QString argument(int index) const;
    std::optional<QString> optionalArgument(int index) const;
    int numberArgument(int index) const;
    QIODevice& input() const { return m_input; }
    // For an answer too long to hold in a Reply. Null if the caller wants it there all the same.
    QTextStream* output() const { return m_output; }

    bool has(const QString& option) const { return m_parser.optionNames().contains(option); }
    QString text(const QString& option) const { return has(option) ? m_parser.value(option) : QString(); }
    std::optional<QString> optionalText(const QString& option) const;
    QString required(const QString& option) const;
    QStringList all(const QString& option) const;
    std::optional<int> number(const QString& option) const;
    biggame::DiceChoices dice() const { return {all("die"), all("reroll"), text("reason")}; }
    // The one of these that the value names, in any letter case.
    QString oneOf(const QString& option, const QStringList& choices) const;
    // Where the words were forgotten, the option's second player would be taken for them.
    void forbidNameAsText(int index, const QString& option, const QStringList& players) const;
    void forbidTogether(const QString& option, const QStringList& others) const;

private:
    const CommandSpec& m_spec;
    QCommandLineParser m_parser;
    QString m_gathering; // the option that the arguments left over belong to
    QStringList m_leftOver;
    QIODevice& m_input;
    QTextStream* m_output;
};

} // namespace bg
