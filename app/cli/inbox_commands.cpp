#include "cli/command_table.h"
#include "post/sender.h"
#include "referee/corrections.h"
#include "reports/view_text.h"

#include <QIODevice>

namespace bg {
namespace {

using biggame::Reply;

Reply orders(const Invocation& call)
{
    call.forbidTogether("neutrals", {"player"});
    const QString player = call.has("neutrals") ? QString() : call.required("player");
    QByteArray piped;
    for (QByteArray more;
         call.argument(1) == "-" && piped.size() <= largestMail && !(more = call.input().read(65536)).isEmpty();)
        piped += more;
    const Letter letter =
        call.argument(1) == "-" ? readLetter(piped, Text::tr("The standard input")) : readLetterFile(call.argument(1));
    return call.referee().orders(player, letter.text.toUtf8(), call.has("check"));
}

Reply inbox(const Invocation& call)
{
    Session session(call.argument(0));
    QStringList lines;
    for (const ReceivedText& text :
         call.has("all") && !call.has("again") ? session.file().receivedTexts() : textsOfThisTurn(session)) {
        lines << fill(Text::tr("From %1, in turn %2, at %3:"),
                      text.player ? nameInKey(text.player->key) : Text::tr("the GM"), text.turn, text.receivedAt);
        lines << (call.has("again") ? replyText(session.readAgain(text)) : text.text.trimmed()) << QString();
    }
    const QStringList late = latePlayers(session.view({}, {session.state().campaign.turn}));
    lines << (late.isEmpty() ? Text::tr("Nobody is late.") : fill(Text::tr("No orders yet from: %1."), listText(late)));
    return {.text = lines.join(u'\n')};
}

} // namespace

std::vector<CommandSpec> inboxCommands()
{
    return {
        {"orders", "FILE (--player NAME | --neutrals) ORDERS [--check] [--json]",
         Text::tr("read orders from a text or mail (-: standard input), answer each line, and keep the good ones"),
         orders},
        {"inbox", "FILE [--all] [--again]", Text::tr("this turn's texts and who is late; --again reads them once more"),
         inbox},
    };
}

} // namespace bg
