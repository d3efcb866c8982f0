#pragma once

#include "base/refusal.h"
#include "model/campaign.h"
#include "ruleset/rule_set.h"

#include <QBoxLayout>
#include <QLabel>

#include <functional>

// The pages of the house rules' editor. Each shows part of a rule set's text, and writes its changes back into it.
namespace bg {

class TomlNode;
struct Listing;

class RulePage : public QWidget {
public:
    // The same text if nothing on the page was changed. Refuses what cannot be written.
    virtual QString applyTo(const QString& rulesText) const = 0;
    // Shades the rows whose words fit a search.
    virtual void pointAt(const std::function<bool(const QString&)>&) {}
};

// A page that is a function from the text to the changed text.
class FunctionPage : public RulePage {
public:
    QString applyTo(const QString& rulesText) const override { return write(rulesText); }

    QVBoxLayout* column = new QVBoxLayout(this);
    std::function<QString(const QString&)> write;
};

// Both texts must have every default written out. The usual one is what the other is marked against.
RulePage* settingsPage(const QString& rulesText, const QString& usualText, const QString& section);
// The labels and help of that page, to search in.
QStringList wordsOfSettings(const QString& section, const TomlNode& root, const RuleSet& rules);
RulePage* listingPage(const Listing& listing, const QString& rulesText, const RuleSet& rules);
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

// With a link to the rule, which is written as in a setting: "B1 G".
QLabel* ruleHelpLabel(const QString& help, const QString& rule);

// On a page the GM sees no text, so a line's number would not help.
[[noreturn]] void refuseWithoutLine(const Refusal& refusal);

} // namespace bg
