#pragma once

#include "ruleset/rule_set.h"

#include <QWidget>

// The pages of the house rules' editor. Each shows part of a rule set's text, and writes its changes back into it.
namespace bg {

class RulePage : public QWidget {
public:
    // The same text if nothing on the page was changed. Refuses what cannot be written.
    virtual QString applyTo(const QString& rulesText) const = 0;
};

RulePage* settingsPage(const QString& rulesText, const QString& section);
RulePage* tablePage(const QString& rulesText, const DiceTable& table);
RulePage* troopsPage(const QString& rulesText, const RuleSet& rules);
RulePage* terrainPage(const QString& rulesText, const RuleSet& rules);

// "turns_per_season" as "Turns per season".
QString keyTitle(QString key);

} // namespace bg
