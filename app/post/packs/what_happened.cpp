#include "edit/events.h"
#include "post/packs/report_parts.h"
#include "reports/event_text.h"
#include "reports/roll_effect.h"
#include "reports/words.h"
#include "rules/battle/events.h"
#include "rules/contact/events.h"
#include "rules/losses/events.h"
#include "rules/movement/events.h"
#include "rules/scouting/events.h"
#include "rules/siege/events.h"

#include <algorithm>
#include <iterator>

// "What happened to me", by battle, by army and by settlement.
namespace bg {
namespace {

void addSentence(std::vector<TitledText>& entries, const QString& lead, const QString& sentence)
{
    const auto found = std::ranges::find(entries, lead, &TitledText::lead);
    if (found == entries.end())
        entries.push_back({lead, sentence});
    else
        found->text += u' ' + sentence;
}

// They come in runs, when a force is driven from hex to hex.
void addEncounter(Section& section, const World& world, const Clash& clash)
{
    QStringList sentences;
    for (const Event* event : clash.events) {
        sentences << toldText(world, *event);
        section.rules << event->rule;
    }
    section.bullets << sentences.join(u' ');
}

// Unit by unit: "A2: D6 shows 5 → 25% killed, 25 men."
Section diceSection(const PlayerView& view, const Clash& clash)
{
    Section section{.heading = fill(Text::tr("The casualty dice of battle %1"), *clash.battle), .rank = Rank::Folded};
    for (const Event* event : clash.events) {
        if (toneOf(*event) != Tone::TableDetail)
            continue;
        const QJsonObject& args = event->message.args;
        Amount lost;
        argument::get(args, "n", lost);
        QString text = toldText(view, *event);
        if (!event->rolls.empty() && !args.contains("killed"))
            text = fill(Text::tr("%1: %2"), args["stand"].toString(), throwText(event->rolls.back()))
                   + (args.contains("n") ? ", " + amountText(view.rules(), lost) : QString()) + u'.';
        const QString why = whyEffectDiffers(view, {event, view.events.data() + view.events.size()});
        addSentence(section.entries, args["unit"].toString(), (text + u' ' + why).trimmed());
        section.smallPrint =
            Text::tr("Each lost stand rolls for the men that it stood for. No unit loses more than it has left.");
    }
    return section;
}

QString clashHeading(const World& world, const Clash& clash)
{
    return fill(Text::tr("Battle %1 at %2"), *clash.battle, clash.hex ? placeText(world, *clash.hex) : QString());
}

// Under that heading, the commonest sentences need not repeat it.
QString battleSentence(const World& world, const Event& event)
{
    const auto between = [](const QString& sentence, const auto& read) {
        const auto party = [](const QString& names) { return names.isEmpty() ? Text::tr("the neutrals") : names; };
        return fill(sentence, party(std::get<1>(read)), party(std::get<2>(read)));
    };
    if (const auto opened = events::battleOpened.read(event.message))
        return between(Text::tr("It opens with %1 attacking %2."), *opened);
    if (const auto won = events::battleWon.read(event.message))
        return between(Text::tr("It ends in victory for %1 over %2."), *won);
    return toldText(world, event);
}

// How it went, the losses, and what followed. Of an ally's fight, the losses are summed up by army.
Section clashSection(const PackView& view, const Clash& clash, Stake stake)
{
    Section section{.heading = clashHeading(view, clash),
                    .columns = {stake == Stake::Own ? Text::tr("Unit") : Text::tr("Army"), Text::tr("Killed"),
                                Text::tr("Captured")},
                    .rank = stake == Stake::Own ? Rank::Subsection : Rank::Folded};
    if (stake == Stake::Own)
        section.columns << Text::tr("Remaining");
    QStringList opening;
    Amount ownLosses;
    std::array<Amount, 2> ofArmy;
    const auto figure = [&](const Amount& amount) { return amountFigure(view.rules(), amount); };
    for (const Event* event : clash.events) {
        section.rules << event->rule;
        const auto losses = events::unitLosses.read(event->message);
        if (!losses) {
            if (toneOf(*event) != Tone::TableDetail)
                (section.rows.empty() ? opening : section.bullets) << battleSentence(view, *event);
            continue;
        }
        const auto& [unit, army, killed, captured, left] = *losses;
        if (ownerOfSubject(view, *event) == view.viewer)
            (ownLosses += killed) += captured;
        if (stake == Stake::Own) {
            section.rows.push_back({fill("%1 (%2)", unit, army.name), figure(killed), figure(captured), figure(left)});
            continue;
        }
        if (section.rows.empty() || section.rows.back().front() != army.name) {
            section.rows.emplace_back();
            ofArmy = {};
        }
        section.rows.back() = QStringList{army.name, figure(ofArmy[0] += killed), figure(ofArmy[1] += captured)};
    }

    if (ownLosses.men > 0)
        opening << fill(Text::tr("You lose %1 on the field."), amountText(view.rules(), ownLosses));
    if (!opening.isEmpty())
        section.paragraphs << opening.join(u' ');
    return section;
}

// Under the army's name, the commonest sentences need not repeat it.
QString armySentence(const World& world, const Event& event)
{
    const QString here = event.hex ? placeText(world, *event.hex) : QString();
    if (const auto march = events::armyMarched.read(event.message))
        return fill(Text::tr("It marches from %1 to %2."), placeText(world, std::get<1>(*march)), here);
    if (const auto march = events::armyMarching.read(event.message))
        return fill(Text::tr("It marches from %1 to %2, on the way to %3."), placeText(world, std::get<1>(*march)),
                    here, placeText(world, std::get<2>(*march)));
    if (const auto report = events::scoutsReport.read(event.message))
        return Text::tr("Its scouts report %n forces.", nullptr, std::get<int>(*report));
    return events::scoutsNothing.is(event.message) ? Text::tr("Its scouts see no enemy.") : toldText(world, event);
}

bool isRoutine(const Event& event)
{
    static const QStringList kinds{
        "army.marched", "army.marching",   "army.out-of-range", "army.in-quarters", "army.split",     "army.give",
        "army.join",    "commander.moved", "commander.joined",  "levy.raised",      "levy.repeated",  "levy.unused",
        "levy.loot",    "army.sailing",    "sea.calm",          "courier.sent",     "courier.arrived"};
    return kinds.contains(event.message.kind);
}

template <class Piece>
const Piece* pieceNamed(const Records<Piece>& pieces, const Event& event, const char* argumentName)
{
    Ref<Piece> ref;
    argument::get(event.message.args, argumentName, ref);
    const auto found = std::ranges::find_if(pieces, [&](const Piece& piece) { return ref.is(piece); });
    return ref.name.isEmpty() || found == pieces.end() ? nullptr : &*found;
}

// The events that belong to no fight.
class Doings {
public:
    explicit Doings(const PackView& view)
        : m_view(view), m_viewer(view.players.at(*view.viewer)),
          m_hasSideChanged(std::ranges::any_of(view.events, [](const Event& event) {
              return events::playerDefected.is(event.message) || events::playerSeceded.is(event.message);
          }))
    {
    }

    void file(const Event& event)
    {
        const QJsonObject& args = event.message.args;
        const Settlement* town = pieceNamed(m_view.settlements, event, "settlement");
        const Player* player = pieceNamed(m_view.players, event, "player");
        if (player && event.message.kind.startsWith("ledger."))
            fileSum(*player, event);
        else if (event.message.kind.startsWith("incident."))
            m_incidents.bullets << toldText(m_view, event);
        else if (event.message.kind.startsWith("gift.") || event.message.kind.startsWith("player.gets"))
            m_rest.bullets << toldText(m_view, event);
        else if (args.contains("side") && !town)
            tell(m_leaders, Text::tr("Diplomat"), event);
        else if (town && isLossOfOwnSettlement(m_view, event))
            addSentence(m_settlements.entries, town->name,
                        fill(Text::tr("You lose it to %1."), args["player"].toString()));
        else if (town && player && player->id == m_viewer.id && events::settlementTaken.is(event.message)
                 && event.rolls.empty())
            addSentence(m_settlements.entries, town->name, Text::tr("You take it."));
        else if (town && player && events::settlementTaken.is(event.message))
            fileFor(player->id, m_settlements, town->name, event);
        else if (town && !events::armyTooSmall.is(event.message))
            fileFor(partyOf(m_view, town->owner) == m_viewer.side ? town->owner : std::nullopt, m_settlements,
                    town->name, event);
        else if (player && event.message.kind.startsWith("commander."))
            fileFor(player->id, m_leaders, Text::tr("Commander"), event);
        else if (args.contains("army") && m_hasSideChanged && !ownerOfSubject(m_view, event))
            tell(m_formerAllies, args["army"].toString(), event);
        else if (args.contains("army"))
            fileFor(ownerOfSubject(m_view, event), m_armies, args["army"].toString(), event);

        else
            m_rest.bullets << toldText(m_view, event);
    }

    std::vector<Section> own() const
    {
        return {m_incidents, m_armies, m_settlements, m_leaders, m_ledgers, m_rest, m_formerAllies};
    }
    const Section& allies() const { return m_allies; }
    const Section& routine() const { return m_routine; }

private:
    void tell(Section& section, const QString& lead, const Event& event)
    {
        addSentence(section.entries, lead,
                    &section == &m_armies ? armySentence(m_view, event) : toldText(m_view, event));
        section.rules << event.rule;
    }

    void fileSum(const Player& holder, const Event& event)
    {
        if (holder.id == m_viewer.id)
            m_ledgers.bullets << toldText(m_view, event);
        else
            tell(m_routine, holder.name, event);
    }

    // What is nobody's for certain is told as the viewer's own.
    void fileFor(const std::optional<PlayerId>& owner, Section& section, const QString& lead, const Event& event)
    {
        if (!owner || owner == m_viewer.id)
            tell(section, lead, event);
        else if (toneOf(event) != Tone::Scouting)
            tell(isRoutine(event) ? m_routine : m_allies, nameOf(m_view, owner), event);
    }

    const PackView& m_view;
    const Player& m_viewer;
    bool m_hasSideChanged;
    Section m_incidents{.heading = Text::tr("Events"), .rank = Rank::Subsection};
    Section m_formerAllies{.heading = Text::tr("Your former allies"), .rank = Rank::Folded};
    Section m_armies{.heading = Text::tr("Your armies"), .rank = Rank::Subsection};
    Section m_settlements{.heading = Text::tr("Settlements"), .rank = Rank::Subsection};
    Section m_leaders{.heading = Text::tr("Your command"), .rank = Rank::Subsection};
    Section m_ledgers{.heading = Text::tr("Ledgers"), .rank = Rank::Subsection};
    Section m_rest{.heading = Text::tr("Other matters"), .rank = Rank::Subsection};
    Section m_allies{.heading = Text::tr("Your allies"), .rank = Rank::Subsection};
    Section m_routine{.heading = Text::tr("Your allies' routine moves"), .rank = Rank::Folded};
};

} // namespace

void addWhatHappened(Report& report, const PackView& view, const Happenings& happenings)
{
    Doings doings(view);
    for (const Event* event : happenings.others) {
        if (!isForeignConquest(view, *event))
            doings.file(*event);
    }
    // The marches first, since they led to the battles.
    std::vector<Section> sections = doings.own();
    std::vector<Section> alliesBattles;
    Section encounters{.heading = Text::tr("Encounters"), .rank = Rank::Subsection};
    Section alliesEncounters{.heading = Text::tr("Your allies' encounters"), .rank = Rank::Folded};
    Section allies = doings.allies();
    for (const Clash& clash : happenings.clashes) {
        const Stake stake = stakeIn(view, clash);
        if (stake == Stake::None)
            continue;
        if (!clash.battle) {
            addEncounter(stake == Stake::Own ? encounters : alliesEncounters, view, clash);
        } else if (stake == Stake::Own) {
            sections.insert(sections.end(), {clashSection(view, clash, stake), diceSection(view, clash)});
        } else {
            // The outcome stays in sight, and only the details are folded away.
            Clash details{clash.battle, clash.hex};
            for (const Event* event : clash.events) {
                if (event->audience.isEveryone)
                    addSentence(allies.entries, clashHeading(view, clash), battleSentence(view, *event));
                else
                    details.events.push_back(event);
            }
            alliesBattles.push_back(clashSection(view, details, stake));
        }
    }
    sections.push_back(encounters);

    sections.push_back(allies);
    std::ranges::copy(alliesBattles, std::back_inserter(sections));
    sections.push_back(alliesEncounters);
    sections.push_back(doings.routine());
    Section part{.heading = Text::tr("What happened"), .callout = inBrief(view)};
    if (std::ranges::all_of(sections, &Section::isEmpty))
        part.paragraphs << Text::tr("Nothing has happened to you since your last report.");
    report.add(part, sections);
}

} // namespace bg
