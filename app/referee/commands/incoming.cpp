#include "referee/commands/incoming.h"

#include "base/names.h"
#include "base/text_file.h"
#include "model/lookup.h"
#include "post/envelope/mail_reader.h"
#include "post/pile_text.h"
#include "referee/corrections.h"
#include "referee/loose_ends.h"
#include "referee/typed_input.h"
#include "reports/view_text.h"

#include <QIODevice>
#include <QJsonArray>

#include <algorithm>

namespace bg {
namespace {

using biggame::Reply;

std::vector<Letter> lettersIn(const Invocation& call, const QString& path)
{
    const QString source = path == "-" ? Text::tr("The standard input") : path;
    QByteArray bytes = path == "-" ? QByteArray() : readBytes(path, largestPost);
    for (QByteArray more; path == "-" && bytes.size() <= largestPost && !(more = call.input().read(65536)).isEmpty();)
        bytes += more;
    return readLetters(bytes, source);
}

InboxOptions optionsOf(const Invocation& call, const World& world)
{
    InboxOptions options{call.has("check"), call.has("again")};
    for (const QString& typed : call.all("sender")) {
        const QString name = typed.section(u'=', 0, -2).simplified();
        const QString who = typed.section(u'=', -1).trimmed();
        if (name.isEmpty())
            throw UsageError(Text::tr("Write the sender and then the player, as in --sender \"Cora=Crown\"."));
        const bool isOnlooker = (sameName(who, "none") || sameName(who, "GM"))
                                && !namesIn(world.players).contains(who, Qt::CaseInsensitive);
        if (who.isEmpty())
            options.forgotten << name;
        else
            options.nicknames[foldNickname(name)] = {name, isOnlooker ? std::nullopt : readViewer(world, who)};
    }
    return options;
}

Reply readTexts(const Invocation& call, Session& session)
{
    const InboxOptions options = optionsOf(call, session.state());
    const std::vector<Letter> letters =
        call.has("read") ? lettersIn(call, call.required("read")) : std::vector<Letter>();
    if (letters.size() == 1 && letters[0].medium == Medium::Text && letters[0].text.trimmed().isEmpty())
        refuse(Text::tr("The text is empty."));
    const std::vector<Pile> piles = readPost(session, letters, options);
    Reply reply = replyOf(session.state(), piles);
    QStringList lines{reply.text, QString()};
    if (std::ranges::any_of(piles, [](const Pile& pile) { return pile.isUnknown && !pile.sender.isEmpty(); }))
        lines << Text::tr("To say who a sender is, run “inbox” with --sender \"NAME=PLAYER\", or \"NAME=none\".");
    if (std::ranges::any_of(piles, &Pile::oldMessages))
        lines << Text::tr("To read the old messages too, add --again.");
    if (options.isCheck)
        lines << Text::tr("This is a preview: nothing was changed.");
    reply.text = lines.join(u'\n').trimmed();
    return reply;
}

Reply withNicknames(Reply reply, const Session& session)
{
    QStringList pairs;
    QJsonArray list;
    for (const auto& [folded, nickname] : nicknamesOf(session)) {
        const Player* player = session.state().players.find(nickname.player);
        if (nickname.player && !player)
            continue;
        pairs << nickname.name + " = " + (player ? player->name : Text::tr("not a player"));
        list.append(QJsonObject{{"name", nickname.name}, {"player", player ? QJsonValue(player->name) : QJsonValue()}});
    }
    if (!pairs.isEmpty())
        reply.text = (reply.text + "\n\n" + fill(Text::tr("Remembered senders: %1."), pairs.join("; "))).trimmed();
    reply.json["nicknames"] = list;
    return reply;
}

Reply dismiss(const Invocation& call, Session& session)
{
    std::vector<int> ids;
    for (const QString& typed : call.all("dismiss")) {
        bool isNumber = false;
        if (const int id = typed.toInt(&isNumber); isNumber)
            ids.push_back(id);
        else if (sameName(typed, "all"))
            std::ranges::transform(looseEnds(session), std::back_inserter(ids), &LooseEnd::id);
        else
            throw UsageError(fill(Text::tr("“%1” is not a whole number."), typed));
    }
    dismissLooseEnds(session, ids);
    return withLooseEnds({.text = fill(Text::tr("Loose ends dismissed: %1."), std::ssize(ids))}, session);
}

Reply listTexts(const Invocation& call, Session& session)
{
    QStringList lines;
    QJsonArray texts;
    for (const ReceivedText& text :
         call.has("all") && !call.has("again") ? session.file().receivedTexts() : textsOfThisTurn(session)) {
        const QString player = text.player ? nameInKey(text.player->key) : QString();
        const QString reply = call.has("again") ? replyText(session.readAgain(text)) : text.reply;
        lines << fill(Text::tr("From %1, in turn %2, at %3:"), text.player ? player : Text::tr("the GM"), text.turn,
                      QDateTime::fromString(text.receivedAt, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm"));
        lines << (call.has("again") ? reply : text.text.trimmed()) << QString();
        texts.append(QJsonObject{{"player", text.player ? QJsonValue(player) : QJsonValue()},
                                 {"turn", text.turn},
                                 {"received_at", text.receivedAt},
                                 {"text", text.text},
                                 {"reply", reply}});
    }
    const QStringList late = latePlayers(session.view({}, {session.state().campaign.turn}));
    lines << (late.isEmpty() ? Text::tr("Nobody is late.") : fill(Text::tr("No orders yet from: %1."), listText(late)));
    const Reply reply{.text = lines.join(u'\n'),
                      .json = {{"texts", texts}, {"late", QJsonArray::fromStringList(late)}}};
    return withLooseEnds(withNicknames(reply, session), session);
}

} // namespace

Reply runOrders(const Invocation& call)
{
    call.forbidTogether("neutrals", {"player"});
    const QString player = call.has("neutrals") ? QString() : call.required("player");
    const QString source = call.argument(1);
    const std::vector<Letter> letters = lettersIn(call, source);
    Session session(call.argument(0));
    const Pile pile = readPostOf(session, readViewer(session.state(), player), letters, call.has("check"));
    Reply reply = replyOf(session.state(), pile);
    if (std::ranges::all_of(letters, [](const Letter& letter) {
            return letter.medium == Medium::Mail && letter.text.trimmed().isEmpty();
        })) {
        const QString why =
            source == "-"
                ? Text::tr("The mail has no text in it. Ask for the orders as text, not as a picture or document.")
                : fill(Text::tr(
                           "The mail %1 has no text in it. Ask for the orders as text, not as a picture or document."),
                       source);
        reply.error = (why + u'\n' + reply.error).trimmed();
        reply.ok = false;
    }
    return reply;
}

Reply runInbox(const Invocation& call)
{
    call.forbidTogether("dismiss", {"read", "sender", "all", "again", "check"});
    call.forbidTogether("all", {"read", "sender"});
    if (call.has("check") && !call.has("sender"))
        call.required("read");
    Session session(call.argument(0));
    if (call.has("dismiss"))
        return dismiss(call, session);
    if (!call.has("read") && !call.has("sender"))
        return listTexts(call, session);
    const Reply reply = readTexts(call, session);
    return call.has("sender") && !call.has("check") ? withNicknames(reply, session) : reply;
}

} // namespace bg
