#include "post/packs/report_content.h"

#include "base/sorting.h"
#include "post/packs/order_form.h"
#include "post/packs/report_parts.h"
#include "reports/event_text.h"
#include "reports/words.h"
#include "rules/battle/events.h"
#include "rules/siege/events.h"

#include <algorithm>
#include <map>

namespace bg {

QString reportSubtitle(const World& world, int revision)
{
    const QString plain = fill("%1 · %2", world.campaign.name, dateText(world));
    return revision > 1 ? fill(Text::tr("%1 · revision %2, which replaces the earlier ones"), plain, revision) : plain;
}

QString termsText(const RuleSet& rules)
{
    return Text::tr("The GM is the game master. AP are army points, the measure of an army's strength.") + u' '
           + (!rules.victory.ledger.isEmpty() ? Text::tr("RV is what a settlement yields.")
              : rules.recruitment.isEnabled
                  ? Text::tr("RV is a settlement's recruitment value, which also counts for victory.")
                  : Text::tr("RV is a settlement's value, which counts for victory."));
}

std::vector<const Side*> sidesByScore(const World& world)
{
    std::vector<const Side*> sides = sidesInOrder(world);
    std::map<SideId, int> scores;
    for (const Side* side : sides)
        scores[side->id] = scoreOf(world, side->id);
    sortStably(sides, std::greater{}, [&](const Side* side) { return scores[side->id]; });
    return sides;
}

Section standingsSection(const World& world)
{
    Section section{Text::tr("Standings"),
                    {world.campaign.decidedTurn ? verdictText(world) : victoryRuleText(world)},
                    {Text::tr("Side"), scoreName(world.rules()), Text::tr("Holds")}};
    for (const Side* side : sidesByScore(world)) {
        QStringList players;
        for (const Player* player : playersOf(world, side->id))
            players << player->name;
        QStringList towns;
        for (const Settlement& town : world.settlements) {
            if (partyOf(world, town.owner) == side->id)
                towns << town.name;
        }
        section.rows.push_back({side->isIndependent ? side->name : fill("%1 (%2)", side->name, listText(players)),
                                QString::number(scoreOf(world, side->id)), listText(towns)});
    }
    return section;
}

Report playerReport(const PackView& view, const std::vector<Illustration>& maps, int revision)
{
    const Player& player = view.players.at(view.viewer.value_or(PlayerId()));
    Report report{fill(Text::tr("Report for %1"), player.name), reportSubtitle(view, revision), QColor(player.colour)};
    const Happenings happenings(view);
    addDuties(report, view);
    addWordsOfGm(report, view, happenings);
    addWhatHappened(report, view, happenings);
    addKnowledge(report, view, happenings, maps);
    addHoldings(report, view);
    report.add(
        {.heading = Text::tr("Your orders"), .anchor = ordersAnchor},
        {{.heading = Text::tr("Order form"),
          .paragraphs = {Text::tr(
              "Fill in what you like, and send it to the GM. For a march, write “move” and a hex or a settlement.")},
          .form = orderForm(view),
          .rank = Rank::Subsection}});
    for (const PackView::Sheet& sheet : view.sheets) {
        for (const Section& section : sheet.sections(view, maps.empty() ? Pictures::LeftOut : Pictures::Drawn))
            report.add(section);
    }
    return report;
}

Section chapterOf(const PlayerView& atStart)
{
    const int turn = atStart.campaign.turn;
    Section chapter{.heading = dateText(atStart), .rank = Rank::Chapter};
    for (const Note& note : atStart.notes) {
        // What passed between a person and the GM is not for a successor, nor for the whole club.
        const bool isPersonal = note.isToGm() || (note.kind == NoteKind::Private && atStart.isGm());
        if (note.turn == turn && !isPersonal)
            chapter.quotes.push_back(quoteOf(atStart, note));
    }
    for (Event event : atStart.events) {
        // Each unit's losses say enough of its stands.
        if (event.turn != turn || !isNews(event) || toneOf(event) == Tone::TableDetail)
            continue;
        // With the fog lifted, the scouts' dice alone would fill it.
        if (atStart.isGm())
            event.rolls.clear();
        chapter.bullets << toldText(atStart, event);
    }
    return chapter;
}

QString summaryOfTurn(const std::vector<Event>& events, int turn)
{
    constexpr int mostNamed = 4;
    int battles = 0;
    QStringList towns;
    for (const Event& event : events) {
        if (event.turn != turn)
            continue;
        battles += events::battleWon.is(event.message) || events::battleDrawn.is(event.message) ? 1 : 0;
        if (const auto taken = events::settlementTaken.read(event.message))
            towns << std::get<SettlementRef>(*taken).name;
    }
    towns.removeDuplicates();
    QStringList parts;
    if (battles > 0)
        parts << Text::tr("%n battles fought.", nullptr, battles);
    if (!towns.isEmpty())
        parts << (towns.size() > mostNamed ? Text::tr("%n settlements taken.", nullptr, static_cast<int>(towns.size()))
                                           : fill(Text::tr("Taken: %1."), listText(towns)));
    return parts.join(u' ');
}

} // namespace bg
