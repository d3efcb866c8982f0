#include "window/editor/source_page.h"

#include "base/language.h"
#include "edit/pieces.h"
#include "io/name_guess.h"
#include "io/scenario/scenario.h"
#include "referee/own_campaign.h"
#include "window/editor/editor.h"
#include "window/markup.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace bg {

SourcePage::SourcePage()
    : m_sources(new QButtonGroup(this)), m_form(new QFormLayout), m_bundled(namedBox("bundled")),
      m_layout(namedBox("layout", {Text::tr("Flat tops; the second column is lower"),
                                   Text::tr("Flat tops; the first column is lower"),
                                   Text::tr("Pointed tops; the second row is further right"),
                                   Text::tr("Pointed tops; the first row is further right")})),
      m_ruleSet(namedBox("rule-set")), m_columns(new QSpinBox), m_rows(new QSpinBox),
      m_name(new QLineEdit(Text::tr("My campaign")))
{
    auto* choices = new QFormLayout;
    choices->setVerticalSpacing(2);
    addSource(*choices, "generated", Text::tr("A generated map, with towns and armies"),
              Text::tr("Name the players, and it is ready to play."));
    addSource(*choices, "blank", Text::tr("A blank map, to paint"),
              Text::tr("Paint the terrain, and place the pieces or paste them from a spreadsheet."));
    addSource(*choices, "picture", Text::tr("A picture of my own map (PNG, JPEG)"),
              Text::tr("Count its columns and rows of hexes; two clicks then fit the grid to it."));
    addSource(*choices, "import", Text::tr("A map from Text Mapper, Worldographer or Tiled"),
              Text::tr("Its terrain, roads, rivers and towns come along."));
    addSource(*choices, "bundled", Text::tr("A bundled campaign"),
              Text::tr("Play it as it is, or change it in the editor."));
    m_sources->button(0)->setChecked(true);
    setFocusProxy(m_sources->button(0));

    for (const QString& name : bundledScenarios())
        m_bundled->addItem(loadScenario(name).state.campaign.name, name);
    m_form->addRow(Text::tr("&Start from:"), m_bundled);
    m_mapFile = addFileRow(*m_form, "map-file", Text::tr("&File:"),
                           Text::tr("Maps and pictures (*.txt *.wxx *.tmx *.tmj *.json *.png *.jpg *.jpeg);;All "
                                    "files (*)"),
                           FileUse::Open);
    for (const auto& [box, name, value] : {std::tuple(m_columns, "columns", 30), std::tuple(m_rows, "rows", 20)}) {
        box->setObjectName(name);
        box->setRange(1, longestMapSide);
        box->setValue(value);
        box->setMaximumWidth(110);
    }
    m_form->addRow(Text::tr("&Columns of hexes:"), m_columns);
    m_form->addRow(Text::tr("&Rows of hexes:"), m_rows);
    m_form->addRow(Text::tr("&Layout:"), m_layout);
    const std::map<QString, QString> troops{{"fantasy", Text::tr("spears, riders, heroes and dragons, counted in men")},
                                            {"medieval", Text::tr("knights, archers and light horse, counted in men")},
                                            {"musket", Text::tr("horse, foot and guns, in brigades and days")},
                                            {"warbands", Text::tr("fantasy armies counted in points, with no fog")}};
    for (const QString& name : bundledRuleSets())
        m_ruleSet->addItem(fill(Text::tr("%1: %2"), ruleWord(name), troops.at(name)));
    m_ruleSet->addItem(Text::tr("from a file"));
    m_form->addRow(Text::tr("Rul&es:"), m_ruleSet);
    m_rulesFile = addFileRow(*m_form, "rules", Text::tr("R&ule set:"),
                             Text::tr("Rule sets (*.toml *.toml.txt);;All files (*)"), FileUse::Open);
    m_name->setObjectName("name");
    m_form->addRow(Text::tr("Campaign &name:"), m_name);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addSpacing(10);
    column->addLayout(m_form);
    column->addStretch();
    connect(m_sources, &QButtonGroup::idToggled, this, &SourcePage::follow);
    connect(m_ruleSet, &QComboBox::currentIndexChanged, this, &SourcePage::follow);
    follow();
}

void SourcePage::addSource(QFormLayout& form, const QString& name, const QString& title, const QString& explanation)
{
    auto* choice = new QRadioButton(title);
    choice->setObjectName("from-" + name);
    choice->setAccessibleDescription(explanation);
    QFont bold = choice->font();
    bold.setBold(true);
    choice->setFont(bold);
    m_sources->addButton(choice, static_cast<int>(m_sources->buttons().size()));
    QLabel* more = plainLabel(explanation);
    more->setContentsMargins(20, 0, 0, 8);
    form.addRow(choice);
    form.addRow(more);
}

void SourcePage::follow()
{
    const MapSource from = source();
    const bool isOwn = from != MapSource::Bundled;
    m_form->setRowVisible(m_bundled, !isOwn);
    m_form->setRowVisible(m_mapFile->parentWidget(), from == MapSource::Picture || from == MapSource::Import);
    m_form->setRowVisible(m_columns, from < MapSource::Import);
    m_form->setRowVisible(m_rows, from < MapSource::Import);
    m_form->setRowVisible(m_layout, from == MapSource::Blank || from == MapSource::Picture);
    m_form->setRowVisible(m_ruleSet, isOwn);
    m_form->setRowVisible(m_rulesFile->parentWidget(), isOwn && m_ruleSet->currentIndex() == m_ruleSet->count() - 1);
    m_form->setRowVisible(m_name, isOwn);
}

MapSource SourcePage::source() const
{
    return static_cast<MapSource>(m_sources->checkedId());
}

QString SourcePage::mapFile() const
{
    if (m_mapFile->text().isEmpty())
        refuse(Text::tr("Choose the file."));
    return m_mapFile->text();
}

Scenario SourcePage::scenario() const
{
    if (source() == MapSource::Bundled)
        return loadScenario(m_bundled->currentData().toString());
    const QString rules = bundledRuleSets().value(m_ruleSet->currentIndex(), m_rulesFile->text());
    if (rules.isEmpty())
        refuse(Text::tr("Choose the file."));
    Scenario made = emptyScenario(m_name->text(), rules);
    checkRuleSet(made.state, made.rulesSource);
    if (source() != MapSource::Import)
        setMap(made.state, blankMap(static_cast<Layout>(m_layout->currentIndex()), m_columns->value(), m_rows->value(),
                                    plainTerrain(made.state.rules())));
    return made;
}

} // namespace bg
