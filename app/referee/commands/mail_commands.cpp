#include "base/enum_names.h"
#include "model/lookup.h"
#include "post/mail/fetching.h"
#include "post/mail/held_mail.h"
#include "post/mail/password.h"
#include "post/mail/providers.h"
#include "post/mail/sending.h"
#include "post/pile_text.h"
#include "referee/commands/groups.h"
#include "referee/loose_ends.h"

#include <QGuiApplication>
#include <QJsonArray>

namespace bg {
namespace {

using biggame::Reply;

QString requiredPassword(const MailAccount& account)
{
    const QString password = passwordOf(account);
    if (password.isEmpty())
        refuse(
            Text::tr("There is no mail password. Set BIGGAME_MAIL_PASSWORD, or keep it in the system's keychain with "
                     "“biggame mail-account --keep-password”."));
    return password;
}

// A new address starts afresh, with its provider's servers.
MailAccount accountAsGiven(const Invocation& call)
{
    MailAccount account = keptAccount().value_or(MailAccount());
    if (call.has("address") || account.address.isEmpty()) {
        account = {call.required("address")};
        const MailProvider* provider = providerOf(account.address);
        if (!call.has("smtp") && allowsOnlyOAuth(account.address.section(u'@', 1)))
            refuse(oAuthOnlyText());
        account.smtp = provider ? provider->smtp : call.required("smtp");
        account.imap = provider ? provider->imap : call.required("imap");
    }
    account.smtp = call.optionalText("smtp").value_or(account.smtp);
    account.imap = call.optionalText("imap").value_or(account.imap);
    account.user = call.optionalText("user").value_or(account.user);
    account.caFile = call.optionalText("ca").value_or(account.caFile);
    if (call.has("answers"))
        account.answersAtOnce = call.oneOf("answers", {"ask", "auto"}) == "auto";
    return checkedAccount(account);
}

Reply mailAccount(const Invocation& call)
{
    call.forbidTogether("forget", {"address", "smtp", "imap", "user", "ca", "answers", "keep-password", "test"});
    if (call.has("forget")) {
        replaceAccount({});
        return {.text = Text::tr("The mail account is forgotten."), .json = {{"address", QJsonValue()}}};
    }
    const MailAccount account = accountAsGiven(call);
    const QString typed = call.has("keep-password")
                              ? QString::fromUtf8(call.input().readLine(1000)).remove(u'\n').remove(u'\r')
                              : QString();
    if (call.has("keep-password") && typed.isEmpty())
        refuse(Text::tr("Give the password on standard input."));
    QStringList lines{fill(Text::tr("Mail from %1 goes out by %2, and replies are fetched from %3."), account.address,
                           account.smtp, account.imap),
                      account.answersAtOnce ? Text::tr("Replies are answered as they are fetched.")
                                            : Text::tr("Replies are answered on your word.")};
    if (call.has("test")) {
        Courier courier{account, typed.isEmpty() ? requiredPassword(account) : typed};
        testAccount(courier);
        lines << Text::tr("The account works: both servers let you in.");
    } else if (const MailProvider* provider = providerOf(account.address)) {
        lines << provider->advice();
    }
    if (!typed.isEmpty() && !keepPassword(account, typed))
        refuse(Text::tr(
            "No keychain would keep the password, so nothing was changed. Set BIGGAME_MAIL_PASSWORD instead."));
    if (account != keptAccount())
        replaceAccount(account);
    return {.text = lines.join(u'\n'),
            .json = {{"address", account.address},
                     {"smtp", account.smtp},
                     {"imap", account.imap},
                     {"user", account.login()},
                     {"ca", account.caFile.isEmpty() ? QJsonValue() : account.caFile},
                     {"answers", account.answersAtOnce ? "auto" : "ask"}}};
}

Reply withDispatch(Reply reply, const Dispatch& dispatch, const World& world)
{
    QJsonArray mails;
    for (const Posting& posting : dispatch.postings)
        mails.append(QJsonObject{{"player", nameOf(world, posting.record.player)},
                                 {"kind", enumName(dispatch.kind)},
                                 {"state", enumName(posting.fate)},
                                 {"problem", posting.problem.isEmpty() ? QJsonValue() : posting.problem}});
    reply.ok = !dispatch.hasFailed();
    reply.text = (reply.text + "\n\n" + dispatchText(dispatch)).trimmed();
    QStringList errors = QStringList{reply.error} + dispatchProblems(dispatch);
    if (const QStringList unsent = dispatch.namesOf(MailFate::NotSent); !unsent.isEmpty())
        errors << fill(Text::tr("Not sent: %1."), listText(unsent));
    reply.error = errors.join(u'\n').trimmed();
    reply.json["mails"] = mails;
    return reply;
}

Reply withAnswersWaiting(Reply reply, const Session& session)
{
    const auto count = std::ssize(answersWaiting(session));
    if (count > 0)
        reply.text += "\n\n" + fill(Text::tr("Answers to send with “mail FILE answer”: %1."), count);
    reply.json["answers_waiting"] = static_cast<int>(count);
    return withLooseEnds(reply, session);
}

Reply fetchByMail(Session& session, Courier& courier, bool answers)
{
    const Fetched fetched = fetchReplies(session, courier);
    // The fetch is done, even if a line was refused.
    Reply reply = replyOf(session.state(), fetched.piles);
    reply.ok = true;
    reply.text = (reply.text + "\n\n" + fetchRemarks(fetched).join(u'\n')).trimmed();
    reply.json["automatic"] = fetched.automatic;
    if (answers && !answersWaiting(session).empty()) {
        const Dispatch dispatch = sendAnswers(session, courier);
        reply = withDispatch(reply, dispatch, session.state());
    }
    reply = withAnswersWaiting(reply, session);
    if (std::ranges::count(fetched.looseEnds, LooseEndKind::HeldMail, &LooseEnd::kind) > 0)
        reply.text +=
            u'\n' + Text::tr("“mail FILE show N” prints a mail that waits, and “mail FILE accept N” reads its orders.");
    return reply;
}

Reply showHeldMail(const Session& session, int number)
{
    const LooseEnd end = openLooseEnd(session, number);
    QString text = looseEndText(session.state(), end);
    if (isAcceptable(session.state(), end))
        text += u' ' + fill(Text::tr("If you accept it, it is read as from %1."), nameOf(session.state(), end.player));
    // A stranger's text must not steer the terminal.
    text += "\n\n" + end.text;
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && !c.isSpace(); });
    return {.text = text.trimmed(), .json = {{"sender", end.sender}, {"text", end.text}}};
}

Reply mailErrand(const Invocation& call)
{
    const QStringList actions{"send", "fetch", "remind", "answer", "show", "accept"};
    const QString action = call.argument(1);
    if (!actions.contains(action))
        throw UsageError(fill(Text::tr("Mail cannot “%1”. %2"), action, suggestion(action, actions)));
    const bool takesNumber = action == "show" || action == "accept";
    if (takesNumber != call.optionalArgument(2).has_value())
        throw UsageError(takesNumber ? fill(Text::tr("%1 is missing."), QString("N"))
                                     : fill(Text::tr("“%1” is one argument too many. Put names with spaces in quotes."),
                                            call.argument(2)));
    const int number = takesNumber ? call.numberArgument(2) : 0;
    if (call.has("again") && action != "send" && action != "remind")
        throw UsageError(fill(Text::tr("%1 does not go with %2."), QString("--again"), action));
    if (call.has("answer") && action != "fetch")
        throw UsageError(fill(Text::tr("%1 does not go with %2."), QString("--answer"), action));
    if (action == "send" && !qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        refuse(fill(Text::tr("“%1 %2” draws, and so needs fonts. Start the program with biggame::makeApplication, "
                             "or with a QGuiApplication."),
                    QString("mail"), action));
    Session session(call.argument(0));
    if (action == "show")
        return showHeldMail(session, number);
    if (action == "accept") {
        const Pile pile = acceptHeldMail(session, number);
        return withAnswersWaiting(replyOf(session.state(), pile), session);
    }
    std::vector<PlayerId> again;
    for (const QString& name : call.all("again"))
        again.push_back(pickPlayer(session.state(), name).id);
    const MailAccount account = requiredAccount();
    Courier courier{account, requiredPassword(account)};
    if (action == "fetch")
        return fetchByMail(session, courier, account.answersAtOnce || call.has("answer"));
    const Dispatch dispatch = action == "send"     ? sendPacks(session, courier, again)
                              : action == "remind" ? sendReminders(session, courier, again)
                                                   : sendAnswers(session, courier);
    return withDispatch({}, dispatch, session.state());
}

} // namespace

CommandGroup mailCommands()
{
    constexpr auto menu = QT_TRANSLATE_NOOP("Text", "E-&mail");
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Mail")};
    group.commands = {
        {.name = "mail",
         .summary =
             QT_TRANSLATE_NOOP("Text", "send the packs by e-mail, fetch the replies, or remind those who are late"),
         .parameters = {usual::file,
                        drawn({Use::Needed, "ACTION",
                               QT_TRANSLATE_NOOP(
                                   "Text", "send, fetch, remind or answer; show or accept for a mail that waits")}),
                        {Use::Optional, "N", QT_TRANSLATE_NOOP("Text", "that mail's number among the loose ends")},
                        {Use::Optional, "--answer", QT_TRANSLATE_NOOP("Text", "with fetch: send the answers too")},
                        {Use::Repeated, "--again PLAYER",
                         QT_TRANSLATE_NOOP("Text", "with send or remind: also to this player, who was sent it before")},
                        usual::json},
         .example = {"mail club.biggame send", "mail club.biggame remind", "mail club.biggame fetch --answer"},
         .place = {menus::campaign, menu, QT_TRANSLATE_NOOP("Text", "&Send the packs")},
         .run = mailErrand},
        {.name = "mail-account",
         .summary = QT_TRANSLATE_NOOP(
             "Text", "keep, show or test your mail account; its password is BIGGAME_MAIL_PASSWORD, or in the keychain"),
         .parameters =
             {{Use::Optional, "--address ADDRESS",
               QT_TRANSLATE_NOOP("Text",
                                 "your address; it starts a new account, with the servers of a known provider")},
              {Use::Optional, "--smtp URL",
               QT_TRANSLATE_NOOP("Text", "the server that sends: smtps://HOST:465, or smtp://HOST:587 for STARTTLS")},
              {Use::Optional, "--imap URL",
               QT_TRANSLATE_NOOP("Text", "the server with your mailbox: imaps://HOST:993, perhaps with /FOLDER")},
              {Use::Optional, "--user NAME",
               QT_TRANSLATE_NOOP("Text", "the name to sign in with, if it is not the address")},
              {Use::Optional, "--ca FILE",
               QT_TRANSLATE_NOOP("Text", "the certificate to trust, for a server of your own")},
              {Use::Optional, "--answers ask|auto",
               QT_TRANSLATE_NOOP("Text", "answer replies on your word, or as they are fetched")},
              {Use::Optional, "--keep-password",
               QT_TRANSLATE_NOOP("Text", "read the password from standard input into the system's keychain")},
              {Use::Optional, "--test",
               QT_TRANSLATE_NOOP("Text", "sign in at both servers first, and keep nothing if that fails")},
              {Use::Optional, "--forget", QT_TRANSLATE_NOOP("Text", "forget the account and its password")},
              usual::json},
         .example =
             {"mail-account --address gm@example.org --smtp smtps://smtp.example.org --imap imaps://imap.example.org"},
         .place = {menus::campaign, menu, QT_TRANSLATE_NOOP("Text", "Mail &account…")},
         .run = mailAccount},
    };
    return group;
}

} // namespace bg
