#pragma once

#include "referee/biggame.h"

#include <QCommandLineParser>

#include <functional>

class QTextStream;

namespace bg {

// Thrown for arguments that do not fit the command.
struct UsageError : std::exception {
    explicit UsageError(QString why) : message(std::move(why)) {}
    QString message;
};

class Invocation;

struct CommandSpec {
    QString name;
    QString synopsis; // its words in capitals before the first option are the arguments; --name WORD takes a value
    QString summary;
    std::function<biggame::Reply(const Invocation&)> run;
};

inline QString diceSynopsis()
{
    return " [--die KIND:SUBJECT=N]... [--reroll KIND:SUBJECT]... [--reason TEXT]";
}

// One command's arguments, parsed according to its synopsis.
class Invocation {
public:
    Invocation(const CommandSpec& spec, const QStringList& arguments, QIODevice& input, QTextStream& output);

    biggame::Referee referee() const { return biggame::Referee(argument(0)); }
    QString argument(int index) const { return m_parser.positionalArguments().at(index); }
    int numberArgument(int index) const;
    QIODevice& input() const { return m_input; }
    // For an answer too long to hold in a Reply.
    QTextStream& output() const { return m_output; }

    bool has(const QString& option) const { return m_parser.optionNames().contains(option); }
    QString text(const QString& option) const { return has(option) ? m_parser.value(option) : QString(); }
    std::optional<QString> optionalText(const QString& option) const;
    QString required(const QString& option) const;
    QStringList all(const QString& option) const { return has(option) ? m_parser.values(option) : QStringList(); }
    std::optional<int> number(const QString& option) const;
    biggame::DiceChoices dice() const { return {all("die"), all("reroll"), text("reason")}; }
    // The value, which must be one of these.
    QString oneOf(const QString& option, const QStringList& choices) const;
    void forbidTogether(const QString& option, const QStringList& others) const;

private:
    QCommandLineParser m_parser;
    QIODevice& m_input;
    QTextStream& m_output;
};

} // namespace bg
