#include "post/packs/report_html.h"

#include "base/language.h"
#include "base/text.h"
#include "post/packs/report_formats.h"

#include <QCryptographicHash>
#include <QStringBuilder>

#include <algorithm>
#include <utility>

namespace bg {
namespace {

QString enclosed(const QString& start, const QString& html)
{
    if (html.isEmpty())
        return {};
    return u'<' % start % u'>' % html % u"</" % start.left(start.indexOf(u' ')) % u">\n";
}

QString textTag(const QString& start, const QString& text)
{
    return enclosed(start, text.toHtmlEscaped().replace(u'\n', "<br>")).trimmed();
}

QString linksHtml(const std::vector<PageLink>& links)
{
    QStringList anchors;
    for (const PageLink& link : links)
        anchors << textTag(fill(R"(a href="#%1")", link.anchor), link.text);
    return anchors.join(u' ');
}

// On a phone, each row of a wordy table becomes a card.
bool isWordy(const Section& section)
{
    constexpr int longCell = 60;
    const auto hasLongCell = [](const QStringList& row) {
        return std::ranges::any_of(row, [](const QString& cell) { return cell.size() > longCell; });
    };
    return section.columns.size() > 4
           || (section.columns.size() == 4 && std::ranges::any_of(section.rows, hasLongCell));
}

QString tableHtml(const Section& section)
{
    if (section.rows.empty())
        return {};
    const bool hasCards = isWordy(section);
    QString head;
    for (const QString& column : section.columns)
        head += "<th>" + column.toHtmlEscaped() + "</th>";
    QString body;
    for (const QStringList& row : section.rows) {
        body += "<tr>";
        for (qsizetype i = 0; i < row.size(); ++i)
            body += (hasCards ? fill(R"(<td data-label="%1">)", section.columns.value(i).toHtmlEscaped()) : "<td>")
                    + row[i].toHtmlEscaped().replace(u'\n', "<br>") + "</td>";
        body += "</tr>\n";
    }
    return enclosed(R"(div class="scrolls")",
                    enclosed(hasCards ? R"(table class="cards")" : "table",
                             enclosed("thead", enclosed("tr", head)) + enclosed("tbody", body)));
}

QString urlOf(const Illustration& picture)
{
    return QLatin1String(picture.isJpeg() ? "data:image/jpeg;base64," : "data:image/png;base64,")
           % QLatin1String(picture.file.toBase64());
}

QString chapterAnchor(int number)
{
    return "chapter-" + QString::number(number);
}

QString contentsHtml(const std::vector<TitledText>& contents)
{
    QString items;
    int number = 0;
    for (const TitledText& chapter : contents)
        items +=
            enclosed("li", linksHtml({{chapter.lead, chapterAnchor(++number)}}) + u' ' + chapter.text.toHtmlEscaped());
    return items.isEmpty()
               ? items
               : enclosed(R"(section id="contents")", textTag("h2", Text::tr("Contents")) + enclosed("ul", items));
}

} // namespace

QString allowedScripts(const QString& html)
{
    QStringList sources;
    for (qsizetype start = 0, end = 0; (start = html.indexOf(u"<script", end)) >= 0;) {
        const qsizetype code = html.indexOf(u'>', start) + 1;
        end = html.indexOf(u"</script>", code);
        if (end < 0)
            break;
        if (!html.mid(start, code - start).contains("json"))
            sources << "'sha256-"
                           + QCryptographicHash::hash(html.mid(code, end - code).toUtf8(), QCryptographicHash::Sha256)
                                 .toBase64()
                           + '\'';
    }
    return sources.isEmpty() ? "'none'" : sources.join(u' ');
}

ReportHtml::ReportHtml(const Report& report, QString pad) : m_pad(std::move(pad))
{
    const QString gap = "<!-- sections -->";
    const QString page = fromTemplate("report.html", {{"title", report.title.toHtmlEscaped()},
                                                      {"subtitle", report.subtitle.toHtmlEscaped()},
                                                      {"language", currentLanguage()},
                                                      {"look", report.isGazette ? "gazette" : "report"},
                                                      {"on-light", inkOnLight(report.accent).name()},
                                                      {"on-dark", inkOnDark(report.accent).name()},
                                                      {"style", fromTemplate("report.css")},
                                                      {"scripts", allowedScripts(m_pad)},
                                                      {"body", gap}});
    // Joined once, since the pictures make them long.
    QStringList pieces;
    for (const Section& each : report.sections)
        pieces << section(each);
    const bool needsMenu = !report.isGazette && report.contents.empty();
    pieces.prepend(page.section(gap, 0, 0) + enclosed("nav", needsMenu ? linksHtml(m_parts) : QString()));
    m_opening = (pieces << contentsHtml(report.contents)).join(QString());
    QString rules;
    for (const Section& rule : report.citedRules)
        rules += section(rule);
    if (!rules.isEmpty())
        m_closing = enclosed(R"(aside class="cited")", textTag("h2", Text::tr("From the players' guide")) + rules);
    m_closing += page.section(gap, 1);
}

QString ReportHtml::anchorOf(const Section& section)
{
    if (section.rank == Rank::Chapter)
        return chapterAnchor(++m_chapters);
    if (section.heading.isEmpty() || section.rank == Rank::Subsection || section.rank == Rank::Folded)
        return section.anchor;
    const QString anchor = section.anchor.isEmpty() ? "part-" + QString::number(m_parts.size() + 1) : section.anchor;
    if (section.rank == Rank::Part)
        m_parts.push_back({section.heading, anchor});
    return anchor;
}

QString ReportHtml::plateHtml(const Plate& plate)
{
    if (plate.image.isNull())
        return {};
    const bool hasOverlay = !plate.overlay.isNull();
    const QString ground = hasOverlay && !std::exchange(m_hasGround, true)
                               ? "<style>.overlay { background-image: url(" + urlOf(plate.image) + "); }</style>\n"
                               : QString();
    const QSize size = plate.image.size;
    const QString start = fill(R"(<img class="%1" alt="%2" width="%3" height="%4" style="min-width: %5px" src=")",
                               QString(hasOverlay ? "plate overlay" : "plate"), plate.description.toHtmlEscaped(),
                               size.width(), size.height(), plate.leastWidth);
    return ground % uR"(<div class="scrolls" tabindex="0">)" % start % urlOf(hasOverlay ? plate.overlay : plate.image)
           % u"\"></div>\n";
}

QString ReportHtml::section(const Section& section)
{
    QString html =
        textTag(R"(p class="callout")", section.callout) + enclosed(R"(p class="buttons")", linksHtml(section.buttons));
    for (const QString& paragraph : section.paragraphs)
        html += textTag("p", paragraph);
    for (const TitledText& quote : section.quotes)
        html += enclosed("blockquote", textTag("b", quote.lead) + textTag(R"(p dir="auto")", quote.text));
    html += plateHtml(section.picture);
    QString entries;
    for (const TitledText& entry : section.entries)
        entries += enclosed("p", textTag("b", entry.lead) + u' ' + textTag("span", entry.text));
    QString items;
    for (const QString& bullet : section.bullets)
        items += textTag("li", bullet);
    html += enclosed(R"(div class="entries")", entries) + tableHtml(section) + enclosed("ul", items)
            + enclosed("pre", section.form.toHtmlEscaped()) + textTag(R"(p class="small-print")", section.smallPrint);
    if (!section.ruleLinks.empty())
        html += enclosed(R"(p class="small-print")",
                         fill(Text::tr("%1: %2"), Text::tr("Rules").toHtmlEscaped(), linksHtml(section.ruleLinks)));
    if (section.anchor == QLatin1String(ordersAnchor))
        html += m_pad;

    if (section.rank == Rank::Folded)
        return enclosed("details", textTag("summary", section.heading) + html);
    const QString anchor = anchorOf(section);
    if (section.rank == Rank::Chapter)
        html += enclosed(R"(p class="small-print")", linksHtml({{Text::tr("Contents"), "contents"}}));
    return enclosed(anchor.isEmpty() ? "section" : fill(R"(section id="%1")", anchor),
                    textTag(section.rank == Rank::Subsection ? "h3" : "h2", section.heading) + html);
}

} // namespace bg
