#pragma once

#include "ruleset/rule_set.h"

#include <QSpinBox>

#include <memory>

namespace bg {

// X4: holds a number of men, and shows and takes it in what the campaign counts.
class AmountBox : public QSpinBox {
public:
    AmountBox(std::shared_ptr<const RuleSet> rules, QString type, int mostMen);

    void setType(const QString& type);

protected:
    QString textFromValue(int men) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    QString figureIn(const QString& text) const;
    std::optional<int> menIn(const QString& text) const;

    std::shared_ptr<const RuleSet> m_rules;
    QString m_type;
};

} // namespace bg
