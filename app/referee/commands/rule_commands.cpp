#include "referee/commands/groups.h"
#include "referee/side_games.h"
#include "ruleset/declared_rules.h"
#include "sheets/side_game_reference.h"

namespace bg {
namespace {

using biggame::Reply;

// Without the tables of what is switched off (X2).
RuleSet rulesOf(const Invocation& call, const QString& wantedTable = {})
{
    RuleSet rules =
        readRuleSet(rulesTextOf(call.text("rules")), call.has("rules") ? call.text("rules") : Text::tr("rule set"));
    const DeclaredRules declared(rules);
    if (declared.list.isTableOff(wantedTable))
        refuse(fill(Text::tr("The table “%1” belongs to a rule that this rule set switches off."), wantedTable));
    std::erase_if(rules.tables, [&](const auto& table) { return declared.list.isTableOff(table.first); });
    return rules;
}

Reply runRoll(const Invocation& call)
{
    const Roll made =
        rollOnTable(rulesOf(call, call.argument(0).toLower()), call.argument(0), call.number("die"), call.all("with"));
    QJsonObject modifiers;
    for (const Modifier& modifier : made.modifiers)
        modifiers[modifier.name] = modifier.value;
    return {.text =
                fill("%1: %2", made.key.kind, lookUpText(made)) + (made.rule.isEmpty() ? "" : " (" + made.rule + ")"),
            .json = {{"table", made.key.kind},
                     {"rule", made.rule},
                     {"sides", made.sides},
                     {"die", made.die},
                     {"modifiers", modifiers},
                     {"total", made.total},
                     {"result", made.result},
                     {"percent", made.percent}}};
}

Reply listTables(const Invocation& call)
{
    QStringList lines;
    for (const auto& [id, table] : rulesOf(call).tables)
        lines << fill("%1 (%2): %3", id, table.rule, diceTableText(table, TermStyle::Ids));
    return {.text = lines.join(u'\n')};
}

} // namespace

CommandGroup ruleCommands()
{
    constexpr Parameter set{
        Use::Optional, usual::ruleSet.form,
        QT_TRANSLATE_NOOP("Text",
                          "fantasy (the default), medieval, musket, warbands, a rule set's file or a campaign")};
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Looking up rules")};
    group.commands = {
        {.name = "roll",
         .summary = QT_TRANSLATE_NOOP("Text", "one look-up in a rule table"),
         .parameters = {{Use::Needed, "TABLE", QT_TRANSLATE_NOOP("Text", "one of those that “tables” lists")},
                        {Use::Optional, "--die N", QT_TRANSLATE_NOOP("Text", "a real die; without it, the app rolls")},
                        {Use::Repeated, "--with MODIFIER",
                         QT_TRANSLATE_NOOP("Text", "a modifier of that table; it counts each time")},
                        set,
                        usual::json},
         .example = {"roll solo-action --die 5 --with elite"},
         .run = runRoll},
        {.name = "tables",
         .summary = QT_TRANSLATE_NOOP("Text", "every rule table in use, with its rows and modifiers"),
         .parameters = {set},
         .example = {"tables --rules club.biggame"},
         .run = listTables},
        {.name = "rules",
         .summary = QT_TRANSLATE_NOOP("Text", "print a whole rule set: a bundled one, a file's or a campaign's"),
         .parameters = {{Use::Needed, "SET|FILE",
                         QT_TRANSLATE_NOOP("Text",
                                           "fantasy, medieval, musket, warbands, a rule set's file or a campaign")}},
         .example = {"rules medieval"},
         .place = {menus::campaign, menus::houseRules},
         .run = [](const Invocation& call) { return biggame::Referee::rules(call.argument(0)); }},
    };
    return group;
}

} // namespace bg
