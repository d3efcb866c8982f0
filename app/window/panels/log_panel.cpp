#include "window/panels/log_panel.h"

#include "reports/event_text.h"
#include "window/markup.h"
#include "window/workspace.h"

namespace bg {

LogPanel::LogPanel(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("log");
    setAccessibleName(Text::tr("Log"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &LogPanel::follow);
    connect(&workspace, &Workspace::viewChanged, this, &LogPanel::rebuild);
    rebuild();
}

void LogPanel::rebuild()
{
    const PlayerView& view = m_workspace.view();
    QString html =
        m_workspace.hasEarlierLog() ? "<p>" + link("earlier:", Text::tr("Show earlier turns")) + "</p>" : QString();
    int turn = -1;
    int foldedTurn = -1;
    for (const Event& event : view.events) {
        if (!isNews(event))
            continue;
        if (std::exchange(turn, event.turn) != event.turn)
            html += "<h3 style=\"margin:8px 0 0 0\">" + escaped(fill(Text::tr("Turn %1"), turn)) + "</h3>";
        // Every army scouts every turn, which would bury the rest.
        if (!event.message.kind.startsWith("scouts.") || m_showsScouts)
            html += eventHtml(view, event, palette(), true);
        else if (std::exchange(foldedTurn, event.turn) != event.turn)
            html += "<p style=\"margin:4px 0 0 0\">" + link("scouts:", Text::tr("Show the scouts' reports")) + "</p>";
    }
    setHtml(html);
    moveCursor(QTextCursor::End);
}

void LogPanel::follow(const QUrl& target)
{
    if (target.scheme() == "scouts") {
        m_showsScouts = true;
        rebuild();
        return;
    }
    if (target.scheme() == "earlier") {
        m_workspace.showEarlierLog();
        moveCursor(QTextCursor::Start);
        return;
    }
    const Hex hex = hexOfCode(target.path().toInt());
    if (m_workspace.view().map.contains(hex)) {
        m_workspace.select({}, hex);
        m_workspace.reveal(hex);
    }
}

} // namespace bg
