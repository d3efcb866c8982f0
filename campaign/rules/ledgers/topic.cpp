#include "base/language.h"
#include "rules/ledgers/events.h"
#include "rules/ledgers/purse.h"
#include "rules/topics.h"

namespace bg {
namespace {

GuideSection guideToLedger(const RuleSet& rules, const Ledger& ledger)
{
    GuideSection section{
        .heading = capitalised(ruleWord(ledger.name)),
        .paragraphs = {fill(Text::tr("Each player starts with %1, and never has less than 0."), ledger.start) + u' '
                       + (ledger.isPublic ? Text::tr("Everybody knows the sums. (X11)")
                                          : Text::tr("Other sides do not know your sum. (X11)"))},
        .columns = {Text::tr("For"), Text::tr("Sum")}};
    const QStringList occasions{
        Text::tr("each RV held, before each levy"), Text::tr("each AP in your armies, before each levy"),
        Text::tr("a battle won, shared among the victors"), Text::tr("each enemy AP killed or captured in a battle"),
        Text::tr("a settlement taken, which its owner forfeits")};
    for (size_t index = 0; index < ledgerRates.size(); ++index) {
        if (const int rate = ledger.*ledgerRates.at(index).second; rate != 0)
            section.rows.push_back(
                {occasions.at(static_cast<qsizetype>(index)), (rate < 0 ? u'−' : u'+') + pointsText(std::abs(rate))});
    }
    if (rules.recruitment.isEnabled && rules.recruitment.paidFrom == ledger.id)
        section.rows.push_back({Text::tr("each AP raised"), signedText(-1)});
    if (ledger.perAp < 0)
        section.paragraphs << fill(Text::tr("If you cannot pay the whole upkeep, %1% of your men desert."),
                                   desertionPercent);
    if (ledger.perAp < 0 && rules.recruitment.paidFrom == ledger.id)
        section.paragraphs << Text::tr(
            "If you are short of more than those men would cost, you lose as many AP as you are short.");
    if (ledger.battleWon != 0)
        section.paragraphs << fill(
            Text::tr("A victory does not count if the enemy had less than %1 AP, or lost nothing."),
            rules.settlements.smallestArmy);
    return section;
}

Guide guideToLedgers(const RuleSet& rules)
{
    Guide guide;
    for (const auto& [id, ledger] : rules.ledgers)
        guide.push_back(guideToLedger(rules, ledger));
    return guide;
}

} // namespace

Topic ledgersTopic()
{
    return {.events = events::ledgerKinds,
            .guide = guideToLedgers,
            .phase = QT_TRANSLATE_NOOP("Text", "upkeep and payments"),
            .onOff = {.isOn = [](const RuleSet& rules) { return !payableLedgers(rules).empty(); },
                      .verbs = {Verb::Pay},
                      .refusal = QT_TRANSLATE_NOOP("Text", "This campaign has nothing that a player could pay with.")}};
}

} // namespace bg
