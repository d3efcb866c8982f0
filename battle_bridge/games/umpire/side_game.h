#pragma once

#include "base/arithmetic.h"
#include "model/columns.h"

#include <functional>

// What the solo opponent, the pursuit and the wild beasts have in common: each says what must happen next, and offers
// the actions that its rules allow, with questions for what it cannot see on the table.
namespace bg {

class SideUmpire;

struct Choice {
    QString id;
    QString label;
};
using Choices = std::vector<Choice>;

struct Question {
    enum class Kind { Flag, Number, One, Many };

    static Question flag(const QString& id, const QString& label, bool value = false);
    static Question number(const QString& id, const QString& label, int least, int most, int value);
    static Question one(const QString& id, const QString& label, const Choices& choices, const QString& value = {});
    static Question many(const QString& id, const QString& label, const Choices& choices);

    Kind kind = Kind::Flag;
    QString id;
    QString label;
    QVariant value; // unless it is answered
    int least = 0;
    int most = 0;
    Choices choices;
};

// Checked against their questions, and complete.
class Answers {
public:
    Answers(const std::vector<Question>& questions, const QVariantMap& given, const QString& rule);

    bool flag(const QString& id) const { return m_values.value(id).toBool(); }
    int number(const QString& id) const { return m_values.value(id).toInt(); }
    QString one(const QString& id) const { return m_values.value(id).toString(); }
    QStringList many(const QString& id) const { return m_values.value(id).toStringList(); }

private:
    QVariantMap m_values;
};

struct SideAction {
    QString id;
    QString label;
    QString rule;
    std::vector<Question> questions;
    std::function<void(const Answers&, SideUmpire&)> run;
};
using Actions = std::vector<SideAction>;

struct UnitList {
    struct Row {
        QStringList cells;
        bool isActive = false;
        bool isOut = false;
    };

    QStringList headings;
    std::vector<Row> rows;
};

class SideGame {
public:
    SideGame() = default;
    SideGame(const SideGame&) = delete;
    SideGame& operator=(const SideGame&) = delete;
    virtual ~SideGame() = default;

    // A headline, and then a line for each thing to bear in mind.
    virtual QStringList prompt() const = 0;
    // The likeliest first. They are good until the state changes.
    virtual Actions actions() = 0;
    virtual UnitList roster() const = 0;
    virtual bool isOver() const = 0;

    virtual QJsonObject saved() const = 0;
    virtual void restore(const QJsonObject& json) = 0;
};

template <class GameState>
class SideGameOf : public SideGame {
public:
    const GameState& state() const { return m_state; }
    QJsonObject saved() const override { return recordToJson(m_state); }
    void restore(const QJsonObject& json) override { m_state = recordFromJson<GameState>(json); }

protected:
    GameState m_state;
};

// To the nearest quarter: 7.5″.
QString inchesText(double inches);
// O5: a distance of the rules on a table that may be narrower than they expect.
double shrunk(double inches, int tableInches, int fullTableInches);
constexpr double mmPerInch = 25.4;

} // namespace bg
