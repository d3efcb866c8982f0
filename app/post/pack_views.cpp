#include "post/pack_views.h"

#include "forces/bridge_rules.h"
#include "games/mini_amw/table_battle.h"
#include "knowledge/view_builder.h"
#include "model/common_events.h"
#include "post/edit_words.h"
#include "post/packs/pack.h"
#include "reports/steps.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "sheets/report_sheet.h"

#include <algorithm>
#include <limits>

namespace bg {
namespace {

constexpr QLatin1String stepMark("step-");

// 0 for a pack of an earlier release.
qint64 lastStepOf(const IssuedReport& pack)
{
    for (const QString& mark : pack.notes) {
        if (mark.startsWith(stepMark))
            return mark.mid(stepMark.size()).toLongLong();
    }
    return 0;
}

// Those of the last turn that had any, unless that is so long ago that a report would become a history.
std::vector<IssuedReport> earlierPacks(const CampaignFile& file)
{
    constexpr int mostTurnsTold = 4;
    const int turn = file.state().campaign.turn;
    std::vector<IssuedReport> packs = file.issuedOutlines();
    std::erase_if(packs,
                  [&](const IssuedReport& pack) { return pack.turn >= turn || pack.turn < turn - mostTurnsTold; });
    const int latest = packs.empty() ? 0 : std::ranges::max(packs, {}, &IssuedReport::turn).turn;
    std::erase_if(packs, [&](const IssuedReport& pack) { return pack.turn != latest; });
    return packs;
}

std::vector<Step> stepsSince(const CampaignFile& file, int turn)
{
    std::vector<Step> steps = file.steps();
    std::erase_if(steps, [&](const Step& step) { return step.turn < turn; });
    return steps;
}

bool isEdit(const Message& title)
{
    return events::editStep.is(title) || events::importArmiesStep.is(title) || events::importSettlementsStep.is(title)
           || events::importPlayersStep.is(title);
}

bool changesHands(const RecordChange& change)
{
    return (change.table == Settlement::table || change.table == Army::table) && change.before["owner"].isString()
           && change.before["owner"] != change.after["owner"];
}

// Both sides of a battle know its forces and its field (K4). The seed of its dice stays behind, and the rule set and
// every name but those of the troops come from the view. So do the commanders.
PackView::Sheet sheetOf(const State& state, BattleId id)
{
    const amw::TableBattle whole = amw::tableBattleOf(state, id);
    const amw::TableBattle table{.setup = whole.setup,
                                 .amw = whole.amw,
                                 .fieldRules = whole.fieldRules,
                                 .leaders = whole.leaders,
                                 .latecomers = whole.latecomers};
    return {id, [table, id, rules = bridgeRulesOf(state)](const PlayerView& view, Pictures pictures) {
                const Battle& battle = view.battles.at(id);
                amw::TableBattle known = table;
                known.ruleSet = view.ruleSet;
                known.title = fill(Text::tr("Battle %1: %2"), id, battleText(view, battle));
                known.place = hexText(view, battle.hex);
                known.sides = {partyText(view, battle.attacker), partyText(view, battle.defender)};
                std::ranges::copy(commandersOf(view, known.setup, rules->battle), std::back_inserter(known.leaders));
                return sheetSections(known, pictures);
            }};
}

bool takesPart(const Battle& battle, const PlayerId& player)
{
    return std::ranges::any_of(
        battle.participants, [&](const Participant& each) { return each.player == player || each.standIn == player; });
}

} // namespace

PackViews::PackViews(const CampaignFile& file, const std::vector<IssuedReport>& issued)
    : m_file(file), m_earlierPacks(earlierPacks(file)),
      m_firstTurn(m_earlierPacks.empty() ? file.state().campaign.turn - 1 : m_earlierPacks.front().turn),
      m_steps(stepsSince(file, m_firstTurn)), m_log(file, m_steps)
{
    // Until the first packs go out or a turn is played, the GM is setting up, and an edit is no news.
    const int turn = file.state().campaign.turn;
    if (const std::vector<IssuedReport>& first = turn == 1 ? issued : m_earlierPacks; turn <= 2)
        m_endOfSetUp = first.empty() ? std::numeric_limits<qint64>::max() : lastStepOf(first.front());
    for (const Step& step : m_steps) {
        // Packs of an earlier release went out before the upgrade.
        if (turn <= 2 && m_endOfSetUp == 0 && events::upgradeStep.is(step.title))
            m_endOfSetUp = step.id;
        if (events::turnStep.is(step.title))
            m_endOfSetUp = std::min(m_endOfSetUp, step.id);
    }
    file.access().read([this](Database& database) { readChanges(database); });
}

void PackViews::readChanges(Database& database)
{
    for (const Step& step : m_steps) {
        if (step.isBarrier || events::ordersStep.is(step.title) || events::amendStep.is(step.title)
            || events::mapStep.is(step.title) || !m_log.stands(step))
            continue;
        Changes& changes = m_changes[step.id] = changesOf(database, step.id);
        if (!isEdit(step.title))
            std::erase_if(changes, [](const RecordChange& change) { return !changesHands(change); });
    }
}

qint64 PackViews::toldUntil(const std::optional<PlayerId>& reader) const
{
    qint64 step = 0;
    for (const IssuedReport& pack : m_earlierPacks)
        step = pack.player == reader ? lastStepOf(pack) : step;
    return step;
}

const std::vector<Event>& PackViews::eventsAfter(qint64 step) const
{
    const auto [place, isNew] = m_eventsAfter.try_emplace(step);
    if (isNew)
        place->second = m_log.events({m_firstTurn}, step);
    return place->second;
}

void PackViews::addChanges(PackView& view, qint64 afterStep) const
{
    for (const Step& step : m_steps) {
        const auto changes = m_changes.find(step.id);
        if (step.id <= afterStep || changes == m_changes.end())
            continue;
        if (isEdit(step.title) && step.id > m_endOfSetUp)
            addEditWords(view, changes->second);
        for (const RecordChange& change : changes->second) {
            const Player* owner =
                changesHands(change) ? view.players.find(PlayerId{change.before["owner"].toString()}) : nullptr;
            if (!owner || !sharesKnowledge(view, *view.viewer, owner->id))
                continue;
            if (change.table == Army::table)
                view.formerOwners[change.before["name"].toString()] = owner->id;
            else if (owner->id == view.viewer && !isEdit(step.title))
                view.lostSettlements.insert({change.before["id"].toString()});
        }
    }
}

PackView PackViews::of(const std::optional<PlayerId>& reader) const
{
    const State& state = m_file.state();
    const qint64 told = toldUntil(reader);
    if (!reader)
        return buildPublicView(state, eventsAfter(told));
    PackView view = forPack(buildView(state, reader, eventsAfter(told)));
    addChanges(view, told);
    for (const Battle& battle : view.battles) {
        if (takesPart(battle, *reader) && state.setups.contains(battle.id))
            view.sheets.push_back(sheetOf(state, battle.id));
    }
    return view;
}

QString markOfStep(qint64 lastStep)
{
    return stepMark + QString::number(lastStep);
}

} // namespace bg
