#pragma once

// The one public header of The Big Game. Its source interface is stable across releases: members are only ever added,
// at the end of a struct. Every other header, and the wording of every message, is internal.
//
// Link the CMake target `TheBigGame::referee` (in the source tree, `referee`), and have a QCoreApplication: the one
// from makeApplication, if anything is to be drawn. `run` does any command of docs/commands.md, and Referee has typed
// calls for the commonest. Both take names and hexes as a GM would type them, and throw nothing.

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

#include <memory>
#include <optional>

namespace biggame {

struct Reply {
    bool ok = true;
    QString text;            // the answer, in words
    QString error;           // why it was refused, or a warning if ok
    QJsonObject json;        // the answer as data, for the commands that take --json
    bool wrongUsage = false; // refused because the arguments do not fit the command
};

struct DiceChoices {
    QStringList dice;    // KIND=N or KIND:SUBJECT=N
    QStringList rerolls; // KIND or KIND:SUBJECT, once for each time
    QString reason;      // needed for a re-roll
};

struct BattleResult {
    QString winner;         // attacker, defender or draw
    QStringList lost;       // A1
    QStringList surrounded; // D3=captured, D4=killed
    QStringList fell;       // players
    QString retreat;        // a hex
    std::optional<int> revision;
    QString overrideReason;
    DiceChoices dice;
    // For a club's own game, in place of the stands.
    QString margin;       // narrow, clear or crushing
    QStringList killed;   // Guard=400, A2=150, attacker=900
    QStringList captured; // the same
};

// In these, what is empty is left as it is.
struct TableChanges {
    QString system;
    std::optional<int> targetStands;
    std::optional<int> standsAtHand;
    std::optional<bool> trueSize;
    std::optional<int> boardMm;
    QString procedure; // quarters or region; a change rolls a new field
    bool rerollField = false;
};

// A battle without a campaign.
struct QuickBattle {
    QString attacker; // "4 spears, riders 250 men"
    QString defender;
    QString terrain = QStringLiteral("clear"); // or a region that the rule set lists
    QString rules = QStringLiteral("fantasy"); // bundled, or a path
    bool road = false;
    bool river = false;
    bool settlement = false;
    int seed = 1;
    TableChanges table;
    bool fortification = false;
};

// Words for the players' next reports, to go with an edit.
struct Telling {
    QString text;
    QStringList players; // none: whoever owns what is edited
    bool news = false;   // everybody
};

struct ArmyChanges {
    bool add = false;
    bool remove = false;
    QString name;
    QString owner; // "none" frees a neutral
    QString hex;
    QStringList units; // NAME=AMOUNT or NAME=TYPE:AMOUNT: "400 men", or a number as the campaign counts; 0 removes
    Telling tell;
    std::optional<bool> hidden; // of a neutral
};

struct SettlementChanges {
    QString name;
    QString owner; // "none" for nobody
    QString kind;
    std::optional<int> value;
    Telling tell;
};

struct PlayerChanges {
    std::optional<int> command;
    QString commander; // a hex
    QString diplomat;  // a hex
    std::optional<QString> person;
    std::optional<QString> email;
    std::optional<QString> language; // en, de or fr; "gm" or an empty string for the GM's
    Telling tell;
};

struct SightingChanges {
    bool remove = false;
    QString side; // empty: a neutral
    std::optional<int> ap;
    QStringList types;
    Telling tell;
};

class Referee {
public:
    explicit Referee(QString file);

    Reply create(const QString& scenario, const std::optional<QString>& seed = {}) const;
    // An empty player is the GM.
    Reply show(const QString& player = {}) const;
    Reply log(const QString& player = {}) const;
    Reply orders(const QString& player, const QByteArray& text, bool checkOnly = false) const;
    Reply turn(const DiceChoices& dice = {}, bool previewOnly = false) const;

    Reply battle(int id, const TableChanges& changes = {}) const;
    Reply result(int id, const BattleResult& result, bool previewOnly = false) const;
    Reply withdraw(int id, const QString& side, const QString& retreat = {}, bool previewOnly = false) const;
    // With real dice for the siege and the hunger that may follow.
    Reply withdraw(int id, const QString& side, const QString& retreat, bool previewOnly,
                   const DiceChoices& dice) const;
    Reply standIn(int id, const QString& player, const QString& ally) const;

    Reply editArmy(const QString& army, const ArmyChanges& changes, const QString& reason) const;
    Reply editSettlement(const QString& settlement, const SettlementChanges& changes, const QString& reason) const;
    Reply editPlayer(const QString& player, const PlayerChanges& changes, const QString& reason) const;
    Reply editSighting(const QString& player, const QString& hex, const SightingChanges& changes,
                       const QString& reason) const;
    Reply truce(const QString& side, const QString& otherSide, bool inForce, const QString& reason = {}) const;
    Reply truce(const QString& side, const QString& otherSide, bool inForce, const QString& reason,
                const Telling& tell) const;

    Reply undo() const;
    Reply redo() const;
    Reply check() const;

    // The text of a bundled rule set, or of the one in the campaign with that path.
    static Reply rules(const QString& nameOrFile);

    Reply odds(int id, std::optional<int> runs = {}) const;
    // The app fights the battle. Of `result`, only the fallen, the retreat, the revision, the override and the dice
    // count.
    Reply fight(int id, const BattleResult& result = {}, bool previewOnly = false) const;
    // Nobody named means that everybody is coming.
    Reply plan(const QStringList& coming, int tables) const;
    // With the odds, if `runs` is given.
    static Reply quickBattle(const QuickBattle& battle, std::optional<int> runs = {});

    // The GM's language, for the whole process: en, de or fr. It is English until this is called.
    static Reply setLanguage(const QString& language);

private:
    QString m_file;
};

struct ParameterInfo {
    QString name;  // FILE, or --as
    QString value; // what an option takes, as PLAYER; empty for a switch or an argument
    QString help;
    bool required = false;
    bool repeatable = false;
    bool draws = false; // see makeApplication
};

// The names are stable. The other words are in the GM's language.
struct CommandInfo {
    QString name;
    QString group;
    QString summary;
    QString synopsis;
    QList<ParameterInfo> parameters;
    QStringList example; // command lines, without the program's name
    QStringList place;   // the way to it in the window, if there is one
};

// Every command, the commonest first.
QList<CommandInfo> commands();

// Any command, with the words that follow it on the command line: run("packs", {file, "--out", folder}). The reply has
// both text and data, with or without --json. `input` is what the file name "-" stands for.
Reply run(const QString& command, const QStringList& arguments = {}, const QByteArray& input = {});

// In place of a QCoreApplication: one that has fonts, and needs no display. Without it, or a QGuiApplication of the
// client's own, a command that is asked to draw (a map, packs, a sheet) is refused.
[[nodiscard]] std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv);

} // namespace biggame
