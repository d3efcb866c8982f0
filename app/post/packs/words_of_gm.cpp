#include "edit/events.h"
#include "post/packs/report_parts.h"

// "What does the GM say?"
namespace bg {

namespace {

// The pad cuts a paragraph that is too long for a line of orders.
bool isCutShort(const QString& text)
{
    constexpr int shortestFullLine = 600;
    return text.section(u'\n', -1).size() >= shortestFullLine && !QString(".!?…”").contains(text.back());
}

} // namespace

TitledText quoteOf(const PlayerView& view, const Note& note)
{
    const QString reader = note.to ? nameOf(view, note.to) : Text::tr("the GM");
    const bool isToViewer = view.viewer && note.to == view.viewer;
    if (note.kind == NoteKind::Story)
        return {Text::tr("To everybody"), note.text};
    if (note.kind == NoteKind::Private)
        return {isToViewer ? Text::tr("To you alone") : fill(Text::tr("From %1 to %2"), Text::tr("the GM"), reader),
                note.text};
    const QString writer = nameOf(view, note.from);
    if (isToViewer && view.rules().couriers.isEnabled())
        return {fill(Text::tr("From %1, written in turn %2"), writer, note.turn), note.text};
    return {isToViewer ? fill(Text::tr("From %1"), writer) : fill(Text::tr("From %1 to %2"), writer, reader),
            note.text};
}

void addRulings(Section& section, const World& world, const Happenings& happenings)
{
    for (const Event* event : happenings.rulings) {
        if (const auto told = events::gmTells.read(event->message))
            section.quotes.push_back({{}, std::get<0>(*told)});
        else
            section.bullets << toldText(world, *event);
    }
}

void addWordsOfGm(Report& report, const PackView& view, const Happenings& happenings)
{
    Section section{Text::tr("What the GM says")};
    Section letters{Text::tr("Letters")};
    for (const NoteKind kind : {NoteKind::Story, NoteKind::Private, NoteKind::Letter}) {
        for (const Note& note : view.notes) {
            if (note.kind != kind || !note.isFor(view.viewer))
                continue;
            // The pad sends each paragraph as a letter of its own.
            std::vector<TitledText>& quotes = (kind == NoteKind::Letter ? letters : section).quotes;
            if (const TitledText quote = quoteOf(view, note); quotes.empty() || quotes.back().lead != quote.lead)
                quotes.push_back(quote);
            else
                quotes.back().text += (isCutShort(quotes.back().text) ? " " : "\n\n") + quote.text;
        }
    }
    addRulings(section, view, happenings);
    for (const auto& edit : view.edits)
        section.bullets << edit(view);
    report.add(section);
    report.add(letters);
}

} // namespace bg
