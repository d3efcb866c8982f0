#include "base/toml_text.h"
#include "ruleset/declared_rules.h"
#include "window/editor/editor.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

// The wizard's page of what differs most from club to club, in plain words. The House rules have all the rest.
namespace bg {
namespace {

class GamePage : public RulePage {
public:
    GamePage(const QString& rulesText, const RuleSet& rules, const Campaign& campaign, bool hasArmies)
        : m_declared(rules), m_tableGame(tableGamePage(rulesText, rules)), m_calendar(calendarPage(rules, campaign))
    {
        auto* left = new QVBoxLayout;
        left->addWidget(headingLabel(Text::tr("On the table"), 1.05));
        left->addWidget(m_tableGame);
        addCounting(addPart(*left, Text::tr("Counting")), rules, hasArmies);
        auto* right = new QVBoxLayout;
        right->addWidget(headingLabel(Text::tr("Time"), 1.05));
        right->addWidget(m_calendar);
        addEnd(addPart(*right, {}), rules.victory);
        addSwitches(addPart(*right, Text::tr("On the map")));
        auto* row = new QHBoxLayout;
        row->setSpacing(28);
        for (QVBoxLayout* column : {left, right}) {
            column->setSpacing(6);
            column->addStretch();
            row->addLayout(column, 1);
        }
        auto* whole = new QVBoxLayout(this);
        whole->addLayout(row, 1);
        whole->addWidget(
            plainLabel(Text::tr("All of this, and your own troop types, can be changed later in the House rules.")));
    }

    QString applyTo(const QString& rulesText) const override
    {
        QString text = m_calendar->applyTo(m_tableGame->applyTo(rulesText));
        for (const auto& [key, chosen] : m_choices) {
            if (const Setting& setting = m_declared.list.at(key); chosen() != setting.member.get())
                text = withTomlValue(text, key.split(u'.'), setting.written(chosen()));
        }
        return text;
    }

private:
    static QFormLayout& addPart(QVBoxLayout& column, const QString& heading)
    {
        if (!heading.isEmpty()) {
            column.addSpacing(8);
            column.addWidget(headingLabel(heading, 1.05));
        }
        auto* form = new QFormLayout;
        form->setVerticalSpacing(4);
        column.addLayout(form);
        return *form;
    }

    void addCounting(QFormLayout& form, const RuleSet& rules, bool hasArmies)
    {
        QComboBox* count =
            namedBox("scale.count", {Text::tr("Men"), Text::tr("Stands or elements"), Text::tr("Points")});
        count->setCurrentIndex(static_cast<int>(rules.scale.count));
        form.addRow(Text::tr("We count armies &in:"), count);
        m_choices[count->objectName()] = [count] { return enumName(static_cast<Count>(count->currentIndex())); };
        QSpinBox* men = addNumberRow(form, "scale.men_per_stand", Text::tr("&Men to a stand:"), 1, mostMenPerStand,
                                     rules.scale.menPerStand);
        men->setToolTip(Text::tr("A troop type's cost is that of one stand. With 1, only whole stands are lost."));
        form.setRowVisible(men, !hasArmies);
        m_choices[men->objectName()] = [men] { return men->value(); };
        auto* word = new QLineEdit(rules.words[Term::Stands]);
        word->setObjectName("words.stands");
        word->setPlaceholderText(Text::tr("stands; or such as “brigades”"));
        form.addRow(Text::tr("Our &word for stands:"), word);
        m_choices[word->objectName()] = [word] { return word->text().trimmed(); };
    }

    void addEnd(QFormLayout& form, const VictoryRules& victory)
    {
        auto* number = new QSpinBox;
        number->setObjectName("length");
        number->setAccessibleName(Text::tr("It ends after:"));
        number->setRange(1, 10000);
        number->setValue(victory.turns > 0 ? victory.turns : victory.years);
        QComboBox* unit = namedBox("length-unit", {Text::tr("years"), Text::tr("turns")});
        unit->setAccessibleName(Text::tr("Years or turns"));
        unit->setCurrentIndex(victory.turns > 0 ? 1 : 0);
        auto* row = new QHBoxLayout;
        row->addWidget(number);
        row->addWidget(unit);
        row->addStretch();
        form.addRow(Text::tr("It ends after:"), row);
        m_choices["victory.turns"] = [=] { return unit->currentIndex() == 1 ? number->value() : 0; };
        m_choices["victory.years"] = [=] { return unit->currentIndex() == 1 ? victory.years : number->value(); };
        // Three years of days would be a thousand turns.
        constexpr int usualTurns = 12;
        connect(m_calendar->findChild<QComboBox*>(), &QComboBox::currentIndexChanged, this, [=](int kind) {
            if (static_cast<CalendarKind>(kind) == CalendarKind::Dated && unit->currentIndex() == 0) {
                unit->setCurrentIndex(1);
                number->setValue(usualTurns);
            }
        });
    }

    void addSwitches(QFormLayout& form)
    {
        const std::vector<std::pair<QString, QString>> switches{
            {"scouting.enabled", Text::tr("Fog of war: players see only what their scouts report")},
            {"command.enabled", Text::tr("Orders reach only the armies near the commander")},
            {"diplomacy.enabled", Text::tr("Diplomats can win neutral armies over")},
            {"recruitment.enabled", Text::tr("Settlements raise new troops")},
            {"subsistence.enabled", Text::tr("Too many troops in one place go hungry")},
            {"armies.split", Text::tr("Armies may split")},
            {"sea.enabled", Text::tr("Armies may sail from ports")},
            {"pacts.enabled", Text::tr("Players make their own truces and alliances")},
            {"gifts.enabled", Text::tr("Allies may cede armies and settlements")},
            {"support.enabled", Text::tr("An army may support a battle in the next hex")}};
        for (const auto& [key, label] : switches) {
            auto* box = new QCheckBox(label);
            box->setObjectName(key);
            box->setChecked(m_declared.list.at(key).member.get().toBool());
            form.addRow(box);
            m_choices[key] = [box] { return box->isChecked(); };
        }
    }

    DeclaredRules m_declared;
    RulePage* m_tableGame;
    RulePage* m_calendar;
    std::map<QString, std::function<QVariant()>> m_choices; // by the setting's key
};

} // namespace

RulePage* gamePage(const QString& rulesText, const RuleSet& rules, const Campaign& campaign, bool hasArmies)
{
    return new GamePage(rulesText, rules, campaign, hasArmies);
}

} // namespace bg
