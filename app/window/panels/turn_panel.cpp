#include "window/panels/turn_panel.h"

#include "post/mail/held_mail.h"
#include "post/mail/sending.h"
#include "post/portal_pages.h"
#include "referee/addresses.h"
#include "referee/corrections.h"
#include "referee/loose_ends.h"
#include "referee/voice.h"
#include "reports/view_text.h"
#include "reports/words.h"
#include "rules/battle/truth/battle_order.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"
#include "window/button_grid.h"
#include "window/dialogs/dialogs.h"
#include "window/game_night/table_tools.h"
#include "window/mail/mail_dialogs.h"
#include "window/markup.h"
#include "window/panels/card.h"
#include "window/post/loose_ends_dialog.h"
#include "window/post/post_dialogs.h"
#include "window/post/voice_dialogs.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace bg {
namespace {

bool hasAmendableBattle(const Session& session)
{
    const auto battles = attempt([&] { return amendableBattles(session); });
    return battles && !battles.value().empty();
}

void readAgain(Workspace& workspace, const std::vector<ReceivedText>& texts)
{
    QStringList refusals;
    for (const ReceivedText& text : texts) {
        for (const LineReply& line : workspace.session().readAgain(text).lines) {
            if (line.status == LineStatus::Refused)
                refusals << fill(Text::tr("%1: “%2” is refused. %3"), ownerText(workspace.view(), text.player),
                                 line.text, line.answer);
        }
    }
    emit workspace.notice(refusals.isEmpty() ? Text::tr("The stored orders were read again, and none was refused.")
                                             : refusals.join(u'\n'),
                          !refusals.isEmpty());
}

} // namespace

TurnPanel::TurnPanel(Workspace& workspace)
    : m_workspace(workspace), m_date(headingLabel({}, 1.2)), m_card(new Card), m_foot(new QVBoxLayout),
      m_buttons(new ButtonGrid(2)), m_fetch(new QPushButton(Text::tr("Fetch replies"))),
      m_orders(new QPushButton(Text::tr("Paste orders…"))), m_resolve(new QPushButton(Text::tr("Resolve turn…")))
{
    setObjectName("turn");
    m_fetch->setObjectName("fetch-replies");
    m_orders->setObjectName("paste-orders");
    m_resolve->setObjectName("resolve-turn");
    QFont bold = m_resolve->font();
    bold.setBold(true);
    m_resolve->setFont(bold);
    m_date->setContentsMargins(8, 6, 8, 0);
    m_foot->setContentsMargins(8, 4, 8, 6);
    m_foot->setSpacing(5);
    m_foot->addLayout(m_buttons);
    m_buttons->addWidget(m_fetch);
    m_buttons->addWidget(m_orders);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_date);
    column->addWidget(m_card, 1);
    column->addLayout(m_foot);
    connect(m_fetch, &QPushButton::clicked, this, [this] { fetchMail(m_workspace, this); });
    connect(m_orders, &QPushButton::clicked, this, [this] { showInbox(m_workspace, this); });
    connect(m_resolve, &QPushButton::clicked, this, [this] { showTurnPreview(m_workspace, this); });
    connect(&workspace, &Workspace::viewChanged, this, &TurnPanel::rebuild);
    connect(&workspace, &Workspace::postChanged, this, &TurnPanel::rebuild);
    rebuild();
}

void TurnPanel::rebuild()
{
    m_date->setText(dateText(m_workspace.view()));
    m_fetch->setVisible(playsByMail(m_workspace.session().state()));
    // As a third button, it has a row to itself.
    if (QLayout* row = m_fetch->isHidden() ? m_buttons : m_foot; row->indexOf(m_resolve) < 0)
        row->addWidget(m_resolve);
    m_fetch->setEnabled(m_workspace.isGmAtWork());
    m_orders->setEnabled(m_workspace.isGmAtWork());
    m_resolve->setEnabled(m_workspace.isGmAtWork());
    m_card->refill([this] { addAll(); });
}

void TurnPanel::addAll()
{
    const PlayerView& view = m_workspace.view();
    if (view.players.empty()) {
        m_card->addText(Text::tr("Nobody plays yet. Choose “Edit map” to add players, settlements and armies."));
        return;
    }
    if (view.campaign.decidedTurn)
        addEnding();
    QStringList looseEnds;
    std::set<PlayerId> withMailWaiting;
    if (m_workspace.isGmAtWork())
        m_workspace.guarded([&] {
            looseEnds = looseEndLines(m_workspace);
            addLooseEndsButton(looseEnds.size());
            if (!looseEnds.isEmpty())
                withMailWaiting = playersWithMailWaiting(m_workspace.session());
            addLetters();
            addPost();
        });
    addBattles();
    addLevies();
    addPlayers(withMailWaiting);
    if (!view.campaign.deadline.isEmpty())
        m_card->addText(fill(Text::tr("Orders are due by %1."), deadlineText(view.campaign)));
    // Last, or they would push the players out of sight on a small screen.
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
    for (const Battle& battle : view.battles) {
        const BattleId id = battle.id;
        QPushButton* button =
            m_card->addWideButton(fill("battle-%1", id), fill(Text::tr("Battle %1: %2"), id, battleText(view, battle)),
                                  [this, id, hex = battle.hex] {
                                      m_workspace.select(battlePiece(id));
                                      m_workspace.reveal(hex);
                                      showBattle(m_workspace, id, this);
                                  });
        button->setIcon(iconOf({.kind = MarkKind::Battle}));
        if (isOverdue(view, battle))
            m_card->addWarning(
                fill(Text::tr("Battle %1 has been open since turn %2. Find a stand-in."), id, battle.openedTurn));
    }
    if (!m_workspace.isGmAtWork())
        return;
    if (view.battles.size() > 1)
        m_card->addButton("plan", Text::tr("Plan game night") + u'…', [this] { showPlanner(m_workspace, this); });
    const auto isResult = [&](const Event& event) { return event.turn == view.campaign.turn && endsBattle(event); };
    // The log is asked first, since the other reads the file.
    if (std::ranges::any_of(view.events, isResult) && hasAmendableBattle(m_workspace.session()))
        m_card->addButton("amend-result", Text::tr("Amend a result") + u'…',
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
    if (due > 0 && m_workspace.isPresent())
        m_card->addWideButton("recruitment", fill(Text::tr("Recruitment: %1 of %2 placed…"), placed, due),
                              [this] { showRecruitment(m_workspace, {}, this); });
}

void TurnPanel::addLooseEndsButton(qsizetype count)
{
    if (count == 0)
        return;
    QPushButton* button = m_card->addWideButton("show-loose-ends", fill(Text::tr("Loose ends: %1"), count) + u'…',
                                                [this] { showLooseEnds(m_workspace, this); });
    button->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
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
        m_card->addWideButton("show-letters", fill(Text::tr("Letters to you: %1"), letters) + u'…',
                              [this] { showLetters(m_workspace, this); });
}

void TurnPanel::addVoice()
{
    m_card->addButton("write-words", Text::tr("Your words") + u'…',
                      [this] { m_workspace.guarded([&] { showWords(m_workspace, this); }); });
    m_card->addButton("set-deadline", Text::tr("Deadline") + u'…', [this] { showDeadline(m_workspace, this); });
}

void TurnPanel::addPost()
{
    Session& session = m_workspace.session();
    const int turn = session.state().campaign.turn;
    QStringList changed;
    bool isUnsent = session.file().issuedReports(turn).empty();
    // Comparing packs takes time, and is pointless before any is written.
    const std::vector<PackStatus> none;
    const std::vector<PackStatus>& packs = isUnsent ? none : m_workspace.packs();
    for (const PackStatus& pack : packs) {
        isUnsent = isUnsent || pack.state == PackState::Unsent;
        if (pack.state == PackState::Changed)
            changed << (pack.player ? nameOf(pack.view, pack.player) : Text::tr("the news"));
    }
    // After an undo, the portal may still show a later turn.
    isUnsent = isUnsent || (m_workspace.portalHost().portal() && !PortalPages(session).isOpen({}));
    if (!session.file().issuedReports(turn + 1).empty())
        m_card->addWarning(fill(
            Text::tr("Packs for turn %1 are out already. Once it is reached again, you will see whose have changed."),
            turn + 1));
    if (!changed.isEmpty())
        m_card->addWarning(fill(Text::tr("Packs out of date: %1."), listText(changed)));
    // Afterwards the menu has them, and the players need the room.
    if (isUnsent)
        addVoice();
    const bool isAllByMail = !m_fetch->isHidden() && addMail(packs);
    if (!isAllByMail && (isUnsent || !changed.isEmpty()))
        m_card->addWideButton("write-packs",
                              isUnsent ? Text::tr("Write the players' packs") : Text::tr("Write the revised packs"),
                              [this] { writeDuePacks(m_workspace, this); });
    else if (m_fetch->isHidden())
        m_card->addWideButton("show-packs", "✓ " + Text::tr("Packs are written…"),
                              [this] { m_workspace.guarded([&] { showPacks(m_workspace, this); }); });

    // Orders sent in reply to a pack that has since changed may now read differently.
    const std::vector<ReceivedText> texts =
        changed.isEmpty() ? undoneTexts(session, m_workspace.view().events) : textsOfThisTurn(session);
    if (!texts.empty())
        m_card
            ->addWideButton("read-again",
                            Text::tr("Read %n stored texts again", nullptr, static_cast<int>(texts.size())),
                            [this, texts] { m_workspace.guarded([&] { readAgain(m_workspace, texts); }); })
            ->setToolTip("<p>"
                         + escaped(Text::tr("The campaign has changed since these orders were sent. This reads them as "
                                            "if they came now, and tells you of any that is refused."))
                         + "</p>");
}

// True if there are packs to send, and none that must be written into a folder besides.
bool TurnPanel::addMail(const std::vector<PackStatus>& packs)
{
    std::map<MailFate, QStringList> names;
    QStringList unsent; // although issued, as after a lost connection
    bool needsFolder = false;
    bool areRevisions = !packs.empty();
    for (const auto& [player, fate] : fatesOfPacks(m_workspace.session(), packs)) {
        const auto pack = std::ranges::find(packs, player, &PackStatus::player);
        names[fate] << nameOf(m_workspace.view(), player);
        if (fate == MailFate::NoAddress)
            needsFolder = needsFolder || pack == packs.end() || pack->state != PackState::Current;
        if (fate == MailFate::NotSent && pack != packs.end() && pack->state == PackState::Current)
            unsent << names[fate].back();
        if (fate == MailFate::NotSent)
            areRevisions = areRevisions && pack->revision > 1;
    }
    const QStringList due = names[MailFate::NotSent];
    if (!names[MailFate::Unconfirmed].isEmpty())
        m_card->addWideButton("send-again",
                              fill(Text::tr("Not confirmed: %1"), listText(names[MailFate::Unconfirmed])) + u'…',
                              [this] { m_workspace.guarded([&] { showSendAgain(m_workspace, this); }); });
    if (due.isEmpty())
        m_card->addText("✓ " + Text::tr("The packs are sent."));
    else
        m_card->addWideButton("send-packs",
                              areRevisions ? Text::tr("Send the revised packs")
                              : names[MailFate::SentBefore].isEmpty()
                                  ? Text::tr("Send the packs by e-mail")
                                  : fill(Text::tr("Send the pack to %1"), listText(due)),
                              [this] { mailPacks(m_workspace, this); });
    if (const auto answers = std::ssize(answersWaiting(m_workspace.session())); answers > 0)
        m_card->addWideButton("send-answers", fill(Text::tr("Send the answers: %1"), answers),
                              [this] { mailAnswers(m_workspace, this); });
    else if (due.isEmpty())
        addReminder();
    if (!unsent.isEmpty())
        m_card->addWarning(fill(Text::tr("Not sent: %1."), listText(unsent)));
    for (const QString& warning : due.isEmpty() ? QStringList() : sharedAddressWarnings(m_workspace.view()))
        m_card->addWarning(warning);
    if (needsFolder)
        m_card->addWarning(fill(Text::tr("No address: %1."), listText(names[MailFate::NoAddress])));
    return !due.isEmpty() && !needsFolder;
}

void TurnPanel::addReminder()
{
    if (!std::ranges::all_of(awaitedPlayers(m_workspace.view()), &QString::isEmpty, &Player::email))
        m_card->addWideButton("send-reminders", Text::tr("Remind those who are late"),
                              [this] { mailReminders(m_workspace, this); });
}

void TurnPanel::addPlayers(const std::set<PlayerId>& withMailWaiting)
{
    const PlayerView& view = m_workspace.view();
    QList<QStringList> rows;
    for (const Player* player : playersInOrder(view)) {
        if (!view.isGm() && player->id != view.viewer)
            continue;
        const auto orders = static_cast<int>(std::ranges::count(view.orders, player->id, &Order::issuer));
        QString status = orders > 0 ? "✓ " + Text::tr("%n orders", nullptr, orders) : Text::tr("no orders yet");
        if (view.commanders.at(player->id).isOut)
            status = Text::tr("out");
        else if (isBarred(view, player->id))
            status = std::ranges::count(view.heldTexts, player->id, &HeldText::player) > 0
                         ? Text::tr("fighting; orders kept")
                         : Text::tr("fighting");
        else if (withMailWaiting.contains(player->id))
            status = Text::tr("a mail waits for you");
        else if (orders == 0 && player->hasCaretaker)
            status = Text::tr("a caretaker plays");
        else if (orders == 0 && hasSentOrders(view, player->id))
            status = "✓ " + Text::tr("carries on");
        rows << QStringList{player->name, status};
    }
    m_card->addTable(rows);
}

} // namespace bg
