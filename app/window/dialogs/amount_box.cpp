#include "window/dialogs/amount_box.h"

#include "base/refusal.h"
#include "model/amount.h"

#include <QRegularExpression>

namespace bg {

AmountBox::AmountBox(std::shared_ptr<const RuleSet> rules, QString type, int mostMen)
    : m_rules(std::move(rules)), m_type(std::move(type))
{
    setRange(0, mostMen);
    setSingleStep(m_rules->scale.menPerStand);
    setAccessibleName(countHeading(*m_rules));
}

void AmountBox::setType(const QString& type)
{
    m_type = type;
    // That shows the value again.
    setSuffix(suffix());
}

QString AmountBox::textFromValue(int men) const
{
    return amountFigure(*m_rules, amountOf(*m_rules, m_type, men));
}

QString AmountBox::figureIn(const QString& text) const
{
    return (text.endsWith(suffix()) ? text.chopped(suffix().size()) : text).trimmed();
}

std::optional<int> AmountBox::menIn(const QString& text) const
{
    // A figure is rounded, so one that has not been touched keeps its men.
    for (const int men : {value(), maximum()}) {
        if (figureIn(text) == textFromValue(men))
            return men;
    }
    const auto men = attempt([&] {
        const TypedAmount amount = readAmount(figureIn(text), m_rules->scale.count);
        return menCounted(*m_rules, m_type, amount.number, amount.count);
    });
    return men ? std::optional(men.value()) : std::nullopt;
}

int AmountBox::valueFromText(const QString& text) const
{
    return menIn(text).value_or(value());
}

QValidator::State AmountBox::validate(QString& text, int&) const
{
    static const QRegularExpression figure("^[0-9.,]*$");
    if (!figureIn(text).contains(figure))
        return QValidator::Invalid;
    const std::optional<int> men = menIn(text);
    if (!men || *men < minimum())
        return QValidator::Intermediate;
    return *men <= maximum() ? QValidator::Acceptable : QValidator::Invalid;
}

} // namespace bg
