#pragma once

#include "base/arithmetic.h"
#include "model/columns.h"

#include <functional>

// What a battle on the table and the pursuit have in common: each says what must happen next, and offers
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
    static Question many(const QString& id, const QString& label, const Choices& choices,
                         const QStringList& value = {});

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
    // Open shows its questions at once. Small is for the marker that is selected, and Hidden is done by dragging.
    enum class Look { Plain, Open, Small, Hidden };

    QString id;
    QString label;
    QString rule;
    std::vector<Question> questions;
    std::function<void(const Answers&, SideUmpire&)> run;
    Look look = Look::Plain;
    QString caution{}; // if there is one, it must be confirmed
};
using Actions = std::vector<SideAction>;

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
    virtual bool isOver() const = 0;

    virtual QJsonObject saved() const = 0;
    virtual void restore(const QJsonObject& json) = 0;
};

// To the nearest quarter: 7.5″.
QString inchesText(double inches);

} // namespace bg
