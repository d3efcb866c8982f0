#include "base/output_file.h"
#include "edit/house_rules.h"
#include "edit/rule_effects.h"
#include "model/calendar.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "ruleset/declared_rules.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/editor/rule_pages.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

#include <ranges>

namespace bg {
namespace {

// The wizard sets these pages close together, and here each has the room to itself.
RulePage* framed(RulePage* page)
{
    page->layout()->unsetContentsMargins();
    return page;
}

// Shows one page at a time. Leaving a page writes it into the text, so a fault is always on the page in sight.
class RulesDialog : public FormDialog {
public:
    RulesDialog(Workspace& workspace, QWidget* parent)
        : FormDialog("house-rules", Text::tr("House rules"), parent), m_workspace(workspace)
    {
        m_list->setObjectName("sections");
        m_list->setAccessibleName(Text::tr("Parts of the rules"));
        m_list->setFixedWidth(230);
        m_frame->setWidgetResizable(true);
        auto* row = new QHBoxLayout;
        row->addWidget(m_list);
        row->addWidget(m_frame, 1);
        body().addLayout(row, 1);
        body().addWidget(
            plainLabel(Text::tr("H or “house” marks a house default, and G a number of the game as "
                                "published. Changes can be undone. Players are told of those that are not secret.")));
        connect(m_list, &QListWidget::currentRowChanged, this, &RulesDialog::turnTo, Qt::QueuedConnection);
        const QString filter = Text::tr("Rule sets (*.toml *.toml.txt);;All files (*)");
        addAction("import", Text::tr("Import…"), [this, filter] {
            if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, filter); !path.isEmpty()) {
                m_workspace.session().preview(rulesProposal(ruleSetText(path), path));
                load(ruleSetText(path));
            }
        });
        addAction("export", Text::tr("Export…"), [this, filter] {
            keepPage();
            if (const QString path = QFileDialog::getSaveFileName(this, {}, "rules.toml", filter); !path.isEmpty())
                writeOutputFile(path, m_text.toUtf8());
        });
        addAction("revert", Text::tr("Revert this page"), [this] { showPage(m_shown); });
        QPushButton* confirm = buttons().addButton(Text::tr("Apply"), QDialogButtonBox::AcceptRole);
        confirm->setObjectName("confirm");
        confirm->setDefault(true);
        connect(confirm, &QPushButton::clicked, this, [this] { guarded([&] { apply(); }); });
        load(withDefaults(workspace.session().state().secrets.rulesText));
        resize(1040, 640);
        m_list->setFocus();
    }

private:
    RuleSet rules() const { return readRuleSet(m_text, {}); }

    // With a first year that was changed on an earlier visit to its page.
    Campaign campaignByRules() const
    {
        World world = m_workspace.view();
        world.ruleSet = std::make_shared<RuleSet>(rules());
        followCalendar(world, m_workspace.view().rules().calendar);
        return world.campaign;
    }

    void apply()
    {
        keepPage();
        const Proposal proposal = rulesProposal(m_text, Text::tr("rule set"));
        const auto perform = [this, proposal] {
            m_workspace.session().perform(proposal);
            accept();
        };
        const std::vector<Event> effects = sideEffectsAmong(m_workspace.session().preview(proposal).changeSet.events);
        if (effects.empty())
            perform();
        else
            askFirst(effects, perform);
    }

    void askFirst(const std::vector<Event>& effects, const std::function<void()>& perform)
    {
        auto* dialog = new FormDialog("rule-effects", Text::tr("House rules"), this);
        dialog->body().addWidget(plainLabel(Text::tr("If you apply these rules, this happens at once:")));
        auto* list = new QListWidget;
        list->setObjectName("effects");
        list->setAccessibleName(Text::tr("Effects"));
        list->setWordWrap(true);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSelectionMode(QAbstractItemView::NoSelection);
        for (const Event& event : effects)
            list->addItem(eventText(m_workspace.view(), event));
        dialog->body().addWidget(list, 1);
        dialog->addConfirm(Text::tr("Apply"), perform);
        dialog->resize(680, 340);
        dialog->open();
    }

    void load(const QString& text)
    {
        m_text = text;
        m_makers.clear();
        m_list->clear();
        const auto add = [&](const QString& title, const std::function<RulePage*()>& make) {
            m_list->addItem(title);
            m_makers.push_back(make);
        };
        add(Text::tr("Troop types"), [this] { return troopsPage(m_text, rules()); });
        add(Text::tr("Terrain"), [this] { return terrainPage(m_text, rules()); });
        QStringList sections;
        for (const TomlValue& setting : settingsOf(text))
            sections << setting.path[0];
        sections.removeDuplicates();
        sections.removeAll("systems");
        for (const QString& section : sections) {
            if (section == "battle")
                add(Text::tr("Table game"), [this] { return framed(tableGamePage(m_text, rules())); });
            add(sectionTitle(section), [this, section] {
                return section == "calendar" ? framed(calendarPage(rules(), campaignByRules()))
                                             : settingsPage(m_text, section);
            });
            if (section == "couriers") {
                add(Text::tr("Ledgers"), [this] { return ledgersPage(rules()); });
                add(Text::tr("Events"), [this] { return incidentsPage(rules()); });
            }
            if (section == "movement")
                add(Text::tr("Movement classes"), [this] { return classesPage(rules()); });
        }
        const RuleSet all = rules();
        for (const QString& id : std::views::keys(all.tables)) {
            add(fill(Text::tr("Table: %1"), keyTitle(id)), [this, id] { return tablePage(m_text, rules().table(id)); });
            m_list->item(m_list->count() - 1)->setData(Qt::UserRole, id);
        }
        hideTablesSwitchedOff();
        showPage(0);
    }

    void hideTablesSwitchedOff()
    {
        const DeclaredRules declared(rules());
        for (int row = 0; row < m_list->count(); ++row)
            m_list->setRowHidden(row, declared.list.isTableOff(m_list->item(row)->data(Qt::UserRole).toString()));
    }

    void keepPage()
    {
        const QString text = m_page->applyTo(m_text);
        if (text == m_text)
            return;
        if (const auto tried = attempt([&] { m_workspace.session().preview(rulesProposal(text, {})); }); !tried)
            refuseWithoutLine(tried.refusal());
        m_text = text;
        hideTablesSwitchedOff();
    }

    void showPage(int index)
    {
        m_shown = index;
        m_page = m_makers.at(index)();
        m_frame->setWidget(m_page);
        m_list->setCurrentRow(index);
    }

    void turnTo()
    {
        const int index = m_list->currentRow();
        if (index < 0 || index == m_shown)
            return;
        if (guarded([&] { keepPage(); }))
            showPage(index);
        else
            m_list->setCurrentRow(m_shown);
    }

    Workspace& m_workspace;
    QListWidget* m_list = new QListWidget;
    QScrollArea* m_frame = new QScrollArea;
    std::vector<std::function<RulePage*()>> m_makers;
    RulePage* m_page = nullptr;
    int m_shown = 0;
    QString m_text;
};

} // namespace

void showHouseRules(Workspace& workspace, QWidget* parent)
{
    (new RulesDialog(workspace, parent))->open();
}

} // namespace bg
