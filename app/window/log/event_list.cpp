#include "window/log/event_list.h"

#include "base/arithmetic.h"
#include "map/hex_number.h"
#include "reports/event_text.h"
#include "window/look/icons.h"
#include "window/manual/manual.h"
#include "window/markup.h"

#include <QScrollBar>

namespace bg {
namespace {

// Routine groups that are longer start folded.
constexpr int mostUnfolded = 8;
// To lay out more would be felt.
constexpr int mostLinesInGroup = 300;

QString logLine(const QString& html)
{
    return "<p style=\"margin:2px 0 0 22px; text-indent:-17px\">" + html + "</p>";
}

QString indentedLine(const QString& html)
{
    return "<p style=\"margin:1px 0 0 22px\">" + html + "</p>";
}

QString quietLink(const QString& target, const QString& html, const QColor& colour)
{
    return fill(R"(<a href="%1" style="text-decoration:none; color:%2">%3</a>)", target, colour.name(), html);
}

QString iconNameOf(LogKind kind)
{
    return QStringList{"battle", "news", "town", "flag", "warning", "levy", "coins", "edit", "march", "orders", "eye"}
        .at(static_cast<int>(kind));
}

bool isGmsRoll(const Roll& roll)
{
    return roll.isRealDie || roll.rerolls > 0;
}

} // namespace

EventList::EventList(const QString& name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setOpenLinks(false);
    document()->setDefaultStyleSheet(closeLines(fontMetrics()));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& target) {
        if (target.scheme() == "rule") {
            showRule(target.path(), this);
        } else if (target.scheme() == "fold") {
            m_chosenFolds[target.path()] = !m_shownFolds[target.path()];
            rebuildInPlace();
        } else {
            follow(target);
        }
    });
}

void EventList::narrowTo(const LogFilter& filter, bool showsDice)
{
    const bool isNewFilter = std::exchange(m_filter, filter) != filter;
    if (std::exchange(m_showsDice, showsDice) == showsDice && !isNewFilter)
        return;
    m_chosenFolds.clear();
    isNewFilter ? rebuild() : rebuildInPlace();
}

void EventList::rebuildInPlace()
{
    const int scrolled = verticalScrollBar()->value();
    rebuild();
    // A long text is otherwise laid out bit by bit, and would not reach that far yet.
    if (scrolled > 0)
        (void)document()->pageCount();
    verticalScrollBar()->setValue(scrolled);
}

bool EventList::isOpen(const QString& fold, bool atFirst)
{
    const auto chosen = m_chosenFolds.find(fold);
    return m_shownFolds[fold] = chosen == m_chosenFolds.end() ? atFirst : chosen->second;
}

QString EventList::iconHtml(const QString& name, const QColor& colour) const
{
    return imageHtml(iconPixmap(name, colour, 48), 14, devicePixelRatioF());
}

QString EventList::foldLink(const QString& fold, const QString& html) const
{
    return quietLink("fold:" + fold,
                     html + "&nbsp;" + iconHtml(m_shownFolds.at(fold) ? "open" : "shut", mutedColour(palette())),
                     palette().color(QPalette::Text));
}

QString EventList::eventsHtml(const World& world, std::span<const Event> events, const QString& scope,
                              bool opensDetails)
{
    std::vector<LogGroup> groups = groupedEvents(events);
    applyFilter(groups, world, m_filter);
    // A battle's field is rolled as the next turn begins, and says nothing by itself.
    if (!opensDetails && !m_showsDice && m_filter.words.isEmpty())
        std::erase_if(groups, [](const LogGroup& group) {
            return std::ranges::all_of(group.events, [](const Event* event) { return isBattleDetail(*event); });
        });
    QString html;
    for (const LogGroup& group : groups)
        html += groupHtml(world, group, events.data(), scope, opensDetails);
    return html;
}

QString EventList::groupHtml(const World& world, const LogGroup& group, const Event* first, const QString& scope,
                             bool opensDetails)
{
    const QColor muted = mutedColour(palette());
    const QString fold = fill("%1/%2", scope, group.battle ? fill("battle-%1", *group.battle) : iconNameOf(group.kind));
    const int count = countOf(group.events);
    const bool isRoutine = group.kind == LogKind::Scouting || (group.kind >= LogKind::Marches && count > mostUnfolded);
    const bool isUnfolded = isOpen(fold, !isRoutine || !m_filter.isEmpty());
    const QString title = group.battle                     ? fill(Text::tr("Battle %1"), *group.battle)
                          : group.kind == LogKind::Battles ? Text::tr("Skirmishes and retreats")
                                                           : logKindText(group.kind);
    const QColor ink = group.kind == LogKind::Battles ? warningColour(palette()) : palette().color(QPalette::Text);
    QString html = "<p style=\"margin:7px 0 0 3px\">"
                   + foldLink(fold, iconHtml(iconNameOf(group.kind), ink) + "&nbsp;<b>" + escaped(title) + "</b>"
                                        + (isUnfolded ? QString() : coloured(fill("&nbsp;%1", count), muted)))
                   + "</p>";
    if (!isUnfolded)
        return html;
    std::vector<const Event*> events = group.events;
    const auto details =
        std::ranges::stable_partition(events, [](const Event* event) { return !isBattleDetail(*event); }).begin();
    for (auto event = events.begin(); event != events.end(); ++event) {
        if (event == details) {
            const bool showsDetails =
                isOpen(fold + "/details", opensDetails || m_showsDice || !m_filter.words.isEmpty());
            const bool isOnlyField = std::all_of(
                details, events.end(), [](const Event* detail) { return detail->message.kind.startsWith("field."); });
            const QString words = isOnlyField ? Text::tr("Battlefield") : Text::tr("Losses and the field");
            html += indentedLine(foldLink(fold + "/details", coloured(escaped(words), muted)));
            if (!showsDetails)
                break;
        }
        if (event - events.begin() == mostLinesInGroup)
            return html
                   + indentedLine(
                       coloured(escaped(fill(Text::tr("More lines: %1. Search, or choose a player, to see them."),
                                             count - mostLinesInGroup)),
                                muted));
        html += eventHtml(world, **event, fill("%1/dice-%2", scope, *event - first));
    }
    return html;
}

QString EventList::eventHtml(const World& world, const Event& event, const QString& fold)
{
    const QColor muted = mutedColour(palette());
    const QString text = eventText(world, event);
    QString html = escaped(text);
    if (const QString target = event.hex ? linkToHex(*event.hex) : QString(); !target.isEmpty()) {
        const QString number = hexNumber(world.map, *event.hex);
        const qsizetype at = text.lastIndexOf(number);
        html = at < 0 ? html + (isBattleDetail(event) ? QString() : " (" + link(target, number) + u')')
                      : escaped(text.left(at)) + link(target, number) + escaped(text.mid(at + number.size()));
    }
    if (toneOf(event) == Tone::Headline)
        html = "<b>" + html + "</b>";
    if (!event.rule.isEmpty())
        html += u' ' + quietLink("rule:" + escaped(event.rule), "<small>" + escaped(event.rule) + "</small>", muted);
    const bool showsRolls =
        !event.rolls.empty() && isOpen(fold, m_showsDice || std::ranges::any_of(event.rolls, isGmsRoll));
    if (!event.rolls.empty())
        html += u' '
                + foldLink(fold, iconHtml("die", muted) + "&nbsp;"
                                     + coloured("<small>" + escaped(Text::tr("dice")) + "</small>", muted));
    const std::optional<PlayerId> player = playerBehind(world, event);
    html = logLine(markHtml(world, player, devicePixelRatioF()) + "&nbsp;" + html);
    for (const Roll& roll : showsRolls ? event.rolls : std::vector<Roll>())
        html += indentedLine(coloured(escaped(rollText(roll)), muted) + afterRoll(roll));
    return html;
}

} // namespace bg
