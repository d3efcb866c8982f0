#include "base/names.h"
#include "model/lookup.h"
#include "referee/commands/groups.h"
#include "referee/interventions.h"
#include "referee/session.h"
#include "referee/simulation.h"
#include "referee/voice.h"
#include "reports/event_text.h"
#include "rules/ledgers/purse.h"
#include "turn/caretakers.h"

namespace bg {
namespace {

using biggame::Reply;

Reply performed(const Invocation& call, Session& session, const Proposal& proposal, bool namesReaders = false)
{
    const bool isPreview = call.has("preview");
    const ChangeSet done = isPreview ? session.preview(proposal).changeSet : session.perform(proposal);
    return {.text = logText(session.state(), done.events)
                    + (namesReaders ? u'\n' + incidentReadersText(session.state(), done.events) : QString())
                    + (isPreview ? u'\n' + Text::tr("This is a preview: nothing was changed.") : QString())};
}

// "gold=-5"
std::map<QString, int> sumsIn(const RuleSet& rules, const QStringList& typed)
{
    std::map<QString, int> sums;
    for (const QString& entry : typed) {
        bool isNumber = false;
        const int sum = entry.section(u'=', -1).trimmed().replace(u'−', u'-').toInt(&isNumber);
        if (!isNumber || !entry.contains(u'=') || sum < -largestSum || sum > largestSum)
            refuse(fill(Text::tr("“%1” is no entry. Write the ledger and a whole number, as in gold=5 or gold=-5."),
                        entry),
                   "X11");
        int& total = sums[pickLedger(rules.ledgers, entry.section(u'=', 0, -2).trimmed()).id];
        total = std::clamp(total + sum, -largestSum, largestSum);
    }
    return sums;
}

Reply runLedger(const Invocation& call)
{
    Session session(call.argument(0));
    const State& state = session.state();
    if (call.optionalArgument(2) || call.has("reason")) {
        if (!call.optionalArgument(3))
            throw UsageError(Text::tr(
                "Give the player, the ledger, the sum and a reason, as in: Highlanders gold 50 --reason Ransom"));
        return performed(call, session,
                         ledgerProposal(state, pickPlayer(state, call.argument(1)).id,
                                        pickLedger(state.rules().ledgers, call.argument(2)).id, call.numberArgument(3),
                                        call.required("reason")));
    }
    if (state.rules().ledgers.empty())
        refuse(Text::tr("These rules have no ledger. Add one, as in [ledgers.gold]."), "X11");
    QStringList lines;
    for (const Player* player :
         call.optionalArgument(1) ? std::vector{&pickPlayer(state, call.argument(1))} : playersInOrder(state))
        lines << fill(Text::tr("%1: %2"), player->name, accountsText(state.rules(), *player));
    return {.text = lines.join(u'\n')};
}

std::optional<Target> targetOf(const Invocation& call, const World& world)
{
    call.forbidTogether("army", {"settlement", "player", "region"});
    call.forbidTogether("settlement", {"player", "region"});
    call.forbidTogether("player", {"region"});
    if ((call.all("army") + call.all("settlement") + call.all("player") + call.all("region")).size() > 1)
        throw UsageError(
            Text::tr("An event strikes one army, settlement, player or region. Give the command once for each."));
    if (call.has("settlement"))
        return Target{Victim::Settlement, pickSettlement(world, call.text("settlement")).id.key};
    if (call.has("player"))
        return Target{Victim::Player, pickPlayer(world, call.text("player")).id.key};
    if (const QStringList regions = regionsOf(world); call.has("region"))
        return Target{Victim::Region,
                      regions.at(pickName(call.text("region"), regions, Text::tr("There is no region “%1”.")))};
    if (call.has("army"))
        return Target{Victim::Army, pickArmy(world, call.text("army")).id.key};
    return std::nullopt;
}

// None if --tell names players.
std::optional<Told> toldOf(const Invocation& call, const World& world)
{
    call.forbidTogether("news", {"tell"});
    if (!call.has("tell"))
        return call.has("news") ? Told::Everybody : Told::Concerned;
    const bool isNobody = sameName(call.all("tell").join(u' '), "nobody")
                          && matchNames("nobody", namesIn(world.players), Match::Whole).empty();
    return isNobody ? std::optional(Told::Nobody) : std::nullopt;
}

// Words that strike nothing are a note.
Proposal mereWordsProposal(const Incident& incident, const std::set<PlayerId>& readers)
{
    GmWords words;
    if (incident.told == Told::Everybody)
        words[std::nullopt] = incident.text;
    for (const PlayerId& reader : readers)
        words[reader] = incident.text;
    if (words.empty() || incident != Incident{.text = incident.text, .told = incident.told})
        throw UsageError(fill(Text::tr("%1 is missing."), QString("--army / --settlement / --player / --region")));
    return noteProposal(words);
}

Reply runEvent(const Invocation& call)
{
    Session session(call.argument(0));
    const State& state = session.state();
    const std::optional<Told> told = toldOf(call, state);
    call.forbidNameAsText(1, "tell", namesIn(state.players));
    std::set<PlayerId> readers;
    for (const QString& name : told ? QStringList() : call.all("tell"))
        readers.insert(pickPlayer(state, name).id);
    const Incident incident{.text = call.argument(1).simplified(),
                            .told = told.value_or(Told::Concerned),
                            .lossPercent = call.number("lose").value_or(0),
                            .valueChange = call.number("rv").value_or(0),
                            .sums = sumsIn(state.rules(), call.all("enter")),
                            .halts = call.has("halt")};
    const std::optional<Target> target = targetOf(call, state);
    return performed(call, session,
                     target ? incidentProposal(state, *target, incident, readers)
                            : mereWordsProposal(incident, readers),
                     target.has_value());
}

// The start of a name is not enough, since any other name founds a side.
QString sideOf(const Invocation& call, const World& world)
{
    if (call.has("new-side"))
        return call.text("new-side");
    return call.has("side") && call.text("side") != "none" ? pickSide(world, call.text("side")).name : QString();
}

Reply runJoin(const Invocation& call)
{
    call.forbidTogether("side", {"new-side"});
    Session session(call.argument(0));
    const State& state = session.state();
    Portion portion;
    for (const QString& name : call.all("army"))
        portion.armies.push_back(pickArmy(state, name).id);
    for (const QString& name : call.all("settlement"))
        portion.settlements.push_back(pickSettlement(state, name).id);
    return performed(call, session,
                     admissionProposal({.name = call.argument(1),
                                        .side = sideOf(call, state),
                                        .person = call.text("person"),
                                        .email = call.text("email")},
                                       portion));
}

Reply runChangeSide(const Invocation& call)
{
    call.forbidTogether("side", {"new-side"});
    if (!call.has("new-side"))
        call.required("side");
    Session session(call.argument(0));
    const State& state = session.state();
    return performed(call, session,
                     changeOfSideProposal(state, pickPlayer(state, call.argument(1)).id, sideOf(call, state)));
}

Reply runQuit(const Invocation& call)
{
    call.forbidTogether("to", {"caretaker", "neutrals"});
    call.forbidTogether("caretaker", {"neutrals"});
    Session session(call.argument(0));
    const State& state = session.state();
    const PlayerId player = pickPlayer(state, call.argument(1)).id;
    if (call.has("caretaker")) {
        std::set<PlayerId> players = playersWithCaretakers(state);
        players.insert(player);
        return performed(call, session, caretakersProposal(players));
    }
    const auto heir = call.has("neutrals") ? std::nullopt : std::optional(pickPlayer(state, call.required("to")).id);
    return performed(call, session, retirementProposal(state, player, heir));
}

} // namespace

CommandGroup storyCommands()
{
    constexpr Parameter newSide{Use::Optional, "--new-side NAME",
                                QT_TRANSLATE_NOOP("Text", "a side that is to be founded")};
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Events, ledgers and people")};
    group.commands = {
        {.name = "event",
         .summary = QT_TRANSLATE_NOOP(
             "Text", "spring an event on one army, settlement, player or region; with none, it is only a note"),
         .parameters =
             {usual::file,
              {Use::Needed, "TEXT", QT_TRANSLATE_NOOP("Text", "what happens, as the players are to read it")},
              {Use::Optional, "--army ARMY", QT_TRANSLATE_NOOP("Text", "it strikes this army")},
              {Use::Optional, "--settlement NAME",
               QT_TRANSLATE_NOOP("Text", "it strikes this settlement, and the armies in it")},
              {Use::Optional, "--player PLAYER", QT_TRANSLATE_NOOP("Text", "it strikes all that this player has")},
              {Use::Optional, "--region NAME", QT_TRANSLATE_NOOP("Text", "it strikes all that is in this region")},
              {Use::Optional, "--tell PLAYER...",
               QT_TRANSLATE_NOOP("Text", "tell only these players, or “nobody”; by default, those concerned")},
              {Use::Optional, "--news", QT_TRANSLATE_NOOP("Text", "tell everybody")},
              {Use::Optional, "--lose PERCENT", QT_TRANSLATE_NOOP("Text", "the men that each army loses")},
              {Use::Optional, "--rv N",
               QT_TRANSLATE_NOOP("Text", "added to the RV of each settlement; may be negative")},
              {Use::Repeated, "--enter LEDGER=N", QT_TRANSLATE_NOOP("Text", "added to that ledger; may be negative")},
              {Use::Optional, "--halt",
               QT_TRANSLATE_NOOP("Text", "no army that it strikes marches in the coming turn")},
              usual::preview},
         .example = {R"(event club.biggame "The wells are poisoned." --settlement Highgate --lose 10 --halt)"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "Spring an event…")},
         .run = runEvent},
        {.name = "ledger",
         .summary =
             QT_TRANSLATE_NOOP("Text", "list the players' ledgers; or give a player, a ledger and a sum, to enter it"),
         .parameters = {usual::file,
                        {Use::Optional, "PLAYER", QT_TRANSLATE_NOOP("Text", "whose ledger")},
                        {Use::Optional, "NAME", QT_TRANSLATE_NOOP("Text", "which ledger, such as gold")},
                        {Use::Optional, "SUM", QT_TRANSLATE_NOOP("Text", "added to that ledger; may be negative")},
                        {Use::Optional, "--reason TEXT",
                         QT_TRANSLATE_NOOP("Text", "why, which a sum must have; the player reads it")},
                        usual::preview},
         .example = {"new crown.biggame --from ember-crown",
                     R"(ledger crown.biggame Highlanders gold 50 --reason "a ransom")"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "Ledgers…")},
         .run = runLedger},
        {.name = "join",
         .summary =
             QT_TRANSLATE_NOOP("Text", "let a player join late, with a share of land and troops, or with a neutral"),
         .parameters = {usual::file,
                        {Use::Needed, "NAME", QT_TRANSLATE_NOOP("Text", "the new faction's name")},
                        {Use::Optional, "--side SIDE",
                         QT_TRANSLATE_NOOP("Text", "the side that it joins; by default it is an independent")},
                        newSide,
                        {Use::Repeated, "--army ARMY",
                         QT_TRANSLATE_NOOP("Text", "a player's army, or a neutral with its settlements")},
                        {Use::Repeated, "--settlement NAME",
                         QT_TRANSLATE_NOOP("Text", "a settlement that it starts with")},
                        {Use::Optional, "--person NAME", QT_TRANSLATE_NOOP("Text", "who plays the faction")},
                        {Use::Optional, "--email ADDRESS", QT_TRANSLATE_NOOP("Text", "where the packs go")},
                        usual::preview},
         .example = {"join club.biggame Horsemen --army Centaurs --email sam@example.org"},
         .place = {menus::campaign, menus::people, QT_TRANSLATE_NOOP("Text", "A player &joins…")},
         .run = runJoin},
        {.name = "change-side",
         .summary = QT_TRANSLATE_NOOP("Text", "move a player to another side, or make an independent"),
         .parameters = {usual::file,
                        usual::player,
                        {Use::Either, "--side SIDE|none", QT_TRANSLATE_NOOP("Text", "the new side")},
                        {Use::Either, newSide.form, newSide.help},
                        usual::preview},
         .example = {"change-side club.biggame Arabs --side Good"},
         .place = {menus::campaign, menus::people, QT_TRANSLATE_NOOP("Text", "A player &changes sides…")},
         .run = runChangeSide},
        {.name = "quit",
         .summary = QT_TRANSLATE_NOOP("Text", "take a player out, and pass on all that the faction has"),
         .parameters = {usual::file,
                        usual::player,
                        {Use::Either, "--to PLAYER", QT_TRANSLATE_NOOP("Text", "everything goes to this player")},
                        {Use::Either, "--caretaker", QT_TRANSLATE_NOOP("Text", "a bot plays on")},
                        {Use::Either, "--neutrals", QT_TRANSLATE_NOOP("Text", "the armies become free neutrals")},
                        usual::preview},
         .example = {"quit club.biggame Arabs --neutrals"},
         .place = {menus::campaign, menus::people, QT_TRANSLATE_NOOP("Text", "A player &quits…")},
         .run = runQuit},
    };
    return group;
}

} // namespace bg
