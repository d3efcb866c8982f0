#include "base/language.h"
#include "base/sorting.h"
#include "post/packs/report_parts.h"
#include "reports/words.h"
#include "rules/contact/events.h"
#include "rules/pacts/pacts.h"

#include <algorithm>

// "What do I know?"
namespace bg {
namespace {

// At which a report's hex numbers are nine pixels high.
constexpr int legibleMapWidth = 660;

Section sightingsSection(const PlayerView& view, bool areFresh)
{
    Section section{
        .heading = areFresh ? Text::tr("Sightings") : Text::tr("Older sightings"),
        .columns = {Text::tr("Where"), Text::tr("What"), areFresh ? Text::tr("Scouts of") : Text::tr("Turn")},
        .rank = areFresh ? Rank::Subsection : Rank::Folded,
        .rules = {"K2"}};
    std::vector<const Sighting*> sightings;
    for (const Sighting& seen : view.sightings) {
        if ((seen.turn >= view.campaign.turn - 1) == areFresh)
            sightings.push_back(&seen);
    }
    sortStably(sightings, {},
               [&](const Sighting* seen) { return std::pair(-seen->turn, view.map.indexOf(seen->hex)); });
    for (const Sighting* seen : sightings)
        section.rows.push_back({placeText(view, seen->hex), sightingText(view, *seen),
                                areFresh ? nameOf(view, seen->player) : asText(seen->turn)});
    return section;
}

Section siegesSection(const PlayerView& view, const SideId& side)
{
    Section section{.heading = Text::tr("Sieges"), .rank = Rank::Subsection, .rules = {"R4"}};
    for (const Settlement& fort : view.settlements) {
        if (!fort.besieger)
            continue;
        const QString siege = fort.besieger == side
                                  ? fill(Text::tr("Your side is besieging %1, held by %2."), placeText(view, fort.hex),
                                         holderText(view, fort))
                                  : fill(Text::tr("%1, held by %2, is besieged by %3."), placeText(view, fort.hex),
                                         holderText(view, fort), nameOf(view, fort.besieger));
        const int bonus = view.rules().table("siege").modifier("earlier-turn").value * fort.siegeTurns;
        section.bullets << siege + u' '
                               + fill(Text::tr("It has held out for %n turns, so the next roll has %1.", nullptr,
                                               fort.siegeTurns),
                                      signedText(bonus));
    }
    return section;
}

Section elsewhereSection(const PackView& view, const Happenings& happenings)
{
    Section section{.heading = Text::tr("Elsewhere"), .rank = Rank::Subsection};
    for (const Clash& clash : happenings.clashes) {
        if (view.battles.find(clash.battle) || stakeIn(view, clash) != Stake::None)
            continue;
        QStringList sentences;
        for (const Event* event : clash.events) {
            if (!events::battleOpened.is(event->message))
                sentences << toldText(view, *event);
        }

        section.bullets << sentences.join(u' ');
    }
    for (const Event* event : happenings.others) {
        if (isForeignConquest(view, *event))
            section.bullets << toldText(view, *event);
    }
    for (const Battle& battle : view.battles) {
        if (std::ranges::count(battle.participants, *view.viewer, &Participant::player) == 0
            && std::ranges::count(battle.participants, *view.viewer, &Participant::fighter) == 0)
            section.bullets << fill(Text::tr("Battle %1 at %2 is still to be fought: %3."), battle.id,
                                    placeText(view, battle.hex), battleText(view, battle));
    }
    return section;
}

Section standingOfSides(const World& world)
{
    QStringList scores;
    for (const Side* side : sidesByScore(world))
        scores << fill("%1 %2", side->name, scoreOf(world, side->id));
    Section section{.heading = Text::tr("What you know"),
                    .paragraphs = {world.rules().victory.ledger.isEmpty()
                                       ? fill(Text::tr("The sides hold, in RV: %1."), listText(scores))
                                       : fill(Text::tr("%1: %2"), scoreName(world.rules()), listText(scores)) + u'.'}};
    for (const auto& [id, ledger] : world.rules().ledgers) {
        QStringList sums;
        for (const Player* player : playersInOrder(world)) {
            if (const std::optional<int> sum = sumOf(*player, id))
                sums << fill("%1 %2", player->name, *sum);
        }
        if (sums.size() > 1 && id != world.rules().victory.ledger)
            section.paragraphs << fill(Text::tr("%1: %2"), capitalised(ruleWord(ledger.name)), listText(sums)) + u'.';
    }
    section.paragraphs << pactLines(world);
    return section;
}

} // namespace

void addKnowledge(Report& report, const PackView& view, const Happenings& happenings,
                  const std::vector<Illustration>& maps)
{
    const SideId side = view.players.at(*view.viewer).side;
    const auto isFoeInBattle = [&](const Army& army) {
        const Battle* battle = view.battles.find(army.battle);
        return battle && partyOf(view, army) != side && roleOf(view, *battle, side)
               && roleOf(view, *battle, side) != roleOf(view, *battle, partyOf(view, army));
    };
    // Only without fog (X2), or beside an ally in battle (X8), does a view hold any others.
    const auto isOther = [&](const Army& army) { return partyOf(view, army) != side && !isFoeInBattle(army); };
    const auto isAllied = [&](const Army& army) { return army.owner != view.viewer && partyOf(view, army) == side; };
    std::vector<Section> sections;
    sections.reserve(maps.size());
    for (const Illustration& map : maps)
        sections.push_back({.rank = Rank::Subsection, .picture = {map, Text::tr("Map"), legibleMapWidth}});
    sections.insert(sections.end(),
                    {siegesSection(view, side),
                     armiesSection(view, Text::tr("Enemies in battle"), Rank::Subsection, isFoeInBattle),
                     sightingsSection(view, true), sightingsSection(view, false), elsewhereSection(view, happenings),
                     armiesSection(view, Text::tr("Other armies"), Rank::Subsection, isOther),
                     armiesSection(view, Text::tr("Your allies' forces"), Rank::Folded, isAllied)});
    report.add(standingOfSides(view), sections);
}

} // namespace bg
