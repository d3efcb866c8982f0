#include "base/output_file.h"
#include "edit/house_rules.h"
#include "edit/rule_effects.h"
#include "model/calendar.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/house_rules/chapter_list.h"
#include "window/house_rules/rule_grid.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace bg {
namespace {

// Shows one page at a time. Leaving a page writes it into the text, so a fault is always on the page in sight.
class RulesDialog : public FormDialog {
public:
    RulesDialog(Workspace& workspace, QWidget* parent)
        : FormDialog("house-rules", Text::tr("House rules"), parent), m_workspace(workspace)
    {
        m_frame->setWidgetResizable(true);
        m_frame->setFrameShape(QFrame::NoFrame);
        m_title->setObjectName("page-title");
        m_title->setContentsMargins(9, 0, 0, 0);
        auto* right = new QVBoxLayout;
        m_toDefault = makeButton("page-default", Text::tr("Back to the default"), [this] {
            keep(withUsualChapter(m_list->chapter(m_shown), inHand()));
            showPage(m_shown);
        });
        auto* head = new QHBoxLayout;
        head->addWidget(m_title, 1);
        head->addWidget(m_toDefault);
        right->addLayout(head);
        right->addWidget(m_frame, 1);
        auto* row = new QHBoxLayout;
        row->addWidget(m_list);
        row->addLayout(right, 1);
        body().addLayout(row, 1);
        body().addWidget(
            mutedLabel(Text::tr("A blue mark shows what differs from the default. Changes can be undone. Players are "
                                "told when a rule of the map changes, unless it is a secret one.")));
        m_list->onChoice = [this] { turnTo(); };
        m_list->onSearch = [this] { pointAtFinds(); };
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
        addAction("revert", Text::tr("Undo this page's changes"), [this] { showPage(m_shown); });
        QPushButton* confirm = buttons().addButton(Text::tr("Apply"), QDialogButtonBox::AcceptRole);
        confirm->setObjectName("confirm");
        confirm->setDefault(true);
        connect(confirm, &QPushButton::clicked, this, [this] { guarded([&] { apply(); }); });
        load(withDefaults(workspace.session().state().secrets.rulesText));
        resize(1200, 660);
        m_list->setFocus();
    }

private:
    RulesInHand inHand() const
    {
        // With a first year that was changed on an earlier visit to its page.
        World world = m_workspace.view();
        world.ruleSet = std::make_shared<RuleSet>(readRuleSet(m_text, {}));
        followCalendar(world, m_workspace.view().rules().calendar);
        return {m_text, m_usualText, world.rules(), world.campaign};
    }

    // Enter ends the typing in a field, and must not apply the rules.
    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            || qobject_cast<QPushButton*>(focusWidget()))
            FormDialog::keyPressEvent(event);
    }

    bool hasChanges() const override
    {
        const auto text = attempt([&] { return m_page->applyTo(m_text); });
        return !text || text.value() != withDefaults(m_workspace.session().state().secrets.rulesText);
    }

    void apply()
    {
        keepPage();
        const Proposal proposal = rulesProposal(m_text, Text::tr("rule set"));
        const auto perform = [this, proposal] {
            const QString before = m_workspace.session().file().revision();
            m_workspace.session().perform(proposal);
            if (m_workspace.session().file().revision() != before)
                emit m_workspace.notice(
                    Text::tr("The house rules are changed. The log lists how, under “The GM's edits”."), false);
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
        m_usualText = usualRulesText(text);
        m_list->setChapters(ruleChapters(text));
        m_list->follow(inHand());
        showPage(1);
    }

    void keepPage() { keep(m_page->applyTo(m_text)); }

    void keep(const QString& text)
    {
        if (text == m_text)
            return;
        if (const auto tried = attempt([&] { m_workspace.session().preview(rulesProposal(text, {})); }); !tried)
            refuseWithoutLine(tried.refusal());
        m_text = text;
        m_list->follow(inHand());
    }

    void showPage(int index)
    {
        m_shown = index;
        m_page = m_list->chapter(index).makePage(inHand());
        m_title->setText(m_list->chapter(index).title);
        m_toDefault->setVisible(m_list->differs(index) && !m_list->chapter(index).hasOwnDefaults);
        m_frame->setWidget(m_page);
        m_list->choose(index);
        if (!m_toDefault->isHidden())
            markChangedRows();
        pointAtFinds();
    }

    void markChangedRows()
    {
        // A club's own table has no default page.
        (void)attempt([&] {
            const std::unique_ptr<RulePage> usual(m_list->chapter(m_shown).makePage(
                {m_usualText, m_usualText, readRuleSet(m_usualText, {}), m_workspace.view().campaign}));
            const QList<QTableWidget*> grids = m_page->findChildren<QTableWidget*>();
            const QList<QTableWidget*> usualGrids = usual->findChildren<QTableWidget*>();
            for (qsizetype i = 0; i < std::min(grids.size(), usualGrids.size()); ++i)
                dynamic_cast<RuleGrid&>(*grids[i]).markRowsUnlike(dynamic_cast<RuleGrid&>(*usualGrids[i]));
        });
    }

    void pointAtFinds()
    {
        m_page->pointAt([this](const QString& words) { return m_list->fitsSearch(words); });
        for (QWidget* row : m_page->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (row->autoFillBackground()) {
                QTimer::singleShot(0, row, [this, row] { m_frame->ensureWidgetVisible(row); });
                break;
            }
        }
    }

    void turnTo()
    {
        const int index = m_list->chosen();
        if (index < 0 || index == m_shown || !m_list->chapter(index).makePage)
            return;
        if (guarded([&] { keepPage(); }))
            showPage(index);
        else
            m_list->choose(m_shown);
    }

    Workspace& m_workspace;
    ChapterList* m_list = new ChapterList;
    QLabel* m_title = headingLabel({}, 1.3);
    QScrollArea* m_frame = new QScrollArea;
    QPushButton* m_toDefault = nullptr;
    RulePage* m_page = nullptr;
    int m_shown = 0;
    QString m_text;
    QString m_usualText;
};

} // namespace

void showHouseRules(Workspace& workspace, QWidget* parent)
{
    (new RulesDialog(workspace, parent))->open();
}

} // namespace bg
