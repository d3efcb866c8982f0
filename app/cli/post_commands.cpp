#include "cli/command_table.h"
#include "model/lookup.h"
#include "post/post_office.h"
#include "referee/corrections.h"
#include "referee/typed_input.h"
#include "reports/event_text.h"

#include <QJsonArray>

namespace bg {
namespace {

using biggame::Reply;

Reply packStatusReply(const std::vector<PackStatus>& packs)
{
    const std::array ids{"unsent", "current", "changed"};
    const std::array words{Text::tr("not written yet"), Text::tr("up to date"),
                           Text::tr("changed since it was written")};
    QStringList lines;
    QJsonArray list;
    for (const PackStatus& pack : packs) {
        const auto state = static_cast<size_t>(pack.state);
        lines << fill("%1: %2", packName(pack), words.at(state));
        list.append(QJsonObject{{"player", pack.player ? nameOf(pack.view, pack.player) : QJsonValue()},
                                {"state", ids.at(state)},
                                {"revision", pack.revision}});
    }
    return {.text = lines.join(u'\n'), .json = {{"packs", list}}};
}

Reply packs(const Invocation& call)
{
    call.forbidTogether("status", {"out", "changed"});
    const QString folder = call.has("status") ? QString() : call.required("out");
    const Session session(call.argument(0));
    if (call.has("status"))
        return packStatusReply(packStatuses(session));
    const std::vector<PackStatus> written = issuePacks(session, folder, call.has("changed") ? Packs::Due : Packs::All);
    Reply reply = packStatusReply(written);
    QStringList names;
    for (const PackStatus& pack : written)
        names << packName(pack);
    reply.text = names.isEmpty() ? Text::tr("No pack has changed.")
                                 : fill(Text::tr("Wrote into %1: %2."), folder, listText(names));
    return reply;
}

Reply amend(const Invocation& call)
{
    const int id = call.numberArgument(1);
    const QString reason = call.required("reason");
    Session session(call.argument(0));
    std::vector<Proposal> steps{reopenProposal(session, id, reason)};
    if (call.has("winner") || call.has("lost") || call.has("surrounded") || call.has("fell") || call.has("retreat")) {
        const biggame::BattleResult typed{call.oneOf("winner", {"attacker", "defender", "draw"}),
                                          call.all("lost"),
                                          call.all("surrounded"),
                                          call.all("fell"),
                                          call.text("retreat"),
                                          {},
                                          reason};
        steps.push_back(resultProposal(id, readResult(session.state(), typed), readHand(session.state(), call.dice())));
    }
    // Both are tried before either is committed, so that a faulty result changes nothing.
    State trial = session.state();
    std::vector<Event> events;
    for (const Proposal& step : steps) {
        const ChangeSet changeSet = runProposal(trial, step).value();
        applyChanges(trial, changeSet.changes);
        events.insert(events.end(), changeSet.events.begin(), changeSet.events.end());
    }
    if (call.has("preview"))
        steps.clear();
    for (const Proposal& step : steps)
        session.perform(step);
    return {.text = logText(trial, events)};
}

Reply handover(const Invocation& call)
{
    const QString folder = call.required("out");
    const Session session(call.argument(0));
    writeHandover(session, pickPlayer(session.state(), call.argument(1)).id, folder);
    return {.text = fill(Text::tr("Wrote %1."), folder)};
}

Reply chronicle(const Invocation& call)
{
    const QString folder = call.required("out");
    writeChronicle(Session(call.argument(0)), folder, call.has("early"));
    return {.text = fill(Text::tr("Wrote %1."), folder)};
}

} // namespace

std::vector<CommandSpec> postCommands()
{
    return {
        {"packs", "FILE (--out DIR | --status) [--changed] [--json]",
         Text::tr("write each player's pack, the news and the guide; --changed writes only what is new"), packs},
        {"amend",
         "FILE ID --reason TEXT [--winner attacker|defender|draw] [--lost A1,D2] [--surrounded D3=captured] [--fell "
         "PLAYER]... "
         "[--retreat HEX] [--die KIND:SUBJECT=N]... [--preview]",
         Text::tr("replace one result of this turn; without --winner, open the battle again"), amend},
        {"handover", "FILE PLAYER --out DIR", Text::tr("a faction's pack and whole history, for a new player"),
         handover},
        {"chronicle", "FILE --out DIR [--early]",
         Text::tr("every turn with the fog lifted, and the dice seed; --early before the end"), chronicle},
    };
}

} // namespace bg
