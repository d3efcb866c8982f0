#include "base/language.h"
#include "forces/battlefield.h"
#include "games/mini_amw/quick_battle.h"
#include "referee/battle_report.h"
#include "reports/words.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/field_board.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/side_games/game_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QSpinBox>

namespace bg {
namespace {

constexpr int documentVersion = 1;

void listChoicesIn(QComboBox& box, const QStringList& names)
{
    box.clear();
    // A terrain is known here by its id, which is its name in small letters.
    for (const QString& name : names)
        box.addItem(ruleWord(name) != name ? ruleWord(name) : ruleWord(capitalised(name)), name);
}

// A box is kept by its key, which is the same in any language.
QVariant valueOf(const QWidget& input)
{
    const auto* box = qobject_cast<const QComboBox*>(&input);
    return box ? box->currentData() : input.metaObject()->userProperty().read(&input);
}

void setValue(QWidget& input, const QVariant& value)
{
    if (auto* box = qobject_cast<QComboBox*>(&input))
        box->setCurrentIndex(std::max(0, box->findData(value)));
    else
        input.metaObject()->userProperty().write(&input, value);
}

// The form is kept on a shelf with its field, so that a half-played game is found again after a restart.
class QuickDialog : public FormDialog {
public:
    explicit QuickDialog(QWidget* parent)
        : FormDialog("quick-battle", Text::tr("Quick battle"), parent), m_fields(new QFormLayout),
          m_board(new FieldBoard(false)), m_types(plainLabel()), m_summary(plainLabel())
    {
        auto* row = new QHBoxLayout;
        row->addLayout(m_fields, 1);
        row->addWidget(m_board, 1);
        body().addLayout(row);
        addFields();
        closeOnly();
        addAction("edit-field", Text::tr("&Field…"), [this] { editField(); });
        addAction("sheet", Text::tr("S&heet…"), [this] { showSheet(kept(), this); });
        addAction("open-umpire", Text::tr("&Umpire…"),
                  [this] { showTable(openTable(kept(), ruleSetText(m_rules->currentData().toString())), {}, this); });
        addAction("show-odds", Text::tr("&Odds…"), [this] { showOdds(kept(), this); });
        restore();
        resize(1040, 560);
    }

private:
    template <class Widget>
    Widget* add(const QString& name, const QString& label, Widget* widget)
    {
        widget->setObjectName(name);
        m_fields->addRow(label, widget);
        m_inputs.push_back(widget);
        return widget;
    }

    void addFields()
    {
        m_rules = add("rules", Text::tr("&Troops of:"), new QComboBox);
        listChoicesIn(*m_rules, amw::ruleSetsWithProfiles());
        m_attacker = add("attacker", Text::tr("&Attacker:"), new QLineEdit("4 spears, 2 shooters, 2 knights"));
        m_defender = add("defender", Text::tr("&Defender:"), new QLineEdit("5 warband, 2 riders, 2 hordes"));
        m_fields->addRow(QString(), m_types);
        m_terrain = add("terrain", Text::tr("T&errain:"), new QComboBox);
        m_road = add("road", {}, new QCheckBox(Text::tr("A &road")));
        m_river = add("river", {}, new QCheckBox(Text::tr("A ri&ver")));
        m_town = add("settlement", {}, new QCheckBox(Text::tr("A settle&ment")));
        m_walls = add("fortification", {}, new QCheckBox(Text::tr("A fortifi&cation")));
        m_system = add("system", Text::tr("Ru&les:"), new QComboBox);
        m_system->addItem(Text::tr("Mini-AMW"), "mini-amw");
        m_system->addItem(Text::tr("Hordes of the Things (true size)"), "hott");
        m_size = add("board-size", Text::tr("&Board, mm:"), new QSpinBox);
        m_size->setRange(smallestBoardMm - 1, largestBoardMm);
        m_size->setSpecialValueText(Text::tr("as the rules say"));
        m_seed = add("seed", Text::tr("Field &number:"), new QSpinBox);
        m_seed->setRange(1, 999999);
        m_summary->setObjectName("summary");
        m_fields->addRow(m_summary);
        listChoices();
        connect(m_rules, &QComboBox::currentIndexChanged, this, &QuickDialog::listChoices);
        for (QComboBox* box : {m_rules, m_terrain, m_system})
            connect(box, &QComboBox::currentIndexChanged, this, &QuickDialog::changeGround);
        for (QCheckBox* box : {m_road, m_river, m_town, m_walls})
            connect(box, &QCheckBox::toggled, this, &QuickDialog::changeGround);
        for (QSpinBox* box : {m_size, m_seed})
            connect(box, &QSpinBox::valueChanged, this, &QuickDialog::changeGround);
        for (QLineEdit* line : {m_attacker, m_defender})
            connect(line, &QLineEdit::textChanged, this, &QuickDialog::present);
    }

    void listChoices()
    {
        const amw::QuickChoices choices = amw::quickChoices(m_rules->currentData().toString());
        m_types->setText(fill(Text::tr("Write “4 spears” or “spears 250 men”. Types: %1."), choices.troops.join(", ")));
        const QSignalBlocker quiet(m_terrain);
        listChoicesIn(*m_terrain, choices.terrains);
    }

    amw::TableBattle battle() const
    {
        biggame::QuickBattle typed{m_attacker->text(),
                                   m_defender->text(),
                                   m_terrain->currentData().toString(),
                                   m_rules->currentData().toString(),
                                   m_road->isChecked(),
                                   m_river->isChecked(),
                                   m_town->isChecked(),
                                   m_seed->value(),
                                   {.system = m_system->currentData().toString()},
                                   m_walls->isChecked()};
        if (m_size->value() >= smallestBoardMm)
            typed.table.boardMm = m_size->value();
        amw::QuickSetup quick = readQuickBattle(typed);
        quick.procedure = m_procedure;
        amw::TableBattle table = quickBattleOf(quick);
        table.setup.field = m_arranged.value_or(table.setup.field);
        return table;
    }

    void changeGround()
    {
        m_arranged.reset();
        present();
    }

    void present()
    {
        m_summary->clear();
        guarded([this] {
            const amw::TableBattle table = battle();
            m_board->setField(table.setup.field);
            QStringList lines;
            for (const Role role : bothRoles) {
                const TableForce& force = table.setup.force(role);
                lines << fill("%1: %2. %3 %4", roleText(role), apText(force.points), scaleText(table.setup, role),
                              breakText(table.setup, role));
            }
            m_summary->setText(lines.join(u'\n'));
        });
    }

    void editField()
    {
        const auto reroll = [this](Procedure procedure) {
            m_procedure = procedure;
            m_seed->setValue(m_seed->value() % m_seed->maximum() + 1);
            return kept().setup;
        };
        const auto keep = [this](Setup setup, const std::vector<Feature>& features) {
            setup.field.features = features;
            requireLegal(setup.field);
            m_arranged = setup.field;
            kept();
            present();
        };
        showFieldEditor(kept(), {reroll, keep}, this);
    }

    amw::TableBattle kept() const
    {
        amw::TableBattle table = battle();
        QJsonObject document{{"version", documentVersion}, {"field", fieldToJson(table.setup.field)}};
        for (const QWidget* input : m_inputs)
            document[input->objectName()] = QJsonValue::fromVariant(valueOf(*input));
        m_shelf.save(document);
        return table;
    }

    void restore()
    {
        const QJsonObject document = m_shelf.load();
        if (document["version"].toInt() == documentVersion) {
            for (QWidget* input : m_inputs)
                setValue(*input, document[input->objectName()].toVariant());
            if (const auto field = attempt([&] { return fieldFromJson(document["field"].toObject()); }))
                m_arranged = field.value();
        }
        present();
    }

    GameShelf m_shelf = GameShelf::standalone("quick-battle");
    std::optional<Field> m_arranged;
    std::optional<Procedure> m_procedure;
    std::vector<QWidget*> m_inputs;
    QFormLayout* m_fields;
    FieldBoard* m_board;
    QLabel* m_types;
    QLabel* m_summary;
    QComboBox* m_rules = nullptr;
    QLineEdit* m_attacker = nullptr;
    QLineEdit* m_defender = nullptr;
    QComboBox* m_terrain = nullptr;
    QCheckBox* m_road = nullptr;
    QCheckBox* m_river = nullptr;
    QCheckBox* m_town = nullptr;
    QCheckBox* m_walls = nullptr;
    QComboBox* m_system = nullptr;
    QSpinBox* m_size = nullptr;
    QSpinBox* m_seed = nullptr;
};

} // namespace

void showQuickBattle(QWidget* parent)
{
    (new QuickDialog(parent))->open();
}

} // namespace bg
