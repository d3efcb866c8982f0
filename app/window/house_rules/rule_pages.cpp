#include "window/house_rules/rule_pages.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "base/toml_node.h"
#include "edit/house_rules.h"
#include "forces/bridge_rules.h"
#include "referee/own_campaign.h"
#include "reports/rule_names.h"
#include "ruleset/setting.h"
#include "ruleset/troop_names.h"
#include "window/editor/editor.h"
#include "window/house_rules/rule_grid.h"
#include "window/manual/manual.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTimer>

namespace bg {
namespace {

QVariant cellOf(const std::optional<int>& number)
{
    return number ? QVariant(*number) : QVariant();
}

QSpinBox* addSpin(QFormLayout& form, const QString& name, const QString& label, int least, int value)
{
    return addNumberRow(form, name, label, least, 100, value);
}

// In the order of the text, which the rule set's maps have lost.
QStringList idsIn(const QString& rulesText, const QString& section)
{
    QStringList ids;
    const TomlNode root = TomlNode::parse(rulesText, {});
    for (const TomlNode& node : root[section].entries())
        ids << node.key();
    return ids;
}

QString idIn(const RuleGrid& grid, int row, int column)
{
    QStringList taken;
    for (int each = 0; each < grid.rowCount(); ++each)
        taken << grid.text(each, column);
    return grid.text(row, column).isEmpty() ? newIdFor(grid.text(row, 0), taken) : grid.text(row, column);
}

QString nameIn(const RuleGrid& grid, int row, int idColumn, const auto& known)
{
    const auto old = known.find(grid.text(row, idColumn));
    return old == known.end() ? grid.text(row, 0) : nameToStore(grid.text(row, 0), old->second.name);
}

// Those that the rule may give, as far as they are known here.
RuleChoices resultsOf(const DiceTable& table)
{
    QStringList ids;
    const RuleSet usual = readRuleSet(ruleSetText("fantasy"), {});
    for (const DiceTable* each : {&table, usual.tables.contains(table.id) ? &usual.table(table.id) : &table}) {
        for (const DiceTable::Row& row : each->rows)
            ids << row.result;
    }
    for (const DeclaredTable& declared : everySetting().tables) {
        if (declared.id == table.id)
            ids << declared.results;
    }
    if (table.id == "club-battle")
        ids << "draw";
    ids.removeDuplicates();
    RuleChoices results;
    for (const QString& id : std::as_const(ids))
        results.emplace_back(id, diceTableWord(table.id, id));
    return results;
}

} // namespace

RulePage* tablePage(const QString& rulesText, const DiceTable& table)
{
    constexpr int chanceColumn = 4;
    auto* page = new FunctionPage;
    page->column->addWidget(ruleHelpLabel(Text::tr("Roll the die, add the modifiers that apply, and read the row."),
                                          table.rule + (table.isHouseDefault ? " H" : " G")));
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    page->column->addLayout(form);
    QSpinBox* die = addSpin(*form, "die", Text::tr("Sides of the &die:"), 2, table.die);
    std::map<QString, QSpinBox*> modifiers;
    for (const auto& [name, value] : table.modifiers)
        modifiers[name] = addSpin(
            *form, "modifier-" + name,
            fill(Text::tr("Modifier: %1"), withoutMnemonics(escaped(diceTableWord(table.id, name)))), -100, value);
    auto* naturalOne = new QCheckBox(Text::tr("A die that shows 1 reads the first row, whatever is added"));
    naturalOne->setChecked(table.isOneUnmodified);
    // Only the rules that have such a table ask for it.
    form->addRow(naturalOne);
    form->setRowVisible(naturalOne, table.isOneUnmodified);
    QSpinBox* tried = addSpin(*form, "tried", Text::tr("Show the chances &with a modifier of:"), -100, 0);
    auto* grid =
        new RuleGrid({Text::tr("From"), Text::tr("To"), Text::tr("Result"), Text::tr("Percent"), Text::tr("Chance")},
                     {{}, {}, table.rows.back().result, {}, {}}, *page->column);
    // Once a row is whole, and not for each of its cells.
    auto* soon = new QTimer(page);
    soon->setSingleShot(true);
    const auto later = [soon] { soon->start(0); };
    grid->onChoice = later;
    grid->setComputedColumn(chanceColumn);
    grid->offerChoices(2, resultsOf(table));
    grid->setColumnHidden(
        3, !QStringList{"storm", "subsistence", "scouting", "casualty-loser", "casualty-winner"}.contains(table.id));
    for (const DiceTable::Row& row : table.rows)
        grid->addRow({cellOf(row.from), cellOf(row.to), row.result, row.percent != 0 ? row.percent : QVariant(), {}});
    QLabel* verdict = plainLabel();
    verdict->setObjectName("verdict");
    page->column->addWidget(verdict);
    const auto edited = [=] {
        DiceTable now{table.id, table.rule, table.isHouseDefault, die->value()};
        now.isOneUnmodified = naturalOne->isChecked();
        for (const auto& [name, box] : modifiers)
            now.modifiers[name] = box->value();
        for (int row = 0; row < grid->rowCount(); ++row)
            now.rows.push_back(
                {grid->number(row, 0), grid->number(row, 1), grid->text(row, 2), grid->number(row, 3).value_or(0)});
        return now;
    };
    const auto showChances = [=] {
        const auto checked = attempt([&] {
            const TomlNode root = TomlNode::parse(withTable(rulesText, edited()), {});
            return readDiceTable(root["tables"][table.id]);
        });
        verdict->setText(checked ? Text::tr("✓ No gap and no overlap. The first and last rows are open-ended.")
                                 : "✗ " + checked.refusal().text().section(": ", 1));
        verdict->setPalette(page->palette());
        if (QPalette warning = page->palette(); !checked) {
            warning.setColor(QPalette::WindowText, warningColour(warning));
            verdict->setPalette(warning);
        }
        const std::vector<int> faces = checked ? facesByRow(checked.value(), tried->value()) : std::vector<int>();
        for (int row = 0; row < grid->rowCount(); ++row) {
            QTableWidgetItem* chance = grid->item(row, chanceColumn);
            chance->setFlags(Qt::ItemIsEnabled);
            chance->setText(checked ? fill(Text::tr("%1 in %2 (%3%)"), faces[row], die->value(),
                                           divideRounded(qint64{100} * faces[row], die->value()))
                                    : QString());
        }
    };
    QObject::connect(soon, &QTimer::timeout, page, showChances);
    showChances();
    QObject::connect(grid, &RuleGrid::cellChanged, page, [=](int, int column) {
        if (column != chanceColumn)
            later();
    });
    QObject::connect(grid->model(), &QAbstractItemModel::rowsRemoved, page, later);
    QObject::connect(die, &QSpinBox::valueChanged, page, later);
    QObject::connect(naturalOne, &QCheckBox::toggled, page, later);
    QObject::connect(tried, &QSpinBox::valueChanged, page, later);
    page->write = [=](const QString& text) {
        const QString changed = withTable(text, edited());
        return changed == withTable(text, table) ? text : changed;
    };
    return page;
}

RulePage* troopsPage(const QString& rulesText, const RuleSet& rules)
{
    enum Column { Name, Cost, Move, Single, Restricted, Flies, FightsAs, Id, Class };
    auto* page = new FunctionPage;
    page->column->addWidget(
        ruleHelpLabel(Text::tr("AP is what one stand costs, and its move is in move points. A single type is one being "
                               "to a stand. A restricted one is raised only to replace one lost in battle."),
                      "P3"));
    auto* grid =
        new RuleGrid({Text::tr("Name"), Text::tr("AP"), Text::tr("Move"), Text::tr("Single"), Text::tr("Restricted"),
                      Text::tr("Flies"), Text::tr("Fights as"), Text::tr("Id"), Text::tr("Moves as")},
                     {Text::tr("New type"), 2, 3, false, false, false, {}, {}, {}}, *page->column);
    grid->hideColumn(Id);
    const TomlNode root = *parsedRules(rulesText);
    const TomlNode* profiles = root["mini_amw"].find("profiles");
    RuleChoices models{{QString(), Text::tr("itself")}};
    for (const TomlNode& node : profiles ? profiles->entries() : std::vector<TomlNode>())
        models.emplace_back(node.key(), ruleWord(rules.troops.contains(node.key()) ? rules.troop(node.key()).name
                                                                                   : node.textOr("name", node.key())));
    grid->offerChoices(FightsAs, models);
    grid->setColumnHidden(FightsAs, models.size() == 1);
    RuleChoices classes{{QString(), Text::tr("usual")}};
    for (const auto& [id, costs] : rules.movement.classes) {
        if (id != flyingClass)
            classes.emplace_back(id, classText(id));
    }
    grid->offerChoices(Class, classes);
    grid->setColumnHidden(Class, classes.size() == 1);
    for (const QString& id : idsIn(rulesText, "troops")) {
        const TroopType& troop = rules.troop(id);
        grid->addRow({ruleWord(troop.name), troop.cost, troop.move, troop.isSingle, troop.isRestricted, troop.flies,
                      troop.fightsAs, id, troop.moveClass});
    }
    page->write = [grid, models, known = rules.troops, before = grid->contents()](const QString& text) {
        std::vector<TroopType> troops;
        for (int row = 0; row < grid->rowCount(); ++row) {
            const TroopType& troop = troops.emplace_back(TroopType{
                idIn(*grid, row, Id), nameIn(*grid, row, Id, known), grid->number(row, Cost).value_or(0),
                grid->number(row, Move).value_or(0), grid->isTicked(row, Single), grid->isTicked(row, Restricted),
                grid->isTicked(row, Flies), grid->text(row, FightsAs), grid->text(row, Class)});
            const bool hasProfile = std::ranges::count(models, troop.id, &RuleChoices::value_type::first) > 0;
            if (troop.fightsAs.isEmpty() && !hasProfile && !known.contains(troop.id) && models.size() > 1)
                refuse(fill(Text::tr("What does “%1” fight as on the table? Choose a type in its column “Fights as”."),
                            troop.name),
                       "A6");
        }
        return grid->contents() == before ? text : withTroops(text, troops);
    };
    return page;
}

RulePage* classesPage(const RuleSet& rules)
{
    enum Column { Class, Ground, Cost };
    auto* page = new FunctionPage;
    page->column->addWidget(ruleHelpLabel(
        Text::tr("A class of troops may pay its own cost for a terrain. Without a cost, it cannot enter, except by "
                 "road. Name the class here, such as “wheeled”, and then choose it under Troop types, in the column "
                 "“Moves as”. Whatever flies has the class “flying”."),
        "X6"));
    auto* grid = new RuleGrid({Text::tr("Class"), Text::tr("Terrain"), Text::tr("Cost")}, {Text::tr("wheeled"), {}, {}},
                              *page->column);
    RuleChoices terrains;
    for (const auto& [id, terrain] : rules.terrains)
        terrains.emplace_back(id, ruleWord(terrain.name));
    grid->offerChoices(Ground, terrains);
    for (const auto& [id, costs] : rules.movement.classes) {
        for (const auto& [terrain, cost] : costs)
            grid->addRow({id, terrain, cost > 0 ? cost : QVariant()});
    }
    page->write = [grid, before = grid->contents()](const QString& text) {
        std::map<QString, TerrainCosts> classes;
        for (int row = 0; row < grid->rowCount(); ++row) {
            TerrainCosts& costs = classes[foldName(grid->text(row, Class)).replace(u' ', u'-')];
            if (!costs.emplace(grid->text(row, Ground), grid->number(row, Cost).value_or(0)).second)
                refuse(fill(Text::tr("Row %1 repeats a class and a terrain. Keep one of the two rows."), row + 1),
                       "X6");
        }
        return grid->contents() == before ? text : withClasses(text, classes);
    };
    return page;
}

RulePage* terrainPage(const QString& rulesText, const RuleSet& rules)
{
    auto* page = new FunctionPage;
    page->column->addWidget(ruleHelpLabel(
        Text::tr(
            "An army pays the cost on entering; without one, the terrain is impassable. What conceals hinders scouts. "
            "An army of more AP than the forage limit starves there. The letter stands for it in a scenario's file."),
        "M2 H"));
    auto* grid = new RuleGrid({Text::tr("Name"), Text::tr("Letter"), Text::tr("Cost"), Text::tr("Conceals"),
                               Text::tr("Forage limit"), Text::tr("Colour"), Text::tr("Symbol"), Text::tr("Id")},
                              {Text::tr("New terrain"), "x", 1, false, {}, "#d9d4c4", "none", {}}, *page->column);
    grid->pickColoursIn(5);
    grid->offerChoices(6, {{"none", Text::tr("none")},
                           {"grass", Text::tr("Grass")},
                           {"trees", Text::tr("Trees")},
                           {"hills", Text::tr("Hills")},
                           {"dunes", Text::tr("Dunes")},
                           {"reeds", Text::tr("Reeds")},
                           {"peaks", Text::tr("Peaks")},
                           {"waves", Text::tr("Waves")}});
    grid->hideColumn(7);
    for (const QString& id : idsIn(rulesText, "terrain")) {
        const Terrain& terrain = rules.terrain(id);
        grid->addRow({ruleWord(terrain.name), QString(terrain.letter), cellOf(terrain.cost), terrain.conceals,
                      cellOf(terrain.forageLimit), terrain.colour, terrain.symbol, id});
    }
    page->write = [grid, known = rules.terrains, before = grid->contents()](const QString& text) {
        std::vector<Terrain> terrains;
        for (int row = 0; row < grid->rowCount(); ++row) {
            if (grid->text(row, 1).size() != 1)
                refuse(Text::tr("A terrain's letter is one character, and not - or a space."));
            terrains.push_back({idIn(*grid, row, 7), nameIn(*grid, row, 7, known), grid->text(row, 1).at(0),
                                grid->number(row, 2), grid->isTicked(row, 3), grid->number(row, 4), grid->text(row, 5),
                                grid->text(row, 6)});
        }
        return grid->contents() == before ? text : withTerrains(text, terrains);
    };
    return page;
}

QLabel* ruleHelpLabel(const QString& help, const QString& rule)
{
    const QString id = rule.section(u' ', 0, 0);
    const QString source = rule.endsWith(" G")   ? Text::tr("default as published")
                           : rule.endsWith(" H") ? Text::tr("a house default")
                                                 : QString();
    QLabel* label = mutedLabel();
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    label->setText(escaped(help) + u' ' + link("rule:", fill(Text::tr("Rule %1"), id).replace(u' ', QChar::Nbsp))
                   + (source.isEmpty() ? QString() : ", " + escaped(source)) + u'.');
    QObject::connect(label, &QLabel::linkActivated, label, [label, id] { showRule(id, label); });
    return label;
}

void refuseWithoutLine(const Refusal& refusal)
{
    static const QRegularExpression place("^, [^:]*: ");
    refuse(refusal.text().remove(place));
}

} // namespace bg
