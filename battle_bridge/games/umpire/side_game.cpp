#include "games/umpire/side_game.h"

#include "base/language.h"

#include <algorithm>
#include <cmath>

namespace bg {
namespace {

void check(const Question& question, const QVariant& value, const QString& rule)
{
    if (question.kind == Question::Kind::Flag)
        return;
    if (question.kind == Question::Kind::Number) {
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        if (!isNumber || number < question.least || number > question.most)
            refuse(fill(Text::tr("“%1” must be from %2 to %3."), question.label, question.least, question.most), rule);
        return;
    }
    const QStringList ids = question.kind == Question::Kind::One ? QStringList{value.toString()} : value.toStringList();
    for (const QString& id : ids) {
        if (std::ranges::count(question.choices, id, &Choice::id) == 0)
            refuse(fill(Text::tr("“%1” is not among the choices for “%2”."), id, question.label), rule);
    }
}

} // namespace

Question Question::flag(const QString& id, const QString& label, bool value)
{
    return {Kind::Flag, id, label, value};
}

Question Question::number(const QString& id, const QString& label, int least, int most, int value)
{
    return {Kind::Number, id, label, std::clamp(value, least, most), least, most};
}

Question Question::one(const QString& id, const QString& label, const Choices& choices, const QString& value)
{
    const bool isOffered = std::ranges::count(choices, value, &Choice::id) > 0;
    return {Kind::One, id, label, isOffered || choices.empty() ? value : choices.front().id, 0, 0, choices};
}

Question Question::many(const QString& id, const QString& label, const Choices& choices, const QStringList& value)
{
    return {Kind::Many, id, label, value, 0, 0, choices};
}

Answers::Answers(const std::vector<Question>& questions, const QVariantMap& given, const QString& rule)
{
    for (const Question& question : questions) {
        m_values[question.id] = given.value(question.id, question.value);
        check(question, m_values[question.id], rule);
    }
    for (const QString& id : given.keys()) {
        if (!m_values.contains(id))
            refuse(fill(Text::tr("“%1” does not come into this."), id), rule);
    }
}

QString inchesText(double inches)
{
    return withDecimalMark(QString::number(std::round(inches * 4) / 4)) + u'″';
}

} // namespace bg
