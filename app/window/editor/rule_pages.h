#pragma once

#include "base/refusal.h"
#include "model/campaign.h"
#include "ruleset/rule_set.h"

#include <QBoxLayout>
#include <QWidget>

#include <functional>

// The pages of the house rules' editor. Each shows part of a rule set's text, and writes its changes back into it.
namespace bg {

class RulePage : public QWidget {
public:
    // The same text if nothing on the page was changed. Refuses what cannot be written.
    virtual QString applyTo(const QString& rulesText) const = 0;
};

// A page that is a function from the text to the changed text.
class FunctionPage : public RulePage {
public:
    QString applyTo(const QString& rulesText) const override { return write(rulesText); }

    QVBoxLayout* column = new QVBoxLayout(this);
    std::function<QString(const QString&)> write;
};

// The text must have every default written out.
RulePage* settingsPage(const QString& rulesText, const QString& section);
RulePage* tablePage(const QString& rulesText, const DiceTable& table);
RulePage* troopsPage(const QString& rulesText, const RuleSet& rules);
RulePage* terrainPage(const QString& rulesText, const RuleSet& rules);
RulePage* classesPage(const RuleSet& rules);
RulePage* ledgersPage(const RuleSet& rules);
RulePage* incidentsPage(const RuleSet& rules);
RulePage* calendarPage(const RuleSet& rules, const Campaign& campaign);
RulePage* tableGamePage(const QString& rulesText, const RuleSet& rules);
// The wizard's: the table game, the calendar, the counting and the switches. A bundled campaign keeps its stands' size.
RulePage* gamePage(const QString& rulesText, const RuleSet& rules, const Campaign& campaign, bool hasArmies);

QString sectionTitle(const QString& section);
// The comment lines that stand directly above a table's header, and the one beside it.
QString remarksOn(const QString& rulesText, const QString& header);
// "one_hit_types" as "One hit types".
QString keyTitle(QString key);

// On a page the GM sees no text, so a line's number would not help.
[[noreturn]] void refuseWithoutLine(const Refusal& refusal);

} // namespace bg
