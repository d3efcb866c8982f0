#include "window/post/answer_html.h"

#include "post/pile_text.h"
#include "window/markup.h"

#include <QPalette>

#include <algorithm>
#include <numeric>

namespace bg {
namespace {

QString paragraph(const QString& html)
{
    return "<p style=\"margin:0 0 3px 0\">" + html + "</p>";
}

QString readingHtml(const OrderReading& reading, const QPalette& palette)
{
    QString html;
    const auto add = [&](const QString& line) { html += paragraph(line); };
    for (const LineReply& line : reading.lines) {
        if (line.status == LineStatus::Understood)
            add("✓ <b>" + escaped(line.answer) + "</b>");
        else if (line.status == LineStatus::Refused)
            add(coloured("✗ <b>" + escaped(line.text) + "</b><br>" + escaped(line.answer), warningColour(palette)));
        else
            add(coloured(escaped(fill(Text::tr("Ignored: %1"), line.text)), mutedColour(palette)));
        for (const QString& warning : line.warnings)
            add(coloured("! " + escaped(warning), warningColour(palette)));
    }
    for (const QString& note : reading.notes)
        add(escaped(note));
    return html;
}

QString pileHtml(const World& world, const Pile& pile, const QPalette& palette)
{
    // An export may hold years of it.
    constexpr int mostChatterShown = 5;
    constexpr int longestShown = 500;
    const auto muted = [&](const QString& text) { return paragraph(coloured(escaped(text), mutedColour(palette))); };
    QString html;
    for (const QString& warning : pileWarnings(world, pile))
        html += paragraph(coloured("! " + escaped(warning), warningColour(palette)));
    if (pile.isUnknown && !pile.sender.isEmpty())
        html += paragraph(link("senders:", Text::tr("Say who this is…")));
    const bool showsChatter = std::ranges::count(pile.answers, true, &LetterReading::isChatter) <= mostChatterShown;
    for (const LetterReading& answer : pile.answers) {
        if (answer.isChatter && !showsChatter)
            continue;
        if (!pile.player || answer.isChatter) {
            const QString text = answer.letter.text.simplified().left(longestShown);
            html += muted(answer.isChatter ? fill(Text::tr("Ignored: %1"), text) : text);
            continue;
        }
        if (const QString title = answerTitle(pile, answer); !title.isEmpty())
            html += muted(title);
        html += readingHtml(answer.forGm, palette);
    }
    for (const QString& remark : pileRemarks(pile))
        html += muted(remark);
    return html;
}

} // namespace

QString pilesHtml(const World& world, const std::vector<Pile>& piles, const QPalette& palette)
{
    // Those who wait for the GM come first, where they are seen.
    std::vector<size_t> order(piles.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](size_t i) { return piles[i].isUnknown; });
    QString html;
    for (const size_t i : order) {
        const Pile& pile = piles[i];
        QString heading = "<b>" + escaped(pileTitle(world, pile)) + "</b>";
        if (!replyText(pile).isEmpty())
            heading += " · " + link("copy:" + QString::number(i), Text::tr("copy the reply"));
        if (piles.size() > 1 || !pile.sender.isEmpty())
            html += fill("<p style=\"margin:%1px 0 3px 0\">%2</p>", html.isEmpty() ? 0 : 12, heading);
        html += pileHtml(world, pile, palette);
    }
    return html;
}

} // namespace bg
