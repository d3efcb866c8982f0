#include "window/log/log_panel.h"

#include "window/log/event_list.h"
#include "window/log/filter_bar.h"
#include "window/markup.h"
#include "window/workspace.h"

namespace bg {
namespace {

constexpr int turnsAtATime = 4;
constexpr int turnsSearched = 20;

class TurnLog : public EventList {
public:
    explicit TurnLog(Workspace& workspace) : EventList("log", Text::tr("Log")), m_workspace(workspace)
    {
        setFrameShape(QFrame::NoFrame);
    }

    void followView()
    {
        const PlayerView& view = m_workspace.view();
        const auto reader = std::tuple(view.viewer, view.isPublic, view.campaign.turn);
        std::exchange(m_reader, reader) == reader ? rebuildInPlace() : rebuild();
    }

private:
    void rebuild() override
    {
        const PlayerView& view = m_workspace.view();
        const SettlementIndex places(view);
        QString html;
        if (const Army* army = view.armies.find(filter().army))
            html = "<p><b>" + escaped(fill(Text::tr("The history of %1"), army->name)) + "</b></p>";
        bool isEmpty = true;
        for (std::span<const Event> rest = view.events; !rest.empty();) {
            const int turn = rest.back().turn;
            const auto earlier =
                std::find_if(rest.rbegin(), rest.rend(), [&](const Event& event) { return event.turn != turn; });
            const std::span<const Event> events = rest.last(earlier - rest.rbegin());
            rest = rest.first(rest.size() - events.size());
            const QString fold = asText(turn);
            const bool isUnfolded = isOpen(fold, turn >= view.campaign.turn - 1 || !filter().isEmpty());
            const QString lines = isUnfolded ? eventsHtml(view, events, fold) : QString();
            if (isUnfolded && lines.isEmpty())
                continue;
            isEmpty = false;
            html +=
                fill(
                    R"(<table width="100%" cellpadding="2" cellspacing="0" style="margin-top:6px"><tr><td bgcolor="%1">%2</td></tr></table>)",
                    palette().color(QPalette::Midlight).name(),
                    foldLink(fold, "<b>" + escaped(fill(Text::tr("Turn %1"), turn)) + "</b>"))
                + lines;
        }
        if (isEmpty)
            html += "<p>"
                    + escaped(filter().isEmpty() ? Text::tr("Nothing has happened yet.") : Text::tr("No line fits."))
                    + "</p>";
        if (m_workspace.hasEarlierLog())
            html += "<p>" + link("earlier:", Text::tr("Show earlier turns")) + "</p>";
        setHtml(html);
    }

    QString linkToHex(Hex hex) override { return fill("hex:%1", hexCode(hex)); }

    void follow(const QUrl& target) override
    {
        if (target.scheme() == "earlier") {
            m_workspace.showEarlierLog(turnsAtATime);
        } else if (const Hex hex = hexOfCode(target.path().toInt()); m_workspace.view().map.contains(hex)) {
            m_workspace.select({}, hex);
            m_workspace.reveal(hex);
        }
    }

    Workspace& m_workspace;
    std::tuple<std::optional<PlayerId>, bool, int> m_reader;
};

} // namespace

QWidget* logPanel(Workspace& workspace)
{
    auto* panel = new QWidget;
    panel->setObjectName("log-panel");
    auto* log = new TurnLog(workspace);
    auto* bar = new FilterBar(*log, true);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(log, 1);
    bar->onSearch = [&workspace, isWide = false](bool isSearching) mutable {
        if (std::exchange(isWide, isSearching) != isSearching)
            workspace.showEarlierLog(isSearching ? turnsSearched : -turnsSearched);
    };
    QObject::connect(&workspace, &Workspace::viewerChanged, bar, &FilterBar::clearSearch);
    const auto followSelection = [&workspace, bar] {
        const std::optional<Piece>& piece = workspace.selection().piece;
        bar->offer(workspace.view(), piece ? workspace.view().armies.find(ArmyId{piece->key}) : nullptr);
    };
    QObject::connect(&workspace, &Workspace::sceneChanged, bar, followSelection);
    QObject::connect(&workspace, &Workspace::viewChanged, log, &TurnLog::followView);
    followSelection();
    log->followView();
    return panel;
}

} // namespace bg
