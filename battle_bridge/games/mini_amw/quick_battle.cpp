#include "games/mini_amw/quick_battle.h"

#include "base/language.h"
#include "field/dice_stream.h"
#include "forces/battlefield.h"
#include "forces/bridge_rules.h"
#include "forces/setup_builder.h"

#include <QRegularExpression>

namespace bg::amw {
namespace {

constexpr int longestForceText = 2000;

struct QuickRules {
    TableBattle battle;
    BattleRules rules;
};

QuickRules readQuickRules(const QString& nameOrPath)
{
    const QString text = ruleSetText(nameOrPath);
    RuleSet ruleSet = readRuleSet(text, nameOrPath);
    BridgeRules rules;
    readRuleText(text, nameOrPath, [&](const TomlNode& root) { rules = readBridgeRules(root, ruleSet); });
    for (const TroopType& guest : rules.amw.guests)
        ruleSet.troops[guest.id] = guest;
    return {{{}, std::make_shared<RuleSet>(ruleSet), rules.amw, rules.field}, rules.battle};
}

QStringList terrainsOf(const TableBattle& battle)
{
    QStringList names;
    for (const auto& [id, terrain] : battle.ruleSet->terrains) {
        if (terrain.cost)
            names << id;
    }
    for (const auto& [name, list] : battle.fieldRules.regions)
        names << name;
    return names;
}

Unit readUnit(const RuleSet& rules, const QString& typed)
{
    static const QRegularExpression number(R"((?:\b[x×]|×)?\s*(?<![\w-])(\d+)\s*(?:(men|stands?|x)\b|×)?(?:\s+of\b)?)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gluedTimes(R"(\b[xX](?=\d))");
    const QString spaced = QString(typed).replace(gluedTimes, " ");
    const QRegularExpressionMatch match = number.match(spaced);
    const QString name =
        match.hasMatch() ? QString(spaced).remove(match.capturedStart(), match.capturedLength()) : spaced;
    const int menPerStand = rules.scale.menPerStand;
    const bool isMen = match.captured(2).compare("men", Qt::CaseInsensitive) == 0;
    const double men = (match.hasMatch() ? match.captured(1).toDouble() : 1) * (isMen ? 1 : menPerStand);
    if (men < 1 || men > mostTableStands * menPerStand || name.trimmed().isEmpty() || name.contains(number)
        || typed.startsWith(u'-'))
        refuse(fill(Text::tr("“%1” needs a troop type and 1 to %2 stands, as in “4 spears” or “spears 250 men”."),
                    typed, mostTableStands));
    const QString typeName = name.trimmed();
    const TroopType& troop = pickTroopType(rules, typeName);
    Unit unit{troop.name, troop.id, static_cast<int>(men)};
    checkUnit(rules, unit);
    return unit;
}

Army readForce(const RuleSet& rules, const QString& typed, const char* side)
{
    const QString name = Text::tr(side);
    static const QRegularExpression separator(R"([,;+\r\n])");
    if (typed.size() > longestForceText)
        refuse(fill(Text::tr("A force may be described in at most %1 characters."), longestForceText));
    Army army{.id = {side}, .name = side};
    for (const QString& part : typed.split(separator)) {
        if (!part.trimmed().isEmpty())
            addMen(army, readUnit(rules, part.simplified()));
    }
    if (army.units.empty())
        refuse(fill(Text::tr("%1: name some troops, as in “4 spears, 2 riders”."), name));
    if (menOf(army) > mostTableStands * rules.scale.menPerStand)
        refuse(fill(Text::tr("%1: a force may have at most %2 stands."), name, mostTableStands));
    return army;
}

} // namespace

TableBattle quickBattleOf(const QuickSetup& quick)
{
    checkTableOptions(quick.options);
    auto [battle, rules] = readQuickRules(quick.rules);
    const Army attacker = readForce(*battle.ruleSet, quick.forces[0], QT_TRANSLATE_NOOP("Text", "Attacker"));
    const Army defender = readForce(*battle.ruleSet, quick.forces[1], QT_TRANSLATE_NOOP("Text", "Defender"));
    battle.setup = buildSetup(*battle.ruleSet, rules, {&attacker}, {&defender}, quick.options);
    battle.leaders = generalsOf(battle.setup, rules);

    Site site = quick.site;
    const QStringList terrains = terrainsOf(battle);
    site.terrain = site.region = terrains[pickName(site.terrain, terrains, Text::tr("There is no terrain “%1”."))];
    const bool isRegion = battle.fieldRules.regions.contains(site.region);
    Field blank = blankField(battle.fieldRules, battle.setup);
    blank.procedure = quick.procedure.value_or(isRegion ? Procedure::Region : blank.procedure);
    DiceStream dice(static_cast<quint64>(quick.seed));
    battle.setup.field = layField(battle.fieldRules, site, blank, dice.next()).field;
    battle.seed = dice.next();
    battle.title = Text::tr("Quick battle");
    battle.place = fill(Text::tr("%1, field number %2"),
                        isRegion ? site.region : ruleWord(battle.ruleSet->terrain(site.terrain).name), quick.seed);
    return battle;
}

QuickChoices quickChoices(const QString& rules)
{
    const TableBattle battle = readQuickRules(rules).battle;
    return {battle.ruleSet->troopIds(), terrainsOf(battle)};
}

} // namespace bg::amw
