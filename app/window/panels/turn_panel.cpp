#include "window/panels/turn_panel.h"

#include "base/sorting.h"
#include "post/mail/held_mail.h"
#include "post/mail/sending.h"
#include "referee/corrections.h"
#include "referee/loose_ends.h"
#include "reports/view_text.h"
#include "reports/words.h"
#include "rules/battle/truth/battle_order.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"
#include "window/dialogs/dialogs.h"
#include "window/game_night/table_tools.h"
#include "window/look/icons.h"
#include "window/mail/mail_dialogs.h"
#include "window/markup.h"
#include "window/panels/card.h"
#include "window/panels/post_step.h"
#include "window/panels/step_row.h"
#include "window/post/loose_ends_dialog.h"
#include "window/post/post_dialogs.h"
#include "window/post/voice_dialogs.h"
#include "window/workspace.h"

#include <QToolButton>

namespace bg {
namespace {

bool hasAmendableBattle(const Session& session)
{
    const auto battles = attempt([&] { return amendableBattles(session); });
    return battles && !battles.value().empty();
}

QString ordersStatus(const PlayerView& view, const Player& player, bool hasMailWaiting)
{
    if (view.commanders.at(player.id).isOut)
        return Text::tr("out");
    if (isBarred(view, player.id))
        return std::ranges::count(view.heldTexts, player.id, &HeldText::player) > 0 ? Text::tr("fighting; orders kept")
                                                                                    : Text::tr("fighting");
    if (hasMailWaiting)
        return Text::tr("a mail waits for you");
    if (const auto orders = static_cast<int>(std::ranges::count(view.orders, player.id, &Order::issuer)); orders > 0)
        return "✓ " + Text::tr("%n orders", nullptr, orders);
    if (player.hasCaretaker)
        return Text::tr("a caretaker plays");
    return hasSentOrders(view, player.id) ? "✓ " + Text::tr("carries on") : Text::tr("no orders yet");
}

} // namespace

TurnPanel::TurnPanel(Workspace& workspace)
    : m_workspace(workspace), m_date(headingLabel({}, 1.2)), m_packs(new StepRow(1)), m_battles(new StepRow(2)),
      m_orders(new StepRow(3)), m_resolve(new StepRow(4)), m_fetch(new QPushButton(Text::tr("Fetch replies"))),
      m_card(new Card)
{
    setObjectName("turn");
    m_date->setWordWrap(false);
    m_date->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_date->setContentsMargins(8, 0, 8, 0);
    m_fetch->setObjectName("fetch-replies");
    m_orders->addButton(m_fetch);
    m_gmsButtons << m_fetch;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 3);
    column->setSpacing(0);
    column->addWidget(m_date);
    column->addLayout(voiceButtons());
    for (StepRow* step : {m_packs, m_battles, m_orders})
        column->addWidget(step);
    column->addWidget(m_card, 1);
    column->addWidget(m_resolve);
    connect(m_fetch, &QPushButton::clicked, this, [this] { fetchMail(m_workspace, this); });
    connect(&workspace, &Workspace::viewChanged, this, &TurnPanel::rebuild);
    connect(&workspace, &Workspace::postChanged, this, &TurnPanel::rebuild);
    rebuild();
}

QLayout* TurnPanel::voiceButtons()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(5, 0, 8, 1);
    const auto add = [&](const QString& name, const QString& icon, const QString& text,
                         void (*open)(Workspace&, QWidget*)) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(themeIcon(icon));
        button->setText(text + u'…');
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this,
                [this, open] { m_workspace.guarded([&] { open(m_workspace, this); }); });
        row->addWidget(button);
        m_gmsButtons << button;
    };
    add("write-words", "words", Text::tr("Your words"), showWords);
    add("set-deadline", "clock", Text::tr("Deadline"), showDeadline);
    row->addStretch();
    return row;
}

void TurnPanel::rebuild()
{
    const PlayerView& view = m_workspace.view();
    const bool isGm = m_workspace.isGmAtWork();
    const auto ifGm = [isGm](const std::function<void()>& work) { return isGm ? work : nullptr; };
    m_date->setText(dateText(view));
    m_fetch->setVisible(playsByMail(m_workspace.session().state()));
    for (QWidget* button : std::as_const(m_gmsButtons))
        button->setEnabled(isGm);
    m_packs->offer("packs-step", Text::tr("Write the players' packs"), nullptr);
    m_battles->offer("battles-step", Text::tr("No battle to fight"), nullptr, isGm);
    m_orders->offer("paste-orders", Text::tr("Paste orders…"), ifGm([this] { showInbox(m_workspace, this); }),
                    isGm && latePlayers(view).isEmpty());
    m_resolve->offer("resolve-turn", Text::tr("Resolve turn…"), ifGm([this] { showTurnPreview(m_workspace, this); }));
    m_card->refill([this] { addAll(); });
    bool isFound = false;
    for (StepRow* step : {m_packs, m_battles, m_orders, m_resolve})
        step->setNext(step->isDue() && !std::exchange(isFound, true));
}

void TurnPanel::addAll()
{
    const PlayerView& view = m_workspace.view();
    if (view.players.empty()) {
        m_card->addText(Text::tr("Nobody plays yet. Choose “Edit map” to add players, settlements and armies."));
        return;
    }
    QStringList looseEnds;
    std::set<PlayerId> withMailWaiting;
    if (m_workspace.isGmAtWork())
        m_workspace.guarded([&] {
            looseEnds = looseEndLines(m_workspace);
            if (!looseEnds.isEmpty())
                withMailWaiting = playersWithMailWaiting(m_workspace.session());
        });
    addPlayers(withMailWaiting);
    if (view.campaign.decidedTurn)
        addEnding();
    if (!looseEnds.isEmpty())
        m_card->addRow("show-loose-ends", themeIcon("warning"),
                       fill(Text::tr("Loose ends: %1"), looseEnds.size()) + u'…',
                       [this] { showLooseEnds(m_workspace, this); });
    addLevies();
    addBattles();
    if (m_workspace.isGmAtWork()) {
        addLetters();
        m_workspace.guarded([&] { offerPost(m_workspace, *m_packs, *m_card); });
    }
    if (!view.campaign.deadline.isEmpty())
        m_card->addText(fill(Text::tr("Orders are due by %1."), deadlineText(view.campaign)));
    addLooseEnds(looseEnds);
}

void TurnPanel::addEnding()
{
    m_card->addHtml("<b>" + escaped(verdictText(m_workspace.view())) + "</b> " + escaped(Text::tr("You may play on.")));
    m_card->addButton("final-standings", Text::tr("Standings") + u'…', [this] { showStandings(m_workspace, this); });
    if (m_workspace.isGmAtWork())
        m_card->addButton("write-chronicle", Text::tr("The chronicle") + u'…',
                          [this] { showChronicle(m_workspace, this); });
}

void TurnPanel::addBattles()
{
    const PlayerView& view = m_workspace.view();
    const bool isGm = m_workspace.isGmAtWork();
    if (const int count = view.battles.size(); count > 1 && isGm)
        m_battles->offer("plan", fill(Text::tr("Plan game night: %1 battles…"), count),
                         [this] { showPlanner(m_workspace, this); });
    else if (count > 0)
        m_battles->offer("battles-step", Text::tr("Battles"), nullptr);
    // C4: those that must wait for others come last.
    std::vector<Battle> battles(view.battles.begin(), view.battles.end());
    std::map<BattleId, size_t> waits;
    for (const Battle& battle : isGm ? battles : std::vector<Battle>())
        waits[battle.id] = battlesBefore(m_workspace.session().state(), battle.id).size();
    sortStably(battles, {}, [&](const Battle& battle) { return waits[battle.id]; });
    for (const Battle& battle : battles) {
        const BattleId id = battle.id;
        const QString name = fill("battle-%1", id);
        const QString text = fill(Text::tr("Battle %1: %2"), id, battleText(view, battle));
        const auto open = [this, id, hex = battle.hex] {
            m_workspace.select(battlePiece(id));
            m_workspace.reveal(hex);
            showBattle(m_workspace, id, this);
        };
        if (view.battles.size() == 1 && isGm)
            m_battles->offer(name, text, open);
        else
            m_card->addRow(name, iconOf({.kind = MarkKind::Battle}), text, open);
        if (isOverdue(view, battle))
            m_card->addWarning(
                fill(Text::tr("Battle %1 has been open since turn %2. Find a stand-in."), id, battle.openedTurn));
    }
    const auto isResult = [&](const Event& event) { return event.turn == view.campaign.turn && endsBattle(event); };
    // The log is asked first, since the other reads the file.
    if (isGm && std::ranges::any_of(view.events, isResult) && hasAmendableBattle(m_workspace.session()))
        m_card->addRow("amend-result", themeIcon("edit"), Text::tr("Amend a result") + u'…',
                       [this] { m_workspace.guarded([&] { showAmend(m_workspace, this); }); });
}

void TurnPanel::addLevies()
{
    const PlayerView& view = m_workspace.view();
    int due = 0;
    int placed = 0;
    for (const Settlement& town : view.settlements) {
        if (!isLevyDue(view, town)
            || !(view.isGm() || town.owner == view.viewer || controllerOf(view, town) == view.viewer))
            continue;
        ++due;
        placed += std::ranges::count(view.orders, pieceOf(town.id), &Order::piece) > 0 ? 1 : 0;
    }
    if (due > 0 && m_workspace.takesOrders())
        m_card->addRow("recruitment", themeIcon("levy"), fill(Text::tr("Recruitment: %1 of %2 placed…"), placed, due),
                       [this] { showRecruitment(m_workspace, {}, this); });
}

void TurnPanel::addLooseEnds(const QStringList& lines)
{
    constexpr int mostShown = 5;
    for (const QString& line : lines.mid(0, mostShown))
        m_card->addWarning(line);
    if (lines.size() > mostShown)
        m_card->addWarning(fill(Text::tr("More loose ends: %1."), lines.size() - mostShown));
}

void TurnPanel::addLetters()
{
    const PlayerView& view = m_workspace.view();
    // Last turn's too, since a letter comes in with the orders, just before its turn is resolved.
    const auto letters = std::ranges::count_if(
        view.notes, [&](const Note& note) { return note.isToGm() && note.turn >= view.campaign.turn - 1; });
    if (letters > 0)
        m_card->addRow("show-letters", themeIcon("words"), fill(Text::tr("Letters to you: %1"), letters) + u'…',
                       [this] { showLetters(m_workspace, this); });
}

// Two abreast, so that a club's players all stay in sight.
void TurnPanel::addPlayers(const std::set<PlayerId>& withMailWaiting)
{
    const PlayerView& view = m_workspace.view();
    QStringList cells;
    for (const Player* player : playersInOrder(view)) {
        if (view.isGm() || player->id == view.viewer)
            cells << fill(R"(<td width="50%">%1&nbsp;%2 %3</td>)", markHtml(view, player->id, devicePixelRatioF()),
                          escaped(player->name),
                          coloured("<small>"
                                       + escaped(ordersStatus(view, *player, withMailWaiting.contains(player->id)))
                                       + "</small>",
                                   mutedColour(palette())));
    }
    QString rows;
    for (qsizetype first = 0; first < cells.size(); first += 2)
        rows += "<tr>" + cells[first] + cells.value(first + 1) + "</tr>";
    if (!cells.isEmpty())
        m_card->addHtml(R"(<table width="100%" cellspacing="0" cellpadding="1">)" + rows + "</table>");
}

} // namespace bg
