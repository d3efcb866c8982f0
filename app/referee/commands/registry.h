#pragma once

#include "referee/biggame.h"

#include <vector>

// Every command, declared once. The command line, its help, the man page and the public header are made from this, and
// the window's menus take their words from it. Words for the user are kept in English, and translated when shown.
namespace bg {

class Invocation;

enum class Use {
    Needed,
    Either, // one of those that stand together
    Along,  // needed with the Either before it
    Optional,
    Repeated
};

struct Parameter {
    Use use;
    const char* form; // "FILE" is an argument, "--json" a switch, and "--as PLAYER" takes a value
    const char* help;
    bool draws = false; // it names what is to be drawn, which takes fonts

    bool isOption() const { return *form == '-'; }
    // As "--to PLAYER..." does.
    bool takesSeveral() const { return QString(form).endsWith("..."); }
    QString name() const { return QString(form).section(u' ', 0, 0); }
    QString value() const { return QString(form).section(u' ', 1); }
};

struct CommandSpec {
    const char* name;
    const char* summary;
    std::vector<Parameter> parameters;
    // Command lines without "biggame", the last of them this command's. registry_test runs them.
    std::vector<const char*> example;
    // The labels that lead to it in the window. registry_test follows them.
    std::vector<const char*> place;
    // Throws a Refusal or a UsageError.
    biggame::Reply (*run)(const Invocation&);
};

// The menus, and the entries that lead to several commands and so are no one command's.
namespace menus {

constexpr auto file = QT_TRANSLATE_NOOP("Text", "&File");
constexpr auto edit = QT_TRANSLATE_NOOP("Text", "&Edit");
constexpr auto view = QT_TRANSLATE_NOOP("Text", "&View");
constexpr auto campaign = QT_TRANSLATE_NOOP("Text", "&Campaign");
constexpr auto table = QT_TRANSLATE_NOOP("Text", "&Table");
constexpr auto houseRules = QT_TRANSLATE_NOOP("Text", "Ho&use rules…");
constexpr auto mapEditor = QT_TRANSLATE_NOOP("Text", "Edit the &map");
constexpr auto people = QT_TRANSLATE_NOOP("Text", "Players come and go");
constexpr auto spreadsheets = QT_TRANSLATE_NOOP("Text", "Spreads&heets…");

} // namespace menus

struct CommandGroup {
    const char* title;
    std::vector<CommandSpec> commands;
};

// The commonest first.
const std::vector<CommandGroup>& commandGroups();
// Null if there is none.
const CommandSpec* findCommand(const QString& name);
// "There is no command…", with the nearest, or where to find them all.
QString unknownCommandText(const QString& name);

QString synopsisOf(const CommandSpec& spec);
// In the current language.
biggame::CommandInfo describe(const CommandSpec& spec);
// The words of the menu entry that stands for that command.
QString menuEntryOf(const QString& name, size_t depth = 1);

} // namespace bg
