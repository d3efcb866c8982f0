#include "base/arithmetic.h"
#include "base/enum_names.h"
#include "base/language.h"
#include "referee/battle_report.h"
#include "referee/corrections.h"
#include "referee/game_night.h"
#include "referee/table_words.h"
#include "reports/words.h"
#include "result/own_result.h"
#include "rules/battle/truth/battle_order.h"
#include "rules/battle/truth/battle_outcome.h"
#include "window/dialogs/battle_forces.h"
#include "window/dialogs/battle_tools.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTimer>

// A battle's result, as it comes off the table.
namespace bg {
namespace {

constexpr int drawn = 2; // after the two roles
constexpr int byMargin = 0;
constexpr int asTyped = 1;

class BattleDialog : public FormDialog {
public:
    BattleDialog(Workspace& workspace, BattleId id, QWidget* parent)
        : FormDialog("battle", fill(Text::tr("Battle %1"), id), parent), m_workspace(workspace), m_id(id),
          m_title(headingLabel({}, 1.3)), m_facts(plainLabel()), m_forces(new BattleForces), m_retreat(new QComboBox),
          m_fallenRow(new QWidget)
    {
        body().addWidget(m_title);
        body().addWidget(m_facts);
        m_tools = new BattleTools(
            *this, workspace, id, [this](const TableResult& result) { fillIn(result); },
            [this] { preview(fightProposal(m_id, givenForFight())); });
        body().addWidget(m_tools);
        body().addWidget(m_forces, 1);
        m_forces->onClick = [this](StandButton& button, Role role) { mark(button, role); };
        m_forces->onTyping = [this] { m_basis.button(asTyped)->setChecked(true); };
        m_brushRow = addChoices(m_brush, Text::tr("A click marks a stand:"),
                                {{"mark-destroyed", Text::tr("&Destroyed")},
                                 {"mark-killed", Text::tr("Surrounded and &killed")},
                                 {"mark-captured", Text::tr("Surrounded and &taken prisoner")}});
        m_brush.button(0)->setChecked(true);
        addChoices(m_winner, Text::tr("Winner:"),
                   {{"winner-attacker", Text::tr("&Attacker")},
                    {"winner-defender", Text::tr("De&fender")},
                    {"winner-draw", Text::tr("Dra&w")}});
        connect(&m_winner, &QButtonGroup::idClicked, this, [this] { m_hasChosenWinner = true; });
        connect(&m_winner, &QButtonGroup::idToggled, this, [this] { listRetreats(); });
        addMarginRows();
        m_retreat->setObjectName("retreat");
        form().setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
        m_retreat->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        addRow(Text::tr("The beaten side &retreats:"), m_retreat);
        (new QHBoxLayout(m_fallenRow))->setContentsMargins(0, 0, 0, 0);
        addRow(Text::tr("Commanders who fell:"), m_fallenRow);
        m_override = addLine("override", Text::tr("Reason to play it &out of turn:"));
        addButtons();
        connect(&workspace, &Workspace::viewChanged, this, [this] { guarded([&] { follow(); }); });
        follow();
        recallResult();
        m_atFirst = markedResult();
        resize(1080, 660);
    }

private:
    const State& state() const { return m_workspace.session().state(); }
    const Battle& battle() const { return state().battles.at(m_id); }

    bool hasChanges() const override
    {
        TableResult now = markedResult();
        now.revision = m_atFirst.revision;
        return now != m_atFirst;
    }

    QLayout* addChoices(QButtonGroup& group, const QString& label,
                        const std::vector<std::pair<QString, QString>>& choices)
    {
        auto* row = new QHBoxLayout;
        for (const auto& [name, text] : choices) {
            auto* button = new QRadioButton(text);
            button->setObjectName(name);
            group.addButton(button, countOf(group.buttons()));
            row->addWidget(button);
        }
        row->addStretch();
        form().addRow(label, row);
        return row;
    }

    // X5
    void addMarginRows()
    {
        m_marginRow = addChoices(m_margin, Text::tr("Margin:"),
                                 {{"margin-narrow", Text::tr("&Narrow")},
                                  {"margin-clear", Text::tr("&Clear")},
                                  {"margin-crushing", Text::tr("Crushin&g")}});
        m_margin.button(static_cast<int>(Margin::Clear))->setChecked(true);
        m_basisRow = addChoices(
            m_basis, Text::tr("Losses:"),
            {{"losses-by-margin", Text::tr("By the &margin")}, {"losses-entered", Text::tr("As t&yped above")}});
        m_basis.button(byMargin)->setChecked(true);
        for (QButtonGroup* group : {&m_winner, &m_margin, &m_basis})
            connect(group, &QButtonGroup::idToggled, this, [this] { followMargin(); });
    }

    void followMargin()
    {
        if (m_forces->ownLosses().empty())
            return;
        const TableResult result = markedResult();
        for (QAbstractButton* button : m_margin.buttons())
            button->setEnabled(m_winner.checkedId() != drawn);
        for (const auto& [role, list] : m_forces->ownLosses()) {
            if (m_basis.checkedId() == byMargin)
                list->showLosses(m_winner.checkedId() < 0 ? result.entered
                                                          : ownLosses(state().rules(), m_setup, result));
            list->allowPrisoners(m_winner.checkedId() < 0 || result.winner == other(role));
        }
    }

    amw::TableBattle table() const { return describedBattle(state(), m_id); }

    // The retreat that is listed belongs to a winner who may not be the app's.
    TableResult givenForFight() const
    {
        TableResult given = markedResult();
        given.retreatTo.reset();
        given.routed.clear();
        return given;
    }

    void fillIn(const TableResult& result)
    {
        if (result.revision != m_setup.revision)
            refuse(Text::tr("The battle has been set up again since this game began. Mark its result by hand."));
        showMarks(result);
        const bool isDrawn = isBroken(state().rules(), m_setup, Role::Attacker, result);
        m_hasChosenWinner = result.winner || isDrawn;
        if (m_hasChosenWinner)
            m_winner.button(result.winner ? static_cast<int>(*result.winner) : drawn)->setChecked(true);
        tally();
    }

    void showMarks(const TableResult& result)
    {
        m_forces->showMarks(result);
        m_margin.button(static_cast<int>(result.margin.value_or(Margin::Clear)))->setChecked(true);
        m_basis.button(result.entered.empty() ? byMargin : asTyped)->setChecked(true);
    }

    // A battle that was opened again starts from its result as it was entered.
    void recallResult()
    {
        const std::optional<TableResult> entered = resultAsEntered(m_workspace.session().file(), state(), m_id);
        if (!entered)
            return;
        showMarks(*entered);
        m_hasChosenWinner = true;
        m_winner.button(entered->winner ? static_cast<int>(*entered->winner) : drawn)->setChecked(true);
        for (const auto& [player, box] : m_fallen)
            box->setChecked(std::ranges::count(entered->fallen, player) > 0);
        if (entered->retreatTo)
            m_retreat->setCurrentIndex(std::max(0, m_retreat->findData(hexCode(*entered->retreatTo))));
        tally();
    }

    void previewUnlessInDoubt(const TableResult& result)
    {
        const Proposal proposal = resultProposal(m_id, result);
        const QStringList doubts = doubtsAbout(state(), m_setup, result);
        if (doubts.isEmpty()) {
            preview(proposal);
            return;
        }
        // A result that is refused needs no question.
        m_workspace.session().preview(proposal);
        auto* dialog = new FormDialog("doubts", Text::tr("Is this right?"), this);
        QLabel* list = plainLabel(doubts.join("\n\n"));
        list->setObjectName("doubts");
        dialog->body().addWidget(list);
        dialog->body().addStrut(520);
        dialog->buttons().button(QDialogButtonBox::Cancel)->setText(Text::tr("Go back"));
        dialog->addConfirm(Text::tr("It is right"), [this, proposal] {
            QTimer::singleShot(0, this, [this, proposal] { guarded([&] { preview(proposal); }); });
        });
        dialog->open();
    }

    void addButtons()
    {
        closeOnly();
        for (const Role role : bothRoles) {
            const QString text =
                role == Role::Attacker ? Text::tr("Attacker withdraws…") : Text::tr("Defender withdraws…");
            addAction("withdraw-" + enumName(role), text,
                      [this, role] { preview(withdrawalProposal(m_id, role, chosenRetreat())); });
        }
        QPushButton* result = makeButton("preview", Text::tr("Preview the result…"), [this] {
            if (m_winner.checkedId() < 0)
                refuse(Text::tr("Say who won, or that it was a draw."));
            previewUnlessInDoubt(markedResult());
        });
        buttons().addButton(result, QDialogButtonBox::AcceptRole);
        result->setDefault(true);
    }

    void preview(const Proposal& proposal)
    {
        showPreview(m_workspace, fill(Text::tr("The end of battle %1"), m_id), Text::tr("Confirm"), proposal, this);
    }

    void follow()
    {
        if (!state().battles.contains(m_id)) {
            QMetaObject::invokeMethod(this, &QDialog::accept, Qt::QueuedConnection);
            return;
        }
        const Setup setup = setupOf(state(), m_id);
        m_title->setText(fill(Text::tr("Battle %1: %2"), m_id, battleText(state(), battle())));
        QStringList facts{
            hexText(state(), battle().hex),
            fill(Text::tr("%1 on a board of %2"), systemText(setup.options), boardText(setup, preferredMeasure())),
            fill(Text::tr("revision %1"), setup.revision)};
        const std::vector<BattleId> earlier = battlesBefore(state(), m_id);
        for (const BattleId id : earlier)
            facts << fill(Text::tr("to be fought after battle %1 (C4)"), id);
        m_facts->setText(facts.join(" · "));
        form().setRowVisible(m_override, !earlier.empty());
        listCommanders();
        // A new field leaves the marks as they are.
        const Setup before = std::exchange(m_setup, setup);
        if (setup.attacker != before.attacker || setup.defender != before.defender || setup.options != before.options) {
            const bool areSameForces = setup.attacker == before.attacker && setup.defender == before.defender;
            const std::map<QString, MenLost> typed = markedResult().entered;
            const bool isOwn = setup.options.isOwn();
            form().setRowVisible(m_brushRow, !isOwn);
            form().setRowVisible(m_marginRow, isOwn);
            form().setRowVisible(m_basisRow, isOwn);
            m_tools->follow(setup);
            m_forces->layOut(state(), table());
            tally();
            for (const auto& [role, list] : m_forces->ownLosses())
                list->showLosses(typed);
            if (!areSameForces)
                m_basis.button(byMargin)->setChecked(true);
            listRetreats();
            followMargin();
        }
    }

    void listCommanders()
    {
        const auto before = std::exchange(m_fallen, {});
        const Leaders leaders = table().leaders;
        for (const Player* player : playersInOrder(state())) {
            const auto leader = std::ranges::find(leaders, player->name, &Leader::player);
            if (leader == leaders.end())
                continue;
            m_fallen[player->id] = new QCheckBox(withoutMnemonics(fill("%1 (★ %2)", player->name, leader->stand)));
            m_fallen[player->id]->setChecked(before.contains(player->id) && before.at(player->id)->isChecked());
            m_fallenRow->layout()->addWidget(m_fallen[player->id]);
        }
        for (const auto& [player, box] : before)
            delete box;
        form().setRowVisible(m_fallenRow, !m_fallen.empty());
    }

    void mark(StandButton& button, Role role)
    {
        const auto brush = static_cast<StandMark>(m_brush.checkedId() + 1);
        button.setMark(button.mark() == brush ? StandMark::Intact : brush);
        showProblem({});
        // Only a loser's stand counts as surrounded.
        if (!m_hasChosenWinner && button.mark() > StandMark::Destroyed)
            m_winner.button(static_cast<int>(other(role)))->setChecked(true);
        tally();
    }

    void tally()
    {
        const std::vector<Role> broken = m_forces->tally(state().rules(), m_setup);
        if (broken.size() == 1 && !m_hasChosenWinner)
            m_winner.button(static_cast<int>(other(broken.front())))->setChecked(true);
    }

    void listRetreats()
    {
        m_retreat->clear();
        m_retreat->addItem(Text::tr("as the rules say"));
        // With no winner marked, either side may be about to withdraw.
        const Role beaten = m_winner.checkedId() == static_cast<int>(Role::Attacker) ? Role::Defender : Role::Attacker;
        std::vector<Hex> hexes = retreatChoices(state(), battle(), beaten);
        if (m_winner.checkedId() < 0)
            std::ranges::copy_if(retreatChoices(state(), battle(), other(beaten)), std::back_inserter(hexes),
                                 [&](Hex hex) { return std::ranges::count(hexes, hex) == 0; });
        for (const Hex hex : hexes)
            m_retreat->addItem(fill(Text::tr("to %1"), hexText(state(), hex)), hexCode(hex));
    }

    std::optional<Hex> chosenRetreat() const
    {
        return m_retreat->currentIndex() > 0 ? std::optional(hexOfCode(m_retreat->currentData().toInt()))
                                             : std::nullopt;
    }

    TableResult markedResult() const
    {
        TableResult result{
            .retreatTo = chosenRetreat(), .revision = m_setup.revision, .overrideReason = m_override->text()};
        if (const int winner = m_winner.checkedId(); winner >= 0 && winner != drawn)
            result.winner = static_cast<Role>(winner);
        if (m_setup.options.isOwn() && result.winner)
            result.margin = static_cast<Margin>(m_margin.checkedId());
        for (const auto& [role, list] : m_forces->ownLosses()) {
            if (m_basis.checkedId() == asTyped)
                list->addTo(result.entered);
        }
        m_forces->addMarksTo(result);
        for (const auto& [player, box] : m_fallen) {
            if (box->isChecked())
                result.fallen.push_back(player);
        }
        return result;
    }

    Workspace& m_workspace;
    BattleId m_id;
    Setup m_setup;
    TableResult m_atFirst;
    QLabel* m_title;
    QLabel* m_facts;
    BattleTools* m_tools = nullptr;
    BattleForces* m_forces;
    QComboBox* m_retreat;
    QWidget* m_fallenRow;
    QLineEdit* m_override = nullptr;
    QButtonGroup m_brush;
    QButtonGroup m_winner;
    QButtonGroup m_margin;
    QButtonGroup m_basis;
    QLayout* m_brushRow = nullptr;
    QLayout* m_marginRow = nullptr;
    QLayout* m_basisRow = nullptr;
    bool m_hasChosenWinner = false;
    std::map<PlayerId, QCheckBox*> m_fallen;
};

} // namespace

void showBattle(Workspace& workspace, BattleId id, QWidget* parent)
{
    if (!workspace.isGmAtWork())
        return;
    workspace.guarded([&] {
        setupOf(workspace.session().state(), id);
        (new BattleDialog(workspace, id, parent))->open();
    });
}

} // namespace bg
