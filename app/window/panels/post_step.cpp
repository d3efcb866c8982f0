#include "window/panels/post_step.h"

#include "post/mail/held_mail.h"
#include "post/mail/sending.h"
#include "post/portal_pages.h"
#include "referee/addresses.h"
#include "referee/corrections.h"
#include "referee/voice.h"
#include "reports/words.h"
#include "window/look/icons.h"
#include "window/mail/mail_dialogs.h"
#include "window/markup.h"
#include "window/panels/card.h"
#include "window/panels/step_row.h"
#include "window/post/post_dialogs.h"
#include "window/workspace.h"

namespace bg {
namespace {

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

void offerRereading(Workspace& workspace, Card& card, const std::vector<ReceivedText>& texts)
{
    if (!texts.empty())
        card.addRow("read-again", themeIcon("redo"),
                    Text::tr("Read %n stored texts again", nullptr, static_cast<int>(texts.size())),
                    [&workspace, texts] { workspace.guarded([&] { readAgain(workspace, texts); }); })
            ->setToolTip("<p>"
                         + escaped(Text::tr("The campaign has changed since these orders were sent. This reads them as "
                                            "if they came now, and tells you of any that is refused."))
                         + "</p>");
}

// True if there are packs to send, and none that must be written into a folder besides.
bool offerMail(Workspace& workspace, StepRow& step, Card& card, const std::vector<PackStatus>& packs)
{
    std::map<MailFate, QStringList> names;
    QStringList unsent; // although issued, as after a lost connection
    bool needsFolder = false;
    bool areRevisions = !packs.empty();
    for (const auto& [player, fate] : fatesOfPacks(workspace.session(), packs)) {
        const auto pack = std::ranges::find(packs, player, &PackStatus::player);
        names[fate] << nameOf(workspace.view(), player);
        if (fate == MailFate::NoAddress)
            needsFolder = needsFolder || pack == packs.end() || pack->state != PackState::Current;
        if (fate == MailFate::NotSent && pack != packs.end() && pack->state == PackState::Current)
            unsent << names[fate].back();
        if (fate == MailFate::NotSent)
            areRevisions = areRevisions && pack->revision > 1;
    }
    const QStringList due = names[MailFate::NotSent];
    if (!names[MailFate::Unconfirmed].isEmpty())
        card.addRow("send-again", themeIcon("warning"),
                    fill(Text::tr("Not confirmed: %1"), listText(names[MailFate::Unconfirmed])) + u'…',
                    [&] { workspace.guarded([&] { showSendAgain(workspace, &card); }); });
    if (due.isEmpty())
        step.offer(
            "show-packs", Text::tr("The packs are sent."),
            [&] { workspace.guarded([&] { showPacks(workspace, &card); }); }, true);
    else
        step.offer("send-packs",
                   areRevisions                            ? Text::tr("Send the revised packs")
                   : names[MailFate::SentBefore].isEmpty() ? Text::tr("Send the packs by e-mail")
                                                           : fill(Text::tr("Send the pack to %1"), listText(due)),
                   [&] { mailPacks(workspace, &card); });
    if (const auto answers = std::ssize(answersWaiting(workspace.session())); answers > 0)
        card.addRow("send-answers", themeIcon("orders"), fill(Text::tr("Send the answers: %1"), answers),
                    [&] { mailAnswers(workspace, &card); });
    else if (due.isEmpty() && !std::ranges::all_of(awaitedPlayers(workspace.view()), &QString::isEmpty, &Player::email))
        card.addRow("send-reminders", themeIcon("orders"), Text::tr("Remind those who are late"),
                    [&] { mailReminders(workspace, &card); });
    if (!unsent.isEmpty())
        card.addWarning(fill(Text::tr("Not sent: %1."), listText(unsent)));
    for (const QString& warning : due.isEmpty() ? QStringList() : sharedAddressWarnings(workspace.view()))
        card.addWarning(warning);
    if (needsFolder)
        card.addWarning(fill(Text::tr("No address: %1."), listText(names[MailFate::NoAddress])));
    return !due.isEmpty() && !needsFolder;
}

} // namespace

void offerPost(Workspace& workspace, StepRow& step, Card& card)
{
    Session& session = workspace.session();
    const int turn = session.state().campaign.turn;
    QStringList changed;
    bool isUnsent = session.file().issuedReports(turn).empty();
    // Comparing packs takes time, and is pointless before any is written.
    const std::vector<PackStatus> none;
    const std::vector<PackStatus>& packs = isUnsent ? none : workspace.packs();
    for (const PackStatus& pack : packs) {
        isUnsent = isUnsent || pack.state == PackState::Unsent;
        if (pack.state == PackState::Changed)
            changed << (pack.player ? nameOf(pack.view, pack.player) : Text::tr("the news"));
    }
    // After an undo, the portal may still show a later turn.
    isUnsent = isUnsent || (workspace.portalHost().portal() && !PortalPages(session).isOpen({}));
    if (!session.file().issuedReports(turn + 1).empty())
        card.addWarning(fill(
            Text::tr("Packs for turn %1 are out already. Once it is reached again, you will see whose have changed."),
            turn + 1));
    if (!changed.isEmpty())
        card.addWarning(fill(Text::tr("Packs out of date: %1."), listText(changed)));
    step.offer(
        "show-packs", Text::tr("Packs are written…"), [&] { workspace.guarded([&] { showPacks(workspace, &card); }); },
        true);
    const bool isAllByMail = playsByMail(session.state()) && offerMail(workspace, step, card, packs);
    if (!isAllByMail && (isUnsent || !changed.isEmpty())) {
        const QString text = isUnsent ? Text::tr("Write the players' packs") : Text::tr("Write the revised packs");
        const auto write = [&] { writeDuePacks(workspace, &card); };
        if (step.isDue())
            card.addRow("write-packs", themeIcon("orders"), text, write);
        else
            step.offer("write-packs", text, write);
    }
    // Orders sent in reply to a pack that has since changed may now read differently.
    offerRereading(workspace, card,
                   changed.isEmpty() ? undoneTexts(session, workspace.view().events) : textsOfThisTurn(session));
}

} // namespace bg
