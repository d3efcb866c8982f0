#include "referee/biggame.h"

#include "base/enum_names.h"
#include "base/language.h"
#include "base/text_file.h"
#include "model/lookup.h"
#include "referee/audit.h"
#include "referee/battle_report.h"
#include "referee/commands/answered.h"
#include "referee/commands/new_campaign.h"
#include "referee/game_night.h"
#include "referee/log.h"
#include "referee/loose_ends.h"
#include "referee/own_campaign.h"
#include "referee/reading_reply.h"
#include "referee/session.h"
#include "referee/sound_backups.h"
#include "referee/typed_input.h"
#include "reports/event_text.h"
#include "reports/view_json.h"
#include "reports/view_text.h"
#include "reports/words.h"

#include <QBuffer>
#include <QJsonArray>

// The typed calls of the public header. The commands of the same names read their arguments, and call these.
namespace biggame {
namespace {

using namespace bg;

template <class Work>
Reply withSession(const QString& file, const Work& work)
{
    return answered([&] {
        Session session(file);
        return work(session);
    });
}

template <class MakeProposal>
Reply propose(const QString& file, bool previewOnly, const MakeProposal& makeProposal)
{
    return withSession(file, [&](Session& session) {
        const Proposal proposal = makeProposal(session.state());
        const ChangeSet changeSet = previewOnly ? session.preview(proposal).changeSet : session.perform(proposal);
        QStringList lines{logText(session.state(), changeSet.events)};
        if (previewOnly)
            lines << Text::tr("This is a preview: nothing was changed.");
        else if (changeSet.turn != session.state().campaign.turn)
            lines << dateText(session.state());
        else if (changeSet.changes.empty())
            lines << Text::tr("Nothing was changed.");
        return Reply{.text = lines.join(u'\n').trimmed(),
                     .error = session.backupWarning(),
                     .json = {{"events", eventsJson(session.state(), changeSet.events)}}};
    });
}

} // namespace

Referee::Referee(QString file) : m_file(std::move(file)) {}

Reply Referee::create(const QString& scenario, const std::optional<QString>& seed) const
{
    return answered([&] { return startFromScenario(m_file, scenario, {}, seed); });
}

Reply Referee::show(const QString& player) const
{
    return withSession(m_file, [&](Session& session) {
        const PlayerView view = session.view(readViewer(session.state(), player));
        return Reply{.text = viewText(view), .json = viewJson(view)};
    });
}

Reply Referee::log(const QString& player) const
{
    return withSession(m_file, [&](Session& session) {
        QStringList turns;
        QJsonArray list;
        readLog(session, readViewer(session.state(), player),
                [&](const World& known, const std::vector<Event>& events) {
                    turns << logText(known, events);
                    for (const auto& event : eventsJson(known, events))
                        list.append(event);
                });
        return Reply{.text = turns.join(u'\n'), .json = {{"events", list}}};
    });
}

Reply Referee::orders(const QString& player, const QByteArray& text, bool checkOnly) const
{
    return answered([&] {
        // A plain text, whatever it looks like, so that the reply's line numbers are the client's. run("orders") reads
        // mail.
        Session session(m_file);
        const std::optional<PlayerId> sender = readViewer(session.state(), player);
        QBuffer buffer;
        buffer.setData(text);
        buffer.open(QIODevice::ReadOnly);
        const QString decoded = readText(buffer, Text::tr("The text of orders"), largestOrderText);
        return replyOf(checkOnly ? readOrders(session.view(sender), decoded) : session.receiveOrders(sender, decoded));
    });
}

Reply Referee::turn(const DiceChoices& dice, bool previewOnly) const
{
    const Reply reply =
        propose(m_file, previewOnly, [&](const State& state) { return turnProposal(state, readHand(state, dice)); });
    if (!previewOnly || !reply.ok)
        return reply;
    return withSession(m_file, [&](Session& session) { return withLooseEnds(reply, session); });
}

Reply Referee::battle(int id, const TableChanges& changes) const
{
    return withSession(m_file, [&](Session& session) {
        if (const auto proposal = tableChangesProposal(session.state(), id, changes))
            session.perform(*proposal);
        const Setup setup = setupOf(session.state(), id);
        return Reply{.text = setupText(session.state(), setup), .json = setupJson(session.state(), setup)};
    });
}

Reply Referee::result(int id, const BattleResult& result, bool previewOnly) const
{
    QStringList doubts;
    Reply reply = propose(m_file, previewOnly, [&](const State& state) {
        const TableResult read = readResult(state, id, result);
        doubts = doubtsAbout(state, setupOf(state, id), read);
        return resultProposal(id, read, readHand(state, result.dice));
    });
    // They are warnings, since a script may mean just that.
    if (reply.ok)
        reply.error = (doubts << reply.error).join(u'\n').trimmed();
    return reply;
}

Reply Referee::fight(int id, const BattleResult& result, bool previewOnly) const
{
    return propose(m_file, previewOnly, [&](const State& state) {
        BattleResult given = result;
        given.winner = "draw";
        return fightProposal(id, readResult(state, id, given), readHand(state, result.dice));
    });
}

Reply Referee::odds(int id, std::optional<int> runs) const
{
    return withSession(m_file, [&](Session& session) {
        const amw::TableBattle table = describedBattle(session.state(), id);
        if (table.setup.options.isOwn())
            return Reply{.text = table.title + u'\n' + ownOddsText(table), .json = ownOddsJson(table)};
        const amw::Odds found = startOdds(table, runs.value_or(amw::usualRuns)).result();
        return Reply{.text = table.title + u'\n' + oddsText(table, found), .json = oddsJson(found)};
    });
}

Reply Referee::plan(const QStringList& coming, int tables) const
{
    return withSession(m_file, [&](Session& session) {
        const State& state = session.state();
        const NightPlan night = planNight(state, readComing(state, coming), tables);
        return Reply{.text = planText(state, night), .json = planJson(state, night)};
    });
}

Reply Referee::quickBattle(const QuickBattle& battle, std::optional<int> runs)
{
    return answered([&] {
        const amw::TableBattle table = quickBattleOf(readQuickBattle(battle));
        Reply reply{.text = table.title + ": " + table.place + u'\n' + tableText(table), .json = tableJson(table)};
        if (runs) {
            const amw::Odds found = startOdds(table, *runs).result();
            reply.text += "\n\n" + oddsText(table, found);
            reply.json["odds"] = oddsJson(found);
        }
        return reply;
    });
}

Reply Referee::withdraw(int id, const QString& side, const QString& retreat, bool previewOnly) const
{
    return withdraw(id, side, retreat, previewOnly, {});
}

Reply Referee::withdraw(int id, const QString& side, const QString& retreat, bool previewOnly,
                        const DiceChoices& dice) const
{
    return propose(m_file, previewOnly, [&](const State& state) {
        Proposal proposal = withdrawalProposal(id, readRole(side), readOptionalPlace(state, retreat));
        proposal.hand = readHand(state, dice);
        return proposal;
    });
}

Reply Referee::standIn(int id, const QString& player, const QString& ally) const
{
    return propose(m_file, false, [&](const State& state) {
        return standInProposal(id, pickPlayer(state, player).id, pickPlayer(state, ally).id);
    });
}

Reply Referee::editArmy(const QString& army, const ArmyChanges& changes, const QString& reason) const
{
    return propose(m_file, false, [&](const State& state) { return readEdit(state, army, changes, reason); });
}

Reply Referee::editSettlement(const QString& settlement, const SettlementChanges& changes, const QString& reason) const
{
    return propose(m_file, false, [&](const State& state) { return readEdit(state, settlement, changes, reason); });
}

Reply Referee::editPlayer(const QString& player, const PlayerChanges& changes, const QString& reason) const
{
    return propose(m_file, false, [&](const State& state) { return readEdit(state, player, changes, reason); });
}

Reply Referee::editSighting(const QString& player, const QString& hex, const SightingChanges& changes,
                            const QString& reason) const
{
    return propose(m_file, false, [&](const State& state) { return readEdit(state, player, hex, changes, reason); });
}

Reply Referee::truce(const QString& side, const QString& otherSide, bool inForce, const QString& reason) const
{
    return truce(side, otherSide, inForce, reason, {});
}

Reply Referee::truce(const QString& side, const QString& otherSide, bool inForce, const QString& reason,
                     const Telling& tell) const
{
    return propose(m_file, false, [&](const State& state) {
        const SideId first = pickSide(state, side).id;
        const SideId second = pickSide(state, otherSide).id;
        return readTelling(state, truceProposal(state, first, second, inForce, reason), tell,
                           playersOfSides(state, {first, second}));
    });
}

Reply Referee::undo() const
{
    return withSession(m_file, [](Session& session) {
        const Step step = session.undo();
        return Reply{.text = fill(Text::tr("Undone: %1."), messageText(session.state(), step.title))};
    });
}

Reply Referee::redo() const
{
    return withSession(m_file, [](Session& session) {
        const Step step = session.redo();
        return Reply{.text = fill(Text::tr("Redone: %1."), messageText(session.state(), step.title))};
    });
}

Reply Referee::check() const
{
    return withSession(m_file, [&](Session& session) {
        const Audit found = audit(session.file());
        if (!found.problems.isEmpty())
            refuse(fill(Text::tr("%1 is not sound:"), m_file) + u'\n' + found.problems.join(u'\n') + u'\n'
                   + lastSoundBackupText(m_file));
        return Reply{.text = fill(Text::tr("%1 is sound. Steps checked: %2. Rolls checked: %3."), m_file, found.steps,
                                  found.rolls)};
    });
}

Reply Referee::rules(const QString& nameOrFile)
{
    return answered([&] {
        if (!namesRuleSet(nameOrFile))
            return Reply{.text = Session(nameOrFile).state().secrets.rulesText.trimmed()};
        const Scenario empty = emptyScenario(Text::tr("My campaign"), nameOrFile);
        checkRuleSet(empty.state, empty.rulesSource);
        return Reply{.text = empty.state.secrets.rulesText.trimmed()};
    });
}

Reply Referee::setLanguage(const QString& language)
{
    return answered([&] {
        setGmLanguage(checkedLanguage(language));
        return Reply{.text = languageName(gmLanguage()), .json = {{"language", gmLanguage()}}};
    });
}

} // namespace biggame
