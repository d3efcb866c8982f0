#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/player_ticks.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>

namespace bg {
namespace {

class PlannerDialog : public FormDialog {
public:
    PlannerDialog(Workspace& workspace, QWidget* parent)
        : FormDialog("planner", Text::tr("Plan game night"), parent), m_workspace(workspace),
          m_coming(new PlayerTicks("coming", state(), Qt::Checked)), m_order(new QTextBrowser)
    {
        m_coming->setAccessibleName(Text::tr("Who is coming"));
        m_order->setObjectName("order");
        m_order->setAccessibleName(Text::tr("Running order"));
        auto* grid = new QGridLayout;
        grid->addWidget(headingLabel(Text::tr("Who is coming"), 1.1), 0, 0);
        grid->addWidget(headingLabel(Text::tr("Running order"), 1.1), 0, 1);
        grid->addWidget(m_coming, 1, 0);
        grid->addWidget(m_order, 1, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 3);
        body().addLayout(grid);
        m_tables = addNumber("tables", Text::tr("&Tables:"), 1, mostTables, 2);
        m_tables->setMaximumWidth(90);
        closeOnly();
        m_name = addAction("name-stand-ins", Text::tr("&Name these stand-ins"),
                           [this] { m_workspace.session().perform(standInsProposal(m_plan.standIns)); });
        m_fight = addAction("fight-rest", Text::tr("Let the app &fight what is left…"), [this] {
            showPreview(m_workspace, Text::tr("Battles left to the app"), Text::tr("Confirm"),
                        fightLeftoversProposal(m_plan), this);
        });
        addAction("print", Text::tr("&Print it, with the sheets…"),
                  [this] { showNightsPapers(nightsPapers(state(), m_plan), this); });
        connect(m_coming, &QListWidget::itemChanged, this, &PlannerDialog::replan);
        connect(m_tables, &QSpinBox::valueChanged, this, &PlannerDialog::replan);
        connect(&workspace, &Workspace::viewChanged, this, &PlannerDialog::replan);
        replan();
        resize(900, 560);
    }

private:
    const State& state() const { return m_workspace.session().state(); }

    void replan()
    {
        m_plan = planNight(state(), m_coming->ticked(), m_tables->value());
        QString html;
        for (const PlanSection& section : planSections(state(), m_plan))
            html += fill("<h3>%1</h3><p>%2</p>", escaped(section.heading), escaped(section.lines.join(u'\n')));
        m_order->setHtml(html);
        m_name->setEnabled(!m_plan.standIns.empty());
        m_fight->setEnabled(std::ranges::any_of(m_plan.sittings, [](const Sitting& each) { return !each.table; }));
    }

    Workspace& m_workspace;
    PlayerTicks* m_coming;
    QTextBrowser* m_order;
    QSpinBox* m_tables = nullptr;
    QPushButton* m_name = nullptr;
    QPushButton* m_fight = nullptr;
    NightPlan m_plan;
};

} // namespace

void showPlanner(Workspace& workspace, QWidget* parent)
{
    (new PlannerDialog(workspace, parent))->open();
}

} // namespace bg
