#include "referee/failure.h"
#include "reports/event_text.h"
#include "reports/words.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/log/event_list.h"
#include "window/log/filter_bar.h"
#include "window/mail/mail_dialogs.h"
#include "window/markup.h"
#include "window/post/loose_ends_dialog.h"
#include "window/post/post_dialogs.h"
#include "window/side_games/menu.h"
#include "window/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <algorithm>

// T3: the outcomes with their rolls, and the GM's hand on the dice, before anything is committed.
namespace bg {
namespace {

class Outcomes : public EventList {
public:
    explicit Outcomes(const Workspace& workspace) : EventList("outcomes", Text::tr("Outcomes")), m_workspace(workspace)
    {
    }

    void showEvents(const std::vector<Event>& events)
    {
        m_events = events;
        rebuildInPlace();
    }

    std::function<void(const Roll&)> asksForDie;
    std::function<void(const Roll&)> asksForReroll;

private:
    void rebuild() override
    {
        m_rolls.clear();
        const SettlementIndex places(m_workspace.view());
        // The stands are what a result is about, and beside the point in a turn.
        const bool isResult = std::ranges::any_of(m_events, endsBattle);
        const QString html = eventsHtml(m_workspace.view(), m_events, "preview", isResult);
        setHtml(!html.isEmpty()
                    ? html
                    : escaped(filter().isEmpty() ? Text::tr("Nothing happens.") : Text::tr("No line fits.")));
    }

    QString afterRoll(const Roll& roll) override
    {
        const QString index = QString::number(m_rolls.size());
        m_rolls.push_back(roll);
        return " &nbsp;" + link("die:" + index, Text::tr("real\u00a0die")) + " · "
               + link("reroll:" + index, Text::tr("re\u2011roll"));
    }

    void follow(const QUrl& target) override
    {
        (target.scheme() == "die" ? asksForDie : asksForReroll)(m_rolls.at(target.path().toInt()));
    }

    const Workspace& m_workspace;
    std::vector<Event> m_events;
    std::vector<Roll> m_rolls;
};

class PreviewDialog : public FormDialog {
public:
    PreviewDialog(Workspace& workspace, const QString& title, const QString& confirm, Proposal proposal,
                  Preview preview, QWidget* parent)
        : FormDialog("preview", title, parent), m_workspace(workspace), m_command(std::move(proposal)),
          m_preview(std::move(preview)), m_list(new Outcomes(workspace))
    {
        body().addWidget(plainLabel(Text::tr(
            "This is what will happen. Nothing is changed until you confirm, and you can undo it afterwards.")));
        auto* bar = new FilterBar(*m_list, false);
        bar->offer(workspace.view());
        body().addWidget(bar);
        body().addWidget(m_list, 1);
        m_reset = addAction("reset-dice", Text::tr("Use the app's dice"), [this] { useHand({}); });
        addConfirm(confirm, [this] {
            m_workspace.session().refresh();
            catchUp();
            m_workspace.session().commit(m_preview);
            offerPursuit(m_workspace, m_preview.changeSet, *this);
        })->setFocus();
        m_list->asksForDie = [this](const Roll& roll) { askForDie(roll); };
        m_list->asksForReroll = [this](const Roll& roll) { askForReroll(roll); };
        connect(
            &workspace, &Workspace::viewChanged, this, [this] { noticeOutsideChange(); }, Qt::QueuedConnection);
        resize(820, 600);
        showOutcomes();
    }

    // What the GM should know before resolving a turn, kept up to date while orders come in.
    void addUnsettled()
    {
        m_awaited = plainLabel();
        m_awaited->setObjectName("awaited");
        m_looseEndCount = plainLabel();
        m_looseEndList = new QTextBrowser;
        m_looseEndList->setObjectName("unsettled");
        m_looseEndList->setAccessibleName(Text::tr("Loose ends"));
        body().addWidget(m_awaited);
        body().addWidget(m_looseEndCount);
        body().addWidget(m_looseEndList);
        showUnsettled();
    }

private:
    void showUnsettled()
    {
        constexpr int mostRowsInSight = 10;
        QStringList awaited = QStringList{awaitedOrdersText(m_workspace.view())} + mailLeftUndone(m_workspace);
        QStringList open;
        for (const Battle& battle : m_workspace.view().battles)
            open << asText(battle.id);
        if (!open.isEmpty())
            awaited << fill(Text::tr("These battles have no result yet, and will stay open: %1."), listText(open));
        m_awaited->setText(awaited.join(u'\n'));
        m_looseEnds = looseEndLines(m_workspace);
        m_looseEndCount->setText(fill(Text::tr("Loose ends: %1"), m_looseEnds.size()));
        m_looseEndCount->setHidden(m_looseEnds.isEmpty());
        m_looseEndList->setHidden(m_looseEnds.isEmpty());
        m_looseEndList->setTextColor(warningColour(palette()));
        m_looseEndList->setPlainText(m_looseEnds.isEmpty() ? QString() : "• " + m_looseEnds.join("\n• "));
        constexpr int pixelsInRow = 700;
        int rows = 0;
        for (const QString& line : std::as_const(m_looseEnds))
            rows += 1 + fontMetrics().horizontalAdvance(line) / pixelsInRow;
        // One more for the margins.
        m_looseEndList->setFixedHeight((std::min(rows, mostRowsInSight) + 1) * fontMetrics().lineSpacing());
    }

    // Refuses if the outcome is no longer what the GM has seen.
    void catchUp()
    {
        if (m_preview.revision == m_workspace.session().file().revision())
            return;
        const ChangeSet seen = m_preview.changeSet;
        const QStringList seenLooseEnds = m_looseEnds;
        useHand(m_command.hand);
        if (m_awaited)
            showUnsettled();
        if (m_preview.changeSet != seen || m_looseEnds != seenLooseEnds)
            refuse(Text::tr("Orders from the portal, or another program, have just changed the campaign. This preview "
                            "is made anew."));
    }

    void noticeOutsideChange()
    {
        if (const std::optional<QString> news = isVisible() ? failureOf([&] { catchUp(); }) : std::nullopt)
            showProblem(*news);
    }

    void useHand(const GmHand& hand)
    {
        Proposal proposal = m_command;
        proposal.hand = hand;
        m_preview = m_workspace.session().preview(proposal);
        m_command = proposal;
        showOutcomes();
    }

    void showOutcomes()
    {
        m_list->showEvents(m_preview.changeSet.events);
        m_reset->setVisible(!m_command.hand.realDice.empty() || !m_command.hand.rerolls.empty());
    }

    GmHand handWithoutDieFor(const Roll& roll) const
    {
        GmHand hand = m_command.hand;
        std::erase_if(hand.realDice, [&](const RealDie& die) { return die.only == roll.key; });
        return hand;
    }

    void askForDie(const Roll& roll)
    {
        auto* dialog = new FormDialog("real-die", Text::tr("Use a real die"), this);
        dialog->body().addWidget(plainLabel(rollText(roll)));
        QSpinBox* die =
            dialog->addNumber("die", fill(Text::tr("Your D%1 &shows:"), roll.sides), 1, roll.sides, roll.die);
        die->selectAll();
        die->setFocus();
        dialog->addConfirm(Text::tr("Use it"), [this, roll, die] {
            GmHand hand = handWithoutDieFor(roll);
            hand.realDice.push_back({roll.key.kind, roll.subjectName, die->value(), roll.key});
            useHand(hand);
        });
        dialog->open();
    }

    void askForReroll(const Roll& roll)
    {
        auto* dialog = new FormDialog("reroll", Text::tr("Roll again"), this);
        dialog->body().addWidget(plainLabel(rollText(roll)));
        QLineEdit* reason = dialog->addReason();
        reason->setFocus();
        dialog->addConfirm(Text::tr("Roll again"), [this, roll, reason] {
            GmHand hand = handWithoutDieFor(roll);
            hand.rerolls.push_back({roll.key.kind, roll.subjectName, checkedReason(reason->text()), roll.key});
            useHand(hand);
        });
        dialog->open();
    }

    Workspace& m_workspace;
    Proposal m_command;
    Preview m_preview;
    Outcomes* m_list;
    QPushButton* m_reset = nullptr;
    QStringList m_looseEnds;
    QLabel* m_awaited = nullptr; // these three are a turn's only
    QLabel* m_looseEndCount = nullptr;
    QTextBrowser* m_looseEndList = nullptr;
};

} // namespace

QDialog* showPreview(Workspace& workspace, const QString& title, const QString& confirm, const Proposal& proposal,
                     QWidget* parent)
{
    // Orders from the portal wait while a dialog is open.
    workspace.session().refresh();
    Preview preview = workspace.session().preview(proposal);
    auto* dialog = new PreviewDialog(workspace, title, confirm, proposal, std::move(preview), parent);
    dialog->open();
    return dialog;
}

void showTurnPreview(Workspace& workspace, QWidget* parent)
{
    workspace.guarded([&] {
        const PlayerView& view = workspace.view();
        const Proposal turn = turnProposal(view);
        auto* dialog =
            new PreviewDialog(workspace, dateText(view), fill(Text::tr("Resolve turn %1"), view.campaign.turn), turn,
                              workspace.session().preview(turn), parent);
        dialog->addUnsettled();
        if (hasTextWaiting(parent))
            dialog->showProblem(
                Text::tr("A text in the inbox has not been accepted, so its orders are not in this turn."));
        dialog->open();
    });
}

} // namespace bg
